"""The answer sheet: all that marking needs from a student, however they worked."""

from dataclasses import dataclass, field
from typing import Literal

from econgrader.base.plain import Plain

Origin = Literal["saved", "run"]  # from a sheet that was handed in, or from our run of the code


@dataclass(slots=True)  # not frozen, which is three times as slow to make
class Answer:
    """One part's plain value, or why it has none."""

    origin: Origin
    value: Plain = None
    # "blank" if it was typed where no code is run, and "pending" if the fault may be ours.
    failure: Literal["error", "blank", "pending"] | None = None
    cause: str = ""  # of the failure, in plain text for the student
    first_cause: str = ""  # of a pending one, in words that are the same for everyone with it
    earlier: list[Plain] = field(default_factory=list)  # values that later code replaced
    times_set: int = 1  # by how many cells
    passed_over: Plain = None  # the other origin's value, where it differs


@dataclass(frozen=True)
class AnswerSheet:
    answers: dict[str, Answer] = field(default_factory=dict)  # by part; one left out is blank
    notes: list[str] = field(default_factory=list)  # for the student, about no one part

    def value(self, name: str) -> Plain:
        """None where there is none."""
        return self.answers[name].value if name in self.answers else None
