"""A mark that a person gave to one answer, and what it is worth as the set now stands."""

import hashlib
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator
from pydantic_core import to_json

from econgrader.answers.part import Points
from econgrader.authoring.schema import Model, Several
from econgrader.base.errors import refusal
from econgrader.base.plain import Plain
from econgrader.course.paper import Question

NO_VALUE = "#file-"  # starts the fingerprint of a file that has no value for a part
ROUNDING = 0.005  # pages show points to two decimals


class ManualMark(Model):
    points: Points
    out_of: Points | None = Field(
        default=None, description="So that the mark follows a changed weight."
    )
    rubric: Several[int] = Field(default=[], description="The items that were ticked, from 1.")
    rubric_points: list[Points] = Field(default=[], description="Each item's worth at the time.")
    part_points: Points | None = Field(default=None, description="The part's, in the exercise.")
    comment: str = Field(default="", description="Shown to the student.")
    reason: str = Field(default="", description="Why an automatic mark was overridden. For staff.")
    answer: str | None = Field(
        default=None, description="The fingerprint of the answer that was marked."
    )

    @model_validator(mode="after")
    def _within_maximum(self) -> Self:
        if self.out_of is not None and self.points > self.out_of + 1e-9:
            raise ValueError("`points` is above `out_of`.\nLower it.")
        return self

    def given_under(self, question: Question, part: str) -> Self:
        """With the rubric that its marker saw, unless it says that already."""
        if not self.rubric or self.part_points is not None:
            return self
        then = {
            "out_of": self.out_of or max(question.weights[part], self.points),
            "rubric_points": question.rubric_points(part),
            "part_points": question.variant.spec.parts[part].points,
        }
        return self.model_copy(update=then)

    def share(self, question: Question, part: str, path: Path) -> float:
        """Ticks are worth what the rubric now says, with whatever the marker typed on top."""
        maximum = question.weights[part]
        if not self.out_of and self.points > maximum + ROUNDING and maximum:
            cause = f"{self.points:g} points is more than this part's {maximum:g}."
            raise refusal(cause, "Lower it, or add `out_of`.", path, 1)
        share = self.points / (self.out_of or maximum or 1)
        if self.part_points:
            worth = question.variant.spec.parts[part].points
            items = question.rubric_points(part)
            then = min(self._ticked(self.rubric_points), self.part_points)
            if (items, worth) != (self.rubric_points, self.part_points):
                typed = round(share * self.part_points - then, 3)  # the page rounds its sum
                share = (min(self._ticked(items), worth) + typed) / (worth or 1)
        return min(1, max(0, share))

    def _ticked(self, items: list[float]) -> float:
        return sum(points for number, points in enumerate(items, 1) if number in self.rubric)


def fingerprint(answer: Plain) -> str:
    return "#" + hashlib.sha256(to_json(answer)).hexdigest()[:12]
