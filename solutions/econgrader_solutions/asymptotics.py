"""Projection, large-sample variances, and summaries of simulated draws."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.algebra import (
    intercept_from_means,
    slope_from_moments,
    transformed_covariance,
)
from econgrader_solutions.core.errors import EngineError, require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    elementwise,
    inverse,
    numbers,
    one_of,
    positive,
    root,
    vector,
)
from econgrader_solutions.core.labels import column_labels, row_labels, same_order, same_rows
from econgrader_solutions.moments import sample_mean, variance_of_mean


def projection_line(mean_x: float, mean_y: float, variance_x: float, covariance: float) -> Array:
    """[E(y) - β·E(x), β] with β = Cov(x, y)/Var(x): the best linear predictor."""
    slope = slope_from_moments(covariance, variance_x)
    return np.array([intercept_from_means(mean_y, slope, mean_x), slope], dtype=float)


@elementwise
def uniform_moment(low: Value, high: Value, order: Value) -> Value:
    """E(X^r) = (high^(r+1) - low^(r+1))/((r + 1)(high - low)), for a uniform X."""
    width = positive(high - low, "high - low")
    return (high ** (order + 1) - low ** (order + 1)) / (positive(order + 1, "order + 1") * width)


def distribution_moments(name: str, *parameters: float) -> tuple[float, float]:
    """(mean, variance) of "chi2" (df), "uniform" (low, high) or "bernoulli" (p)."""
    match name, parameters:
        case "chi2", (df,) if df > 0:
            return df, 2 * df
        case "uniform", (low, high) if low < high:
            return (low + high) / 2, (high - low) ** 2 / 12
        case "bernoulli", (p,) if 0 <= p <= 1:
            return p, p * (1 - p)
    one_of(name, "name", "chi2", "uniform", "bernoulli")
    raise EngineError(f"{parameters} are not valid parameters for {name}")


def sandwich_covariance(Q: ArrayLike, omega: ArrayLike, nobs: float = 1) -> Array:
    """Q⁻¹ΩQ⁻¹/T, with Q = E[xx'] and Ω = E[xx'ε²]. T = 1 gives the variance of √T(b - β)."""
    same_order("Q and omega", row_labels(Q), row_labels(omega))
    return np.asarray(transformed_covariance(inverse(Q, "Q"), omega) / positive(nobs, "nobs"))


def homoskedastic_covariance(Q: ArrayLike, sigma2: float, nobs: float = 1) -> Array:
    """σ²Q⁻¹/T."""
    return np.asarray(sigma2 * inverse(Q, "Q") / positive(nobs, "nobs"))


@elementwise
def asymptotic_slope_variance(sigma2: Value, variance_x: Value, nobs: Value = 1) -> Value:
    """σ²/(T·Var(x)), for a simple regression with homoskedastic errors."""
    return variance_of_mean(sigma2 / positive(variance_x, "Var(x)"), nobs)


@elementwise
def asymptotic_se(avar: Value, nobs: Value) -> Value:
    """√(avar/T), where avar is the variance of √T(b - β)."""
    return root(variance_of_mean(avar, nobs), "a variance")


@elementwise
def root_n_scaled(sd: Value, n: Value, new_n: Value) -> Value:
    """sd·√(n/new_n): the spread of a √n-consistent estimator at another sample size."""
    return sd * (positive(n, "n") / positive(new_n, "new_n")) ** 0.5


@elementwise
def standardized_mean(ybar: Value, mean: Value, variance: Value, n: Value) -> Value:
    """√n(ȳ - μ)/σ, from the variance σ² of one draw."""
    return (ybar - mean) / variance_of_mean(positive(variance, "the variance"), n) ** 0.5


def running_means(draws: ArrayLike) -> Array:
    """The mean of the first 1, 2, ..., n draws."""
    values = vector(draws, "draws")
    return np.cumsum(values) / np.arange(1, len(values) + 1)


def tail_share(draws: ArrayLike, cutoff: float, alternative: str = "greater") -> float:
    """The share of draws strictly above the cutoff, below it ("less"), or above it in size."""
    one_of(alternative, "alternative", "greater", "less", "two-sided")
    values = vector(draws, "draws")
    beyond = {"greater": values > cutoff, "less": values < cutoff}
    return sample_mean(beyond.get(alternative, np.abs(values) > cutoff))


def replicated_slopes(x: ArrayLike, y: ArrayLike) -> Array:
    """The OLS slope, with an intercept, for each row of y. `x` is one row, or one for each."""
    same_rows("x and y", column_labels(x), column_labels(y))
    if np.ndim(x) == np.ndim(y):
        same_rows("x and y", row_labels(x), row_labels(y))
    xs, ys = np.atleast_2d(numbers(x, "x")), np.atleast_2d(numbers(y, "y"))
    require(xs.shape in (ys.shape, (1, ys.shape[1])), "x must have the shape of y or of its rows")
    require(np.ptp(xs, axis=1) > 0, "x must vary in every replication")
    xs, ys = xs - xs.mean(axis=1, keepdims=True), ys - ys.mean(axis=1, keepdims=True)
    return np.asarray((xs * ys).sum(axis=1) / (xs**2).sum(axis=1))
