"""Tests for heteroskedasticity."""

from typing import Any

import numpy as np

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, Value, numbers, one_of
from econgrader_solutions.core.labels import row_labels, same_rows
from econgrader_solutions.core.least_squares import Fit, independent_columns, least_squares
from econgrader_solutions.inference import LMTest
from econgrader_solutions.regression import add_constant
from econgrader_solutions.restrictions import restriction_matrix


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
    lm = aux.nobs * aux.rsquared if studentize else aux.ess / 2
    return LMTest(lm, aux.df_model, aux.rsquared, aux.nobs, aux.fvalue, aux.df_resid)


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
        same_rows("z and the fit", row_labels(z), fit.index)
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
