"""A question as a form on a web page: the answer page and the practice site share it.

templates/answers/form.html lays it out, and form.js reads and fills its fields.
"""

import base64
import io
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from econgrader.answers.fields import Boxes, Options
from econgrader.answers.part import PartVariant
from econgrader.base.plain import Plain
from econgrader.course.paper import Question
from econgrader.handouts.givens import givens

_MOST_ROWS = 15  # of a table that is shown whole
_STATA_14 = 118  # the first format with Unicode


@dataclass(frozen=True)
class WebField:
    """It names an option as a student does, since an option's key may tell which is right."""

    kind: str  # "boxes", "one", "several", or a `Space` in lower case
    shape: tuple[int, ...] = ()
    options: tuple[tuple[str, str], ...] = ()  # each as a sheet has it, and in Markdown


@dataclass(frozen=True)
class DataFile:
    name: str  # as the question has it
    rows: int
    columns: list[str]
    csv: str  # in base64, as `dta` is
    dta: str  # empty if Stata cannot hold it
    renamed: dict[str, str]  # the columns whose names Stata would refuse


@dataclass(frozen=True)
class WebForm:
    question: Question
    shown: list[str]  # the given values that are small enough, in Markdown
    files: list[DataFile]
    fields: dict[str, WebField]  # by part


def web_form(question: Question) -> WebForm:
    given = givens(question, _MOST_ROWS)
    files = [_data_file(name, given.tables[name], csv) for name, csv in given.files.items()]
    fields = {part: _field(posed) for part, posed in question.parts.items()}
    return WebForm(question, given.shown, files, fields)


def picks(typed: Plain) -> list[str]:
    """The options that are ticked for an answer, from the answer as it is typed."""
    return list(map(str, typed if isinstance(typed, list) else [typed]))


def _field(posed: PartVariant[Any]) -> WebField:
    field = posed.field
    if isinstance(field, Boxes):
        return WebField("boxes", field.shape)
    if isinstance(field, Options):
        kind = "several" if field.takes_several else "one"
        return WebField(kind, options=tuple(_options(posed, field)))
    return WebField(field.name.lower())


def _options(posed: PartVariant[Any], field: Options) -> Iterator[tuple[str, str]]:
    for value, label in field.labels.items():
        yield (
            picks(posed.typed(frozenset([value]) if field.takes_several else value))[0],
            posed.words_on_paper.get(label, label),
        )


def _data_file(name: str, frame: Any, csv: str) -> DataFile:
    columns = list(map(str, frame.columns))
    try:
        dta, names = _for_stata(frame.set_axis(columns, axis=1))
    except ValueError:  # as for an infinity, or text and numbers in one column
        dta, names = b"", columns
    renamed = {old: new for old, new in zip(columns, names, strict=True) if old != new}
    return DataFile(name, len(frame), columns, _base64(csv.encode()), _base64(dta), renamed)


def _for_stata(frame: Any) -> tuple[bytes, list[str]]:
    """The file and its variables' names. It has a fixed date, so equal data give equal bytes."""
    from pandas.errors import InvalidColumnName
    from pandas.io.stata import StataWriterUTF8  # type: ignore[attr-defined]

    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore", category=InvalidColumnName):
        writer = StataWriterUTF8(
            file, frame, write_index=False, time_stamp=datetime(2000, 1, 1), version=_STATA_14
        )
    writer.write_file()
    return file.getvalue(), writer.varlist


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
