"""A regression after a change of units: x* = x_shift + x_scale·x, y* = y_shift + y_scale·y.

R² does not change, nor does the size of a slope's t statistic.
"""

from econgrader_solutions.core.inputs import Value, elementwise, nonzero


@elementwise
def rescaled_slope(slope: Value, x_scale: Value = 1, y_scale: Value = 1) -> Value:
    """y_scale·b1/x_scale."""
    return y_scale * slope / nonzero(x_scale, "x_scale")


@elementwise
def rescaled_intercept(
    intercept: Value,
    slope: Value,
    x_shift: Value = 0,
    x_scale: Value = 1,
    y_scale: Value = 1,
    y_shift: Value = 0,
) -> Value:
    """y_shift + y_scale·(b0 - x_shift·b1/x_scale), from the original b0 and b1."""
    return y_shift + y_scale * intercept - x_shift * rescaled_slope(slope, x_scale, y_scale)


@elementwise
def rescaled_se(se: Value, x_scale: Value = 1, y_scale: Value = 1) -> Value:
    """|y_scale/x_scale|·se, for the slope."""
    return abs(rescaled_slope(se, x_scale, y_scale))


@elementwise
def rescaled_ssr(ssr: Value, y_scale: Value) -> Value:
    """y_scale²·SSR."""
    return y_scale**2 * ssr
