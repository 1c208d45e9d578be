"""How large each section is. The targets were set for these defaults."""

from dataclasses import dataclass, field
from typing import Any


def _size(default: int, meaning: str, least: int = 2) -> Any:
    return field(default=default, metadata={"help": meaning, "least": least})


@dataclass(frozen=True)
class Sizes:
    notebooks: int = _size(300, "The class in peers, finished, r and cores.")
    batch: int = _size(4, "The students whom nbgrader and otter grade.")
    rounds: int = _size(3, "The runs of each tool in peers, finished and r.", least=1)
    students: int = _size(1000, "The class in rescore and generate, and the smaller in scale.")
    crowd: int = _size(10_000, "The larger class in scale and scale_week.")
    small: int = _size(30, "The class in weeks, and of the small course in commands.")
    large: int = _size(
        300, "The class in earlier and weeks_api, and of the large course in commands."
    )
    weeks: int = _size(3, "The sets of the large course.", least=1)
    sets: tuple[str, ...] = ("by-hand", "data")
