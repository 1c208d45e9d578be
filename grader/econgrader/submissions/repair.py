"""Putting back what a student left out: the handout's cells, and an option's quotes."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from econgrader.base.given_heading import GIVEN_HEADING
from econgrader.base.part_name import PART_NAME, PartName
from econgrader.languages.statements import ANSWER, statements_in, without_text
from econgrader.submissions.notebook import Notebook

_ASSIGNMENT = re.compile(r"([\w, ]++)(?::[^=\n]*+)?=(?!=)")
_ASSIGNED_IN_TEXT = re.compile(
    rf"\b({PART_NAME})[`* ]*+(?:=(?!=)|<-) *+(?!\.\.\.|NULL\b)\S|\bdef ({PART_NAME}) *\("
)
# It stops at E, since F is R's FALSE.
BARE_LETTER = re.compile(rf"(?m)^(({PART_NAME}) *(?:=|<-) *)([A-E])(?= *(?:#.*)?$)")
_NEVER_RUN = {"markdown": "a Markdown cell", "skipped": "a chunk with eval=FALSE"}
_FIRST_CELL_OPENINGS = ("import numpy as np", "import pandas as pd", "PROBLEM_SET")

Outline = Callable[[str], str]  # a language's


@dataclass(frozen=True)
class Given:
    question: int
    names: list[str]
    source: str

    def is_in(self, cells: list[str]) -> bool:
        """Whether its values are there as issued, under whatever heading."""
        values = self.source.partition("\n")[2].partition("\n\n")[0]
        return any(f"{values}\n" in f"{cell}\n" for cell in cells)


@dataclass
class _Statement:
    place: tuple[int, int]  # cell, and line in it
    text: str
    code: str  # without comments and strings
    assigns: list[str]
    answers: int | None = None  # the question that it answers
    gives: int | None = None  # the question whose given cell it belongs to

    @property
    def question(self) -> int | None:
        return self.answers or self.gives

    def mentions(self, name: str) -> int:
        return len(re.findall(rf"(?<![\w.]){re.escape(name)}\b", self.code))


def restore(
    cells: list[str], first_cell: str, givens: list[Given], outline: Outline = str
) -> tuple[list[str], list[str]]:
    """The cells to run, and notes for the student. Only what is gone is put back."""
    doubtful = [given for given in givens if not given.is_in(cells)]
    inserts: list[tuple[tuple[int, int], str]] = []
    notes = []
    if first_cell not in cells and not _has_first_cell(map(outline, cells), outline(first_cell)):
        inserts.append(((0, 0), first_cell))
        notes.append("The first cell of the handout was missing, so it was put back.")
    statements = _statements(cells, givens, outline) if doubtful else []
    for given in sorted(doubtful, key=lambda given: given.question):
        start, end = _region(statements, given.question)
        if _is_deleted(given, statements, statements[start:end]):
            start = _before_first_use(given, givens, statements, _next_break(statements, start))
            inserts.append((_place(statements, start, len(cells)), given.source))
            notes.append(
                f"The cell of given values for question {given.question} was missing, "
                "so it was put back."
            )
    return _inserted(cells, inserts), notes


def with_quoted_letters(cells: list[str], parts: Collection[str]) -> list[str]:
    """For these parts, `q1_a = B` picks option B, unless the code has a B of its own."""
    code = "\n".join(cells)
    if not any(found[2] in parts for found in BARE_LETTER.finditer(code)):
        return cells
    own = set(re.findall(r"\b[A-E]\b", without_text(BARE_LETTER.sub("", code))))

    def quoted(found: re.Match[str]) -> str:
        return f'{found[1]}"{found[3]}"' if found[2] in parts and found[3] not in own else found[0]

    return [BARE_LETTER.sub(quoted, cell) for cell in cells]


def edited_givens(
    cells: list[str], givens: list[Given], outline: Outline = str
) -> Iterator[tuple[int, str]]:
    """The question and name of each given value that its own cell now sets otherwise."""
    doubtful = [given for given in givens if not given.is_in(cells)]
    statements = _statements(cells, givens, outline) if doubtful else []
    for given in doubtful:
        own = [s for s in statements if s.gives == given.question]
        for issued in _split(outline(given.source)):
            now = [_spelling(s) for s in own if issued.assigns and s.assigns == issued.assigns]
            if now and _spelling(issued) not in now and issued.assigns[0] in given.names:
                yield given.question, issued.assigns[0]


def answers_never_run(notebook: Notebook, names: Sequence[str]) -> dict[str, str]:
    """Those of `names` that are given a value where nothing runs, and in what kind of place."""
    found: dict[str, str] = {}
    for kind, place in _NEVER_RUN.items():
        text = "\n".join(cell.source for cell in notebook.cells if cell.kind == kind)
        if re.search(PART_NAME, text := text.replace("\\_", "_")):  # much quicker, and seldom so
            text = notebook.language.outline(text) if kind == "skipped" else text
            typed = {value or function for value, function in _ASSIGNED_IN_TEXT.findall(text)}
            found |= {name: place for name in names if name in typed}
    return found


def _has_first_cell(cells: Iterable[str], first_cell: str) -> bool:
    """Whether any of its assignments is left, or all of its imports."""
    code = "\n".join(cells)
    names = re.findall(r"(?m)^(\w+) =", first_cell)
    imports = re.findall(r"(?m)^(?:import|from) .*", first_cell)
    if any(re.search(rf"(?m)^{name} *=", code) for name in names):
        return True
    return bool(imports) and set(imports) <= set(code.splitlines())


def _split(cell: str, number: int = 0) -> list[_Statement]:
    statements = []
    for lines, text in statements_in(cell):
        code = without_text(text).strip()
        targets = _ASSIGNMENT.match(code)
        assigns = re.findall(r"\w+", targets[1]) if targets else []
        answer = ANSWER.search("".join(f"{name} =\n" for name in assigns) + code)
        question = PartName(answer[1]).question if answer else None
        statements.append(_Statement((number, lines.start), text, code, assigns, question))
    return statements


def _statements(cells: list[str], givens: list[Given], outline: Outline) -> list[_Statement]:
    """Every statement, marked with the given cell that its heading or its text shows it is from."""
    issued = [
        (_spelling(s), g.question) for g in givens for s in _split(outline(g.source)) if s.assigns
    ]
    repeats = Counter(spelling for spelling, _ in issued)
    origins = {spelling: question for spelling, question in issued if repeats[spelling] == 1}
    statements = []
    for number, cell in enumerate(cells):
        under = None
        for statement in _split(outline(cell), number):
            if heading := GIVEN_HEADING.search(statement.text):
                under = int(heading[1])
            elif statement.assigns and not statement.answers:
                statement.gives = under or origins.get(_spelling(statement))
            elif statement.code:
                under = None
            statements.append(statement)
    return statements


def _spelling(statement: _Statement) -> str:
    """A statement, whatever a code formatter has done to its spaces, quotes and commas."""
    return re.sub(r"""#.*|[\s"']|,(?=\s*[)\]}])""", "", statement.text)


def _region(statements: list[_Statement], question: int) -> tuple[int, int]:
    """Where a question's work lies: between what belongs to the questions on either side."""
    marked = [(at, s.question) for at, s in enumerate(statements) if s.question]
    own = (at for at, _ in marked if statements[at].answers == question)
    later = (at for at, number in marked if number > question)
    first = next(own, next(later, len(statements)))
    others = [at for at, number in marked if number != question]
    start = max((at + 1 for at in others if at < first), default=0)
    return start, min((at for at in others if at >= first), default=len(statements))


def _is_deleted(given: Given, statements: list[_Statement], region: list[_Statement]) -> bool:
    own = [s for s in statements if s.gives == given.question]
    headed = {s.place[0] for s in statements if GIVEN_HEADING.search(s.text)}
    if any(statement.place[0] in headed for statement in own):
        return False
    for name in set(given.names) - {name for statement in own for name in statement.assigns}:
        first = next((statement for statement in region if statement.mentions(name)), None)
        # `data = data.dropna()` needs the given value; `data = [1, 2]` is an edit of it.
        if not first or name not in first.assigns or first.mentions(name) > 1:
            return True
    return False


def _next_break(statements: list[_Statement], start: int) -> int:
    """Past what follows an answer in its cell, or else its paragraph: a figure is drawn there."""
    marked = (at for at in range(start, len(statements)) if statements[at].question)
    last = next(marked, len(statements))
    places = range(start, last + 1)
    cells = (at for at in places if at == len(statements) or not statements[at].place[1])
    paragraphs = (at for at in places if statements[at - 1].text.endswith("\n\n"))
    return next(cells, next(paragraphs, start)) if start else 0


def _before_first_use(
    given: Given, givens: list[Given], statements: list[_Statement], start: int
) -> int:
    """An earlier start, if the work is done further up and nothing there has the same names."""
    taken = {name for other in givens if other is not given for name in other.names}
    taken.update(name for statement in statements[:start] for name in statement.assigns)
    if taken.intersection(given.names):
        return start
    uses = (at for at in range(start) if any(map(statements[at].mentions, given.names)))
    return next(uses, start)


def _place(statements: list[_Statement], start: int, cells: int) -> tuple[int, int]:
    """The place at `start`, or just past the first cell, whose imports the values may need."""
    for opening in _FIRST_CELL_OPENINGS:
        for at, statement in enumerate(statements):
            if statement.question:
                break
            if statement.code.startswith(opening):
                start = max(start, at + 1)
                break
    while start < len(statements) and statements[start].place[1] and not statements[start].code:
        start += 1  # no cell is split for the sake of a comment
    return statements[start].place if start < len(statements) else (cells, 0)


def _inserted(cells: list[str], inserts: list[tuple[tuple[int, int], str]]) -> list[str]:
    cells = list(cells)
    for (number, line), source in sorted(inserts, key=lambda insert: insert[0])[::-1]:
        if line:
            *above, tail = cells[number].split("\n", line)
            head = "".join(f"{each}\n" for each in above)
            cells[number : number + 1] = [head, source, *[tail] * bool(tail)]
        else:
            cells.insert(number, source)
    return cells
