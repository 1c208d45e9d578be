"""Prediction from a fit: intervals for the mean and for a new outcome."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from econgrader_solutions.core.errors import require
from econgrader_solutions.core.inputs import Array, Value, elementwise
from econgrader_solutions.core.least_squares import Fit
from econgrader_solutions.inference import confidence_interval


@dataclass(frozen=True, slots=True, eq=False)
class Prediction:
    predicted_mean: float
    se_mean: float
    se_obs: float
    mean_interval: Array  # (2,)
    outcome_interval: Array  # (2,)


@elementwise
def prediction_se(se_mean: Value, sigma: Value) -> Value:
    """√(se(ŷ)² + s²), the standard error of the error in predicting one outcome."""
    return (se_mean**2 + sigma**2) ** 0.5


def predict_at(fit: Fit, point: Any, level: float = 0.95) -> Prediction:
    """ŷ = x0'b with se(ŷ) = s·√(x0'(X'X)⁻¹x0), and t(df) intervals.

    `point` is a dict of values, or a whole row of X with its constant. After `wls`, the new
    outcome has weight 1.
    """
    rows = fit.rows(point)
    require(len(rows) == 1, "predict_at takes one point; fit.predict takes several")
    mean = float(rows[0] @ fit.b)
    se_mean = float(np.linalg.norm(rows[0] @ fit.cov_root))
    se_obs = prediction_se(se_mean, fit.sigma)
    intervals = confidence_interval(mean, [se_mean, se_obs], fit.df_resid, level)
    return Prediction(mean, se_mean, se_obs, intervals[0], intervals[1])
