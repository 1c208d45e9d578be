"""What was handed in, reduced to the text of its cells and the answer sheets that they printed."""

import contextlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from econgrader.base.part_name import PART_NAME
from econgrader.base.software import Software
from econgrader.languages import language_of, languages
from econgrader.languages.language import CellKind, Language
from econgrader.languages.statements import retyped
from econgrader.submissions.sheet_text import HEADING, read_sheet

# In Python or in R. An answer that is left as ..., NULL or NA is not one.
_ANSWERED = re.compile(
    rf"\n({PART_NAME}) *(?:=|<-) *+(?!\.\.\.|NULL\b|NA\b)|\ndef ({PART_NAME}).*:\s++(?!\.\.\.)"
)
_R_ESCAPE = re.compile(r"\\U\{([0-9a-f]{1,6})\}")  # how a handout in R writes an accent


@dataclass(slots=True)  # not frozen, which is three times as slow to make
class SavedCell:
    kind: CellKind
    source: str
    count: int | None = None  # `In [3]`; 0 if only its outputs show that it was run
    error: str = ""  # what it raised for the student: "KeyError: 'x'"


@dataclass(frozen=True)
class PrintedSheet:
    """An answer sheet as text, from a cell's saved output or from a file of its own."""

    text: str
    count: int | None = None  # of the cell that printed it
    pictures: list[str] = field(default_factory=list)  # that the cell showed: PNG in base64
    is_knitted: bool = False  # by a run, from the top, of the very cells that it is kept with


@dataclass(frozen=True)
class Stamp:
    """What a notebook says of itself, in the handout's first cell and in its metadata."""

    student: str | None = None  # None if it names nobody, or several
    set_name: str | None = None
    release: int = 1  # raised by each `generate --reissue`
    language: str = ""  # if it is not Python

    @property
    def software(self) -> Software:
        return next((e for e in languages() if e.name == self.language), language_of()).software

    @property
    def is_in_unknown_language(self) -> bool:
        return self.language not in ("", language_of(self.software).name)

    def may_be_for(self, set_name: str) -> bool:
        return self.set_name in (None, set_name)


@dataclass(frozen=True)
class Notebook:
    cells: list[SavedCell]
    stamp: Stamp = field(default_factory=Stamp)
    sheets: list[PrintedSheet] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # handed in beside it, in base64

    @classmethod
    def of(
        cls, cells: list[SavedCell], language: str = "", sheets: Sequence[PrintedSheet] = ()
    ) -> "Notebook":
        code = "".join(f"\n{cell.source}" for cell in cells if cell.kind == "code")
        student, set_name, release = (
            _stamp(name, code) for name in ("STUDENT_ID", "PROBLEM_SET", "RELEASE")
        )
        if sheets and not set_name and (heading := HEADING.search(sheets[-1].text)):
            set_name, release, student = heading[1], heading[2], student or heading[3].strip()
        number = int(release) if release and release.isdecimal() else 1
        return cls(
            cells, Stamp(student, set_name, number, language or language_in(code)), list(sheets)
        )

    @property
    def language(self) -> Language:
        return language_of(self.stamp.software)

    @cached_property
    def code(self) -> list[str]:
        return [retyped(cell.source) for cell in self.cells if cell.kind == "code"]

    @cached_property
    def outlines(self) -> list[str]:
        return list(map(self.language.outline, self.code))

    @property
    def markdown(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "markdown"]

    @cached_property
    def answer_count(self) -> int:
        """A knitted page shows chunks that were not run, and must not outrank its own source."""
        in_code = count_answers("\n".join(self.outlines))
        if not self.sheets or (self.has_code and not self.is_knitted):
            return in_code
        values = read_sheet(self.sheets[-1].text).values.values()
        on_sheet = sum(each not in ("", "...") for each in values)
        return min(in_code, on_sheet) if self.has_code else on_sheet

    @property
    def is_knitted(self) -> bool:
        """If so, it may not show all of its code."""
        return any(each.is_knitted for each in self.sheets)

    @property
    def has_code(self) -> bool:
        return any(map(str.strip, self.code))


def stamped(language: Language) -> str:
    """Its name, as `Stamp` has it."""
    return "" if language.is_default else language.name


def language_in(code: str) -> str:
    """As `Stamp` has it, for a file that does not say."""
    if not any(each.is_in(code) for each in languages() if not each.is_default):
        return ""
    return " and ".join(each.name for each in languages() if each.is_in(code))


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
    pattern = rf"""\n{name} *(?:=|<-) *(?:"([^"\n]{{1,200}})"|'([^'\n]{{1,200}})'|(\d{{1,64}})\b)"""
    for double, single, number in re.findall(pattern, code):
        value = double or single or number
        with contextlib.suppress(ValueError):
            value = _R_ESCAPE.sub(lambda found: json.dumps(chr(int(found[1], 16)))[1:-1], value)
            value = json.loads(f'"{value}"')
        values.add(clean(value).strip())
    return values.pop() if len(values) == 1 else None
