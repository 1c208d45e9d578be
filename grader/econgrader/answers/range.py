"""A part's `range`: the values that make sense."""

import math
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator


def _ends(ends: Any) -> Any:
    if not isinstance(ends, list) or len(ends) != 2:
        raise ValueError("this needs two ends.\nWrite [0, 1], or [0, inf] for no upper end.")
    ends = [end.replace(".inf", "inf") if isinstance(end, str) else end for end in ends]
    return [-math.inf if ends[0] is None else ends[0], math.inf if ends[1] is None else ends[1]]


def _ascending(ends: tuple[float, float]) -> tuple[float, float]:
    if not ends[0] < ends[1]:
        raise ValueError("the lower end must come first.")
    return ends


Range = Annotated[
    tuple[float, float],
    BeforeValidator(_ends, json_schema_input_type=list[float | str | None]),
    AfterValidator(_ascending),
]
