"""A paper as cells of prose and code, in the language that it is worded for."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from econgrader.course.paper import Paper, Question
from econgrader.handouts.sheet import first_cell, last_cell
from econgrader.text.templates import counted, render

_CODE_SPAN = re.compile(r"`(\w+)((?:[.\[$][^`\n]*)?)`|`[^`\n]*`")
_LONG_GIVEN = 500  # characters: more than anyone would read


@dataclass(frozen=True)
class Cell:
    kind: Literal["code", "markdown"]
    id: str
    source: str

    @property
    def is_folded(self) -> bool:
        is_data = self.id.endswith("-given") and len(self.source) > _LONG_GIVEN
        return is_data or self.id in ("check", "otter")


def paper_cells(paper: Paper, solved: bool = False, figures: bool = False) -> Iterator[Cell]:
    language = paper.language
    has_givens = any(question.variant.spec.given for question in paper.questions)
    values = {"paper": paper, "solved": solved, "has_givens": has_givens}
    yield Cell("markdown", "title", render(f"{language.templates}/opening.md", **values))
    yield Cell("code", "setup", first_cell(paper))
    for question in paper.questions:
        yield from question_cells(question, solved, figures, paper.shared_givens)
    yield Cell("markdown", "closing", render(f"{language.templates}/closing.md", **values))
    yield Cell("code", "check", last_cell(paper))


def code_cells(paper: Paper, solved: bool) -> list[str]:
    return [cell.source for cell in paper_cells(paper, solved) if cell.kind == "code"]


def question_cells(
    question: Question, solved: bool, figures: bool = True, shared: Collection[str] = ()
) -> Iterator[Cell]:
    for cell in _question_cells(question, solved, shared):
        embed = figures and cell.kind == "markdown" and question.variant.spec.figures
        yield replace(cell, source=question.wording.with_figures(cell.source)) if embed else cell


def given_cell(question: Question, shared: Collection[str] = ()) -> str:
    language, own = question.wording.language, _own_names(question, shared)
    names = ", ".join(own.get(name, name) for name in question.variant.spec.given)
    heading = language.given_heading.format(number=question.number, names=names)
    aliases = (language.alias(alias, name) for name, alias in own.items())
    return "\n".join([heading, question.wording.given_code, "", *aliases]).rstrip()


def _own_names(question: Question, shared: Collection[str]) -> dict[str, str]:
    """Names that no other question replaces, so that a student can go back to this one."""
    return {
        name: f"{name}_q{question.number}" for name in question.variant.spec.given if name in shared
    }


def _renamed(prose: str, own: dict[str, str]) -> str:
    """Only code that starts with the name is changed: elsewhere it may mean something else."""
    if not own:
        return prose
    return _CODE_SPAN.sub(lambda s: f"`{own.get(s[1], s[1])}{s[2]}`" if s[1] else s[0], prose)


def prompt_as_issued(question: Question, shared: Collection[str]) -> str:
    return _renamed(question.wording.prompt, _own_names(question, shared))


def as_issued(prose: str, question: Question, part: str, shared: Collection[str]) -> str:
    """Prose about one part. A function's argument may have the name of a given value."""
    is_code = question.variant.parts[part].is_code
    return prose if is_code else _renamed(prose, _own_names(question, shared))


def _question_cells(question: Question, solved: bool, shared: Collection[str]) -> Iterator[Cell]:
    language = question.wording.language
    wording, spec, q = question.wording, question.variant.spec, f"q{question.number}"
    heading = f"## Question {question.number}. {spec.title} ({question.worth})"
    heading += f"\n\n*{question.sharing}*" if question.sharing else ""
    yield Cell("markdown", q, f"{heading}\n\n{prompt_as_issued(question, shared)}")
    if spec.given:
        yield Cell("code", f"{q}-given", given_cell(question, shared))
    code = wording.code if solved else ""
    if code:
        yield Cell("code", f"{q}-solution", code)
    for index, (part, posed) in enumerate(question.parts.items(), 1):
        terms = f"*{counted(question.weights[part], 'point')}. Give {language.rule(posed)}.*"
        asked = as_issued(wording.ask(part), question, part, shared)
        ask = [f"**{question.label(part)}** {asked}", posed.listing, terms]
        yield Cell("markdown", f"{q}-{index}-ask", "\n\n".join(filter(None, ask)))
        blank = language.statement(posed, question.variable(part), None)
        yield Cell("code", f"{q}-{index}", _solution(question, part, code) if solved else blank)
        if solved and (explained := wording.explain(part)):
            yield Cell("markdown", f"{q}-{index}-why", f"**Solution.** {explained}")


def _solution(question: Question, part: str, code: str) -> str:
    """From the model code, which may leave out options and parts marked by hand."""
    posed, variable = question.variant.parts[part], question.variable(part)
    language = question.wording.language
    if code and (question.variant.spec.parts[part].needs_model_code or language.sets(code, part)):
        return language.alias(variable, part)
    return language.statement(
        posed, variable, posed.key if part in question.exercise.keyed else None
    )
