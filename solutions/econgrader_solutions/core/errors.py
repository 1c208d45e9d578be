"""The error with which the engine refuses input."""

from typing import Any

import numpy as np


class EngineError(ValueError):
    """The input has no right answer: a singular design, a missing value, a unit root."""


def require(condition: Any, message: str) -> None:
    if not (condition is True or np.asarray(condition).all()):
        raise EngineError(message)
