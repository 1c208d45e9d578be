import json
import zipfile
from datetime import UTC, datetime

import pytest

from econgrader.base.errors import InputError
from econgrader.sandbox.limits import Limits
from econgrader.students.student import Student
from econgrader.submissions import collect
from lms.exports import MOODLE
from submissions.handins import (
    ADA,
    CLASS,
    OTHER_SAM,
    SAM,
    ZOE,
    ZONE,
    from_zip,
    gather,
    notebook,
    owners,
    save,
    zipped,
)

PDF = b"%PDF-1.7"
NUMBERED = [Student(id, f"Student {id}") for id in ("1", "05", "7", "2027", "a_b", "a_b_c")]


@pytest.mark.parametrize(
    ("name", "inside", "owner"),
    [
        ("week05 (1).ipynb", "7", "7"),
        ("week_05_1.ipynb", "7", "7"),
        ("week05 (1).ipynb", None, None),
        ("week05_2027_11_05T10_00_00_1.ipynb", "7", "7"),
        ("1.ipynb", "7", "1"),
        ("05 (1).ipynb", "7", "05"),
        ("1/week05.ipynb", "7", "1"),
        ("week05_A_B_C.ipynb", "7", "a_b_c"),
        ("a_b/a_b_c.ipynb", "7", "a_b"),
        ("a_b and a_b_c.ipynb", "7", None),
        ("a_b and a_b_c.ipynb", "a_b_c", "a_b_c"),
        ("week05.ipynb", "stranger", None),
    ],
)
def test_the_id_in_the_path_comes_before_the_one_inside(tmp_path, name, inside, owner):
    assert owners(from_zip(tmp_path, {name: notebook(inside)}, NUMBERED)) == [owner]


def test_a_folder_named_for_the_week_is_not_a_student(tmp_path):
    [file] = save(tmp_path, {"05/work.ipynb": notebook("7")})
    assert owners(gather([file.parent], NUMBERED)) == owners(gather([file], NUMBERED)) == ["7"]


def test_a_file_given_alone_belongs_to_its_folder(tmp_path):
    [found] = gather(save(tmp_path, {f"{ADA}/week05.ipynb": notebook(ZOE)}))
    assert (found.student, found.notebook.stamp.student, found.source) == (ADA, ZOE, "week05.ipynb")


def test_nested_zips_are_opened_and_junk_is_skipped(tmp_path):
    export = {"week05.ipynb": notebook(ADA), ".OTTER_LOG": b"\x80", "__zip_filename__": "x"}
    junk = {"__MACOSX/._a.ipynb": "x", ".ipynb_checkpoints/a.ipynb": notebook(ZOE)}
    [found] = from_zip(tmp_path, {"all.zip": zipped({"otter.zip": zipped(export)} | junk)})
    assert (found.student, found.source) == (ADA, "download.zip/all.zip/otter.zip/week05.ipynb")
    assert (found.submitted, found.lms) == (None, "")


def test_what_lies_beside_a_notebook_is_skipped(tmp_path):
    extras = {"a.py": "def q1_f(): return 1", "b.py": "x = 1", "data.csv": "1", "w.pdf": PDF}
    extras["a_data.zip"] = zipped({"data.csv": "1"})
    for folder in (ADA, "homework", "Ada Example_5501_assignsubmission_file"):
        entries = {"z.ipynb": notebook(ADA)} | extras
        results = from_zip(tmp_path, {f"{folder}/{name}": c for name, c in entries.items()})
        assert [result.source for result in results] == [f"download.zip/{folder}/z.ipynb"]


def test_a_script_of_answers_is_kept_beside_an_untouched_handout(tmp_path):
    entries = {f"{ADA}/a.ipynb": notebook(ADA, "q1_mean = ..."), f"{ADA}/a.py": "q1_mean = 4"}
    assert [result.notebook.answer_count for result in from_zip(tmp_path, entries)] == [0, 1]


def test_only_a_pdf_is_unreadable_and_a_stray_one_is_unmatched(tmp_path):
    entries = {f"{ADA}/a.csv": "1", f"{ADA}/b.pdf": PDF, "who.pdf": PDF, "z.ipynb": notebook(ZOE)}
    _, ada, stray = from_zip(tmp_path, entries)
    assert (ada.student, ada.problem) == (
        ADA,
        "it seems to be a PDF, not a notebook or an answer sheet",
    )
    assert "a PDF" in stray.reason


def test_a_missing_path_is_refused_before_anything_is_read(tmp_path):
    with pytest.raises(InputError, match=r"(?s)a\.zip.*no such file.*b\.zip"):
        collect([tmp_path / "a.zip", tmp_path / "b.zip"], CLASS, timezone=ZONE, limits=Limits())


def test_files_are_read_when_asked_for_and_only_once(tmp_path):
    first, second = save(tmp_path, {"a.ipynb": notebook(ADA), "b.ipynb": notebook(ZOE)})
    results = collect([tmp_path, first], CLASS, timezone=ZONE, limits=Limits())
    assert next(results).student == ADA
    second.write_bytes(notebook(SAM))
    assert owners(results) == [SAM]


def test_unsafe_entries_are_refused_by_name(tmp_path):
    link = zipfile.ZipInfo(f"{SAM}.ipynb")
    link.external_attr = 0o120777 << 16
    entries = {"../up.ipynb": notebook(ADA), link: "target", "z.ipynb": notebook(ZOE)}
    up, linked, honest = from_zip(tmp_path, entries)
    assert (up.source, up.notebook) == ("download.zip/../up.ipynb", None)
    assert "out of the zip" in up.reason
    assert "link" in linked.problem
    assert honest.notebook


def test_a_link_in_a_folder_is_not_followed(tmp_path):
    [target] = save(tmp_path, {"solution.ipynb": notebook(ADA)})
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / f"{ADA}.ipynb").symlink_to(target)
    [found] = gather([tmp_path / "in"])
    assert found.notebook is None
    assert "link" in found.problem


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a.ipynb", b" " * 2**21, "notebook_mb"),
        ("a.zip", zipped({f"{n}.ipynb": b" " * 2**20 for n in range(5)}), "archive_mb"),
        ("a.zip", zipped({f"{n}.ipynb": b"" for n in range(100)}), "archive_mb"),
        ("a.zip", zipped({"b.zip": zipped({"c.ipynb": notebook(ADA)})}), "archive_depth"),
    ],
    ids=["large", "unpacks large", "many files", "deep"],
)
def test_an_entry_past_a_limit_names_it_and_the_rest_is_read(tmp_path, name, content, limit):
    entries = {f"{ADA}/{name}": content, "z.zip": zipped({"z.ipynb": notebook(ZOE)})}
    ada, zoe = from_zip(tmp_path, entries, notebook_mb=1, archive_mb=4, archive_depth=2)
    assert limit in ada.problem
    assert zoe.notebook.stamp.student == ZOE


def test_the_uploader_owns_a_classmates_notebook_whatever_it_is_called(tmp_path):
    forged = zipped({"Zoë O'Sample_5502_assignsubmission_file/a.ipynb": notebook(ZOE)})
    entries = {
        f"exampleada_1001_90001_{ZOE}.ipynb": notebook(ZOE),
        "exampleada_1001_90002_x_zosample_attempt_2026-03-02-16-05-00_a.ipynb": notebook(ZOE),
        "exampleada_1001_90003_a.zip": forged,
    }
    assert owners(from_zip(tmp_path, entries)) == [ADA] * 3


def test_an_uploader_off_the_roster_does_not_replace_the_student_they_copied(tmp_path):
    [found] = from_zip(tmp_path, {"comerlate_1009_90001_a.ipynb": notebook(ADA)})
    assert "comerlate (1009) is not on the roster" in found.reason


def test_an_anonymous_upload_goes_by_the_student_inside(tmp_path):
    [found] = from_zip(tmp_path, {"LATE_anon_aB3xZ_90005_a.ipynb": notebook(ADA)})
    assert (found.student, found.late, found.lms) == (ADA, True, "canvas")


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ((SAM, OTHER_SAM), [SAM, OTHER_SAM]),
        ((SAM, SAM), [None, None]),
        ((ADA, None), [None, None]),
    ],
)
def test_namesakes_are_told_apart_only_by_their_own_notebooks(tmp_path, inside, expected):
    name = "4000{}-6002 - Sam Placeholder - Mar 2, 2026 405 PM/a.ipynb"
    entries = {name.format(n): notebook(student) for n, student in enumerate(inside)}
    assert owners(from_zip(tmp_path, entries)) == expected


def test_a_namesake_off_the_roster_does_not_take_the_students_place(tmp_path):
    name = "Ada Example_550{}_assignsubmission_file/a.ipynb"
    entries = {name.format(1): notebook("newcomer"), name.format(2): notebook(ADA)}
    assert owners(from_zip(tmp_path, entries)) == [None, ADA]


def test_each_blackboard_attempt_has_its_time_and_a_lone_receipt_is_unreadable(tmp_path):
    name = "Set_2_s_place2_attempt_2026-03-02-{}-05-00{}"
    entries = {name.format(hour, ".txt"): "Name: Sam" for hour in (16, 18)}
    early, late = from_zip(tmp_path, entries | {name.format(16, "_a.ipynb"): notebook()})
    assert (early.student, early.submitted) == (OTHER_SAM, datetime(2026, 3, 2, 21, 5, tzinfo=UTC))
    assert (late.student, late.submitted.hour) == (OTHER_SAM, 18)
    assert "receipt" in late.problem


@pytest.mark.parametrize("name", ["a.ipynb", f"Quiz_{ZOE}_attempt_2026-03-01-10-00-00_a.ipynb"])
def test_a_gradescope_export_gives_owner_and_time_whatever_the_files_name(tmp_path, name):
    metadata = (
        f"---\nsubmission_8:\n  :submitters:\n  - :name: A\n    :sid: {ADA}\n    :email:\n"
        "  :created_at: 2026-03-03 00:05:00.000000000 Z\n"
    )
    entries = {"x/submission_metadata.yml": metadata, f"x/submission_8/{name}": notebook(ZOE)}
    [found] = from_zip(tmp_path, entries)
    assert (found.student, found.lms) == (ADA, "gradescope")
    assert found.submitted == datetime(2026, 3, 3, 0, 5, tzinfo=UTC)


def test_a_gradescope_autograders_metadata_covers_the_submission(tmp_path):
    record = {"created_at": "2026-03-02T16:05:00.0-08:00", "users": [{"email": CLASS[0].email}]}
    files = {"submission_metadata.json": json.dumps(record), "a.ipynb": notebook(ZOE)}
    [found] = gather(save(tmp_path, files))
    assert (found.student, found.submitted) == (ADA, datetime(2026, 3, 3, 0, 5, tzinfo=UTC))


def test_bad_metadata_in_a_zip_is_reported_and_stops_nothing(tmp_path):
    entries = {"submission_metadata.yml": "[" * 200_000, "a.ipynb": notebook(ADA)}
    ada, metadata = from_zip(tmp_path, entries)
    assert ada.student == ADA
    assert "not metadata" in metadata.reason


def test_a_moodle_teams_number_is_not_taken_for_a_participants(tmp_path):
    download = zipped({"Team A_51_assignsubmission_file/a.ipynb": notebook()})
    assert owners(gather(save(tmp_path, {"w.csv": MOODLE, "d.zip": download}))) == [None]


def test_an_id_in_a_brightspace_name_tells_namesakes_apart(tmp_path):
    name = f"41-6002 - {SAM} - Sam Placeholder- 2 March, 2026 1605 - a.ipynb"
    [found] = from_zip(tmp_path, {name: notebook(OTHER_SAM)})
    assert (found.student, found.submitted) == (SAM, datetime(2026, 3, 2, 16, 5, tzinfo=ZONE))
