"""`array`: a vector or a matrix, matched by label where both sides have labels."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from econgrader.answers import generic_mistakes
from econgrader.answers.fields import Boxes
from econgrader.answers.number import (
    COMMAS,
    NotFinite,
    NumericPart,
    NumericVariant,
    is_split_by_commas,
    read_number,
    show_number,
)
from econgrader.answers.part import Intervals
from econgrader.answers.reading.grids import grid_in
from econgrader.answers.reading.units import Asked
from econgrader.answers.reading.values import Illegible, Unreadable, describe, single, unreadable_as
from econgrader.answers.tolerance import SHORT_SHARE, Tolerance
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain, encode, is_default_index

_INTERCEPTS = {"const", "constant", "intercept", "(intercept)", "_cons"}
_R_PREDICTION = (["fit", "lwr", "upr"],)  # the labels of predict(..., interval =)
_MOST_SHOWN = 60

Labels = tuple[list[Plain] | None, ...]  # for each axis
Layout = tuple[tuple[int, ...], Labels]  # all of a grid but its numbers


@dataclass(frozen=True, eq=False)
class Grid:
    values: NDArray[np.float64]
    labels: Labels

    @property
    def flat(self) -> list[float]:
        return self.values.ravel().tolist()

    @property
    def layout(self) -> Layout:
        return self.values.shape, self.labels

    @staticmethod
    def blank(layout: Layout) -> "Grid":
        return Grid(np.zeros(layout[0]), layout[1])

    def squeezed(self) -> "Grid":
        """Without axes of length one: a row or a column is a vector."""
        kept = zip(self.labels, self.values.shape, strict=True)
        return Grid(self.values.squeeze(), tuple(labels for labels, n in kept if n != 1))

    def like(self, key: "Grid") -> "Grid":
        """In the key's shape and order."""
        own, wanted = self.squeezed(), key.squeezed()
        if own.labels == _R_PREDICTION and wanted.values.shape == (2,):
            own = Grid(own.values[1:], (None,))
        if own.values.shape != wanted.values.shape:
            is_turned = own.values.shape == wanted.values.shape[::-1]
            hint = " Its rows and columns may be swapped." * is_turned
            raise Unreadable(f"This should be {key.size()}, but it is {self.size()}.{hint}")
        values = own.values
        for axis, (labels, order) in enumerate(zip(own.labels, wanted.labels, strict=True)):
            if labels and order and not is_default_index(labels):
                values = values.take(_positions(labels, order), axis)
        return replace(key, values=values.reshape(key.values.shape))

    def size(self) -> str:
        shape = self.squeezed().values.shape
        if len(shape) > 1:
            return f"a {' × '.join(map(str, shape))} array"
        return f"{shape[0]} numbers" if shape else "one number"

    def matches(self, target: "Grid", tolerance: Tolerance) -> list[bool]:
        if self.values.size != target.values.size:
            return [False]
        return list(map(tolerance.accepts, self.flat, target.flat))


def read_array(layout: Layout, asked: Asked, answer: Plain) -> Grid:
    key = Grid.blank(layout)
    if isinstance(text := single(answer), str):
        return _read_text(text, key, asked)
    try:
        return read_grid(answer, asked).like(key)
    except Unreadable as error:
        if not is_split_by_commas(answer, key.values.size):
            raise
        raise Unreadable(f"{error} {COMMAS}", needs_person=True) from None


def _read_text(text: str, key: Grid, asked: Asked) -> Grid:
    with suppress(Unreadable):  # "[1, 2]" or "1, 2"
        return read_grid(text.strip("[]() \n").split(",")).like(key)
    wanted = key.squeezed()
    names = {_name(label).lower() for labels in wanted.labels for label in labels or ()}
    names |= _INTERCEPTS if "intercept" in names else set()
    try:
        return read_grid(grid_in(text, wanted.values.shape, names, asked)).like(key)
    except Unreadable as doubt:
        raise unreadable_as(key.size(), text, doubt) from None


def read_grid(answer: Plain, asked: Asked | None = None) -> Grid:
    kind = answer.get("type") if isinstance(answer, dict) else None
    nested = _numbers(answer, asked)
    try:
        values = np.array(nested, dtype=float)
    except ValueError:
        raise Unreadable("The rows of this array differ in length.") from None
    labels: list[Any] = [None] * values.ndim
    if kind in ("series", "dict") and values.ndim:
        labels[0] = answer.get("labels")
    elif kind == "frame" and values.ndim == 2:
        labels = [answer.get("labels"), answer.get("columns")]
    sized = zip(labels, values.shape, strict=True)
    return Grid(values, tuple(x if isinstance(x, list) and len(x) == n else None for x, n in sized))


def grid_of(value: Any) -> Grid:
    """An author's value as a grid."""
    plain = encode(value)
    try:
        return read_grid(plain)
    except NotFinite:
        raise ValueError("is not finite") from None
    except Unreadable:
        raise TypeError(f"gives {describe(plain)}, not an array of numbers.") from None


def _numbers(answer: Plain, asked: Asked | None) -> Any:
    if isinstance(answer, dict) and answer.get("type") in ("array", "series", "dict", "frame"):
        values = _numbers(answer.get("values"), asked)
        if answer["type"] != "frame":
            return values
        try:
            return list(zip(*values, strict=True))
        except (TypeError, ValueError):
            raise Unreadable("The columns of this table differ in length.") from None
    if isinstance(answer, list):
        items = [_numbers(item, asked) for item in answer]
        # [np.array([1.0]), 2.0] is two numbers.
        return [_alone(item) for item in items] if float in map(type, items) else items
    if isinstance(answer, bool):  # a dummy
        return float(answer)
    if answer == "":  # as from an empty box on the answer page
        raise Illegible("One of its numbers is missing.")
    if not isinstance(answer, int | float | str):
        raise Unreadable(f"This should hold numbers, but it has {describe(answer)}.")
    return read_number(asked, answer)


def _alone(item: Any) -> Any:
    while isinstance(item, list | tuple) and len(item) == 1:
        item = item[0]
    return item


def _positions(labels: list[Plain], order: list[Plain]) -> list[int]:
    """Where each of the key's labels is. Names that the key lacks keep their order."""
    own, wanted = [_name(label) for label in labels], [_name(label) for label in order]
    unique = len(set(own)) == len(own) and len(set(wanted)) == len(wanted)
    named = all(isinstance(label, str) for label in labels + order)
    if not unique or not (named or set(own) == set(wanted)):
        return list(range(len(own)))
    place, shared = {name: index for index, name in enumerate(own)}, set(wanted)
    others = (index for name, index in place.items() if name not in shared)
    return [place[name] if name in place else next(others) for name in wanted]


def _name(label: Plain) -> str:
    name = "".join(str(label).split()).removesuffix(".0")
    return "Intercept" if name.lower() in _INTERCEPTS else name


class ArrayPart(NumericPart):
    is_distinctive = True

    type: Literal["array"]

    def pose(self, scope: Scope, drawn: Plain) -> "ArrayVariant":
        return ArrayVariant(self)


class ArrayVariant(NumericVariant[Grid]):
    @property
    def field(self) -> Boxes:
        return Boxes(self.key.squeezed().values.shape)

    @property
    def noun(self) -> str:
        return self.key.size()

    @property
    def rule(self) -> str:
        holder = "a list, array or Series of " * (len(self.field.shape) < 2)
        return f"{holder}{self.noun}, {self.show_margin(self.key)}"

    @property
    def instruction(self) -> str:
        return f"Give {self.noun}, {self.show_margin(self.key)}."

    @property
    def reader(self) -> partial[Grid]:
        return partial(read_array, self.key.layout, self.part.asked(self.question))

    def convert(self, value: Any) -> Grid:
        grid = grid_of(value)
        if not grid.values.size:
            raise ValueError("is empty")
        if not hasattr(self, "key"):
            return grid
        try:
            return grid.like(self.key)
        except Unreadable:
            raise TypeError(f"gives {grid.size()}, but the key is {self.key.size()}.") from None

    def accepts(self, answer: Grid, target: Grid) -> bool:
        return all(answer.matches(target, self.tolerance))

    def share(self, answer: Grid, target: Grid) -> float:
        return sum(self._shares(answer, target)) / target.values.size

    def working(self, answer: Grid, target: Grid) -> str:
        shares = self._shares(answer, target)
        short = shares.count(SHORT_SHARE)
        return (
            f"Each of the {len(shares)} numbers has an equal share of the points. "
            f"You have {shares.count(1)} right"
            + (f", and {short} with too few digits, for half a share." if short else ".")
        )

    def _shares(self, answer: Grid, target: Grid) -> list[float]:
        return list(map(self.tolerance.share, answer.flat, target.flat))

    def generic_mistakes(self, target: Grid) -> list[tuple[Grid, Intervals]]:
        return [
            (replace(target, values=np.reshape(row, target.values.shape)), [(x, x) for x in row])
            for row in generic_mistakes.shortened(target.flat, self.tolerance)
        ]

    def carry(self, value: Grid) -> Any:
        if not any(value.labels):
            return value.values.copy()
        import pandas as pd

        make = pd.Series if value.values.ndim == 1 else pd.DataFrame
        return make(value.values, *(labels and pd.Index(labels) for labels in value.labels))

    def rounded(self, value: Grid) -> Grid:
        numbers = [self.tolerance.rounded(number) for number in value.flat]
        return replace(value, values=np.reshape(numbers, value.values.shape))

    def stored(self, value: Grid) -> Plain:
        return value.values.tolist()

    def typed(self, value: Grid) -> Plain:
        return value.values.tolist()

    def show(self, value: Grid) -> str:
        if value.values.size > _MOST_SHOWN:
            return f"{value.size()}, starting {', '.join(map(show_number, value.flat[:6]))}"
        return _bracketed(value.squeezed().values.tolist())

    def show_margin(self, target: Grid) -> str:
        return f"each {self.tolerance.rule('to at least')}"


def _bracketed(values: Any) -> str:
    if isinstance(values, list):
        return rf"\[{', '.join(map(_bracketed, values))}\]"
    return show_number(values)
