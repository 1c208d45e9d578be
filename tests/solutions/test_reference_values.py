"""Every case computed in R, to a relative 1e-8."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import econgrader_solutions as e

FOLDER = Path(__file__).parent / "reference"
CASES = json.loads((FOLDER / "values.json").read_text())["cases"]
# lmtest's own variant of the dropped-rows test, which the engine does not offer.
NOT_OFFERED = {"lm_uncentred", "p_uncentred", "f_lmtest", "f_lmtest_p"}


def python(expression):
    expression = re.sub(r"L\((\w+),(\d)\)", r"\1.shift(\2)", expression)
    expression = re.sub(r"D\((.+),(\d)\)", r"\1.diff(\2)", expression)
    return expression.replace("^", "**").replace("log(", "np.log(")


def fitted(case):
    args, data = case["args"], pd.read_csv(FOLDER / case["data"])
    data["kept"] = np.where(data.index < args["skip"], np.nan, 1)
    terms = " + ".join(f"I(1 * ({python(x)}))" for x in args["x"])
    formula = f"I(kept * {python(args['y'])}) ~ {terms}"
    if "h" in args:
        return e.wls(formula, data, 1 / data.eval(python(args["h"])))
    return e.ols(formula, data)


def ols(fit, args):
    return {
        "coef": fit.params, "se": fit.bse, "t": fit.tvalues, "p": fit.pvalues, "n": fit.nobs,
        "df_resid": fit.df_resid, "r2": fit.rsquared, "adj_r2": fit.rsquared_adj, "f": fit.fvalue,
        "f_p": fit.f_pvalue, "sigma": fit.sigma, "ssr": fit.ssr, "sst": fit.centered_tss,
    }  # fmt: skip


def ci(fit, args):
    ends = fit.conf_int(1 - args["level"])
    return {"lower": ends[0], "upper": ends[1]}


def predict(fit, args):
    at = e.predict_at(fit, [1, *args["x0"]], args["level"])
    return {
        "fit": at.predicted_mean, "se_mean": at.se_mean, "se_pred": at.se_obs,
        "ci": at.mean_interval, "pi": at.outcome_interval,
    }  # fmt: skip


def hc(fit, args):
    se = e.robust_se(fit, args["type"])
    t = e.t_statistic(fit.params, se)
    return {"se": se, "t": t, "p": e.t_pvalue(t, fit.df_resid)}


def lm(test):
    return {
        "lm": test.statistic, "df": test.df, "p": test.pvalue, "aux_r2": test.rsquared,
        "f": test.fvalue, "f_p": test.f_pvalue, "df1": test.df, "df2": test.df_denom,
    }  # fmt: skip


def ic(fit, args):
    n, k = fit.nobs, fit.df_model
    return {
        "n": n, "loglik": fit.llf, "aic_k": fit.aic, "bic_k": fit.bic, "aic_r": fit.aic + 2,
        "bic_r": fit.bic + np.log(n),
        "aic_extract": n * (e.information_criterion(fit.ssr, n, k) - np.log(n)) + 2,
    } | {
        f"{kind}_log_ssr": e.information_criterion(fit.ssr, n, k, kind)
        for kind in ("aic", "hq", "bic")
    }  # fmt: skip


def restriction(fit, args):
    R, r = args["R"], args["r"]
    f, wald = e.f_test(fit, R, r), e.wald_test(fit, R, r)
    robust = e.wald_test(fit, R, r, e.robust_cov(fit, "HC1"))
    divisor_n = e.ols_covariance(fit.normalized_cov_params, fit.ssr / fit.nobs)
    t = e.t_test(fit, R[0], r[0])
    return {
        "ssr_r": e.restricted_ssr(fit, R, r), "ssr_ur": fit.ssr, "f": f.statistic,
        "f_p": f.pvalue, "df1": f.df_num, "df2": f.df_denom, "wald": wald.statistic,
        "wald_p": wald.pvalue, "wald_divisor_n": e.wald_statistic(fit.params, divisor_n, R, r),
        "wald_hc1": robust.statistic, "wald_hc1_p": robust.pvalue, "gap": t.estimate - t.null,
        "se": t.se, "t": t.statistic, "p_greater": e.t_pvalue(t.statistic, t.df, "greater"),
    }  # fmt: skip


def moments(fit, args):
    x, y = fit.X[:, 1], fit.y
    return {
        "mean_y": e.sample_mean(y), "var_y": e.sample_variance(y), "var_x": e.sample_variance(x),
        "cov": e.sample_covariance(x, y), "corr": e.sample_correlation(x, y),
        "acf_y": e.sample_acf(y, 4),
    }  # fmt: skip


def retransform(fit, args):
    return {"corr_level": e.level_correlation(fit)} | {
        f"alpha_{method}": e.retransformation_factor(fit, method, floor=False)
        for method in ("origin", "smearing", "normal")
    }


def resid_ar1(fit, args):
    test = e.residual_ar1_test(fit)
    return {
        "rho": test.estimate, "se": test.se, "t": test.statistic, "p": test.pvalue,
        "df": test.df, "dw": e.durbin_watson(fit),
    }  # fmt: skip


def fgls(fit):
    return {"rho": fit.rho, "coef": fit.params, "se": fit.bse, "ssr": fit.ssr}


def co_iterated(fit, args):
    iterated = e.cochrane_orcutt(fit, iterate=True)
    return fgls(iterated) | {"se_nls": iterated.nls_bse}


def ar_forecast(fit, args):
    b = e.ar_fit(pd.read_csv(FOLDER / "usmacro.csv")[args["y"]], len(args["x"])).b
    return {"mean": e.ar_mean(b[0], b[1:]), "forecast": e.ar_forecast(b, fit.y, 4)}


def long_run(fit, args):
    lags, terms = args["y_lags"], args["x_terms"]
    test = e.long_run_test(fit, [fit.names[i] for i in lags], [fit.names[i] for i in terms])
    impact = e.ardl_multipliers(fit.b[lags], fit.b[terms], 0)[0]
    return {"impact": impact, "long_run": test.estimate, "se": test.se}


def ar_theory(_, args):
    process = e.ar(args["intercept"], args["phi"], args["sigma2"])
    return {
        "mean": process.mean, "variance": process.variance, "acf": process.acf(6),
        "autocov": [process.autocovariance(j) for j in range(1, 7)],
    }  # fmt: skip


def joint_table(_, args):
    t = e.joint_table(args["x"], args["y"], args["p"])
    return {
        "f_x": t.marginal_x, "f_y": t.marginal_y, "p_y_given_x": t.conditional,
        "e_y_given_x": t.conditional_means, "var_y_given_x": t.conditional_variances,
        "e_x": t.mean_x, "e_y": t.mean_y, "var_x": t.variance_x, "var_y": t.variance_y,
        "cov": t.covariance, "corr": t.correlation, "projection": t.projection,
    }  # fmt: skip


def printout(_, args):
    b, se, r2, df = args["coef"], args["se"], args["r2"], args["df_resid"]
    n, t = e.nobs_from_df(df, 3), e.t_statistic(b, se)
    return {
        "n": n, "t": t, "p": e.t_pvalue(t, df), "f": e.overall_f(r2, 3, df),
        "adj_r2": e.adjusted_rsquared(r2, n, 3), "ssr": e.ssr_from_sigma(args["sigma"], df),
        "t_mkt_equals_1": e.t_statistic(b[1], se[1], 1),
    }  # fmt: skip


def bg_printout(_, args):
    f, q, df = args["f"], args["q"], args["df2"]
    n, r2 = e.nobs_from_df(df, args["K"] - 1 + q), e.rsquared_from_f(f, q, df)
    return {
        "n": n, "aux_r2": r2, "lm": e.lm_statistic(n, r2), "f_p": e.f_pvalue(f, q, df),
        "lm_t_minus_q": e.lm_statistic(n - q, r2), "p": e.chi2_pvalue(n * r2, q),
    }  # fmt: skip


def critical(_, args):
    return {
        "t": e.t_critical(0.05, args["t_df"]), "f": e.f_critical(0.05, 3, args["t_df"]),
        "chi2": e.chi2_critical(0.05, args["chi2_df"]), "z": e.z_critical(0.05),
    }  # fmt: skip


METHODS = {
    "wls": ols,
    "bp-koenker": lambda fit, _: lm(e.breusch_pagan(fit)),
    "bp-original": lambda fit, _: lm(e.breusch_pagan(fit, studentize=False)),
    "white-full": lambda fit, _: lm(e.white(fit)),
    "white-special": lambda fit, _: lm(e.white(fit, "fitted")),
    "bg": lambda fit, args: lm(e.breusch_godfrey(fit, args["order"], args["presample"])),
    "hac": lambda fit, args: {"se": e.hac_se(fit, args["lag"], args["adjust"])},
    "co-two-step": lambda fit, _: fgls(e.cochrane_orcutt(fit)),
    "pw-two-step": lambda fit, _: fgls(e.prais_winsten(fit)),
} | {
    method.__name__.replace("_", "-"): method
    for method in (
        ols, ci, predict, hc, ic, restriction, moments, retransform, resid_ar1, co_iterated,
        ar_forecast, long_run, ar_theory, joint_table, printout, bg_printout, critical,
    )
}  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_the_engine_agrees_with_r(case):
    found = METHODS[case["method"]](fitted(case) if case["data"] else None, case["args"])

    for name in case["values"].keys() - NOT_OFFERED:
        assert_allclose(found[name], case["values"][name], rtol=1e-8, err_msg=name)
