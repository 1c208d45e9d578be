"""Seeded random data and formulas, computed by the engine and by statsmodels."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from statsmodels.stats import diagnostic
from statsmodels.stats.stattools import durbin_watson
from statsmodels.tsa.ar_model import AutoReg
from statsmodels.tsa.arima_process import ArmaProcess

import econgrader_solutions as e

pytestmark = pytest.mark.filterwarnings("ignore")

FACTORS = [
    "x", "z", "w", "flag", "region", "size", "C(quarter)", "C(quarter,Treatment(3))",
    "C(region, Treatment(reference='south'))", 'Q("unit cost")', "np.log(w)", "I(x**2)",
    "I(-z*1e1+.5/w)", "x.shift(1)", "z.shift(-2)", "np.log(w).diff()", "I(z>0)", "holes",
    "I((w-w.mean())/w.std())", "np.maximum(x,-0.5)", "I((x>0)&~flag)", "sector", "C(size)",
]  # fmt: skip
RESULTS = [
    "params", "bse", "tvalues", "pvalues", "rsquared", "rsquared_adj", "ssr", "ess", "fvalue",
    "f_pvalue", "nobs", "df_resid", "df_model", "llf", "aic", "bic", "scale", "resid",
    "fittedvalues",
]  # fmt: skip


def random_data(rng, n):
    data = pd.DataFrame(
        {
            "x": rng.normal(size=n),
            "z": rng.normal(size=n),
            "w": rng.uniform(1, 9, n),
            "unit cost": rng.integers(1, 90, n),
            "flag": rng.random(n) < 0.5,
            "region": rng.choice(["west", "north", "south"], n),
            "size": pd.Categorical(rng.choice(["small", "big"], n), ["small", "big"]),
            "quarter": rng.integers(1, 5, n),
            "holes": np.where(rng.random(n) < 0.1, np.nan, rng.normal(size=n)),
            "sector": rng.choice(np.array(["farm", "mill", None]), n, p=[0.45, 0.45, 0.1]),
        },
        index=rng.permutation(n) + 100,
    )
    return data.assign(y=1 + data.x - data.z + data.w * rng.normal(size=n))


def random_formula(rng):
    pool = rng.choice(FACTORS, 4, replace=False)
    terms = []
    for _ in range(rng.integers(1, 4)):
        a, b, c = rng.choice(pool, 3, replace=False)
        shapes = [a, a, f"{a}:{b}", f"{a}*{b}", f"({a}+{b}):{c}", f"{a}*{b}:{c}", f"{a}*{b} - {a}"]
        terms.append(rng.choice(shapes))
    return rng.choice(["y ~ {}", "y~{}", "y ~ 0 + {}", "y ~ {} - 1", "y ~ -1 + {}"]).format(
        " + ".join(terms)
    )


def assert_same_fit(ours, theirs):
    for name in RESULTS:
        assert_allclose(getattr(ours, name), getattr(theirs, name), 1e-7, 1e-10, err_msg=name)


@pytest.mark.parametrize("seed", range(150))
def test_a_random_formula_gives_the_same_columns_or_is_singular_in_both(seed):
    rng = np.random.default_rng(seed)
    data, formula = random_data(rng, 300), random_formula(rng)
    model = smf.ols(formula, data)
    if np.linalg.matrix_rank(model.exog) < model.exog.shape[1]:
        with pytest.raises(e.EngineError, match="singular"):
            e.ols(formula, data)
        return

    ours, theirs = e.ols(formula, data), model.fit()

    assert list(ours.params.index) == model.exog_names
    assert ours.resid.index.equals(theirs.resid.index)
    assert_allclose(ours.X, model.exog, rtol=1e-12)
    assert_same_fit(ours, theirs)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("formula", ["y ~ x + z + flag", "y ~ 0 + x + w"])
def test_robust_errors_match_with_and_without_weights(seed, formula):
    rng = np.random.default_rng(seed)
    data = random_data(rng, rng.integers(20, 90))
    for weights in (np.ones(len(data)), 1 / data.w):
        ours, model = e.wls(formula, data, weights), smf.wls(formula, data, weights=weights)
        assert_same_fit(ours, model.fit())
        for kind in ("HC0", "HC1", "HC2", "HC3"):
            assert_allclose(e.robust_se(ours, kind), model.fit(cov_type=kind).bse, 1e-8)
        hac = model.fit(cov_type="HAC", cov_kwds={"maxlags": seed})
        assert_allclose(e.hac_cov(ours, seed), hac.cov_params(), 1e-8)


def both_fits(rng, formula, weighted):
    data = random_data(rng, rng.integers(60, 200))
    weights = 1 / data.w ** (2 * weighted)
    return e.wls(formula, data, weights), smf.wls(formula, data, weights=weights).fit()


def lm_results(test):
    return [test.statistic, test.pvalue, test.fvalue, test.f_pvalue]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("weighted", [False, True])
def test_diagnostics_restrictions_and_predictions_match(seed, weighted):
    rng = np.random.default_rng(seed)
    ours, theirs = both_fits(rng, "y ~ x + np.log(w) + region", weighted)
    X, u = theirs.model.exog, theirs.wresid
    for test, expected in [
        (e.breusch_pagan(ours), diagnostic.het_breuschpagan(u, X)),
        (e.breusch_pagan(ours, ["x"]), diagnostic.het_breuschpagan(u, X[:, [0, 3]])),
        (e.breusch_pagan(ours, studentize=False), diagnostic.het_breuschpagan(u, X, robust=False)),
        (e.white(ours), diagnostic.het_white(u, X)),
    ]:
        assert_allclose(lm_results(test), expected, 1e-8)
    R, r = rng.normal(size=(2, 5)), rng.normal(size=2)
    f, wald = theirs.f_test((R, r)), theirs.wald_test((R, r), use_f=False, scalar=True)
    assert_allclose(e.f_test(ours, R, r).pvalue, f.pvalue, 1e-8)
    assert_allclose(e.wald_test(ours, R, r).pvalue, wald.pvalue, 1e-8)
    assert_allclose(e.t_test(ours, R[0], r[0]).pvalue, theirs.t_test((R[:1], r[:1])).pvalue, 1e-8)
    assert_allclose(e.restricted_ssr(ours, R, r), theirs.ssr + 2 * f.fvalue * theirs.scale, 1e-8)
    assert_allclose(ours.conf_int(0.1), theirs.conf_int(0.1), 1e-8)
    assert_allclose(ours.normalized_cov_params, theirs.normalized_cov_params, 1e-8)
    point = {"x": 0.3, "w": 4, "region": "west"}
    at = e.predict_at(ours, point, 0.9)
    assert_allclose(
        [at.predicted_mean, at.se_mean, *at.mean_interval, *at.outcome_interval],
        theirs.get_prediction(pd.DataFrame([point])).summary_frame(0.1).iloc[0],
        1e-8,
    )
    smearing = e.retransformation_factor(ours, "smearing")
    assert_allclose(smearing, np.exp(theirs.resid).mean(), 1e-8)
    levels = np.exp([theirs.model.endog, theirs.fittedvalues])
    assert_allclose(e.level_correlation(ours), np.corrcoef(levels)[0, 1], 1e-8)


@pytest.mark.parametrize("order", [1, 2, 4])
@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("formula", ["y ~ x + region", "y ~ 0 + x + w", "y ~ 0 + x + region"])
def test_tests_for_serial_correlation_match(order, weighted, formula):
    ours, theirs = both_fits(np.random.default_rng(order), formula, weighted)
    u = np.asarray(theirs.wresid)

    expected = diagnostic.acorr_breusch_godfrey(theirs, order)
    assert_allclose(lm_results(e.breusch_godfrey(ours, order)), expected, 1e-8)
    assert_allclose(e.durbin_watson(ours), durbin_watson(u), 1e-8)
    assert_allclose(e.residual_ar1_test(ours).pvalue, sm.OLS(u[1:], u[:-1]).fit().pvalues, 1e-8)


def test_the_weighted_breusch_godfrey_test_regresses_the_weighted_residuals():
    ours, theirs = both_fits(np.random.default_rng(0), "y ~ x + z", weighted=True)
    u = np.asarray(theirs.wresid)
    aux = sm.OLS(u, np.hstack([theirs.model.wexog, sm.tsa.lagmat(u, 2)])).fit()
    f = aux.f_test(np.eye(5)[3:])

    test = e.breusch_godfrey(ours, 2, weighted=True)

    assert_allclose([test.statistic, test.fvalue], [aux.nobs * aux.rsquared, f.fvalue], 1e-8)


@pytest.mark.parametrize(("lags", "skip"), [(0, 0), (0, 3), (1, 3), (2, 0)])
def test_a_fitted_autoregression_of_any_order_matches(lags, skip):
    y = 5 + np.random.default_rng(0).normal(size=50)
    ours, theirs = e.ar_fit(y, lags, skip), AutoReg(y, lags, hold_back=max(lags, skip)).fit()

    assert_allclose(ours.params, theirs.params, 1e-8)
    assert_allclose([ours.nobs, ours.llf], [theirs.nobs, theirs.llf], 1e-8)
    assert_allclose(e.ar_forecast(ours.params, y, 3), theirs.forecast(3), 1e-8)


def test_a_process_without_lags_is_white_noise():
    process = e.ar(3, [], 2)

    assert (process.mean, process.variance, process.autocovariance(2)) == (3, 2, 0)


def test_without_lags_of_y_the_long_run_effect_is_the_sum_of_the_terms():
    ours, theirs = both_fits(np.random.default_rng(0), "y ~ x + z", weighted=True)

    test = e.long_run_test(ours, [], ["x", "z"])

    assert_allclose(test.statistic, theirs.t_test("x + z").tvalue.item(), 1e-8)


def test_arrays_and_dicts_give_the_same_fit_as_a_frame():
    data = random_data(np.random.default_rng(0), 40)
    theirs = sm.OLS(data.y, sm.add_constant(data[["x", "z"]])).fit()

    assert_same_fit(e.ols(data.y.tolist(), e.add_constant(data.x, data.z)), theirs)
    assert_same_fit(e.ols("y ~ x + z", data.to_dict("list")), theirs)


def test_a_prediction_centres_on_the_fitted_data_or_is_refused():
    data = random_data(np.random.default_rng(0), 40)
    with pytest.raises(e.EngineError, match="whole column"):
        e.ols("y ~ I(x - x.mean())", data).predict({"x": 2})


@pytest.mark.parametrize("unit", [1e-12, 1e-6, 1e9, 1e15])
def test_units_change_neither_the_rank_nor_a_test(unit):
    data = random_data(np.random.default_rng(1), 80)
    plain, scaled = e.ols("y ~ x + w", data), e.ols("y ~ x + w", data.assign(w=data.w * unit))

    assert_allclose(scaled.tvalues, plain.tvalues, 1e-9)
    assert_allclose(e.white(scaled).statistic, e.white(plain).statistic, 1e-9)
    robust = e.f_test(scaled, ["x", "w"], cov=e.robust_cov(scaled))
    assert_allclose(robust.fvalue, e.f_test(plain, ["x", "w"], cov=e.robust_cov(plain)).fvalue)
    with pytest.raises(e.EngineError, match="singular"):
        e.ols(f"y ~ x + w + I({unit} * (x + w))", data)


@pytest.mark.parametrize("seed", range(40))
def test_autoregressions_match(seed):
    rng = np.random.default_rng(seed)
    phi = rng.uniform(-0.9, 0.9, 1 + seed % 4)
    process, errors = ArmaProcess(np.append(1, -phi)), rng.normal(size=30)

    assert e.is_stationary(phi) == process.isstationary
    if process.isstationary:
        assert_allclose([e.ar(0, phi).autocovariance(j) for j in range(7)], process.acovf(7), 1e-8)
        path = process.generate_sample(30, distrvs=lambda size: errors)
        assert_allclose(e.ar_path(errors, phi, 2, 5), path[5:] + 2 / (1 - phi.sum()), 1e-8)


def test_importing_and_fitting_load_no_heavy_library():
    script = (
        "import sys, econgrader_solutions as e\n"
        "e.ols('y ~ x', {'y': [1, 3, 2], 'x': [1, 2, 4]}).rsquared\n"
        "assert not {'pandas', 'scipy', 'statsmodels', 'patsy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
