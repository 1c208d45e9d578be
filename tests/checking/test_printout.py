import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.base.wrapper import ResultsWrapper
from statsmodels.regression.linear_model import RegressionResultsWrapper
from statsmodels.stats.contrast import ContrastResults

from econgrader.checking.printout import round_as_printed

NUMBER = r"\s+(-?\d[\d.]*(?:e[-+]\d+)?)"
HEADING = {
    "  R-squared": "rsquared",
    "Adj. R-squared": "rsquared_adj",
    " F-statistic": "fvalue",
    "Prob (F-statistic)": "f_pvalue",
    "Log-Likelihood": "llf",
    "AIC": "aic",
    "BIC": "bic",
}
FITS = {
    "ols": lambda data: smf.ols("y ~ x + z", data).fit(),
    "robust": lambda data: smf.ols("y ~ x + z", data).fit(cov_type="HC1"),
    "weighted arrays": lambda data: sm.WLS(data.y.values, data[["x", "z"]].values, data.z).fit(),
    "AutoReg": lambda data: sm.tsa.AutoReg(data.y, 2).fit(),
    "logit": lambda data: smf.logit("I(1 * (z > 1.5)) ~ x", data).fit(disp=False),
}


@pytest.fixture
def rounding(monkeypatch):
    """Starts the rounding, which ends with the test."""
    for kind in (RegressionResultsWrapper, ResultsWrapper, ContrastResults):
        monkeypatch.setattr(kind, "__getattribute__", kind.__getattribute__)
    return round_as_printed


def sample(scale=1):
    x, z, u = np.random.default_rng(1).uniform(1, 2, (3, 60))
    return pd.DataFrame({"y": scale * (x + 3 * u), "x": x, "z": z})


def table_in(summary):
    return np.array(re.findall(rf"(?m)^\S.*?{NUMBER * 6}\s*$", str(summary)), float)


@pytest.mark.parametrize("scale", [1e-5, 1e-2, 1, 1e3, 1e5])
@pytest.mark.parametrize("kind", FITS)
def test_coefficients_are_those_in_the_text_of_the_summary(rounding, kind, scale):
    fit = FITS[kind](sample(scale))
    printed = table_in(fit.summary(alpha=0.1))[: len(fit.params)]
    rounding()
    given = np.column_stack([fit.params, fit.bse, fit.tvalues, fit.pvalues, fit.conf_int(0.1)])
    assert given.tolist() == printed.tolist()


@pytest.mark.parametrize("scale", [1e-5, 1, 1e5])
def test_measures_of_fit_are_those_in_the_text_of_the_summary(rounding, scale):
    fit = FITS["ols"](sample(scale))
    text = str(fit.summary())
    rounding()
    for label, name in HEADING.items():
        assert getattr(fit, name) == float(re.search(f"{re.escape(label)}:{NUMBER}", text)[1])


def test_a_t_test_gives_what_it_prints(rounding):
    test = FITS["ols"](sample()).t_test("x = z")
    (printed,) = table_in(test)
    rounding()
    given = [test.effect, test.sd, test.tvalue, test.pvalue, test.conf_int()]
    assert np.concatenate(list(map(np.ravel, given))).tolist() == printed.tolist()


def test_labels_stay_and_the_library_itself_keeps_every_digit(rounding):
    def figures():
        fit = FITS["ols"](sample())
        white = sm.stats.het_white(fit.resid, fit.model.exog)
        return list(fit.params.index), fit.ssr, white, fit.f_test("x = z = 0").pvalue

    exact = figures()
    rounding()
    assert figures() == exact
