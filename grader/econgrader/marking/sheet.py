"""The answer sheet: all that marking needs from a student, however they worked."""

from dataclasses import dataclass, field
from typing import Literal

from econgrader.base.plain import Plain

Origin = Literal["run"]  # how we came by an answer: "run" is by running the student's code


@dataclass(frozen=True, slots=True)
class Answer:
    """One part's plain value, or why it has none."""

    origin: Origin
    value: Plain = None
    failure: Literal["error", "blank"] | None = None
    cause: str = ""  # of the failure, in plain text for the student


@dataclass(frozen=True)
class AnswerSheet:
    answers: dict[str, Answer] = field(default_factory=dict)  # by part; one left out is blank
    notes: list[str] = field(default_factory=list)  # for the student, about no one part

    def value(self, name: str) -> Plain:
        """None where there is none."""
        return self.answers[name].value if name in self.answers else None
