"""Returns, factor models and event studies. Returns are fractions, not percentages."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    count,
    elementwise,
    numbers,
    positive,
    vector,
)
from econgrader_solutions.core.labels import row_labels, same_order, same_rows
from econgrader_solutions.core.least_squares import Fit, least_squares
from econgrader_solutions.regression import add_constant
from econgrader_solutions.series import lag_matrix


def gross_returns(prices: ArrayLike, periods: int = 1) -> Array:
    """P(t)/P(t - periods), without the first `periods` rows."""
    p, steps = positive(vector(prices, "prices"), "prices"), count(periods, "periods", 1)
    return np.asarray(p[steps:] / lag_matrix(p, steps)[:, -1])


def net_returns(prices: ArrayLike, periods: int = 1) -> Array:
    """P(t)/P(t - periods) - 1."""
    return gross_returns(prices, periods) - 1


def log_returns(prices: ArrayLike, periods: int = 1) -> Array:
    """ln(P(t)/P(t - periods))."""
    return np.log(gross_returns(prices, periods))


@elementwise
def log_from_net(net: Value) -> Value:
    """ln(1 + R)."""
    return np.log(positive(1 + net, "a gross return"))


@elementwise
def net_from_log(log_return: Value) -> Value:
    """exp(r) - 1."""
    return np.expm1(log_return)


def compound_return(net: ArrayLike) -> float:
    """Π(1 + R) - 1: the net return over all the periods."""
    return float(np.prod(1 + vector(net, "the returns")) - 1)


def factor_model(returns: ArrayLike, factors: Any, riskfree: ArrayLike = 0) -> Fit:
    """OLS of returns - riskfree on "Intercept" (alpha) and the factors, taken as they are.

    `factors` is a DataFrame or a dict of columns. Its market column is already an excess return.
    """
    columns = [returns, riskfree, *(factors[name] for name in factors)]
    index = same_rows("the returns, the factors and riskfree", *map(row_labels, columns))
    r = vector(returns, "returns")
    excess = r - vector(riskfree, "riskfree", len(r) if np.ndim(riskfree) else 1)
    X = add_constant(*(vector(factors[name], name, len(r)) for name in factors))
    return least_squares(excess, X, ("Intercept", *factors), index=index)


def window_dummy(days: ArrayLike, first: float, last: float) -> Array:
    """1 on the days from `first` to `last`, both included, and 0 on the rest."""
    time = vector(days, "days")
    inside = (time >= first) & (time <= last)
    require(inside.any(), f"no day lies in the window from {first} to {last}")
    return inside.astype(float)


def event_study(excess: ArrayLike, market: ArrayLike, days: ArrayLike, windows: Any) -> Fit:
    """OLS of excess returns on "Intercept", "MKT" and a dummy for each window.

    `windows` maps a name to [first, last] on the scale of `days`. A dummy's coefficient is the
    abnormal return per day.
    """
    require("MKT" not in windows, "a window cannot be called MKT")
    same_rows("excess, market and days", *map(row_labels, (excess, market, days)))
    dummies = {name: window_dummy(days, *numbers(ends, name)) for name, ends in windows.items()}
    return factor_model(excess, {"MKT": market} | dummies)


def cumulative_abnormal_return(per_day: ArrayLike, lengths: ArrayLike) -> float:
    """Σ coefficient·days, over one window or several."""
    same_order("the coefficients and lengths", row_labels(per_day), row_labels(lengths))
    effects = vector(per_day, "the coefficients")
    return float(effects @ [count(n, "a length") for n in vector(lengths, "lengths", len(effects))])
