"""AR(p) processes y(t) = φ0 + φ1·y(t-1) + ... + φp·y(t-p) + u(t), with Var(u) = σ²."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    count,
    elementwise,
    is_numeric,
    positive,
    vector,
)
from econgrader_solutions.core.labels import row_labels, same_order
from econgrader_solutions.core.least_squares import Fit, least_squares
from econgrader_solutions.core.recursion import ar_recursion, stationary
from econgrader_solutions.regression import add_constant
from econgrader_solutions.series import lag_matrix


@dataclass(frozen=True, slots=True, eq=False)
class Autoregression:
    intercept: float
    phi: Array  # (p,)
    sigma2: float

    @property
    def mean(self) -> float:
        return ar_mean(self.intercept, self.phi)

    @property
    def variance(self) -> float:
        """γ0 = σ²/(1 - Σ φj·ρj)."""
        return ar_variance(self.phi, self.acf(len(self.phi)), self.sigma2)

    def acf(self, lags: int) -> Array:
        """ρ1, ..., ρ(lags), from the Yule-Walker equations ρj = Σ φi·ρ|j-i|."""
        p, lags = len(self.phi), count(lags, "lags")
        system = np.eye(p + 1)
        for j in range(1, p + 1):
            np.subtract.at(system[j], np.abs(j - np.arange(1, p + 1)), self.phi)
        first = np.linalg.solve(system, np.eye(p + 1)[0])[1:]
        return np.append(first, ar_recursion(np.zeros(lags), self.phi, first))[:lags]

    def autocorrelation(self, j: int) -> float:
        return float(self.acf(abs(j))[-1]) if j else 1.0

    def autocovariance(self, j: int) -> float:
        return self.variance * self.autocorrelation(j)


def ar(phi0: float, phi: ArrayLike, sigma2: float = 1) -> Autoregression:
    """A stationary AR(p); any other is refused. `phi` starts with lag 1."""
    return Autoregression(phi0, stationary(phi), positive(sigma2, "sigma2"))


def ar1(phi0: float, phi1: float, sigma2: float = 1) -> Autoregression:
    """Mean φ0/(1 - φ1), variance σ²/(1 - φ1²), autocorrelations φ1^j."""
    return ar(phi0, [phi1], sigma2)


def ar2(phi0: float, phi1: float, phi2: float, sigma2: float = 1) -> Autoregression:
    """Mean φ0/(1 - φ1 - φ2), ρ1 = φ1/(1 - φ2), ρj = φ1·ρ(j-1) + φ2·ρ(j-2)."""
    return ar(phi0, [phi1, phi2], sigma2)


def ar_mean(phi0: float, phi: ArrayLike) -> float:
    """φ0/(1 - Σφj), for a stationary process."""
    return float(phi0 / (1 - stationary(phi).sum()))


def ar_variance(phi: ArrayLike, autocorrelations: ArrayLike, sigma2: float) -> float:
    """γ0 = σ²/(1 - Σ φj·ρj), from ρ1, ..., ρp."""
    same_order("phi and the autocorrelations", row_labels(phi), row_labels(autocorrelations))
    weights = stationary(phi)
    explained = weights @ vector(autocorrelations, "autocorrelations", len(weights))
    return float(sigma2 / positive(1 - explained, "1 - Σ φj·ρj"))


@elementwise
def ar1_autocorrelation(phi1: Value, j: Value) -> Value:
    """ρj = φ1^|j|."""
    if is_numeric(phi1):
        require(abs(phi1) < 1, f"an AR(1) with coefficient {phi1} is not stationary")
    if is_numeric(j):
        require(j % 1 == 0, "the lag must be a whole number")
    return phi1 ** abs(j)


@elementwise
def ar1_autocovariance(variance: Value, phi1: Value, j: Value) -> Value:
    """γj = φ1^|j|·γ0."""
    return variance * ar1_autocorrelation(phi1, j)


@elementwise
def ar2_next_autocorrelation(phi1: Value, phi2: Value, last: Value, before: Value = 1) -> Value:
    """ρj = φ1·ρ(j-1) + φ2·ρ(j-2). For ρ2, `last` is ρ1 and `before` is ρ0 = 1."""
    return phi1 * last + phi2 * before


def ar_fit(series: ArrayLike, lags: int, skip: int = 0) -> Fit:
    """OLS of y on a constant and its lags, named "Intercept", "L1", ..., with s² = SSR/df.

    The first max(lags, skip) values serve only as lags, so one `skip` gives models the same rows.
    With no lags, the fit is the mean.
    """
    y, X = vector(series, "the series"), add_constant(lag_matrix(series, lags))
    p = X.shape[1] - 1
    start = max(p, count(skip, "skip"))
    names = ("Intercept", *(f"L{j}" for j in range(1, p + 1)))
    index = row_labels(series)
    index = None if index is None else index[start:]
    return least_squares(y[start:], X[start - p :], names, index=index)


def ar_forecast(params: ArrayLike, history: ArrayLike, steps: int = 1) -> Array:
    """Forecasts 1 to `steps` ahead from [φ0, φ1, ..., φp] and a history that is oldest first."""
    b, past = vector(params, "params"), vector(history, "history")
    require(len(past) >= len(b) - 1, f"the history needs at least {len(b) - 1} values")
    return ar_recursion(np.full(count(steps, "steps", 1), b[0]), b[1:], past)
