import csv
import io
from datetime import datetime

import openpyxl
import pytest

from econgrader.lms.moodle import Moodle
from lms.exports import MOODLE
from lms.filling import fill, written
from submissions.handins import ADA, SAM, ZOE, ZONE, gather, notebook, save, zipped

DOWNLOAD = zipped(
    {
        f"{who}_assignsubmission_file/a.ipynb": notebook()
        for who in ("Ada Example_51", "Zoë OSample_52", "Sam Placeholder_53")
    }
)
ROWS = list(csv.reader(io.StringIO(MOODLE.lstrip("\ufeff"))))
MONDAY, FRIDAY = "Monday, 2 March 2026, 5:00 PM", "Friday, 6 March 2026, 9:00 AM"


def march(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=ZONE)


def text(rows, **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows(rows)
    return out.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def adas_upload(status="Submitted for grading", due="", submitted=MONDAY):
    header = ["Identifier", "Status", "Due date", "Grade", "Last modified (submission)"]
    row = ["Participant 51", status, due, "", submitted]
    data = text([[*header, "Last modified (grade)"], row]).encode()
    return Moodle().index("w.csv", lambda most: data[:most], ZONE)["51"]


SAVED = {
    "title.csv": text([["Week 5, Spring"], [], *ROWS]),
    "moved.csv": text(row[::-1] for row in ROWS),
    "upper.CSV": MOODLE.upper(),
    "semicolons.csv": text(ROWS, delimiter=";"),
    "unicode.txt": text(ROWS, delimiter="\t").encode("utf-16"),
    "book.xlsx": workbook([["Week 5"], *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_worksheet_gives_its_times_and_takes_grades_however_it_was_saved(tmp_path, name):
    found = gather(save(tmp_path, {name: SAVED[name], "d.zip": DOWNLOAD}))
    times = {each.student: each.submitted for each in found}
    assert times == {ADA: march(2, 16, 5), ZOE: march(3, 9, 30), SAM: march(2, 12)}

    fill(tmp_path, "moodle", SAVED[name])
    rows = list(csv.DictReader(written(tmp_path)))
    grades = {row["Identifier"].title(): row["Grade"] for row in rows}
    assert grades == {"Participant 51": "17.50", "Participant 52": "6.67", "Participant 53": "0.00"}
    assert rows[0]["Last modified (grade)"] == "-"


# The wordings are those of mod/assign/gradingtable.php and its English strings.
@pytest.mark.parametrize(
    ("status", "due_date", "due"),
    [
        ("Submitted for grading - 3 mins late -  - ", "", None),
        ("Submitted for grading", FRIDAY, march(6, 9)),
        (f"Submitted for grading - Extension granted until: {FRIDAY}", "", march(6, 9)),
        (f"Submitted for grading - Graded - Extension granted until: {FRIDAY} -  - ", MONDAY, march(6, 9)),
    ],
)  # fmt: skip
def test_a_students_due_date_is_their_extension_or_else_their_override(status, due_date, due):
    upload = adas_upload(status, due_date)
    assert (upload.due, upload.submitted, upload.is_draft) == (due, march(2, 17), False)


def test_a_draft_is_told_from_a_submission():
    assert adas_upload("Draft (not submitted) - 2 days late").is_draft


@pytest.mark.parametrize("cell", ["submitted", "due"])
def test_a_date_that_could_be_either_month_leaves_the_time_unknown(cell):
    upload = adas_upload(**{cell: "02/03/2026 16:05"})
    assert (upload.system, upload.submitted) == ("moodle", None)


@pytest.mark.parametrize("order", [1, -1])
def test_two_worksheets_give_a_time_only_where_they_do_not_disagree(tmp_path, order):
    other = MOODLE.replace("9:30 AM", "11:30 AM").replace('"Monday, 2 March 2026, 4:05 PM"', "-")
    files = save(tmp_path, {"a.csv": MOODLE, "b.csv": other, "d.zip": DOWNLOAD})
    times = {each.student: each.submitted for each in gather(files[::order])}
    assert times == {ADA: march(2, 16, 5), ZOE: None, SAM: march(2, 12)}


def test_a_damaged_workbook_of_data_stops_nothing(tmp_path):
    save(tmp_path, {"data.xlsx": b"PK\x03\x04", "a.ipynb": notebook(ADA)})
    assert [each.student for each in gather([tmp_path])] == [ADA]
