"""A joint distribution given as a table whose rows are y and whose columns are x."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.asymptotics import projection_line
from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, numbers, require_distribution, vector
from econgrader_solutions.moments import correlation_from_covariance
from econgrader_solutions.probability import (
    conditional_probability,
    discrete_mean,
    discrete_variance,
)


@dataclass(frozen=True, slots=True, eq=False)
class JointTable:
    x: Array  # (columns,)
    y: Array  # (rows,)
    p: Array  # (rows, columns)

    @property
    def marginal_x(self) -> Array:
        return np.asarray(self.p.sum(axis=0))

    @property
    def marginal_y(self) -> Array:
        return np.asarray(self.p.sum(axis=1))

    @property
    def conditional(self) -> Array:
        """P(y | x), a column for each x."""
        return np.asarray(conditional_probability(self.p, self.marginal_x))

    @property
    def conditional_means(self) -> Array:
        return self.y @ self.conditional

    @property
    def conditional_variances(self) -> Array:
        return np.array([discrete_variance(self.y, column) for column in self.conditional.T])

    def joint_at(self, x: float) -> Array:
        """The column P(y, x) of the value x."""
        require(x in self.x, f"{x} is not a value of x")
        return self.p[:, self.x.tolist().index(x)]

    def given_x(self, x: float) -> Array:
        """P(y | x) at the value x."""
        column = self.joint_at(x)
        return np.asarray(conditional_probability(column, column.sum()))

    def given_y(self, y: float) -> Array:
        """P(x | y) at the value y."""
        require(y in self.y, f"{y} is not a value of y")
        return JointTable(self.y, self.x, self.p.T).given_x(y)

    @property
    def mean_x(self) -> float:
        return discrete_mean(self.x, self.marginal_x)

    @property
    def mean_y(self) -> float:
        return discrete_mean(self.y, self.marginal_y)

    @property
    def variance_x(self) -> float:
        return discrete_variance(self.x, self.marginal_x)

    @property
    def variance_y(self) -> float:
        return discrete_variance(self.y, self.marginal_y)

    @property
    def mean_xy(self) -> float:
        return float(self.y @ self.p @ self.x)

    @property
    def covariance(self) -> float:
        return float((self.y - self.mean_y) @ self.p @ (self.x - self.mean_x))

    @property
    def correlation(self) -> float:
        return float(correlation_from_covariance(self.covariance, self.variance_x, self.variance_y))

    @property
    def independent(self) -> bool:
        product = np.outer(self.marginal_y, self.marginal_x)
        return bool(np.allclose(self.p, product, rtol=1e-9, atol=1e-15))

    @property
    def projection(self) -> Array:
        """[intercept, slope] of the best linear predictor of y."""
        return projection_line(self.mean_x, self.mean_y, self.variance_x, self.covariance)


def joint_table(x: ArrayLike, y: ArrayLike, probabilities: ArrayLike) -> JointTable:
    """`probabilities[i][j]` is P(Y = y[i], X = x[j]). Moments are the population's."""
    xs, ys, p = vector(x, "x"), vector(y, "y"), numbers(probabilities, "the table")
    require(p.shape == (len(ys), len(xs)), "the table needs a row for each y, a column for each x")
    require(len(set(xs)) == len(xs) and len(set(ys)) == len(ys), "a value of x or y is repeated")
    require_distribution(p)
    return JointTable(xs, ys, p)
