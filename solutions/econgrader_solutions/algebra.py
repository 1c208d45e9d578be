"""The algebra of least squares, step by step: lines, vectors and covariance matrices."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import (
    Array,
    Value,
    elementwise,
    inverse,
    numbers,
    positive,
    root,
    square,
    vector,
)
from econgrader_solutions.core.labels import column_labels, row_labels, same_order


@elementwise
def slope_from_moments(sxy: Value, sxx: Value) -> Value:
    """Sxy/Sxx, or equally Cov(x, y)/Var(x)."""
    return sxy / positive(sxx, "the variation in x")


@elementwise
def intercept_from_means(mean_y: Value, slope: Value, mean_x: Value) -> Value:
    """ȳ - b1·x̄."""
    return mean_y - slope * mean_x


@elementwise
def line_value(intercept: Value, slope: Value, x: Value) -> Value:
    """b0 + b1·x."""
    return intercept + slope * x


@elementwise
def residual_from_fitted(y: Value, fitted: Value) -> Value:
    """û = y - ŷ."""
    return y - fitted


def dot_product(a: ArrayLike, b: ArrayLike) -> float:
    """a'b."""
    same_order("the vectors", row_labels(a), row_labels(b))
    first = vector(a, "the first vector")
    return float(first @ vector(b, "the second vector", len(first)))


def vector_length(a: ArrayLike) -> float:
    """√(a'a)."""
    return float(dot_product(a, a) ** 0.5)


def fitted_values(X: ArrayLike, b: ArrayLike) -> Array:
    """ŷ = Xb, where X holds any constant. With X' and û it gives X'û."""
    same_order("the columns of X and b", column_labels(X), row_labels(b))
    matrix = np.atleast_2d(numbers(X, "X"))
    return matrix @ vector(b, "b", matrix.shape[1])


def solve_normal_equations(xtx: ArrayLike, xty: ArrayLike) -> Array:
    """(X'X)⁻¹X'y, or the projection E[xx']⁻¹E[xy]. With the data at hand, use `ols`."""
    same_order("X'X and X'y", row_labels(xtx), row_labels(xty))
    return fitted_values(inverse(xtx, "X'X"), xty)


def ols_covariance(xtx_inverse: ArrayLike, s2: float) -> Array:
    """s²(X'X)⁻¹."""
    return s2 * square(xtx_inverse, "the inverse of X'X")


def standard_errors(covariance: ArrayLike) -> Array:
    """The roots of the diagonal."""
    return np.asarray(root(np.diag(square(covariance, "the covariance matrix")), "a variance"))


def transformed_covariance(A: ArrayLike, covariance: ArrayLike) -> Array:
    """Var(Ax) = AΣA'."""
    same_order("A and the covariance matrix", column_labels(A), row_labels(covariance))
    matrix = np.atleast_2d(numbers(A, "A"))
    return matrix @ square(covariance, "the covariance matrix", matrix.shape[1]) @ matrix.T


def contrast_variance(a: ArrayLike, covariance: ArrayLike) -> float:
    """Var(a'b) = a'Va."""
    same_order("a and the covariance matrix", row_labels(a), row_labels(covariance))
    return float(transformed_covariance(vector(a, "a"), covariance)[0, 0])


def inverse_quadratic_form(x: ArrayLike, covariance: ArrayLike) -> float:
    """x'Σ⁻¹x, which is χ² with as many df as x has entries when x ~ N(0, Σ)."""
    same_order("x and the covariance matrix", row_labels(x), row_labels(covariance))
    return contrast_variance(x, inverse(covariance, "the covariance matrix"))


@elementwise
def omitted_variable_bias(beta2: Value, delta: Value) -> Value:
    """β2·δ, where δ = Cov(x1, x2)/Var(x1) is the slope of the omitted x2 on x1."""
    return beta2 * delta


@elementwise
def short_regression_slope(beta1: Value, beta2: Value, delta: Value) -> Value:
    """β1 + β2·δ: what the slope on x1 estimates when x2 is left out."""
    return beta1 + omitted_variable_bias(beta2, delta)


@elementwise
def variance_inflation(rsquared_j: Value) -> Value:
    """1/(1 - R²j), where R²j comes from regressing xj on the other regressors."""
    return 1 / positive(1 - rsquared_j, "1 - R²j")


@elementwise
def coefficient_variance(sigma2: Value, sst_j: Value, rsquared_j: Value = 0) -> Value:
    """Var(bj) = σ²/(SSTj·(1 - R²j))."""
    return sigma2 / positive(sst_j, "SSTj") * variance_inflation(rsquared_j)


def matrix_inverse(matrix: ArrayLike) -> Array:
    """The inverse of a symmetric covariance or moment matrix."""
    values = square(matrix, "the matrix")
    require(np.allclose(values, values.T, atol=0), "the matrix must be symmetric")
    return inverse(values, "the matrix")
