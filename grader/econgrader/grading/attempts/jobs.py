"""Turning a student's cells into a job for the sandbox. No key is computed here."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from econgrader.base.plain import decode
from econgrader.course.paper import Paper
from econgrader.handouts.cells import given_cell
from econgrader.handouts.sheet import first_cell
from econgrader.sandbox import Job
from econgrader.submissions.repair import Given, edited_givens, restore, with_quoted_letters


def job_for(
    paper: Paper, cells: list[str], own_files: Mapping[str, str] = {}
) -> tuple[Job, list[str]]:
    """The job, and notes for the student on what was put back."""
    language = paper.language
    cells = ["" if language.is_last_cell(cell) else cell for cell in cells]
    cells, notes = restore(cells, first_cell(paper), _givens(paper), language.outline)
    calls, figures, decisions = {}, [], set()
    for question in paper.questions:
        for name in question.weights:
            if inputs := question.variant.hidden_inputs(name):
                calls[str(question.variable(name))] = inputs
            elif question.variant.spec.parts[name].is_figure:
                figures.append(str(question.variable(name)))
            elif question.variant.spec.parts[name].is_decision:
                decisions.add(question.variable(name))
    cells = with_quoted_letters(cells, decisions)
    names = list(map(str, paper.variables))  # `marshal` takes no subclass of str
    files = _files(paper, cells), dict(own_files)
    return Job(paper.student.id, cells, names, calls, figures, *files, paper.software), notes


def edit_notes(paper: Paper, cells: list[str]) -> list[str]:
    return [
        f"You changed the given value {name} in question {number}. Your answers are marked "
        "against the value that you were given."
        for number, name in edited_givens(cells, _givens(paper), paper.language.outline)
    ]


def _givens(paper: Paper) -> list[Given]:
    return [
        Given(each.number, each.variant.spec.given, given_cell(each, paper.shared_givens))
        for each in paper.questions
        if each.variant.spec.given
    ]


def _files(paper: Paper, cells: list[str]) -> dict[str, str]:
    """The student's own tables, under the file names by which their code asks for them."""
    files: dict[str, str] = {}
    for question in paper.questions:
        given = question.wording.given
        tables = {n: v for n, v in given.items() if isinstance(v, dict) and v["type"] == "frame"}
        names = {f"{name}.csv": table for name, table in tables.items()}
        if len(tables) == 1 == len(question.exercise.data_files):
            name = PurePath(*question.exercise.data_files).name
            names[re.sub(r"(?i)\.(dta|xls.?)$", ".csv", name)] = next(iter(tables.values()))
        for name, table in names.items():
            if name not in files and any(name in cell for cell in cells):
                files[name] = decode(table).to_csv(index=False)
    return files
