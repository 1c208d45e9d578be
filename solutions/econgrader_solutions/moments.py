"""Sample moments, and the moments of linear combinations and of simple estimators."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    count,
    elementwise,
    positive,
    root,
    vector,
)
from econgrader_solutions.core.labels import row_labels, same_rows


def sample_mean(x: ArrayLike) -> float:
    """Σx/n."""
    values = vector(x, "x")
    require(len(values) > 0, "the sample is empty")
    return float(values.mean())


def _deviations(values: Array) -> Array:
    shifted = values - values[:1]  # so that a constant sample gives exact zeros
    return shifted - sample_mean(shifted)


def sum_of_products(x: ArrayLike, y: ArrayLike) -> float:
    """Sxy = Σ(x - x̄)(y - ȳ)."""
    same_rows("x and y", row_labels(x), row_labels(y))
    first = vector(x, "x")
    return float(_deviations(first) @ _deviations(vector(y, "y", len(first))))


def sum_of_squares(x: ArrayLike) -> float:
    """Sxx = Σ(x - x̄)²."""
    return sum_of_products(x, x)


def sample_covariance(x: ArrayLike, y: ArrayLike, ddof: int = 1) -> float:
    """Sxy/(n - ddof). The default is pandas' and R's; `np.var` has ddof=0."""
    n = len(vector(x, "x"))
    require(n > ddof, f"{n} values are too few for a variance")
    return sum_of_products(x, y) / (n - ddof)


def sample_variance(x: ArrayLike, ddof: int = 1) -> float:
    """Sxx/(n - ddof)."""
    return sample_covariance(x, x, ddof)


def sample_sd(x: ArrayLike, ddof: int = 1) -> float:
    """√(Sxx/(n - ddof))."""
    return float(sd_from_variance(sample_variance(x, ddof)))


def sample_correlation(x: ArrayLike, y: ArrayLike) -> float:
    """Sxy/√(Sxx·Syy)."""
    sums = sum_of_products(x, y), sum_of_squares(x), sum_of_squares(y)
    return float(correlation_from_covariance(*sums))


def sample_acf(series: ArrayLike, lags: int) -> Array:
    """Autocorrelations at lags 1 to `lags`, with the overall mean and divisor n, as in R."""
    y = _deviations(vector(series, "the series"))
    require(count(lags, "lags", 1) < len(y), f"{len(y)} rows are too few for {lags} lags")
    products = np.array([y[j:] @ y[:-j] for j in range(1, int(lags) + 1)])
    return np.asarray(products / positive(y @ y, "the variance"))


@elementwise
def sd_from_variance(variance: Value) -> Value:
    """√variance."""
    return root(variance, "a variance")


@elementwise
def variance_from_moments(mean_of_square: Value, mean: Value) -> Value:
    """E(X²) - E(X)²."""
    return mean_of_square - mean**2


@elementwise
def second_moment(mean: Value, variance: Value) -> Value:
    """E(X²) = E(X)² + Var(X)."""
    return mean**2 + variance


@elementwise
def covariance_from_moments(mean_xy: Value, mean_x: Value, mean_y: Value) -> Value:
    """E(XY) - E(X)E(Y)."""
    return mean_xy - mean_x * mean_y


@elementwise
def correlation_from_covariance(covariance: Value, variance_x: Value, variance_y: Value) -> Value:
    """Cov/√(Var(X)·Var(Y))."""
    product = positive(variance_x, "Var(x)") * positive(variance_y, "Var(y)")
    return covariance / product**0.5


@elementwise
def covariance_from_correlation(correlation: Value, variance_x: Value, variance_y: Value) -> Value:
    """ρ·√(Var(X)·Var(Y))."""
    return correlation * sd_from_variance(variance_x) * sd_from_variance(variance_y)


@elementwise
def combination_mean(a: Value, b: Value, c: Value, mean_x: Value, mean_y: Value) -> Value:
    """E(a + bX + cY) = a + b·E(X) + c·E(Y)."""
    return a + b * mean_x + c * mean_y


@elementwise
def combination_variance(
    b: Value, c: Value, variance_x: Value, variance_y: Value, covariance: Value = 0
) -> Value:
    """Var(a + bX + cY) = b²Var(X) + c²Var(Y) + 2bc·Cov(X, Y)."""
    return b**2 * variance_x + c**2 * variance_y + 2 * b * c * covariance


@elementwise
def variance_of_mean(variance: Value, n: Value, covariance: Value = 0) -> Value:
    """(σ² + (n - 1)·Cov)/n, for n variables with one variance and one pairwise covariance."""
    return (variance + (n - 1) * covariance) / positive(n, "n")


@elementwise
def expected_variance_estimate(variance: Value, n: Value, divisor: Value) -> Value:
    """E[Σ(y - ȳ)²/d] = (n - 1)σ²/d, in a random sample."""
    return (n - 1) * variance / positive(divisor, "the divisor")


@elementwise
def estimator_bias(expectation: Value, truth: Value) -> Value:
    """E(estimator) - parameter."""
    return expectation - truth


@elementwise
def unbiased_divisor(n: Value) -> Value:
    """n - 1."""
    return n - 1


def linear_estimator_mean(weights: ArrayLike, mean: Value) -> Value:
    """E(Σwy) = μΣw."""
    return mean * float(vector(weights, "weights").sum())


def linear_estimator_variance(weights: ArrayLike, variance: Value) -> Value:
    """Var(Σwy) = σ²Σw², for uncorrelated y."""
    return variance * float(np.sum(vector(weights, "weights") ** 2))


def best_unbiased(candidates: list[ArrayLike]) -> int:
    """The position, from 0, of the weights that sum to 1 and have the smallest Σw²."""
    variances = {
        at: linear_estimator_variance(weights, 1)
        for at, weights in enumerate(candidates)
        if abs(linear_estimator_mean(weights, 1) - 1) < 1e-9
    }
    require(bool(variances), "no candidate is unbiased: none has weights that sum to 1")
    return min(variances, key=variances.__getitem__)
