"""Students who answer by code, and the marks that they must get.

Their code is each exercise's model code, which never calls the engine. Some then spoil a
question's last answer, from which nothing can follow through. So their marks are known without
asking any grader.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.timing import Failed
from econgrader.answers.fields import Boxes
from econgrader.course.paper import Paper

Notebook = dict[str, Any]


@dataclass(frozen=True)
class Work:
    notebook: Notebook
    mark: float


def work_of(paper: Paper, handout: Path, index: int) -> Work:
    """The bits of `index` say which questions go wrong, so student 0 has full marks."""
    workings, answers, mark = {}, {}, paper.points
    for bit, question in enumerate(paper.questions):
        workings[f"q{question.number}-1-ask"] = question.wording.code
        parts = question.variant.parts
        for number, (part, posed) in enumerate(parts.items(), 1):
            is_wrong = number == len(parts) and posed.field == Boxes() and index >> bit & 1
            value = f"3 * {part} + 1000" if is_wrong else part
            answers[f"q{question.number}-{number}"] = f"{question.variable(part)} = {value}"
            mark -= question.weights[part] * is_wrong
    notebook, cells = json.loads(handout.read_bytes()), []
    for cell in notebook["cells"]:
        if cell["id"] in workings:
            cells.append(code_cell(f"{cell['id']}-working", workings[cell["id"]]))
        cells.append(cell | {"source": answers.get(cell["id"], cell["source"])})
    return Work(notebook | {"cells": cells}, mark)


def code_cell(name: str, source: str, **metadata: object) -> dict[str, Any]:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "id": name, "metadata": metadata, "source": source, **unrun}


def check_marks(tool: str, given: Mapping[str, float], right: Mapping[str, float]) -> None:
    if wrong := [student for student, mark in right.items() if given.get(student) != mark]:
        first = wrong[0]
        raise Failed(
            f"{tool} gave {len(wrong)} of {len(right)} students the wrong mark: "
            f"{first} has {given.get(first)}, not {right[first]}."
        )
