"""A notebook reduced to the text of its cells."""

import contextlib
import json
import re
from dataclasses import dataclass
from typing import Literal

_ANSWERED = re.compile(r"\n(q\d+_\w+) *= *+(?!\.\.\.)|\ndef (q\d+_\w+).*:\s++(?!\.\.\.)")


@dataclass(frozen=True)
class Cell:
    kind: Literal["code", "markdown"]  # a raw cell counts as Markdown
    source: str


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    student: str | None  # as named inside it; None if it names nobody, or several
    set_name: str | None

    @classmethod
    def of(cls, cells: list[Cell]) -> "Notebook":
        code = "".join(f"\n{cell.source}" for cell in cells if cell.kind == "code")
        return cls(cells, _stamp("STUDENT_ID", code), _stamp("PROBLEM_SET", code))

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    @property
    def markdown(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "markdown"]

    @property
    def answer_count(self) -> int:
        """How many answers seem to be filled in, judged without running anything."""
        return len(set(_ANSWERED.findall("\n" + "\n".join(self.code))))


def clean(text: str) -> str:
    """Text with Unix line ends that can be encoded as UTF-8."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()


def _stamp(name: str, code: str) -> str | None:
    values = set()
    pattern = rf"""\n{name} *= *(?:"([^"\n]{{1,200}})"|'([^'\n]{{1,200}})'|(\d{{1,64}})\b)"""
    for double, single, number in re.findall(pattern, code):
        value = double or single or number
        with contextlib.suppress(ValueError):
            value = json.loads(f'"{value}"')
        values.add(clean(value).strip())
    return values.pop() if len(values) == 1 else None
