"""A notebook reduced to the text of its cells."""

import contextlib
import json
import re
from dataclasses import dataclass, field
from typing import Literal

from econgrader.base.part_name import PART_NAME

# In Python or in R. An answer that is left as ..., NULL or NA is not one.
_ANSWERED = re.compile(
    rf"\n({PART_NAME}) *(?:=|<-) *+(?!\.\.\.|NULL\b|NA\b)|\ndef ({PART_NAME}).*:\s++(?!\.\.\.)"
)
_IN_R = re.compile(rf"\n{PART_NAME} *<- ")


@dataclass(frozen=True)
class Cell:
    kind: Literal["code", "markdown"]  # a raw cell counts as Markdown
    source: str


@dataclass(frozen=True)
class Stamp:
    """What a notebook says of itself, in the handout's first cell and in its metadata."""

    student: str | None = None  # None if it names nobody, or several
    set_name: str | None = None
    release: int = 1  # raised by each `generate --reissue`
    language: str = ""  # if it is not Python


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    stamp: Stamp = field(default_factory=Stamp)

    @classmethod
    def of(cls, cells: list[Cell], language: str = "") -> "Notebook":
        code = "".join(f"\n{cell.source}" for cell in cells if cell.kind == "code")
        student, set_name, release = (
            _stamp(name, code) for name in ("STUDENT_ID", "PROBLEM_SET", "RELEASE")
        )
        number = int(release) if release and release.isdecimal() else 1
        language = language or ("R" if "<-" in code and _IN_R.search(code) else "")
        return cls(cells, Stamp(student, set_name, number, language))

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    @property
    def markdown(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "markdown"]

    @property
    def answer_count(self) -> int:
        return count_answers("\n".join(self.code))


def count_answers(code: str) -> int:
    """How many answers seem to be filled in, judged without running anything."""
    return len(set(_ANSWERED.findall(f"\n{code}")))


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
