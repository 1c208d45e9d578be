"""A class's answers as staff typed them: a row for each student, and a column for each part.

Whoever typed a table can fix it, so one that leaves doubt is refused whole, with every place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from econgrader.answers.reading.numerals import python_number
from econgrader.base.errors import Fault, InputError, did_you_mean, refusal
from econgrader.base.tables import Row, column_letters, read_sheets, undefuse
from econgrader.course.paper import Paper, Question
from econgrader.course.release import Release
from econgrader.lms.system import bare_id
from econgrader.lms.systems import SYSTEMS
from econgrader.students.directory import Directory
from econgrader.students.student import Person, Student
from econgrader.submissions.decimal_commas import has_a_point, has_decimal_commas, with_points
from econgrader.submissions.entries import given_entries
from econgrader.submissions.owners import Owners
from econgrader.submissions.part_names import PartNames
from econgrader.submissions.table_heading import ID_FACTS, POINTS, Column, HeadedTable, headed
from econgrader.text.templates import points

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_MOST_FAULTS = 30
_TITLE = re.compile(r"Answers to (.{1,200}?), release (\d{1,9})")
_NO_ANSWER = re.compile(r"(?i)[-–—]+|\.\.\.|…|blank|no answer")
_ABSENT = re.compile(r"(?i)abs\.?|absent(?: \(.*\))?")
WITHDRAW = "withdraw"  # typed in a cell, to take back its points or an otherwise empty row
_NOT_A_STUDENT = re.compile(
    r"(?i)(?:class )?(?:totals?|sum|count|mean|average|median|max|maximum|min|points|marks|out of"
    r"|key|example|e\.g|notes?)\b"
)
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
# What a spreadsheet makes of 1/2, 3-4, 1.5 or -x, in a cell that is not formatted as text.
_MANGLED = re.compile(
    rf"(?i)\d\d?(?:-|\. ?){_MONTH}(?:-\d+)?|{_MONTH}[- ]\d\d|\d\d?:\d\d:\d\d.*|\d+ days?, \d+:.*"
    r"|\d{4}-\d\d-\d\d(?: [\d:.]+)?|\d\d?([/.])\d\d?\1(?:19|20)\d\d|\d\d/\d\d/\d\d"
    r"|#(?:[A-Z/0]+[?!]|N/A|#+)|Err:\d+"
)


@dataclass
class TypedRow:
    """All that the tables say of one student."""

    paper: Paper
    path: Path = Path()  # the first table with anything for them
    release: int = 0
    answers: dict[str, str] = field(default_factory=dict)  # by part; "" is one marked as blank
    points: dict[str, float] = field(default_factory=dict)
    covered: set[str] = field(default_factory=set)  # the parts that have a column
    withdrawn: set[str] = field(default_factory=set)  # the parts with WITHDRAW in a cell

    @property
    def source(self) -> str:
        return self.path.name

    @property
    def is_empty(self) -> bool:
        return not (self.answers or self.points)


@dataclass(frozen=True)
class ClassTables:
    rows: dict[str, TypedRow]  # by student
    paths: list[Path]  # those that were class tables
    notes: list[str]


def is_marked_from_paper(question: Question, part: str) -> bool:
    """Words, a drawing or code, for which a table takes points."""
    return part not in question.exercise.keyed or bool(question.variant.hidden_inputs(part))


def column_title(question: Question, part: str) -> str:
    return question.variable(part) + f" {POINTS}" * is_marked_from_paper(question, part)


def table_title(release: Release) -> str:
    return f"Answers to {release.name}, release {release.number}"


def read_class_tables(paths: Sequence[Path], release: Release) -> ClassTables:
    """Those among the paths that staff named. A student's own spreadsheet is never one."""
    reader, used = _Reader(release), []
    for path in paths:
        if (
            path.suffix.lower() in _SUFFIXES
            and path.is_file()
            and not _is_from_an_lms(path, release)
        ):
            sheets = [(sheet, headed(sheet)) for sheet in read_sheets(path, keep_lines=True)]
            if any(table for _, table in sheets):
                used.append(path)
                for sheet, table in sheets:
                    if table:
                        reader.read(table, path)
                    elif sheet.rows:
                        reader.notes.append(f"{sheet.place} names no part, and was not read.")
            elif len(paths) == 1:  # beside other files, it may be the data
                fix = "Head the columns as `export --to table` does."
                raise refusal("no column is named as a part is, such as q1_slope.", fix, path)
    if faults := [*reader.faults, *reader.missing_columns()]:
        more = [Fault(f"And {len(faults) - _MOST_FAULTS} more.")] * (len(faults) > _MOST_FAULTS)
        raise InputError(*faults[:_MOST_FAULTS], *more, Fault("Nothing was graded."))
    return ClassTables(reader.rows, used, reader.notes)


def _is_from_an_lms(path: Path, release: Release) -> bool:
    """A worksheet, or a student's file, as when `grade SET downloads/*` names every one."""
    course, names = release.course, path.absolute().parts[-2:]
    read = given_entries([path])[0].read
    if any(each.index(path.name, read, course.timezone) is not None for each in SYSTEMS.values()):
        return True
    uploads = (each.upload(name, course.timezone) for each in SYSTEMS.values() for name in names)
    is_upload = any(upload and upload.certain for upload in uploads)
    return is_upload or bool(Owners(course.students).of_path(names[1:], None, names[:1]).student)


class _Reader:
    def __init__(self, release: Release) -> None:
        self.release = release
        self.rows: dict[str, TypedRow] = {}
        self.faults: list[Fault] = []
        self.notes: list[str] = []
        self._first: dict[tuple[str, str, bool], tuple[str, object]] = {}  # a place and its value

    def read(self, found: HeadedTable, path: Path) -> None:
        table, title = found.table, _TITLE.search(found.above)
        if title and title[1] != self.release.name:
            cause = f"this table is for {title[1]}, not {self.release.name}."
            return self._fault(found, found.line, cause, "If it is, correct its title.")
        if not found.facts.keys() & ID_FACTS:
            return self._fault(found, found.line, "no column has the ids.", 'Head that one "id".')
        rows = list(self._students_rows(found))
        parts = [self._parts(found, typed.paper) for _, typed in rows]
        known = {column for each in parts for column in each}
        has_commas = has_decimal_commas([undefuse(r[c.position]) for r, _ in rows for c in known])
        for (row, typed), own in zip(rows, parts, strict=True):
            typed.covered |= {name for column, name in own.items() if not column.is_for_points}
            for column in sorted(known, key=lambda each: each.position):
                if (text := undefuse(row[column.position])) and not _ABSENT.fullmatch(text):
                    if has_commas and has_a_point(text):
                        cause = f'"{text}" has a point, in a table with decimal commas.'
                        fix = "Write it with a comma, or with no separator for thousands."
                        self._fault(found, row.number, cause, fix)
                    text = with_points(text) if has_commas else text
                    self._take(found, row, typed, column, own.get(column), text)
            if not typed.is_empty and not typed.source:
                typed.path = path
                typed.release = int(title[2]) if title else self.release.number
        for column in found.columns:
            if column.title and column not in known and any(r[column.position] for r, _ in rows):
                fix = did_you_mean(column.part, {n for _, t in rows for n in t.paper.variables})
                cause = f'the column "{column.title}" names no part, and was not read.'
                self.notes.append(f"{table.place}: {cause} {fix}".strip())
        self._check_widths(found, [row for row, _ in rows])

    def missing_columns(self) -> Iterator[Fault]:
        """A part with no column may have been answered, so it cannot be taken as blank."""
        missing: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for typed in self.rows.values():
            for name, (question, part) in () if typed.is_empty else typed.paper.parts.items():
                is_needed = question.weights[part] and name not in {*typed.covered, *typed.points}
                if is_needed and not is_marked_from_paper(question, part):
                    missing[typed.source][name] = None
        for source, names in missing.items():
            fix = "Correct the heading, add an empty column, or name the table that has it too."
            yield Fault(f"there is no column for {', '.join(names)}.", fix, source)
        if missing:
            yield from map(Fault, self.notes)

    def _students_rows(self, found: HeadedTable) -> Iterator[tuple[Row, TypedRow]]:
        directory, issued = Directory(self.release.course.students), self.release.student_ids()
        places = [found.facts[fact] for fact in ID_FACTS if fact in found.facts]
        answers = [column.position for column in found.columns if column.seems_a_part]
        is_at_the_top = True
        for row in found.table.rows:
            ids = [bare_id(undefuse(row[place])).lstrip("'") for place in places if row[place]]
            name = " ".join(
                filter(None, (row[found.facts.get(f)] for f in ("name", "first", "last")))
            )
            student = next(filter(None, (_find(directory, each) for each in ids)), None)
            is_filled = any(row[place] for place in answers)
            if (
                student
                and is_filled
                and student not in (named := directory.named(name) or [student])
            ):
                cause = f"the id is that of {student.name}, but the name is that of {named[0].id}."
                self._fault(found, row.number, cause, "Correct one of them.")
            elif student and student.id in issued:
                if student.id not in self.rows:
                    self.rows[student.id] = TypedRow(self.release.paper(student))
                yield row, self.rows[student.id]
            elif student and is_filled:
                fix = "They have no numbers of their own to be marked against."
                self._fault(found, row.number, f"{student.id} was not issued this set.", fix)
            elif is_filled and not _is_remark(found, row, is_at_the_top and not (ids or name)):
                cause = f'no student has the id "{ids[0]}".' if ids else "this row has no id."
                fix = did_you_mean("".join(ids[:1]), directory.by_id, "Use the id in roster.csv.")
                self._fault(found, row.number, cause, fix)
            is_at_the_top &= not student

    def _parts(self, found: HeadedTable, paper: Paper) -> dict[Column, str]:
        names = PartNames(paper)
        return {column: name for column in found.columns if (name := names.find(column.part))}

    def _take(
        self,
        found: HeadedTable,
        row: Row,
        typed: TypedRow,
        column: Column,
        name: str | None,
        text: str,
    ) -> None:
        student, is_blank = typed.paper.student.id, bool(_NO_ANSWER.fullmatch(text))
        cell = f"{column_letters(column.position)}{row.number}"

        def fault(cause: str, fix: str) -> None:
            self._fault(found, row.number, f'{cell} ({student}) has "{text[:40]}", {cause}.', fix)

        if name is None:
            if not is_blank:
                fault(f"but their paper has no {column.part}", "Check the row and the column.")
            return
        if text.lower() == WITHDRAW:
            return typed.withdrawn.add(name)
        if _MANGLED.fullmatch(text):
            fix = "Format the cell as text, and type it again."
            return fault("which a spreadsheet made of what was typed", fix)
        question, part = typed.paper.parts[name]
        value: float | str
        if column.is_for_points:
            given, most = python_number(text.replace(",", ".")), question.weights[part]
            given = 0 if is_blank else given
            if given is None or not 0 <= given <= most + 0.005:  # as paper rounds it
                return fault(f"which is not from 0 to {points(most)} {POINTS}", "Correct it.")
            whose = self.release.groups.owner(student)  # a group has one mark
            value = typed.points[name] = min(given, most)
        else:
            whose, value = student, "" if is_blank else text
            typed.answers[name] = value
        place = f"{cell} of {found.table.place}"
        first, then = self._first.setdefault((whose, name, column.is_for_points), (place, value))
        if value != then:
            fault(f"but {first} says otherwise of {name}", "Keep one of them.")

    def _check_widths(self, found: HeadedTable, rows: list[Row]) -> None:
        """In a CSV that is typed by hand, a comma in an answer moves all that follows it."""
        header, widths = found.table.header, Counter(len(row.cells) for row in rows)
        usual = max([len(header), *(n for n, count in widths.items() if 2 * count > len(rows) > 2)])
        for row in rows:
            loose = [
                at for at, cell in enumerate(row.cells) if cell and not any(header[at : at + 1])
            ]
            if loose := [at for at in loose if at > min(found.facts.values())]:
                cause = f"{column_letters(loose[0])}{row.number} is in a column with no heading."
            elif len(row.cells) > usual:
                cause = "this row has more cells than the heading."
            else:
                continue
            fix = "Head the column, or empty it. In a CSV, put an answer with commas in quotes."
            self._fault(found, row.number, cause, fix)

    def _fault(self, found: HeadedTable, line: int, cause: str, fix: str) -> None:
        self.faults.append(Fault(cause, fix, found.table.place, line))


def _find(directory: Directory, given: str) -> Student | None:
    person = Person(email=given) if "@" in given else Person(keys={"username": given})
    return directory.with_id(given) or directory.find(person)


def _is_remark(found: HeadedTable, row: Row, may_be_a_heading: bool) -> bool:
    """More of the heading, the heading again, or a total."""
    is_repeated = any(row[at] == found.table.header[at] for at in found.facts.values())
    first = next(filter(None, row.cells))
    return may_be_a_heading or is_repeated or bool(_NOT_A_STUDENT.match(first))
