"""Makes statsmodels give a notebook only the digits that `summary()` prints.

`check` sends this file's text into the sandbox, so it imports nothing of ours.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

Formats = dict[str, Callable[[float], str]]


def _in_table(decimals: int, value: float) -> str:
    return format(value, f".{decimals}{'f' if 1e-4 <= abs(value) < 1e4 else 'g'}")


_ESTIMATE, _STATISTIC = partial(_in_table, 4), partial(_in_table, 3)
_DECIMALS, _FIGURES = "{:.3f}".format, "{:.4g}".format

COEFFICIENT_TABLE: Formats = {
    "params": _ESTIMATE,
    "bse": _STATISTIC,
    "tvalues": _STATISTIC,
    "pvalues": _DECIMALS,
    "conf_int": _STATISTIC,
}
REGRESSION_HEADING: Formats = {
    "rsquared": _DECIMALS,
    "rsquared_adj": _DECIMALS,
    "fvalue": _FIGURES,
    "f_pvalue": "{:.3g}".format,
    "llf": "{:.5g}".format,
    "aic": _FIGURES,
    "bic": _FIGURES,
}
T_TEST: Formats = {
    "effect": _ESTIMATE,
    "sd": _STATISTIC,
    "tvalue": _STATISTIC,
    "statistic": _STATISTIC,
    "pvalue": _DECIMALS,
    "conf_int": _STATISTIC,
}


def round_as_printed() -> None:
    from statsmodels.base.wrapper import ResultsWrapper
    from statsmodels.regression.linear_model import RegressionResultsWrapper
    from statsmodels.stats.contrast import ContrastResults

    _round(RegressionResultsWrapper, lambda fit: COEFFICIENT_TABLE | REGRESSION_HEADING)
    _round(ResultsWrapper, lambda fit: COEFFICIENT_TABLE)
    # An F test has no `effect`, and prints every digit.
    _round(ContrastResults, lambda test: {} if test.effect is None else T_TEST)


def _round(kind: Any, formats_of: Callable[[Any], Formats]) -> None:
    exact = kind.__getattribute__

    def printed(results: Any, name: str) -> Any:
        value = exact(results, name)
        # The library's own functions, such as `het_white`, go on from every digit.
        caller = sys._getframe(1).f_globals.get("__name__", "")
        if caller.startswith(("statsmodels", __name__)):
            return value
        style = formats_of(results).get(name)
        return _read_back(style, value) if style else value

    kind.__getattribute__ = printed


def _read_back(style: Callable[[float], str], value: Any) -> Any:
    if callable(value):
        return lambda *args, **options: _read_back(style, value(*args, **options))
    rounded = np.reshape([float(style(each)) for each in np.ravel(value)], np.shape(value))
    return 0 * value + rounded  # which keeps pandas' labels
