"""`text` and `figure`: answers that a person marks against a rubric."""

from typing import Any, Literal

from pydantic import Field, model_validator

from econgrader.answers.part import Part, PartVariant, Points, Unreadable, describe, single
from econgrader.authoring.prose import Prose
from econgrader.authoring.schema import Model
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain


class RubricItem(Model):
    points: Points
    text: Prose


class ManualPart(Part):
    rubric: list[RubricItem] = Field([], description="Without `points`, its sum is the part's.")

    @model_validator(mode="after")
    def _worth_its_rubric(self) -> Any:
        if self.rubric and "points" not in self.model_fields_set:
            return self.model_copy(update={"points": sum(item.points for item in self.rubric)})
        return self


class TextPart(ManualPart):
    type: Literal["text"]

    def pose(self, scope: Scope, drawn: Plain) -> "TextVariant":
        return TextVariant()


class FigurePart(ManualPart):
    type: Literal["figure"]

    def pose(self, scope: Scope, drawn: Plain) -> "FigureVariant":
        return FigureVariant()


class ManualVariant(PartVariant[str]):
    def show(self, value: str) -> str:
        return ""  # pages show the student's own text or picture, never as Markdown


class TextVariant(ManualVariant):
    form = "text"

    @property
    def rule(self) -> str:
        return 'your own words between `"""` and `"""`; a person marks this'

    def read(self, answer: Plain) -> str:
        lines = answer if isinstance(answer, list) and answer else [single(answer)]
        if not all(isinstance(line, str) for line in lines):
            raise Unreadable(f"This should be text in quotes, but it is {describe(answer)}.")
        return "\n".join(lines).strip()


class FigureVariant(ManualVariant):
    form = "figure"

    @property
    def rule(self) -> str:
        return "a Matplotlib figure, as from `fig, ax = plt.subplots()`; a person marks this"

    def read(self, answer: Plain) -> str:
        """The picture, as PNG in base64."""
        if not (isinstance(answer, dict) and isinstance(png := answer.get("png"), str)):
            raise Unreadable(f"This should be a Matplotlib figure, but it is {describe(answer)}.")
        return png
