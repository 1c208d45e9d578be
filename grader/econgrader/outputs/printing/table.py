"""`table`: an empty class table, into which staff type the answers from paper."""

import io
from dataclasses import dataclass, field

from econgrader.answers.fields import Boxes, Options
from econgrader.answers.part import PartVariant
from econgrader.base.errors import refusal, short
from econgrader.base.files import write
from econgrader.base.part_name import PartName
from econgrader.base.tables import column_letters, write_csv
from econgrader.course.paper import Paper
from econgrader.course.release import Release
from econgrader.handouts.issuing import issue_to_the_rest
from econgrader.outputs import Exported, Request
from econgrader.submissions.class_table import column_title, is_marked_from_paper, table_title
from econgrader.text.templates import counted, points

_HOW_TO_TYPE = (
    "Type what the student wrote. Leave a cell empty if they gave no answer, and the whole row "
    "if they were absent. A grey cell is not on their paper."
)
_TOP = 4  # rows: the title, how to type, what each column takes, and its name


@dataclass
class _Column:
    hints: dict[str, str] = field(default_factory=dict)  # by exercise, since a pool has several
    students: set[str] = field(default_factory=set)


def export(request: Request) -> Exported:
    out, course = request.out, request.course
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise refusal("a table is an .xlsx or a .csv file.", "Write --out answers.xlsx.", out)
    if out.exists():
        fix = "Give another name, or delete it."
        raise refusal("this file exists, and may have answers in it.", fix, out)
    notes = issue_to_the_rest(course, request.name, request.progress)
    release = Release(course, request.name)
    columns: dict[str, _Column] = {}
    for student in release.students:
        _add_columns(release.paper(student), columns)
    columns = dict(sorted(columns.items(), key=lambda each: PartName(each[0].split()[0]).question))
    if out.suffix.lower() == ".csv":
        rows = ([each.id, each.name, *[""] * len(columns)] for each in release.students)
        write_csv(out, ["id", "name", *columns], rows)
    else:
        write(out, _workbook(release, columns))
    then = f"Type the answers in, then run: econgrader grade {release.name} {short(out)}"
    summary = f"Wrote a table for {counted(len(release.students), 'student')} to {short(out)}."
    return Exported(summary, [*notes, then])


def _add_columns(paper: Paper, columns: dict[str, _Column]) -> None:
    for question, part in paper.parts.values():
        column = columns.setdefault(column_title(question, part), _Column())
        column.students.add(paper.student.id)
        if question.exercise.id not in column.hints:
            hint = f"0 to {points(question.weights[part])}"
            if not is_marked_from_paper(question, part):
                hint = _hint(question.variant.parts[part])
            column.hints[question.exercise.id] = f"{question.number} {question.label(part)}: {hint}"


def _hint(posed: PartVariant[object]) -> str:
    match posed.field:
        case Boxes(shape=(_,)):
            return "numbers, as 1.2; 3.4"
        case Boxes(shape=(_, _)):
            return "rows, as 1 2; 3 4"
        case Options(takes_several=True):
            return "letters, as A C"
    return " or ".join(posed.words_on_paper.values()) or posed.noun


def _workbook(release: Release, columns: dict[str, _Column]) -> bytes:
    """Every cell is formatted as text, or Excel would make a date of 1/2 and a formula of -x."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font, PatternFill

    book = openpyxl.Workbook()
    sheet, grey = book.active, PatternFill("solid", fgColor="BFBFBF")
    sheet.title, sheet.freeze_panes = "Answers", f"C{_TOP + 1}"
    sheet.append([table_title(release)])
    sheet.append([_HOW_TO_TYPE])
    sheet.append(
        [None, None, *("\n".join(dict.fromkeys(c.hints.values())) for c in columns.values())]
    )
    sheet.append(["id", "name", *columns])
    for cell in (sheet["A1"], *sheet[_TOP]):
        cell.font = Font(name="Calibri", bold=True)
    for cell in sheet[_TOP - 1]:
        cell.font = Font(name="Calibri", size=9, color="595959")
        cell.alignment = Alignment(wrap_text=True)
    students = release.students
    for row, student in enumerate(students, _TOP + 1):
        for at, words in enumerate((student.id, student.name), 1):
            cell = sheet.cell(row, at, ILLEGAL_CHARACTERS_RE.sub(" ", words))
            cell.data_type, cell.number_format = "s", "@"  # even if it starts with =
        for at, column in enumerate(columns.values(), 3):
            cell = sheet.cell(row, at)
            cell.number_format = "@"
            if student.id not in column.students:
                cell.fill = grey
    widths = [max(len(each.id) for each in students), 22, *(max(16, len(x)) for x in columns)]
    for at, width in enumerate(widths):
        dimensions = sheet.column_dimensions[column_letters(at)]
        dimensions.width, dimensions.number_format = width + 3, "@"
    book.save(packed := io.BytesIO())
    return packed.getvalue()
