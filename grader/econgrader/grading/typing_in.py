"""Storing the rows of class tables as attempts, and their points as marks.

A student's latest row stands in for all their earlier ones, so that a table can be corrected.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from econgrader.base.errors import Fault, InputError
from econgrader.grading.attempts.attempt import Attempt, latest_row
from econgrader.grading.decisions.manual import ManualMark
from econgrader.grading.scoring.scorer import Scorer
from econgrader.submissions.class_table import WITHDRAW, ClassTables, TypedRow, is_marked_from_paper
from econgrader.submissions.collecting import Submission, TableRow
from econgrader.submissions.notebook import Notebook, PrintedSheet, SavedCell, Stamp
from econgrader.submissions.sheet_text import ON_PAPER, read_sheet
from econgrader.submissions.table_heading import POINTS
from econgrader.text.templates import counted, some_of


def take_tables(scorer: Scorer, tables: ClassTables) -> tuple[list[Submission], list[str]]:
    """Saves the points that have changed. Returns the rows to receive, and notes for staff."""
    if not tables.paths:
        return [], []
    students = [each for each in scorer.release.course.students if each.id in scorer.issued]
    last = {each.id: _own_row(scorer, each.id) for each in students}
    standing = {id: each for id, each in last.items() if each and each.answer_count}
    filled = {id: row for id, row in tables.rows.items() if not row.is_empty}
    _refuse_gaps(scorer, filled, standing)
    by_path = defaultdict(list)  # two typists' copies may have one name
    for id, row in filled.items():
        by_path[row.path].append(id)
    table_ids = {path: _digest(sorted(ids))[:12] for path, ids in by_path.items()}
    corrected, names = _corrected(standing, filled), {path.name for path in tables.paths}
    found, kept, withdrawn, rows = [], [], [], []
    for student in students:
        before = standing.get(student.id)
        if student.id in filled:
            rows.append(row := filled[student.id])
            found.append(_submission(row, table_ids[row.path], last[student.id]))
        elif before and before.row:
            # In a file of another name, an empty row may be one that a colleague never had.
            is_dropped = before.source in names and before.row.table in corrected
            if is_dropped or (student.id in tables.rows and tables.rows[student.id].withdrawn):
                rows.append(empty := TypedRow(scorer.release.paper(student), Path(before.source)))
                found.append(_submission(empty, before.row.table, before))
                withdrawn.append(student.id)
            elif (
                student.id in tables.rows or before.source in names or before.row.table in corrected
            ):
                kept.append(student.id)
    _save_points(scorer, rows, last)
    notes = [
        f"{path.name} has answers from {counted(len(ids), 'student')}."
        for path, ids in by_path.items()
    ]
    if not filled:
        notes.append(f"No student has an answer in {', '.join(sorted(names))}.")
    if kept:
        notes.append(
            f"Answers from an earlier table still count for {some_of(kept)}. "
            f"To remove a student's, type {WITHDRAW} in their empty row."
        )
    if withdrawn:
        notes.append(f"Removed the answers that were typed in for {some_of(withdrawn)}.")
    return found, notes + tables.notes


def _untyped_columns(rows: Iterable[TypedRow]) -> list[str]:
    """The parts that are empty for so many that nobody can have typed them in yet."""
    is_typed = defaultdict(list)
    for row in rows:
        for name, (question, part) in row.paper.parts.items():
            if question.weights[part] and not is_marked_from_paper(question, part):
                is_typed[name].append(name in row.answers or name in row.points)
    return [name for name, each in is_typed.items() if len(each) > 2 and not any(each)]


def _own_row(scorer: Scorer, student: str) -> Attempt | None:
    """Each member of a group has a row of their own."""
    owner, attempts = scorer.release.groups.owner(student), scorer.store.work(student).attempts
    return latest_row(each for each in attempts if (each.uploader or owner) == student)


def _refuse_gaps(scorer: Scorer, filled: dict[str, TypedRow], standing: dict[str, Attempt]) -> None:
    """An empty cell may take an answer back, or be one that a colleague typed in another copy."""
    gaps: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    given = _points_by_owner(scorer, filled.values())
    for student in sorted(filled.keys() & standing.keys()):
        row, earlier = filled[student], standing[student]
        for name in _lost_answers(row, scorer.store.notebook(earlier.digest)):
            gaps[row.source, name, "-"].append(student)
        for name in _lost_points(row, earlier) - given[scorer.groups.owner(student)].keys():
            gaps[row.source, f"{name} {POINTS}", WITHDRAW].append(student)
    faults = [
        Fault(
            f"{column} is empty for {some_of(ids)}, but was typed in before.",
            f"If another table has those, name it too. To take one back, type {word} in its cell.",
            source,
        )
        for (source, column, word), ids in sorted(gaps.items())
    ]
    if not faults and (untyped := _untyped_columns(filled.values())):
        fix = "If another table has those, name it too. If nobody answered, type - in one cell."
        faults.append(Fault(f"No student has anything under {some_of(untyped)}.", fix))
    if faults:
        raise InputError(*faults, Fault("Nothing was graded."))


def _lost_answers(row: TypedRow, earlier: Notebook | None) -> Iterator[str]:
    empty = row.paper.parts.keys() - row.answers.keys()
    for name, value in read_sheet(earlier.sheets[0].text).values.items() if earlier else ():
        if name in empty and value != "..." and _value(row, name) == "...":
            yield name


def _lost_points(row: TypedRow, earlier: Attempt) -> set[str]:
    """The parts that had points, and without them would not wait for a marker."""
    had = dict(earlier.row.points if earlier.row else ()).keys() - row.withdrawn
    return {
        name
        for name, (question, part) in row.paper.parts.items()
        if name in had
        and not (is_marked_from_paper(question, part) and row.answers.get(name) != "")
    }


def _points_by_owner(scorer: Scorer, rows: Iterable[TypedRow]) -> dict[str, dict[str, float]]:
    """Any member's row may have a group's points."""
    given = defaultdict[str, dict[str, float]](dict)
    for row in rows:
        given[scorer.groups.owner(row.paper.student.id)] |= row.points
    return given


def _corrected(standing: dict[str, Attempt], filled: Iterable[str]) -> set[str]:
    """The earlier tables of whose students at least half are here. Any other is a colleague's."""
    members = defaultdict(set)
    for student, attempt in standing.items():
        members[attempt.row.table if attempt.row else ""].add(student)
    return {
        table for table, ids in members.items() if 2 * len(ids.intersection(filled)) >= len(ids)
    }


def _submission(row: TypedRow, table: str, last: Attempt | None) -> Submission:
    paper, before = row.paper, last.row if last and last.row else TableRow("", 0)
    text = "" if row.is_empty else "".join(f"{n} = {_value(row, n)}\n" for n in paper.variables)
    # The revision is in the digest, so that a correction which is taken back is new again.
    is_same = last and last.digest == _digest(paper.student.id, row.release, text, before.revision)
    revision = before.revision + (not is_same)
    stamp = Stamp(paper.student.id, paper.set_name, row.release or paper.release)
    return Submission(
        *(paper.student.id, "", row.source, _digest(paper.student.id, row.release, text, revision)),
        Notebook([SavedCell("markdown", text)], stamp, [PrintedSheet(text)]),
        *("", len({*row.answers, *row.points})),
        row=TableRow(table, revision, tuple(sorted(row.points.items()))),
    )


def _value(row: TypedRow, name: str) -> str:
    """Text, for the part to read as it reads anything that a student writes."""
    answer, (question, part) = row.answers.get(name), row.paper.parts[name]
    if is_marked_from_paper(question, part) and answer != "":
        is_words = (
            part not in question.exercise.keyed and not question.variant.spec.parts[part].is_figure
        )
        if not (answer and is_words):
            return f"<{ON_PAPER['name']}>"
    return json.dumps(answer, ensure_ascii=False) if answer else "..."


def _save_points(scorer: Scorer, rows: list[TypedRow], last: dict[str, Attempt | None]) -> None:
    """Only those that changed, so that the same table never undoes a later mark in `review`."""
    decisions, owner = scorer.decisions, scorer.groups.owner
    given = _points_by_owner(scorer, rows)
    for row in rows:
        student = row.paper.student.id
        earlier, now = last[student], given[owner(student)]
        before = dict(earlier.row.points) if earlier and earlier.row else {}
        for name, (question, part) in row.paper.parts.items():
            if before.get(name) != row.points.get(name):
                for path in decisions.of(student, [name])[0].get(name, ()):
                    decisions.replace(path, None)
                if name in now:
                    mark = ManualMark(points=now[name], out_of=question.weights[part])
                    decisions.replace(decisions.new_path(student, name), mark)


def _digest(*pieces: object) -> str:
    return hashlib.sha256(repr(pieces).encode()).hexdigest()
