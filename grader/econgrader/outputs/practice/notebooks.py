"""`practice`: notebooks on fresh variants that check themselves, and their worked solutions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from econgrader.base.errors import refusal, short
from econgrader.base.files import write
from econgrader.course.paper import Question
from econgrader.course.sets import Entry
from econgrader.exercises.variant import Variant
from econgrader.handouts import notebook as handout
from econgrader.handouts.notebook import Cell
from econgrader.outputs import Exported, Request
from econgrader.outputs.offline.fresh import Supply
from econgrader.outputs.practice.checks import otter_test
from econgrader.text.templates import counted, render

VARIANTS = 3

_WITHHELD = "*This has the same answer in your problem set, so it is not checked or solved here.*"


@dataclass(frozen=True)
class _Stock:
    entry: Entry
    variants: list[Variant]
    withheld: list[str]  # the parts whose answer is every student's key


def export(request: Request) -> Exported:
    supply = Supply(request.course, request.name, "practice")
    supply.avoid_issued()
    supply.avoid_unissued()
    count = request.variants or VARIANTS
    stocks, notes = [], []
    for entry in supply.spec.exercises:
        for exercise in entry.ids:
            variants, fixed = supply.variants(exercise, count), supply.fixed_parts(exercise)
            notes += _notes(supply, exercise, len(variants), count, fixed)
            if variants:
                stocks.append(_Stock(entry, variants, fixed if supply.is_open else []))
    if not stocks:
        raise refusal(f"{request.name} has no fresh variant to practise on.", "\n  ".join(notes))
    count = max(len(stock.variants) for stock in stocks)
    for number in range(1, count + 1):
        name = f"{request.name}-practice-{number}"
        for folder, solved in ("notebooks", False), ("solutions", True):
            cells = _cells(supply, stocks, number, solved)
            write(request.out / folder / f"{name}.ipynb", handout.notebook(cells))
    out = short(request.out)
    made = counted(count, "practice notebook")
    return Exported(f"Wrote {made} to {out}/notebooks, solved in {out}/solutions.", notes)


def _notes(supply: Supply, exercise: str, found: int, count: int, fixed: list[str]) -> list[str]:
    if not found:
        return [f"{exercise} is left out: students have every variant of it."]
    own, notes = supply.exercises[exercise], []
    if found < count:
        notes.append(f"{exercise} has only {counted(found, 'fresh variant')}, so some repeat.")
    if manual := [part for part in own.spec.parts if part not in own.keyed]:
        notes.append(f"{exercise}: no check for {', '.join(manual)}, which a person marks.")
    same = f"{exercise}: every student has the same answer to {', '.join(fixed)}"
    if fixed and supply.is_open:
        notes.append(
            f"{same}, so there is no check or solution for that while anyone can still submit."
        )
    elif fixed and not supply.release.is_issued:
        notes.append(f"{same}, which these files show. Give the set a `due` to hold that back.")
    return notes


def _cells(supply: Supply, stocks: list[_Stock], number: int, solved: bool) -> Iterator[Cell]:
    opening = render("export/practice.md", title=supply.title, number=number, solved=solved)
    # The stamp keeps a practice notebook, handed in by mistake, from displacing real work.
    name = f"{supply.name}-practice-{number}"
    body: list[Cell] = []
    tests = {}
    for place, stock in enumerate(stocks, 1):
        question = Question(place, stock.variants[(number - 1) % len(stock.variants)], stock.entry)
        body += _question_cells(question, stock.withheld, solved)
        checked = [part for part in question.exercise.keyed if part not in stock.withheld]
        if checked and not solved:
            tests[f"q{place}"] = otter_test(question, checked)
            body.append(handout.otter_check(question))
    yield Cell("markdown", "title", opening)
    yield Cell("code", "setup", f"{handout.IMPORTS}\n\nPROBLEM_SET = {name!r}")
    if not solved:
        yield handout.otter_setup(name, tests)
    yield from body


def _question_cells(question: Question, withheld: list[str], solved: bool) -> Iterator[Cell]:
    """The handout's cells. The model code goes too if it would show a withheld answer."""
    cells = {cell.id: cell for cell in handout.question_cells(question, solved)}
    q = f"q{question.number}"
    if withheld:
        cells.pop(f"{q}-solution", None)
    for index, (part, posed) in enumerate(question.variant.parts.items(), 1):
        ask, answer = cells[f"{q}-{index}-ask"], cells[f"{q}-{index}"]
        if part in withheld:
            cells[ask.id] = replace(ask, source=f"{ask.source}\n\n{_WITHHELD}")
            cells.pop(f"{answer.id}-why", None)
        if solved and withheld:
            has_key = part in question.exercise.keyed and part not in withheld
            statement = posed.statement(question.variable(part), posed.key if has_key else None)
            cells[answer.id] = replace(answer, source=statement)
    yield from cells.values()
