"""Tests of linear restrictions Rβ = r.

Restrictions are a matrix R with a column for each coefficient, a dict of weights by name such
as `{"x1": 1, "x2": -1}`, a name, or a list of names and dicts with one for each restriction.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.algebra import (
    contrast_variance,
    fitted_values,
    inverse_quadratic_form,
    transformed_covariance,
)
from econgrader_solutions.core.errors import require
from econgrader_solutions.core.estimate import Estimate
from econgrader_solutions.core.inputs import Array, numbers, root, vector
from econgrader_solutions.core.labels import column_labels, row_labels, same_order
from econgrader_solutions.core.least_squares import Fit
from econgrader_solutions.inference import ChiSquareTest, FTest, TTest
from econgrader_solutions.regression import design_rank


def restriction_matrix(fit: Estimate, restrictions: Any) -> Array:
    """R, with a row for each restriction and a column for each coefficient."""
    same_order("R and the coefficients", column_labels(restrictions), fit.names)
    if hasattr(restrictions, "columns"):  # iterating would give its labels, not its rows
        restrictions = restrictions.to_numpy()
    rows = [restrictions] if isinstance(restrictions, str | dict) else list(restrictions)
    R = np.atleast_2d(numbers([_weights(fit, row) for row in rows], "R"))
    require(R.shape[1] == len(fit.b), f"R needs {len(fit.b)} columns, counting any intercept")
    require(design_rank(R.T) == len(R), "a restriction is empty or follows from the others")
    return R


def _weights(fit: Estimate, row: Any) -> Any:
    row = {row: 1} if isinstance(row, str) else row
    if not isinstance(row, dict):
        same_order("R and the coefficients", column_labels(row), fit.names)
        return row
    names = fit.names or ()
    for name in row:
        require(name in names, f"{name!r} is not among the coefficients {list(names)}")
    return [row.get(name, 0) for name in names]


def _checked_matrix(fit: Estimate, restrictions: Any, r: Any, cov: Any = None) -> Array:
    """R, once r and cov are known to be in its order."""
    R = restriction_matrix(fit, restrictions)
    named = isinstance(restrictions, list | tuple) and all(isinstance(v, str) for v in restrictions)
    labels = restrictions if named else row_labels(restrictions)
    same_order("the restrictions and r", labels, row_labels(r))
    same_order("cov and the coefficients", row_labels(cov), fit.names)
    return R


def restriction_gap(b: ArrayLike, R: ArrayLike, r: ArrayLike = 0) -> Array:
    """Rb - r. A single r holds for every restriction."""
    same_order("R and r", row_labels(R), row_labels(r))
    value = fitted_values(R, b)
    return value - vector(r, "r", len(value) if np.ndim(r) else 1)


def wald_statistic(b: ArrayLike, covariance: ArrayLike, R: ArrayLike, r: ArrayLike = 0) -> float:
    """W = (Rb - r)'(RVR')⁻¹(Rb - r)."""
    same_order("b and the covariance matrix", row_labels(b), row_labels(covariance))
    return inverse_quadratic_form(restriction_gap(b, R, r), transformed_covariance(R, covariance))


def _wald_from_root(b: Array, cov_root: Array, R: Array, r: ArrayLike) -> float:
    """`wald_statistic` for V = CC', by QR: forming the middle would square its condition."""
    triangle = np.asarray(np.linalg.qr((R @ cov_root).T, mode="r"), dtype=float)
    return float(np.sum(np.linalg.solve(triangle.T, restriction_gap(b, R, r)) ** 2))


def restricted_ssr(fit: Fit, restrictions: Any, r: ArrayLike = 0) -> float:
    """The residual sum of squares of least squares subject to Rβ = r."""
    return fit.ssr + _wald_from_root(fit.b, fit.root, _checked_matrix(fit, restrictions, r), r)


def wald_test(
    fit: Estimate, restrictions: Any, r: ArrayLike = 0, cov: ArrayLike | None = None
) -> ChiSquareTest:
    """W against χ²(q), with V = `fit.cov_params()` unless `cov` gives another V."""
    fit.require_residuals()
    R = _checked_matrix(fit, restrictions, r, cov)
    if cov is None:
        return ChiSquareTest(_wald_from_root(fit.b, fit.cov_root, R, r), len(R))
    return ChiSquareTest(wald_statistic(fit.b, cov, R, r), len(R))


def f_test(
    fit: Estimate, restrictions: Any, r: ArrayLike = 0, cov: ArrayLike | None = None
) -> FTest:
    """W/q against F(q, df). With the classical V it is ((SSRr - SSRur)/q)/(SSRur/df)."""
    wald = wald_test(fit, restrictions, r, cov)
    return FTest(wald.statistic / wald.df, wald.df, fit.df_resid)


def t_test(fit: Estimate, restriction: Any, r: float = 0, cov: ArrayLike | None = None) -> TTest:
    """(a'b - r)/√(a'Va) against t(df). `estimate` is a'b."""
    fit.require_residuals()
    R = _checked_matrix(fit, restriction, r, cov)
    require(len(R) == 1, "a t test takes one restriction; use f_test for several")
    a = R[0]
    variance = np.sum((a @ fit.cov_root) ** 2) if cov is None else contrast_variance(a, cov)
    return TTest(float(a @ fit.b), float(root(variance, "a variance")), fit.df_inference, r)
