"""Ordinary and weighted least squares, from a formula or from columns."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.design import design
from econgrader_solutions.core.inputs import Array, numbers, require, vector
from econgrader_solutions.core.least_squares import Fit, independent_columns, least_squares


def ols(formula: str | ArrayLike, data: Any) -> Fit:
    """Ordinary least squares: b solves X'Xb = X'y, and s² = SSR/(n - K).

    `ols("y ~ x", data)` adds an intercept and drops rows with missing values, as
    statsmodels.formula.api does. `ols(y, X)` adds no constant and refuses missing values.
    """
    return wls(formula, data, None)


def wls(formula: str | ArrayLike, data: Any, weights: ArrayLike | None) -> Fit:
    """Weighted least squares: OLS after multiplying every column, the constant too, by √w.

    With Var(u) = σ²h, pass `weights=1/h`, as in R and statsmodels. R² is weighted.
    """
    if not isinstance(formula, str):
        X = numbers(data, "X")
        X = X[:, None] if X.ndim == 1 else X
        require(X.ndim == 2 and X.size > 0, "X must be a matrix with a row for each observation")
        names = tuple(map(str, data.columns)) if hasattr(data, "columns") else None
        fit = least_squares(vector(formula, "y", len(X)), X, names, weights)
        return replace(fit, index=data.index) if names else fit
    model = design(formula, data)
    if weights is not None:
        require(np.shape(weights) == model.kept.shape, "give one weight for each row of the data")
        weights = np.asarray(weights)[model.kept]
    index = getattr(data, "index", None)
    if index is not None and not model.kept.all():
        index = index[model.kept]
    fit = least_squares(model.y, model.X, model.names, weights)
    consecutive = bool(np.ptp(np.flatnonzero(model.kept)) == fit.nobs - 1)
    return replace(fit, layout=model.layout, index=index, consecutive=consecutive)


def add_constant(*columns: ArrayLike) -> Array:
    """A column of ones, then the given columns or matrices."""
    blocks = [np.atleast_1d(numbers(column, "a column")) for column in columns]
    require(len(set(map(len, blocks))) == 1, "give one or more columns of equal length")
    return np.column_stack([np.ones(len(blocks[0])), *blocks])


def design_rank(X: ArrayLike) -> int:
    """The number of linearly independent columns, whatever their units."""
    return len(independent_columns(np.atleast_2d(numbers(X, "X"))))
