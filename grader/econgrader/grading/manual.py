"""Marks that people give: one small file each, so that several markers never conflict in git.

marks/week05/<student id>/q2_comment.yaml
"""

import hashlib
from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import BeforeValidator, Field, model_validator
from pydantic_core import to_json

from econgrader.answers.part import Points
from econgrader.authoring.document import Document
from econgrader.authoring.schema import Model, Several, read
from econgrader.base.errors import refusal
from econgrader.base.files import write
from econgrader.base.plain import Plain


class ManualMark(Model):
    points: Points
    out_of: Points | None = Field(None, description="So that the mark follows a changed weight.")
    rubric: Several[int] = Field([], description="The items that were ticked, from 1.")
    comment: str = Field("", description="Shown to the student.")
    reason: str = Field("", description="Why an automatic mark was overridden. For staff.")
    answer: str | None = Field(None, description="The fingerprint of the answer that was marked.")

    @model_validator(mode="after")
    def _within_maximum(self) -> Self:
        if self.out_of is not None and self.points > self.out_of + 1e-9:
            raise ValueError("`points` is above `out_of`.\nLower it.")
        return self


def fingerprint(answer: Plain) -> str:
    return "#" + hashlib.sha256(to_json(answer)).hexdigest()[:12]


class ManualMarks:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, student: str, variable: str) -> Path:
        return self.folder / student / f"{variable}.yaml"

    def students(self) -> set[str]:
        return {path.parent.name for path in self.folder.glob("[!.]*/q*.y*ml")}

    def of(self, student: str) -> dict[str, ManualMark]:
        paths = sorted((self.folder / student).glob("[!.]*.y*ml"))
        return {path.stem: read(ManualMark, Document(path)) for path in paths}

    def save(self, student: str, variable: str, mark: ManualMark) -> None:
        fields = mark.model_dump(exclude_defaults=True)
        text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True)
        write(self.path(student, variable), text)

    def points(self, student: str, variable: str, mark: ManualMark, maximum: float) -> float:
        if mark.out_of:
            return min(1, mark.points / mark.out_of) * maximum
        if mark.points > maximum + 0.005 and maximum:
            cause = f"{mark.points:g} points is more than this part's {maximum:g}."
            raise refusal(cause, "Lower it, or add `out_of`.", self.path(student, variable), 1)
        return min(mark.points, maximum)

    def owners(self) -> dict[str, str]:
        """Whom staff say each unmatched file belongs to, by its name or its digest."""
        path = self.folder / "owners.yaml"
        as_text = dict[str, Annotated[str, BeforeValidator(str)]]
        return read(as_text, Document(path)) if path.is_file() else {}

    def set_owner(self, file: str, student: str) -> None:
        """Add a line, and leave what others wrote as it is unless it names this file."""
        path, owners = self.folder / "owners.yaml", self.owners()
        kept = path.read_text("utf-8-sig").rstrip() + "\n" if owners and file not in owners else ""
        entries = {file: student} if kept else owners | {file: student}
        write(path, kept + yaml.safe_dump(entries, default_style="'", allow_unicode=True))
