import csv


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
