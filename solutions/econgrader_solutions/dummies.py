"""Dummy variables: group means, a change of base, and interactions."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, Value, count, elementwise, nonzero, vector


def dummy_columns(groups: Any, base: Any = None) -> Array:
    """A 0/1 column for each level in sorted order, leaving out `base` if one is given."""
    labels = list(groups)
    require([label is not None and label == label for label in labels], "a group is missing")
    levels = sorted(set(labels))
    require(base is None or base in levels, f"the base {base!r} is not among the levels {levels}")
    return np.array([[label == lv for lv in levels if lv != base] for label in labels], dtype=float)


def dummy_group_means(intercept: float, effects: ArrayLike) -> Array:
    """The base group's mean, which is the intercept, then intercept + effect for each dummy."""
    return np.append(intercept, intercept + vector(effects, "effects"))


def dummy_coefficients(means: ArrayLike, base: int = 0) -> Array:
    """The intercept, then each other group's gap to the group at position `base`, in order."""
    levels, at = vector(means, "means"), count(base, "base")
    require(at < len(levels), f"base must be a position below {len(levels)}")
    return np.append(levels[at], np.delete(levels, at) - levels[at])


def dummies_allowed(groups: int, intercept: bool = True) -> int:
    """m - 1 dummies for m groups beside an intercept, or m without one."""
    return count(groups, "groups", 1) - intercept


def group_line(
    intercept: float, slope: float, dummy: float, interaction: float, d: int = 1
) -> Array:
    """[b0 + dummy·d, b1 + interaction·d]: the intercept and slope of the group with D = d."""
    return np.array([intercept + dummy * d, slope + interaction * d], dtype=float)


@elementwise
def group_gap(dummy: Value, interaction: Value, x: Value) -> Value:
    """dummy + interaction·x: group 1 less group 0, at x."""
    return dummy + interaction * x


@elementwise
def group_crossing(dummy: Value, interaction: Value) -> Value:
    """-dummy/interaction: the x at which the two lines meet."""
    return -dummy / nonzero(interaction, "the interaction")
