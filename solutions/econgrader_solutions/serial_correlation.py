"""Serially correlated errors: tests, Newey-West standard errors and feasible GLS.

Rows are consecutive periods, oldest first. A fit that lost rows in mid-sample is refused.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from econgrader_solutions.algebra import standard_errors
from econgrader_solutions.core.inputs import (
    Array,
    EngineError,
    Value,
    count,
    elementwise,
    nonzero,
    one_of,
    require,
)
from econgrader_solutions.core.least_squares import Fit, least_squares
from econgrader_solutions.inference import LMTest, TTest, f_from_ssr
from econgrader_solutions.regression import add_constant
from econgrader_solutions.series import lag_matrix


def _residual_series(fit: Fit) -> Array:
    require(fit.consecutive, "the series has a gap: rows with missing values lie in mid-sample")
    fit.require_residuals()
    return fit.wresid


def durbin_watson(fit: Fit) -> float:
    """Σ(û(t) - û(t-1))²/Σû²."""
    return float(np.sum(np.diff(_residual_series(fit)) ** 2) / fit.ssr)


def residual_ar1_test(fit: Fit, constant: bool = False) -> TTest:
    """The slope of û on its lag over T - 1 rows: t(T - 2), or t(T - 3) with a constant."""
    u = _residual_series(fit)
    aux = least_squares(u[1:], add_constant(u[:-1]) if constant else u[:-1, None])
    return TTest(float(aux.b[-1]), float(aux.se[-1]), aux.df_resid)


def breusch_godfrey(fit: Fit, order: int, presample: str = "zero") -> LMTest:
    """LM from û on the regressors, a constant and `order` lags of û, against χ²(order).

    "zero" fills the missing lags with 0 and gives T·R², as R and statsmodels do. "drop" drops
    those rows and gives (T - order)·R². R² is centred, and F tests the lags.
    """
    one_of(presample, "presample", "zero", "drop")
    u, q = _residual_series(fit), count(order, "order", 1)
    X = fit.Q if fit.has_constant else add_constant(fit.Q)  # Q spans the regressors
    if presample == "zero":
        lags = lag_matrix(np.append(np.zeros(q), u), q)
    else:
        lags, u, X = lag_matrix(u, q), u[q:], X[q:]
    aux = least_squares(u, np.hstack([X, lags]))
    require(aux.df_resid > 0, f"{fit.nobs} rows are too few for {q} lags")
    f = f_from_ssr(least_squares(u, X).ssr, aux.ssr, q, aux.df_resid)
    return LMTest(aux.nobs * aux.rsquared, q, aux.rsquared, aux.nobs, f, aux.df_resid)


def bartlett_weights(lags: int) -> Array:
    """1 - j/(L + 1) for j = 1, ..., L."""
    return 1 - np.arange(1.0, count(lags, "lags") + 1) / (lags + 1)


def newey_west_lags(nobs: int) -> int:
    """The usual rule, floor(4(T/100)^(2/9))."""
    return int(4 * (count(nobs, "nobs", 1) / 100) ** (2 / 9) + 1e-12)


def _hac_covariance(fit: Fit, lags: int, use_correction: bool) -> Array:
    require(lags < fit.nobs, f"{fit.nobs} rows are too few for {lags} lags")
    influence = (fit.Q @ fit.root.T) * _residual_series(fit)[:, None]
    covariance = influence.T @ influence
    for j, weight in enumerate(bartlett_weights(lags), 1):
        cross = influence[j:].T @ influence[:-j]
        covariance += weight * (cross + cross.T)
    return np.asarray(covariance * (fit.nobs / fit.df_resid if use_correction else 1))


def hac_cov(fit: Fit, lags: int, use_correction: bool = False) -> Any:
    """Newey-West: (X'X)⁻¹(Γ0 + Σ wj(Γj + Γj'))(X'X)⁻¹, with Γj = Σ û(t)û(t-j)x(t)x(t-j)'.

    Bartlett weights and no prewhitening, as statsmodels' `fit(cov_type="HAC")`.
    `use_correction` multiplies by n/df, as Stata does.
    """
    return fit.labelled(_hac_covariance(fit, lags, use_correction))


def hac_se(fit: Fit, lags: int, use_correction: bool = False) -> Any:
    """The roots of the diagonal of `hac_cov`."""
    return fit.labelled(standard_errors(_hac_covariance(fit, lags, use_correction)))


@dataclass(frozen=True, eq=False, kw_only=True)
class AR1Fit(Fit):
    """The regression on quasi-differences. Its coefficients are the original model's."""

    rho: float
    original: Fit

    @property
    def constant(self) -> float:
        """β0(1 - ρ): the intercept that a plain column of ones would get."""
        ones = (self.original.X == 1).all(axis=0)
        require(ones.any(), "the model has no intercept")
        return float(self.b[ones][0] * (1 - self.rho))

    @property
    def nls_bse(self) -> Array:
        """Errors of the coefficients, then ρ, when iterated ρ is counted as estimated."""
        require(self.nobs < self.original.nobs, "nls_bse belongs to cochrane_orcutt")
        errors = self.original.y - self.original.X @ self.b
        return least_squares(self.wresid, np.column_stack([self.X, errors[:-1]])).se


def quasi_difference(series: Any, rho: float) -> Array:
    """y(t) - ρ·y(t-1), without the first row."""
    return np.asarray(np.asarray(series, dtype=float)[1:] - rho * lag_matrix(series, 1)[:, 0])


@elementwise
def fgls_intercept(constant: Value, rho: Value) -> Value:
    """β0 = constant/(1 - ρ), from the constant of the quasi-differenced regression."""
    return constant / nonzero(1 - rho, "1 - rho")


def _transformed_fit(fit: Fit, rho: float, keep_first: bool) -> Fit:
    require(abs(rho) < 1, f"errors with rho = {rho:.4g} are not stationary")
    data = np.column_stack([fit.y, fit.X])
    rows = data[1:] - rho * data[:-1]
    if keep_first:
        rows = np.vstack([np.sqrt(1 - rho**2) * data[0], rows])
    return least_squares(rows[:, 0], rows[:, 1:], fit.names)


def _rho(fit: Fit, b: Array) -> float:
    u = fit.y - fit.X @ b
    return float(u[1:] @ u[:-1] / (u[:-1] @ u[:-1]))


def _converged_rho(fit: Fit, rho: float, keep_first: bool) -> float:
    step = np.inf
    for _ in range(5000):
        previous, last_step = rho, step
        rho = _rho(fit, _transformed_fit(fit, rho, keep_first).b)
        step = abs(rho - previous)
        if step < 1e-14 or last_step <= step < 1e-10:  # only rounding error is left
            return rho
    raise EngineError("the estimate of rho does not converge")


def _feasible_gls(fit: Fit, rho: float | None, iterate: bool, keep_first: bool) -> AR1Fit:
    _residual_series(fit)
    require(fit.root_weights == 1, "start from an unweighted fit")
    rho = _rho(fit, fit.b) if rho is None else rho
    if iterate:
        rho = _converged_rho(fit, rho, keep_first)
    transformed = replace(_transformed_fit(fit, rho, keep_first), layout=fit.layout)
    return AR1Fit(**vars(transformed), rho=rho, original=fit)


def cochrane_orcutt(fit: Fit, rho: float | None = None, iterate: bool = False) -> AR1Fit:
    """OLS of y - ρy(-1) on X - ρX(-1), without the first row. Errors treat ρ as known.

    Unless given, ρ is the slope of û on its lag without a constant. `iterate` repeats the two
    steps until they reach the nonlinear least squares minimum.
    """
    return _feasible_gls(fit, rho, iterate, keep_first=False)


def prais_winsten(fit: Fit, rho: float | None = None, iterate: bool = False) -> AR1Fit:
    """`cochrane_orcutt`, keeping the first row multiplied by √(1 - ρ²)."""
    return _feasible_gls(fit, rho, iterate, keep_first=True)
