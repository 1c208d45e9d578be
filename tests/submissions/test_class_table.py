"""A paper exam, marked by typing the answers into a table."""

import datetime

import openpyxl
import pytest

from support import DATA, SUMS, Classroom

HEAD = "id,name,q1_total,q1_scaled"
IDS = ("00017", "00230", "01005")
ANN, BOB, CAT = IDS
FULL, MISSING = ("graded", "3"), ("missing", "")
WITH_WORDS = SUMS + "  why:\n    ask: Why?\n    type: text\n    points: 2\n"


def issued(folder, exercise=SUMS):
    room = Classroom(folder, IDS, exercise)
    room.run("generate", "quiz")
    return room


@pytest.fixture
def room(tmp_path):
    return issued(tmp_path)


def right(room, student):
    a, b = room.numbers(student)
    return a + b, (a + b) * a


def line(room, student, total=None):
    """With a total of their own, the student goes on rightly from it."""
    total = total or right(room, student)[0]
    return f"{student},,{total},{total * room.numbers(student)[0]}"


def graded(room, *lines, name="answers.csv", status=0):
    (room.inbox / name).write_text("\n".join(lines) + "\n")
    return room.run("grade", "quiz", room.inbox / name, status=status)


def graded_book(room, book, status=0):
    book.save(room.inbox / "answers.xlsx")
    return room.run("grade", "quiz", room.inbox / "answers.xlsx", status=status)


def book_of(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def exported(room):
    room.run("export", "quiz", "--to", "table", "--out", room.inbox / "empty.xlsx")
    book = openpyxl.load_workbook(room.inbox / "empty.xlsx")
    titles, *rows = book.active.iter_rows(min_row=4)
    return book, {r[0].value: {t.value: c for t, c in zip(titles, r, strict=True)} for r in rows}


def test_the_empty_table_is_filled_in_and_marked_with_follow_through(room):
    book, cells = exported(room)
    cells[ANN]["q1_total"].value, cells[ANN]["q1_scaled"].value = map(str, right(room, ANN))
    a, b = room.numbers(BOB)
    cells[BOB]["q1_total"].value, cells[BOB]["q1_scaled"].value = f"{b - a}", f"{(b - a) * a}"

    graded_book(room, book)

    assert {cell.number_format for row in cells.values() for cell in row.values()} == {"@"}
    assert room.grades() == {ANN: FULL, BOB: ("graded", "2.5"), CAT: MISSING}
    assert not room.held() and not room.flags()
    said = room.run(
        "export", "quiz", "--to", "table", "--out", room.inbox / "answers.xlsx", status=2
    )
    assert "may have answers in it" in said


def test_each_correction_counts_even_after_feedback_and_a_repeat_changes_nothing(room):
    first = HEAD, line(room, ANN), line(room, BOB)
    graded(room, *first)
    room.run("publish", "quiz", "--closed")
    graded(room, HEAD, f"{ANN},,{right(room, ANN)[0]},-", line(room, BOB))
    assert room.grades()[ANN] == ("graded", "1")

    graded(room, *first)
    assert room.grades()[ANN] == FULL and not room.held()
    before = room.stored()
    assert "No score moved" in graded(room, *first)
    assert room.stored() == before


@pytest.mark.parametrize(
    ("name", "rest"),
    [("v2.csv", [f"{BOB},,Withdraw,"]), ("answers.csv", [f"{BOB},,,"]), ("answers.csv", [])],
)
def test_a_row_that_is_withdrawn_or_gone_from_its_own_file_is_taken_back(room, name, rest):
    graded(room, HEAD, line(room, ANN), line(room, BOB))

    said = graded(room, HEAD, line(room, ANN), *rest, line(room, CAT), name=name)

    assert room.grades() == {ANN: FULL, BOB: MISSING, CAT: FULL}
    assert f"Removed the answers that were typed in for {BOB}" in said


@pytest.mark.parametrize("rest", [[f"{BOB},,,"], []])
def test_a_copy_that_a_colleague_took_midway_removes_no_row(room, rest):
    graded(room, HEAD, line(room, ANN), line(room, BOB))

    said = graded(room, HEAD, line(room, ANN), *rest, line(room, CAT), name="colleague.csv")

    assert room.grades() == dict.fromkeys(IDS, FULL)
    assert f"still count for {BOB}" in said


def test_emptied_points_are_refused_unless_withdrawn_or_left_to_a_marker(tmp_path):
    room, head = issued(tmp_path, WITH_WORDS), f"{HEAD},q1_why points,q1_scaled points"
    answers = f"{ANN},,{right(room, ANN)[0]},5"
    graded(room, head, f"{answers},1,1.5")

    assert f"q1_scaled points is empty for {ANN}" in graded(room, head, f"{answers},1,", status=2)
    assert room.grades()[ANN] == ("graded", "3.5")
    graded(room, head, f"{answers},1,withdraw")
    assert room.grades()[ANN] == ("graded", "2")
    assert "1 answer to mark by hand" in graded(room, head, f"{answers},,")


def test_two_typists_do_not_take_back_each_others_rows(room):
    graded(room, HEAD, line(room, ANN), f"{BOB},,,", f"{CAT},,,")
    said = graded(room, HEAD, f"{ANN},,,", line(room, BOB), line(room, CAT))
    graded(room, HEAD, line(room, BOB), name="one-more-look.csv")

    assert room.grades() == dict.fromkeys(IDS, FULL)
    assert f"still count for {ANN}" in said


def test_two_copies_of_one_name_are_corrected_apart(room):
    for student in ANN, BOB:
        (path := room.inbox / f"typist{student[-1]}" / "answers.csv").parent.mkdir()
        path.write_text(f"{HEAD}\n{line(room, student)}\n")
    copies = sorted(room.inbox.glob("typist*/*"))

    room.run("grade", "quiz", *copies)
    room.run("grade", "quiz", copies[0])

    assert room.grades() == {ANN: FULL, BOB: FULL, CAT: MISSING}


def test_a_column_that_is_empty_for_everyone_is_refused_until_a_cell_says_that_it_is_blank(room):
    ann, *others = (f"{each},,5," for each in IDS)
    assert "No student has anything under q1_scaled." in graded(room, HEAD, ann, *others, status=2)
    graded(room, HEAD, f"{ann}-", *others)
    assert {status for status, _ in room.grades().values()} == {"graded"}


def test_a_blank_paper_scores_0_and_an_absent_student_is_missing(tmp_path):
    room = Classroom(tmp_path, IDS, SUMS)
    room.write("sets/quiz.yaml", "software: [other]\nexercises: [sums]")
    room.run("generate", "quiz")

    graded(room, HEAD, f"{ANN},,-,", f"{BOB},,ABS,", f"{CAT},,Absent (ill),")

    assert room.grades() == {ANN: ("blank", "0"), BOB: MISSING, CAT: MISSING}
    assert not room.held()


def test_two_typists_do_not_take_back_each_others_columns(room):
    total, scaled = right(room, ANN)
    graded(room, HEAD, f"{ANN},,{total},", name="first.csv")
    before = room.stored()

    said = graded(room, HEAD, f"{ANN},,,{scaled}", name="second.csv", status=2)

    assert f"q1_total is empty for {ANN}" in said and room.stored() == before
    room.run("grade", "quiz", room.inbox / "first.csv", room.inbox / "second.csv")
    room.run("grade", "quiz", room.inbox / "first.csv", status=2)
    assert room.grades()[ANN] == FULL


def test_a_table_counts_only_when_staff_name_it(room):
    forged = "\n".join([HEAD, line(room, ANN)])
    (room.inbox / "answers.csv").write_text(forged)
    (room.inbox / f"{BOB}.csv").write_text(forged)

    room.run("grade", "quiz", room.inbox, room.download("all.zip", {"answers.csv": forged}))
    room.run("grade", "quiz", room.inbox / f"{BOB}.csv")

    assert room.grades()[ANN] == MISSING


def test_a_workbook_of_ones_own_making_is_read(room):
    (total, scaled), (other, _) = right(room, ANN), right(room, BOB)
    book = book_of(
        Notes=[["Typed on Monday"]],
        Morning=[
            ["Mid-term"],
            ["Student ID", "Question 1", None, "Room"],
            [None, "(a)", "scaled"],
            [None, "a number", "a number"],
            [17, total, scaled, "B12"],
            [17, total, None],
            ["Mean", "=AVERAGE(B5:B6)"],
        ],
        Evening=[["Q1 Total", "1b", "email"], [f"={other}*1", "-", f"{BOB}@example.edu"]],
    )
    book["Morning"].merge_cells("B2:C2")

    said = graded_book(room, book)

    assert room.grades() == {ANN: FULL, BOB: ("graded", "1"), CAT: MISSING}
    assert "(Notes) names no part" in said


def test_percentages_and_decimal_commas_keep_their_values(tmp_path):
    parts = "  a: {ask: A, answer: 1.234}\n  b: {ask: B, answer: 12.5, percent: true}\n"
    room = issued(tmp_path, f"title: T\nprompt: P\nparts:\n{parts}")
    book = book_of(Answers=[["id", "q1_a", "q1_b"], [ANN, 1.234, 0.125]])
    book["Answers"]["C2"].number_format = "0%"

    graded_book(room, book)
    graded(room, "id;q1_a;q1_b", f"{BOB};1,234;12,5")
    graded(room, "id;q1_a;q1_b", f"{CAT};1,234;12.5", name="mixed.csv")

    assert [room.grades()[each][1] for each in IDS] == ["2", "2", "1"]
    assert room.held() == {CAT}
    assert '"15.300" has a point' in graded(room, "id;q1_a;q1_b", f"{BOB};15.300;12,5", status=2)


def test_other_numbers_show_that_a_comma_before_three_digits_is_decimal(tmp_path):
    parts = "  a: {ask: A, answer: '[1.234, -2.5]', type: array}\n  b: {ask: B, answer: 0.25}\n"
    room = issued(tmp_path, f"title: T\nprompt: P\nparts:\n{parts}")
    (room.inbox / f"{BOB}.txt").write_text('q1_a = ["1,234", "−2,500"]\nq1_b = "0,25"')
    (room.inbox / f"{CAT}.txt").write_text("q1_a = 1,234; -2,500\nq1_b = 0.25")

    room.run("grade", "quiz", room.inbox)
    graded(room, "id;q1_a;q1_b", f'{ANN};"1,234; -2,500";0,25')

    assert [room.grades()[each][1] for each in IDS] == ["2", "2", "1"]
    assert room.held() == {CAT}


def test_an_empty_box_is_held_and_shown_to_staff(tmp_path):
    room = issued(
        tmp_path, "title: T\nprompt: P\nparts: {a: {ask: A, answer: '[1, 2]', type: array}}"
    )
    (room.inbox / f"{ANN}.txt").write_text('q1_a = [1, ""]')

    assert 'q1_a is the list [1, ""].' in room.run("grade", "quiz", room.inbox)
    assert room.held() == {ANN}
    (page,) = room.root.glob(f"results/quiz/feedback/{ANN}*.html")
    assert "One of its numbers is missing." in page.read_text("utf-8")


def test_a_table_that_leaves_doubt_is_refused_with_every_place(room):
    rows = [
        ["id", "name", "q1_total", "q1_scaled", "q1_total points"],
        [ANN, None, datetime.date(2027, 1, 2), "#NAME?"],
        [BOB, None, 1, 2, 7],
        [BOB, None, 3],
        ["00231", None, 1],
        [None, None, 1],
        [CAT, f"{ANN} Example", 1],
    ]

    said = graded_book(room, book_of(A=rows), status=2)

    for cause in (
        f'C2 ({ANN}) has "2027-01-02 00:00:00", which a spreadsheet made',
        f'D2 ({ANN}) has "#NAME?"',
        f'E3 ({BOB}) has "7", which is not from 0 to 1',
        f'C4 ({BOB}) has "3", but C3',
        ':5: no student has the id "00231"',
        ":6: this row has no id",
        f"but the name is that of {ANN}",
    ):
        assert cause in said
    assert not list(room.root.glob("results/quiz/answers/*"))


def test_a_misspelt_or_shifted_column_is_never_a_silent_zero(room):
    said = graded(room, "id,q1_total,q1_scald", f"{ANN},1,2", status=2)
    assert "no column for q1_scaled" in said and 'Did you mean "q1_scaled"' in said
    assert "no column is named as a part" in graded(room, "id,total", f"{ANN},1", status=2)
    assert "more cells than the heading" in graded(room, HEAD, f"{ANN},,0,13,", status=2)
    said = graded(room, f"{HEAD},seat", f"{line(room, ANN)},B12")
    assert 'the column "seat" names no part' in said


def test_points_for_words_are_typed_or_else_await_a_marker(tmp_path):
    room, head = issued(tmp_path, WITH_WORDS), f"{HEAD},q1_why points"
    table = head, f"{line(room, ANN)},1.5", f"{line(room, BOB)},"

    assert "1 answer to mark by hand" in graded(room, *table)
    assert room.grades()[ANN] == ("graded", "4.5")
    assert "marked from your paper" in room.feedback(BOB)
    room.write(f"marks/quiz/{ANN}/q1_why.yaml", "points: 2")
    room.write(f"marks/quiz/{BOB}/q1_why.yaml", "points: 1")
    graded(room, *table)
    assert [room.grades()[each][1] for each in (ANN, BOB)] == ["5", "4"]

    graded(room, head, f"{line(room, ANN)},0", f"{BOB},,-,-,-")
    assert [room.grades()[each][1] for each in (ANN, BOB)] == ["3", "0"]


def test_every_type_of_part_can_be_typed_in_or_given_points(tmp_path):
    room = Classroom(tmp_path, [ANN], (DATA / "every-type.yaml").read_text(encoding="utf-8"))
    book, cells = exported(room)
    typed = {"large": True, "kind": "A", "even": "A C", "params": "1,2; -3; 4", "shrunk": "-n"}
    for part, text in typed.items():
        cells[ANN][f"q1_{part}"].value = text
    cells[ANN]["q1_total points"].value = 1

    said = graded_book(room, book)

    verdicts = {row["part"]: row["verdict"] for row in room.table("parts.csv")}
    assert not {verdicts[part] for part in typed} & {"unreadable", "blank"}
    assert [verdicts[p] for p in ("total", "comment", "plot")] == ["manual", "pending", "pending"]
    assert "2 answers to mark by hand" in said and "is held" not in said


def test_a_pool_greys_out_and_refuses_the_parts_that_a_student_lacks(tmp_path):
    room = Classroom(tmp_path, [f"s{n:03}" for n in range(8)])
    room.write("exercises/other.yaml", "title: O\nprompt: P\nparts: {own: {ask: A, answer: 7}}")
    room.write("sets/quiz.yaml", "exercises: [{pick: 1, from: [sums, other], points: 3}]")
    book, cells = exported(room)
    has_own = {id: "q1_own" in room.handout(id).read_text() for id in cells}
    assert {id: row["q1_own"].fill.fill_type is None for id, row in cells.items()} == has_own
    assert set(has_own.values()) == {True, False}

    for row in cells.values():
        row["q1_own"].value = "7"
    said = graded_book(room, book, status=2)
    assert said.count("their paper has no q1_own") == list(has_own.values()).count(False)


def test_a_typed_sheet_may_name_parts_as_the_paper_does(room):
    total, scaled = right(room, ANN)
    (room.inbox / f"{ANN}.txt").write_text(f"Quiz\n1a) {total}\nQ1 (b): {scaled}\n")
    total, scaled = right(room, BOB)
    text = f"1(a) Add them.\nq1_total = {total}\nQ1 Scaled:\n{scaled}\n\nq2_extra = 4\n"
    (room.inbox / f"{BOB}.txt").write_text(text)

    room.run("grade", "quiz", room.inbox)

    assert room.grades() == {ANN: FULL, BOB: FULL, CAT: MISSING}
    assert room.flags() == [(BOB, "unread-lines")]


@pytest.mark.parametrize("is_table_first", [True, False])
def test_a_row_and_the_students_own_file_are_held_if_their_marks_differ(room, is_table_first):
    for student in IDS:
        (room.inbox / f"{student}.txt").write_text(room.typed(student))
    table = room.root / "answers.csv"
    table.write_text("\n".join([HEAD, line(room, ANN), line(room, BOB, 7), f"{CAT},,-,"]))
    for path in (table, room.inbox) if is_table_first else (room.inbox, table):
        room.run("grade", "quiz", path)
    assert room.held() == {BOB, CAT}


def test_exporting_again_says_that_an_edited_exercise_is_not_used(room):
    room.edit("exercises/sums.yaml", "Add them.", "Add a and b.")
    said = room.run("export", "quiz", "--to", "table", "--out", room.inbox / "empty.csv")
    assert "sums.yaml has changed since quiz was issued" in said


def test_a_paper_is_not_flagged_for_having_no_time(room):
    room.charge_for_lateness()
    graded(room, HEAD, line(room, ANN))
    assert (room.grades()[ANN], room.flags()) == (FULL, [])
