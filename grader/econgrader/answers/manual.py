"""`text` and `figure`: answers that a person marks against a rubric."""

from functools import partial
from typing import Any, Literal

from pydantic import Field, model_validator

from econgrader.answers.fields import Space
from econgrader.answers.part import Part, PartVariant, RubricItem
from econgrader.answers.reading.values import Illegible, Unreadable, describe, single
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain


class ManualPart(Part):
    rubric: list[RubricItem] = Field([], description="Without `points`, its sum is the part's.")

    @model_validator(mode="after")
    def _worth_its_rubric(self) -> Any:
        if self.rubric and "points" not in self.model_fields_set:
            return self.model_copy(update={"points": sum(item.points for item in self.rubric)})
        return self

    @property
    def rubric_items(self) -> list[RubricItem]:
        return self.rubric


class TextPart(ManualPart):
    is_prose = True

    type: Literal["text"]

    def pose(self, scope: Scope, drawn: Plain) -> "TextVariant":
        return TextVariant()


class FigurePart(ManualPart):
    is_figure = True

    type: Literal["figure"]

    def pose(self, scope: Scope, drawn: Plain) -> "FigureVariant":
        return FigureVariant()


class ManualVariant(PartVariant[str]):
    def show(self, value: str) -> str:
        return ""  # pages show the student's own text or picture, never as Markdown

    def show_key(self) -> str:
        return ""


class TextVariant(ManualVariant):
    field = Space.PARAGRAPH
    noun = "text"
    rule = 'your own words between `"""` and `"""`; a person marks this'

    @property
    def reader(self) -> partial[str]:
        return partial(read_text)

    def own_words(self, value: str) -> str:
        return value


class FigureVariant(ManualVariant):
    field = Space.DRAWING
    noun = "a figure"
    rule = "a Matplotlib figure, as from `fig, ax = plt.subplots()`; a person marks this"

    @property
    def reader(self) -> partial[str]:
        return partial(read_figure)

    def picture(self, value: str) -> str:
        return value


def read_text(answer: Plain) -> str:
    lines = answer if isinstance(answer, list) and answer else [single(answer)]
    if not all(isinstance(line, str) for line in lines):
        raise Unreadable(f"This should be text in quotes, but it is {describe(answer)}.")
    return "\n".join(lines).strip()


def read_figure(answer: Plain) -> str:
    """The picture, as PNG in base64."""
    if answer is None:  # as from plt.show(), which did draw it
        raise Illegible("This holds no picture, so a marker will read the code that drew it.")
    if not (isinstance(answer, dict) and isinstance(png := answer.get("png"), str)):
        raise Unreadable(f"This should be a figure, but it is {describe(answer)}.")
    return png
