"""The room that an answer needs. A type picks one, and paper and quizzes know how to lay it out.

`shape` is what a handout's last cell looks for: the axes that are longer than one, or None
where any will do.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any


@dataclass(frozen=True)
class Boxes:
    """A box for each number. A quiz marks them by the type's `intervals`."""

    shape: tuple[int, ...] = ()

    @property
    def count(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Options:
    """Where several may be ticked, the type's value is the set of them."""

    labels: Mapping[Any, str]  # Markdown, by value
    takes_several: bool = False

    @property
    def shape(self) -> tuple[()] | None:
        return None if self.takes_several else ()


class Space(Enum):
    """Room to write or draw freely, which a quiz cannot mark."""

    LINE = auto()
    CODE = auto()
    PARAGRAPH = auto()
    DRAWING = auto()

    @property
    def shape(self) -> tuple[()] | None:
        return () if self is Space.LINE else None


AnswerField = Boxes | Options | Space
