from datetime import datetime

import pytest

from econgrader import lms
from econgrader.base.errors import InputError
from econgrader.course.roster import read_roster
from econgrader.lms.systems import SYSTEMS
from econgrader.students.student import Student
from lms.exports import BLACKBOARD, CANVAS, EXPORTS, MOODLE
from lms.filling import fill, written
from submissions.handins import (
    ADA,
    CLASS,
    OTHER_SAM,
    SAM,
    ZOE,
    ZONE,
    gather,
    notebook,
    save,
    zipped,
)

DOWNLOADS = {
    "canvas": [
        "exampleada_1001_90001_week05.ipynb",
        "osamplezoë_LATE_1002_90002_week05-1.ipynb",
        "placeholdersam_1003_90003_week_5_2026 (1).ipynb",
    ],
    "moodle": [
        "Ada Example_51_assignsubmission_file/week05.ipynb",
        "Zoë OSample_52_assignsubmission_file_/week05.ipynb",
        "Sam Placeholder_53_assignsubmission_file_week_5.ipynb",
    ],
    "blackboard": [
        "Week 5_aexample_attempt_2026-03-02-16-05-00_week05.ipynb",
        "Week 5_zosample_attempt_2026-03-03-09-30-00_week05.ipynb",
        "Week 5_splace_attempt_2026-03-02-12-00-00_week05.ipynb",
    ],
    "brightspace": [
        "41-6002 - Ada Example - Mar 2, 2026 405 PM/week05.ipynb",
        "42-6002 - Zoe\u0308 O'Sample - Mar 3, 2026 930 AM - week05.ipynb",
        "43-6002 - Sam Placeholder - Mar 2, 2026 1200 PM/week05.ipynb",
    ],
}
UPLOADS = {
    "canvas": [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 5 (7002)",
        '"Example, Ada",1001,00012345,aexample,A,17.50',
        '"O\'Sample, Zoë",1002,00012346,zosample,A,6.67',
        '"Placeholder, Sam",1003,00012347,splace,B,0.00',
    ],
    "moodle": [
        "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,"
        "Grade can be changed,Last modified (submission),Last modified (grade)",
        "Participant 51,Ada Example,00012345,aexample@example.edu,Submitted,17.50,20.00,Yes,"
        '"Monday, 2 March 2026, 4:05 PM",-',
        "Participant 52,Zoë O'Sample,00012346,zosample@example.edu,Submitted,6.67,20.00,Yes,"
        '"Tuesday, 3 March 2026, 9:30 AM",-',
        "Participant 53,Sam Placeholder,00012347,splace@example.edu,Submitted,0.00,20.00,Yes,"
        '"Monday, 2 March 2026, 12:00 PM",-',
    ],
    "blackboard": [
        '"Last Name","First Name","Username","Student ID","Week 5 [Total Pts: 20 Score] |88"',
        '"Example","Ada","aexample","00012345","17.50"',
        '"O\'Sample","Zoë","zosample","00012346","6.67"',
        '"Placeholder","Sam","splace","00012347","0.00"',
    ],
    "brightspace": [
        "OrgDefinedId,Username,Week 5 Points Grade,End-of-Line Indicator",
        "#00012345,#aexample,17.50,#",
        "#00012346,#zosample,6.67,#",
        "#00012347,#splace,0.00,#",
    ],
}


@pytest.mark.parametrize("typed_roster", [False, True])
@pytest.mark.parametrize("system", EXPORTS)
def test_roster_to_download_to_upload(tmp_path, system, typed_roster):
    books = map(notebook, [None, ADA, SAM])  # no stamp, a classmate's notebook, and a namesake's
    download = zipped(dict(zip(DOWNLOADS[system], books, strict=True)))
    export, archive = save(tmp_path, {"export.csv": EXPORTS[system], "download.zip": download})
    roster = CLASS if typed_roster else read_roster(export)

    results = gather([archive, export] if system == "moodle" else [archive], roster)
    due = datetime(2026, 3, 2, 17, tzinfo=ZONE)
    is_late = {r.student: r.submitted > due if r.submitted else r.late for r in results}
    assert is_late == {ADA: False, ZOE: True, SAM: False}
    assert {result.lms for result in results} == {system}

    filled = fill(tmp_path, system, EXPORTS[system], roster)
    assert written(tmp_path) == UPLOADS[system]
    assert (filled.filled, filled.left_out, filled.strangers) == ([ADA, ZOE, SAM], [OTHER_SAM], [])


def test_an_excused_student_stays_excused_and_an_unknown_one_is_reported(tmp_path):
    roster = [*CLASS, Student("9", "Not Enrolled")]
    filled = fill(tmp_path, "canvas", CANVAS, roster, {ADA: 1, ZOE: 1, "9": 1}, column="PS1")
    assert (filled.filled, filled.closed, filled.not_found) == ([ADA], [ZOE], ["9"])
    assert written(tmp_path)[1:] == ['"Example, Ada",1001,00012345,aexample,A,10.00']


def test_canvas_gets_back_its_semicolons_and_decimal_commas(tmp_path):
    text = "Student;ID;SIS Login ID;Section;week05 (1)\n  Points Possible;;;;1.000,00\n"
    fill(tmp_path, "canvas", text + "Example, Ada;1001;aexample;A;\n")
    assert written(tmp_path)[1] == "Example, Ada;1001;aexample;A;875,00"


def test_blackboards_xls_is_utf16_with_tabs_both_ways(tmp_path):
    text = BLACKBOARD.replace('","', '"\t"').encode("utf-16")
    fill(tmp_path, "blackboard", text, out="out.xls")
    lines = (tmp_path / "out.xls").read_text(encoding="utf-16").splitlines()
    assert lines == [line.replace(",", "\t") for line in UPLOADS["blackboard"]]


def test_with_no_shared_key_only_unique_names_are_filled(tmp_path):
    roster = [Student("a", "Ada Example"), Student("s", "Sam Placeholder")]
    filled = fill(tmp_path, "canvas", CANVAS, roster, {"a": 1, "s": 1})
    assert (filled.filled, filled.not_found) == (["a"], ["s"])


@pytest.mark.parametrize(
    ("system", "text", "message"),
    [
        (
            "canvas",
            CANVAS.replace("Week 5", "Week 50"),
            r'(?s)no column.*--column: "PS1", "Week 50"',
        ),
        ("canvas", CANVAS.replace("PS1", "week05"), r"(?s)several columns.*week05 \(7001\)"),
        ("canvas", CANVAS.replace("20.00", "0.00"), "no maximum"),
        ("moodle", MOODLE.split("Participant")[0] + "Participant 9,,,,,,20.00\n", "no row for any"),
        ("canvas", CANVAS.split('"Example')[0] + "Else,7,8,else,A,,,\n", r"no row.*Else \(8\)"),
        ("canvas", MOODLE, "comes from Moodle"),
        ("moodle", "id,name\n1,A\n", "grading worksheet"),
        ("blackboard", BLACKBOARD.replace("20 Score", "20 Percentage"), "no maximum in points"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_filled_is_refused(tmp_path, system, text, message):
    with pytest.raises(InputError, match=message):
        fill(tmp_path, system, text)
    assert not (tmp_path / "out.csv").exists()


def test_the_download_is_never_overwritten(tmp_path):
    with pytest.raises(InputError, match="own download"):
        fill(tmp_path, "canvas", CANVAS, out="in.csv")


def test_a_sorted_canvas_sheet_still_has_its_maximum(tmp_path):
    header, *rows = CANVAS.splitlines()
    fill(tmp_path, "canvas", "\n".join([header, *rows[2:], *rows[:2]]))
    assert written(tmp_path) == UPLOADS["canvas"]


def test_an_id_that_was_saved_as_a_float_goes_back_whole(tmp_path):
    fill(tmp_path, "canvas", CANVAS.replace(",1001,", ",1001.0,"))
    assert written(tmp_path) == UPLOADS["canvas"]


def test_each_system_takes_back_what_its_line_says():
    for name, system in SYSTEMS.items():
        own = vars(type(system))
        has = {"grades": "filled" in own, "files": "folder" in own or "reply_name" in own}
        assert (system.name, lms.TAKES[name]) == (name, tuple(filter(has.get, has)))
