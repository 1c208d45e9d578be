"""Effects in log and quadratic models, and the way back from a log model to levels."""

import numpy as np

from econgrader_solutions.core.inputs import Value, elementwise, nonzero, one_of, positive
from econgrader_solutions.core.least_squares import Fit
from econgrader_solutions.moments import sample_correlation

_FORMS = "level-level", "log-level", "level-log", "log-log"


@elementwise
def approximate_effect(b: Value, change: Value = 1, form: str = "level-level") -> Value:
    """bΔ; 100bΔ for "log-level"; bΔ/100 for "level-log"; bΔ for "log-log".

    The form names y first. A logged variable's change, given or returned, is in percent.
    """
    one_of(form, "form", *_FORMS)
    effect = b * change * (100 if form.startswith("log") else 1)
    return effect / 100 if form.endswith("log") else effect


@elementwise
def exact_effect(b: Value, change: Value = 1, form: str = "log-level") -> Value:
    """`approximate_effect` without the approximation: 100(exp(bΔ) - 1) for "log-level"."""
    one_of(form, "form", *_FORMS)
    if form.endswith("log"):
        change = np.log(positive(1 + change / 100, "x after the change"))
    return 100 * np.expm1(b * change) if form.startswith("log") else b * change


@elementwise
def quadratic_effect(b1: Value, b2: Value, x: Value) -> Value:
    """b1 + 2·b2·x, the slope of b1·x + b2·x²."""
    return b1 + 2 * b2 * x


@elementwise
def quadratic_change(b1: Value, b2: Value, start: Value, end: Value) -> Value:
    """b1(end - start) + b2(end² - start²)."""
    return b1 * (end - start) + b2 * (end**2 - start**2)


@elementwise
def quadratic_turning_point(b1: Value, b2: Value) -> Value:
    """-b1/(2·b2)."""
    return -b1 / (2 * nonzero(b2, "b2"))


def quadratic_shape(b2: float) -> str:
    """What the turning point is: "maximum" if b2 < 0, else "minimum"."""
    return "maximum" if nonzero(b2, "b2") < 0 else "minimum"


def retransformation_factor(fit: Fit, method: str = "origin", floor: bool = True) -> float:
    """The α in ŷ = α·exp(fitted), for a fit of ln y.

    "origin": the slope of y on exp(fitted) without a constant, raised to 1 unless `floor=False`.
    "smearing": the mean of exp(û). "normal": exp(s²/2).
    """
    one_of(method, "method", "origin", "smearing", "normal")
    if method == "normal":
        return float(np.exp(fit.scale / 2))
    fitted = fit.X @ fit.b
    ratios = np.exp(fit.y - fitted)
    if method == "smearing":
        return float(ratios.mean())
    slope = float(np.average(ratios, weights=np.exp(2 * (fitted - fitted.max()))))
    return max(slope, 1.0) if floor else slope


@elementwise
def level_prediction(log_prediction: Value, factor: Value = 1) -> Value:
    """α·exp(predicted ln y)."""
    return factor * np.exp(log_prediction)


def level_correlation(fit: Fit) -> float:
    """Corr(y, exp(fitted)) for a fit of ln y. Its square compares with a level model's R²."""
    return sample_correlation(np.exp(fit.y), np.exp(fit.X @ fit.b))
