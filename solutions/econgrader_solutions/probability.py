"""Events, discrete distributions and power densities."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    elementwise,
    positive,
    require_distribution,
    vector,
)
from econgrader_solutions.core.labels import row_labels, same_order


@elementwise
def union_probability(p_a: Value, p_b: Value, p_both: Value) -> Value:
    """P(A or B) = P(A) + P(B) - P(A and B)."""
    return p_a + p_b - p_both


@elementwise
def conditional_probability(p_both: Value, p_condition: Value) -> Value:
    """P(A | B) = P(A and B)/P(B). A list of joint probabilities gives a distribution."""
    return p_both / positive(p_condition, "the probability of the condition")


def events_independent(p_a: float, p_b: float, p_both: float) -> bool:
    """Whether P(A and B) = P(A)P(B), up to floating-point error."""
    return bool(np.isclose(p_both, p_a * p_b, rtol=1e-9, atol=0))


def missing_probability(others: ArrayLike) -> float:
    """1 less the sum of the other probabilities."""
    known = vector(others, "the probabilities")
    require((known >= 0) & (known.sum() <= 1 + 1e-12), "probabilities must sum to at most 1")
    return max(float(1 - known.sum()), 0.0)


def _pmf(values: ArrayLike, probabilities: ArrayLike, strict: bool) -> tuple[Array, Array]:
    same_order("the values and probabilities", row_labels(values), row_labels(probabilities))
    x = vector(values, "values")
    p = vector(probabilities, "probabilities", len(x))
    if strict:
        require_distribution(p)
    return x, p


def _pooled(values: ArrayLike, probabilities: ArrayLike, strict: bool) -> tuple[Array, Array]:
    x, p = _pmf(values, probabilities, strict)
    support, position = np.unique(x, return_inverse=True)
    return support, np.bincount(position, p).astype(float)


def discrete_mean(values: ArrayLike, probabilities: ArrayLike, strict: bool = True) -> float:
    """Σ x·p(x). Pass g(x) for E[g(X)]. `strict=False` takes probabilities with any sum."""
    x, p = _pmf(values, probabilities, strict)
    return float(x @ p)


def discrete_variance(values: ArrayLike, probabilities: ArrayLike, strict: bool = True) -> float:
    """Σ (x - μ)²·p(x)."""
    x, p = _pmf(values, probabilities, strict)
    return float((x - x @ p) ** 2 @ p)


def discrete_median(values: ArrayLike, probabilities: ArrayLike, strict: bool = True) -> float:
    """The smallest x with P(X ≤ x) ≥ 1/2."""
    x, p = _pooled(values, probabilities, strict)
    reached = x[np.cumsum(p) >= 0.5 - 1e-12]
    require(len(reached) > 0, "the probabilities never add up to 1/2")
    return float(reached[0])


def discrete_mode(values: ArrayLike, probabilities: ArrayLike, strict: bool = True) -> float:
    """The most probable value; the smallest if tied."""
    x, p = _pooled(values, probabilities, strict)
    return float(x[p >= p.max() - 1e-12][0])


def iterated_expectation(group_means: ArrayLike, shares: ArrayLike, strict: bool = True) -> float:
    """E(y) = Σ E(y | x)·P(x)."""
    return discrete_mean(group_means, shares, strict)


def _density_exponent(power: Value, upper: Value) -> Value:
    positive(upper, "the upper end")
    return positive(power + 1, "the power plus 1")


@elementwise
def power_density_constant(power: Value, upper: Value) -> Value:
    """The c = (m + 1)/a^(m + 1) that makes c·x^m a density on [0, a]."""
    exponent = _density_exponent(power, upper)
    return exponent / upper**exponent


def power_density_probability(
    c: float, power: float, upper: float, low: float, high: float
) -> float:
    """∫ c·x^m dx over the part of [low, high] that lies in [0, a]."""
    require(low <= high, "low must not exceed high")
    exponent = _density_exponent(power, upper)
    start, end = np.clip([low, high], 0.0, upper)
    return float(c * (end**exponent - start**exponent) / exponent)


@elementwise
def power_density_moment(c: Value, power: Value, upper: Value, order: Value = 1) -> Value:
    """E(X^r) = c·a^(m + r + 1)/(m + r + 1). Order 1 is the mean."""
    exponent = _density_exponent(power + order, upper)
    return c * upper**exponent / exponent
