"""Tests for heteroskedasticity, and standard errors that are robust to it."""

from dataclasses import replace
from typing import Any

import numpy as np

from econgrader_solutions.algebra import standard_errors
from econgrader_solutions.core.inputs import Array, Value, numbers, one_of, require
from econgrader_solutions.core.least_squares import Fit, independent_columns, least_squares
from econgrader_solutions.inference import LMTest
from econgrader_solutions.regression import add_constant
from econgrader_solutions.restrictions import restriction_matrix


def _hc_covariance(fit: Fit, kind: str) -> Array:
    one_of(kind, "kind", "HC0", "HC1", "HC2", "HC3")
    require(fit.df_resid > 0, "there are too few rows to estimate the error variance")
    squares = fit.wresid**2
    if kind == "HC1":
        squares = squares * fit.nobs / fit.df_resid
    elif kind != "HC0":
        require(fit.leverage < 1 - 1e-10, f"{kind} is undefined: a row has leverage 1")
        squares = squares / (1 - fit.leverage) ** (1 if kind == "HC2" else 2)
    influence = fit.Q @ fit.root.T
    return np.asarray(influence.T * squares @ influence)


def robust_cov(fit: Fit, kind: str = "HC0") -> Any:
    """(X'X)⁻¹ X'diag(ω)X (X'X)⁻¹, where h is leverage and ω is

    û² ("HC0"), û²·n/df ("HC1", Stata's), û²/(1 - h) ("HC2") or û²/(1 - h)² ("HC3", R's).
    """
    return fit.labelled(_hc_covariance(fit, kind))


def robust_se(fit: Fit, kind: str = "HC0") -> Any:
    """The roots of the diagonal of `robust_cov`."""
    return fit.labelled(standard_errors(_hc_covariance(fit, kind)))


def _centred(Z: Array) -> Array:
    """The columns that vary, about their means, so that their squares stay distinct from them."""
    varying = Z[:, np.ptp(Z, axis=0) > 1e-12 * np.abs(Z).max(axis=0)]
    return np.asarray(varying - varying.mean(axis=0))


def _variance_test(fit: Fit, Z: Array, studentize: bool = True) -> LMTest:
    fit.require_residuals()
    columns = add_constant(_centred(Z))
    columns = columns[:, independent_columns(columns)]
    require(columns.shape[1] > 1, "the test needs a variable that is not constant")
    aux = least_squares(fit.wresid**2 / (fit.ssr / fit.nobs), columns)
    require(aux.df_resid > 0, f"{fit.nobs} rows are too few for the auxiliary regression")
    test = LMTest(
        aux.nobs * aux.rsquared, aux.df_model, aux.rsquared, aux.nobs, aux.fvalue, aux.df_resid
    )
    return test if studentize else replace(test, statistic=aux.ess / 2)


def breusch_pagan(fit: Fit, z: Any = None, studentize: bool = True) -> LMTest:
    """Koenker's n·R² from û² on a constant and z, against χ²(q), as in R and statsmodels.

    `z` is the regressors by default; or some of their names; or values, a row for each residual.
    `studentize=False` is the original: half the explained sum of squares of û²/(SSR/n).
    """
    if z is None:
        Z = fit.X
    elif isinstance(z, str) or (isinstance(z, list | tuple) and all(isinstance(v, str) for v in z)):
        Z = fit.X @ restriction_matrix(fit, z).T
    else:
        Z = numbers(z, "z")
        require(Z.ndim > 0 and len(Z) == fit.nobs, f"z needs {fit.nobs} rows, as the fit has")
    return _variance_test(fit, Z.reshape(fit.nobs, -1), studentize)


def white(fit: Fit, form: str = "full") -> LMTest:
    """n·R² from û² on a constant and the regressors' levels, squares and products.

    "squares" leaves out the products; "fitted" uses ŷ and ŷ² alone. Redundant columns, such as
    a dummy's square, are dropped and not counted in df.
    """
    one_of(form, "form", "full", "squares", "fitted")
    Z = _centred((fit.X @ fit.b)[:, None] if form == "fitted" else fit.X)
    left, right = (np.diag_indices if form == "squares" else np.triu_indices)(Z.shape[1])
    return _variance_test(fit, np.hstack([Z, Z[:, left] * Z[:, right]]))


def white_df(k: Value) -> Value:
    """k(k + 3)/2 terms for k regressors, when none is redundant."""
    return k * (k + 3) // 2 if isinstance(k, int | np.integer) else k * (k + 3) / 2
