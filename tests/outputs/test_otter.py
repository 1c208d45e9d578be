import csv
import zipfile

import pytest

from outputs.notebooks import failures, run
from support import Classroom


def final_grades(room, *options):
    said = room.run("export", "quiz", "--to", "otter", "--out", room.root / "otter", *options)
    with (room.root / "otter" / "final_grades.csv").open(newline="") as file:
        return said, [[cell.removesuffix(".0") for cell in row] for row in csv.reader(file)]


def test_marks_take_the_shape_of_final_grades_and_missing_work_is_no_silent_zero(classroom):
    a, b = classroom.numbers("bob")
    classroom.hand_in("ann")
    classroom.hand_in("bob", total=b - a, scaled=-1)
    classroom.run("grade", "quiz", classroom.inbox)

    said, rows = final_grades(classroom)

    assert rows == [
        ["file", "q1", "total_points_earned", "percent_correct", "grading_status"],
        ["points-per-question", "3", "3", "1", "--"],
        ["ann.ipynb", "3", "3", "1", "Completed"],
        ["bob.ipynb", "0.5", "0.5", "0.1667", "Completed"],
    ]
    assert "cat" in said
    _, rows = final_grades(classroom, "--missing-as-zero")
    assert rows[-1] == ["cat.ipynb", "0", "0", "0", "missing"]


def test_results_of_an_ungraded_set_are_refused(classroom):
    said = classroom.run("export", "quiz", "--to", "otter", "--out", classroom.inbox, status=2)

    assert "econgrader grade quiz" in said


def test_a_handout_has_no_otter_unless_the_set_asks(classroom):
    assert "otter" not in classroom.handout("ann").read_text()


@pytest.fixture
def with_otter(tmp_path, monkeypatch):
    room = Classroom(tmp_path)
    room.write("sets/quiz.yaml", "otter: true\nexercises: [sums]")
    room.run("generate", "quiz")
    monkeypatch.chdir(room.inbox)
    return room


def test_a_handouts_check_knows_the_form_of_answers_and_not_their_keys(with_otter):
    variables = run(with_otter.hand_in("ann", "quiz.ipynb", total="[1, 2]", scaled="..."))

    (said,) = failures(variables).values()
    assert "q1_total: should be one finite number" in said
    assert "q1_scaled: not answered yet" in said
    assert failures(variables | {"q1_total": -1, "q1_scaled": -1}) == {}
    test = (with_otter.inbox / "tests/quiz/q1.py").read_text()
    run(with_otter.hand_in("bob", "quiz.ipynb"))
    assert (with_otter.inbox / "tests/quiz/q1.py").read_text() == test


def test_the_zip_that_a_handout_exports_is_graded_in_full(with_otter):
    run(with_otter.hand_in("ann", "quiz.ipynb"))
    (exported,) = with_otter.inbox.glob("*.zip")
    assert "quiz.ipynb" in zipfile.ZipFile(exported).namelist()

    with_otter.run("grade", "quiz", exported)

    assert with_otter.grades()["ann"] == ("graded", "3")
    assert "When your notebook ran" not in with_otter.feedback("ann")
