"""Random walks, deterministic trends and ARDL multipliers.

An ARDL has `y_lags`, the coefficients of y(t-1), y(t-2), ..., and `x_terms`, those of
x(t), x(t-1), ....
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.estimate import Estimate
from econgrader_solutions.core.inputs import Array, Value, count, elementwise, vector
from econgrader_solutions.core.labels import row_labels
from econgrader_solutions.core.least_squares import Fit, least_squares
from econgrader_solutions.core.recursion import ar_recursion, stationary
from econgrader_solutions.inference import TTest
from econgrader_solutions.regression import add_constant
from econgrader_solutions.restrictions import restriction_matrix, t_test


@elementwise
def random_walk_mean(start: Value, t: Value, drift: Value = 0) -> Value:
    """y0 + drift·t. From the latest value, it is also the forecast t steps ahead."""
    return start + drift * t


@elementwise
def random_walk_variance(sigma2: Value, t: Value) -> Value:
    """t·σ², given y0. It is also the variance of a change over t periods."""
    return t * sigma2


def trend_fit(series: ArrayLike, start: int = 1) -> Fit:
    """OLS of y on "Intercept" and "t", where t counts from `start`."""
    y = vector(series, "the series")
    X = add_constant(start + np.arange(len(y)))
    return least_squares(y, X, ("Intercept", "t"), index=row_labels(series))


def ardl_multipliers(y_lags: ArrayLike, x_terms: ArrayLike, horizon: int) -> Array:
    """The effects on y, 0 to `horizon` periods on, of a unit rise in x that lasts one period."""
    phi, periods = vector(y_lags, "y_lags"), count(horizon, "horizon") + 1
    impulse = np.append(vector(x_terms, "x_terms"), np.zeros(periods))[:periods]
    return ar_recursion(impulse, phi, np.zeros(len(phi)))


def ardl_cumulative(y_lags: ArrayLike, x_terms: ArrayLike, horizon: int) -> Array:
    """The effects on y, 0 to `horizon` periods on, of a permanent unit rise in x."""
    return np.cumsum(ardl_multipliers(y_lags, x_terms, horizon))


def ardl_long_run(y_lags: ArrayLike, x_terms: ArrayLike) -> float:
    """Σ x_terms/(1 - Σ y_lags): where a permanent unit rise in x takes a stable y."""
    return float(vector(x_terms, "x_terms").sum() / (1 - stationary(y_lags).sum()))


def long_run_test(fit: Estimate, y_lags: Any, x_terms: Any, cov: ArrayLike | None = None) -> TTest:
    """A fit's long-run effect with its delta-method error, from the names of its terms.

    Give the lags of y in order, from lag 1, or `[]` if there are none.
    """
    terms = restriction_matrix(fit, x_terms)
    lags = restriction_matrix(fit, y_lags) if len(y_lags) else terms[:0]
    effect = ardl_long_run(lags @ fit.b, terms @ fit.b)
    gradient = (terms.sum(axis=0) + effect * lags.sum(axis=0)) / (1 - np.sum(lags @ fit.b))
    return TTest(effect, t_test(fit, gradient, cov=cov).se, fit.df_inference)
