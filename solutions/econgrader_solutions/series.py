"""Lags, differences, and filters that turn drawn errors into a simulated path."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, count, vector
from econgrader_solutions.core.labels import row_labels, same_rows
from econgrader_solutions.core.recursion import ar_recursion, is_stable, stationary


def lag(series: ArrayLike, periods: int = 1) -> Array:
    """y(t - periods), of the same length, with NaN where it is unknown. Negative is a lead."""
    y = np.asarray(series, dtype=float)
    require(y.ndim == 1, "a series must be one-dimensional")
    steps = min(count(abs(periods), "periods"), len(y))
    gap = np.full(steps, np.nan)
    return np.concatenate([gap, y[: len(y) - steps]] if periods >= 0 else [y[steps:], gap])


def difference(series: ArrayLike, periods: int = 1) -> Array:
    """y(t) - y(t - periods), without the first `periods` rows. 4 is seasonal for quarters."""
    steps = count(periods, "periods", 1)
    return vector(series, "the series")[steps:] - lag_matrix(series, steps)[:, -1]


def lag_matrix(series: ArrayLike, lags: int) -> Array:
    """Columns y(t-1), ..., y(t-lags), for the T - lags rows that have them all."""
    y, p = vector(series, "the series"), count(lags, "lags")
    require(len(y) > p, f"{len(y)} rows are too few for {p} lags")
    return np.asarray(y[np.arange(p, len(y))[:, None] - np.arange(1, p + 1)])


def is_stationary(phi: ArrayLike) -> bool:
    """Whether every root of 1 - φ1 z - ... - φp z^p lies outside the unit circle."""
    return is_stable(vector(phi, "phi"))


def ar_path(errors: ArrayLike, phi: ArrayLike, intercept: float = 0, burn_in: int = 0) -> Array:
    """y(t) = intercept + Σ φj y(t-j) + e(t), started at its mean, less the first `burn_in` rows."""
    e, weights = vector(errors, "errors"), stationary(phi)
    require(count(burn_in, "burn_in") < len(e), "burn_in must leave at least one row")
    start = np.full(len(weights), intercept / (1 - weights.sum()))
    return ar_recursion(intercept + e, weights, start)[int(burn_in) :]


def ardl_path(
    errors: ArrayLike,
    x: ArrayLike,
    y_lags: ArrayLike,
    x_terms: ArrayLike,
    intercept: float = 0,
    burn_in: int = 0,
) -> Array:
    """y(t) = intercept + Σ y_lags[j-1] y(t-j) + Σ x_terms[j] x(t-j) + e(t).

    Before the sample x stays at its first value and y at the steady state for it.
    The result lines up with `x[burn_in:]`.
    """
    same_rows("errors and x", row_labels(errors), row_labels(x))
    e = vector(errors, "errors")
    driver, terms = vector(x, "x", len(e)), vector(x_terms, "x_terms")
    effect = np.convolve(driver - driver[0], terms)[: len(e)]
    return ar_path(e + effect, y_lags, intercept + terms.sum() * driver[0], burn_in)


def random_walk_path(errors: ArrayLike, start: float = 0, drift: float = 0) -> Array:
    """y(1), ..., y(T) of y(t) = drift + y(t-1) + e(t), where y(0) = start."""
    return start + np.cumsum(drift + vector(errors, "errors"))
