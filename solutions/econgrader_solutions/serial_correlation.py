"""Serially correlated errors: tests and feasible GLS.

Rows are consecutive periods, oldest first. A fit that lost rows in mid-sample is refused.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from econgrader_solutions.core.errors import EngineError, require
from econgrader_solutions.core.inputs import Array, Value, count, elementwise, nonzero, one_of
from econgrader_solutions.core.least_squares import Fit, least_squares
from econgrader_solutions.inference import LMTest, TTest, f_from_ssr
from econgrader_solutions.regression import add_constant
from econgrader_solutions.series import lag_matrix


def durbin_watson(fit: Fit) -> float:
    """Σ(û(t) - û(t-1))²/Σû²."""
    fit.require_series()
    return float(np.sum(np.diff(fit.wresid) ** 2) / fit.ssr)


def residual_ar1_test(fit: Fit, constant: bool = False) -> TTest:
    """The slope of û on its lag over T - 1 rows: t(T - 2), or t(T - 3) with a constant."""
    fit.require_series()
    u = fit.wresid
    aux = least_squares(u[1:], add_constant(u[:-1]) if constant else u[:-1, None])
    return TTest(float(aux.b[-1]), float(aux.se[-1]), aux.df_resid)


def breusch_godfrey(
    fit: Fit, order: int, presample: str = "zero", weighted: bool = False
) -> LMTest:
    """LM from û on the regressors, a constant and `order` lags of û, against χ²(order).

    "zero" fills the missing lags with 0 and gives T·R², as R and statsmodels do. "drop" drops
    those rows and gives (T - order)·R². R² is centred, and F tests the lags.

    After `wls`, statsmodels ignores the weights here, and so does the default. `weighted=True`
    regresses √w·û on √w·X, as textbooks do, with an uncentred R² as √w is no constant.
    """
    one_of(presample, "presample", "zero", "drop")
    fit.require_series()
    q, scale = count(order, "order", 1), 1 if weighted else fit.root_weights
    u, X = fit.wresid / scale, (fit.Q.T / scale).T  # Q spans the weighted regressors
    if not fit.has_constant:
        X = add_constant(X)
    if presample == "zero":
        lags = lag_matrix(np.append(np.zeros(q), u), q)
    else:
        lags, u, X = lag_matrix(u, q), u[q:], X[q:]
    aux = least_squares(u, np.hstack([X, lags]))
    require(aux.df_resid > 0, f"{fit.nobs} rows are too few for {q} lags")
    f = f_from_ssr(least_squares(u, X).ssr, aux.ssr, q, aux.df_resid)
    return LMTest(aux.nobs * aux.rsquared, q, aux.rsquared, aux.nobs, f, aux.df_resid)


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
    index = None if fit.index is None else fit.index[-len(rows) :]
    return least_squares(rows[:, 0], rows[:, 1:], fit.names, layout=fit.layout, index=index)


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
    fit.require_series()
    require(fit.root_weights == 1, "start from an unweighted fit")
    rho = _rho(fit, fit.b) if rho is None else rho
    if iterate:
        rho = _converged_rho(fit, rho, keep_first)
    return AR1Fit(**vars(_transformed_fit(fit, rho, keep_first)), rho=rho, original=fit)


def cochrane_orcutt(fit: Fit, rho: float | None = None, iterate: bool = False) -> AR1Fit:
    """OLS of y - ρy(-1) on X - ρX(-1), without the first row. Errors treat ρ as known.

    Unless given, ρ is the slope of û on its lag without a constant. `iterate` repeats the two
    steps until they reach the nonlinear least squares minimum.
    """
    return _feasible_gls(fit, rho, iterate, keep_first=False)


def prais_winsten(fit: Fit, rho: float | None = None, iterate: bool = False) -> AR1Fit:
    """`cochrane_orcutt`, keeping the first row multiplied by √(1 - ρ²)."""
    return _feasible_gls(fit, rho, iterate, keep_first=True)
