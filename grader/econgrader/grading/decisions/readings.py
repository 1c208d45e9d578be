"""How a person read an answer that we could not. It holds for everyone who wrote the same."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pydantic import Field

from econgrader.authoring.schema import Model
from econgrader.base.plain import Plain
from econgrader.course.paper import Paper, Question
from econgrader.grading.decisions.manual import fingerprint
from econgrader.marking.sheet import AnswerSheet


class Reading(Model):
    written: str = Field(default="", description="What the students wrote, for whoever reads this.")
    read_as: str = Field(default="", description="An answer that we can read. Empty earns nothing.")


def reading_name(question: Question, part: str, value: Plain) -> str:
    """The same for every student with this answer to this part, however they spaced it."""
    tidied = " ".join(value.split()) if isinstance(value, str) else value
    return f"{question.exercise.id}-{part}-{fingerprint(tidied).lstrip('#')}"


def readings_for(
    paper: Paper, sheet: AnswerSheet, readings: Mapping[str, Reading]
) -> Iterator[tuple[str, Reading]]:
    for name, (question, part) in paper.parts.items() if readings else ():
        value = sheet.value(name)
        if value is not None and (found := readings.get(reading_name(question, part, value))):
            yield name, found


def as_read(sheet: AnswerSheet, readings: Mapping[str, Reading]) -> AnswerSheet:
    """With each reading in place of its part's text, so that later parts follow through from it."""
    read = {
        name: replace(sheet.answers[name], value=reading.read_as)
        for name, reading in readings.items()
        if reading.read_as
    }
    return replace(sheet, answers=sheet.answers | read) if read else sheet
