"""The recursion behind every AR and ARDL process, and whether it dies out."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, vector


def ar_recursion(inputs: Array, phi: Array, history: Array) -> Array:
    """y(t) = inputs(t) + Σ φj y(t-j), carrying on from `history`, which is oldest first."""
    path, weights = history.tolist(), list(enumerate(phi.tolist(), 1))
    for value in inputs.tolist():
        for j, weight in weights:
            value += weight * path[-j]
        path.append(value)
    return np.array(path[len(history) :], dtype=float)


def is_stable(phi: Array) -> bool:
    """Step down to the partial autocorrelations, which must all be below 1 in size.

    Computed roots would blur a repeated unit root.
    """
    while len(phi):
        last = phi[-1]
        if abs(last) > 1 - 1e-12:
            return False
        phi = (phi[:-1] + last * phi[:-1][::-1]) / (1 - last**2)
    return True


def stationary(phi: ArrayLike) -> Array:
    weights = vector(phi, "phi")
    require(is_stable(weights), f"a process with lags {weights.tolist()} is not stationary")
    return weights
