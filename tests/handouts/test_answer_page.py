"""The answer page, filled in by a real browser and marked by `grade`."""

import base64
import io
import re

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from browsing import PHONE, faults
from econgrader.course.course import Course
from econgrader.course.release import Release
from support import DATA, SUMS, Classroom

ODD_DATA = """
title: Odd data
draw:
  unused: integer(1, 9)
let:
  data: |
    pd.DataFrame({"log wage": [0.1 + 0.2, 1 / 3, np.nan], "2nd": [1, 2, 2**40], "if": [True, False, True],
                  "_n": [1e-300, 2, 3], "town": ["Zürich", "a,b", "東京"]})
  endless: pd.Series([1.0, np.inf])
  rate: 0.0375
given: [data, endless, rate]
prompt: Some data.
parts:
  cov:
    ask: Give the matrix.
    type: array
    answer: np.array([[1, 2, 3], [4, 5, 6.5]])
  even:
    ask: Which are even?
    type: choices
    options: {secret_one: One, secret_three: Three}
    answer: "[]"
  hidden:
    ask: Guess.
    answer: 8675.309
    explain: Because of the hidden reason.
    mistakes:
      - {name: secret-slip, answer: 4242.42}
"""


def issued(folder, exercise=SUMS, *options):
    room = Classroom(folder, students=("ann", "bob"), exercise=exercise)
    room.edit("course.yaml", "software: [python]", "software: [other]")
    room.said = room.run("generate", "quiz", *options)
    return room


def page_of(room, student="ann"):
    return room.handout(student).with_suffix(".html")


def downloaded(page, control, folder):
    with page.expect_download() as download:
        control.click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def saved(page, room):
    return downloaded(page, page.get_by_role("button", name="Save answer sheet"), room.inbox)


def verdicts(room):
    room.run("grade", "quiz", room.inbox)
    return {row["part"]: row["verdict"] for row in room.table("parts.csv") if row["student_id"] == "ann"}  # fmt: skip


def load(page, path, said):
    page.get_by_label("Load a saved sheet").set_input_files(path)
    page.locator("#said", has_text=said).wait_for(timeout=20_000)


def test_every_kind_of_answer_survives_a_reload_and_another_browser_and_is_marked(
    tmp_path, browser, page
):
    room = issued(tmp_path, (DATA / "every-type.yaml").read_text(encoding="utf-8"))
    page.set_viewport_size(PHONE)
    page.goto(page_of(room).as_uri())
    assert page.get_by_alt_text("A scatter plot of y on x").is_visible()
    assert "0 of 11 answered" in page.inner_text(".bar")
    assert "cannot be answered on this page" in page.inner_text("main")

    a, b = map(float, page.locator("td").all_inner_texts()[:2])
    data = pd.read_stata(downloaded(page, page.get_by_text("Download for Stata"), tmp_path))
    n, words = len(data), 'One # "two"\nq1_ratio = 0\nimport this\n<b>Zoë</b> \\'
    params = np.linalg.lstsq(np.column_stack([np.ones(n), data.x, data.z]), data.y)[0]
    typed = {"a": f"{b / a:.5f}".replace(".", ","), "b": b / a * n, "d": n - 3}
    typed |= {"h": "σ²(n-1)/n", "i": (n - 1) / n * a, "k": words}
    for letter, text in typed.items():
        page.get_by_label(f"Answer to 1({letter})").fill(str(text))
    kind = "High" if "firms." in page.inner_text("section p") else "Low"
    decision = re.compile("^Yes$" if b / a * n > 55 else "^No$")
    for option in decision, f". {kind}", "None of these", ". Two", ". Four":
        page.locator("label", has_text=option).click()
    assert page.inner_text("#missing") == "Not answered yet: 1(g) 1(l)"
    for place, value in enumerate(params, 1):
        page.get_by_label(f"1(g), number {place}").fill(str(value))
    noise = np.random.default_rng(0).integers(0, 256, (750, 1000, 3), dtype=np.uint8)
    Image.fromarray(noise).save(tmp_path / "photo.jpg", quality=95)  # over 2 MB as a PNG
    page.get_by_label("image for 1(l)").set_input_files(tmp_path / "photo.jpg")
    page.get_by_alt_text("Your figure").wait_for()
    assert faults(page) == []

    page.reload()
    page.get_by_alt_text("Your figure").wait_for()
    assert "11 of 11 answered" in page.inner_text(".bar")
    sheet = saved(page, room)
    with browser.new_page() as elsewhere:
        elsewhere.goto(page_of(room).as_uri())
        load(elsewhere, sheet, "Loaded 11 answers.")
        assert elsewhere.get_by_label("Answer to 1(k)").input_value() == words
        text = sheet.read_bytes()
        assert saved(elsewhere, room).read_bytes() == text

    marked = verdicts(room)
    assert [marked.pop(part) for part in ("total", "comment", "plot")] == ["pending", "pending", "pending"]  # fmt: skip
    assert set(marked.values()) == {"correct"}
    feedback = room.feedback("ann")  # made from the same view as the marker's page
    assert "q1_ratio = 0\nimport this\n&lt;b&gt;Zoë" in feedback
    png = re.search(r'alt="Your figure" src="data:image/png;base64,([^"]+)', feedback)[1]
    width, height = Image.open(io.BytesIO(base64.b64decode(png))).size
    assert width > 600 and width / height == pytest.approx(4 / 3, abs=0.01)


def test_typing_is_kept_for_one_student_and_release_and_no_other_sheet_loads(tmp_path, page):
    room = issued(tmp_path)
    page.goto(page_of(room).as_uri())
    total = page.get_by_label("Answer to 1(a)")
    total.fill("1,234")
    total.blur()
    page.locator("#q1_total", has_text="not a plain number").wait_for()
    total.fill("77")
    anns = saved(page, room)
    assert anns.read_text() == (
        "# Answer sheet for quiz, release 1, student ann\nq1_total = 77\nq1_scaled = ...\n"
    )
    assert "lacks 1 of the 2" in page.inner_text("#said")
    total.fill("78")
    assert "changed since you saved" in page.inner_text("#sheet")
    page.once("dialog", lambda dialog: dialog.dismiss())
    load(page, anns, "Nothing was loaded")
    assert total.input_value() == "78"

    page.goto(page_of(room, "bob").as_uri())
    load(page, anns, "That file is the sheet for quiz, release 1, student ann")
    assert total.input_value() == ""
    room.run("generate", "quiz", "--reissue")
    page.goto(page_of(room).as_uri())
    load(page, anns, "this page is for quiz, release 2")
    assert total.input_value() == ""


def test_a_group_passes_its_sheet_from_one_member_to_the_next(tmp_path, page):
    room = issued(tmp_path)
    room.place("team", ann="Red", bob="Red")
    room.write("sets/project.yaml", "groups: team\nexercises: [sums]")
    room.run("generate", "project")
    page.goto(room.handout("ann", "project").with_suffix(".html").as_uri())
    page.get_by_label("Answer to 1(a)").fill("0.250")
    anns = saved(page, room)
    page.goto(room.handout("bob", "project").with_suffix(".html").as_uri())
    page.once("dialog", lambda dialog: dialog.accept())
    load(page, anns, "Loaded 1 answer.")
    assert page.get_by_label("Answer to 1(a)").input_value() == "0.250"


def test_a_browser_that_keeps_nothing_says_so_and_still_saves(tmp_path, page):
    room = issued(tmp_path)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto(page_of(room).as_uri())
    page.get_by_label("Answer to 1(a)").fill("77")
    assert "not keeping your answers" in page.get_by_role("alert").inner_text()
    assert "q1_total = 77" in saved(page, room).read_text()


def test_data_come_whole_and_a_pasted_matrix_and_none_of_these_are_marked(tmp_path, page):
    room = issued(tmp_path, ODD_DATA)
    page.goto(page_of(room).as_uri())
    assert "rate = 0.0375" in page.inner_text("main")
    csv = downloaded(page, page.get_by_text("Download CSV").first, tmp_path)
    dta = downloaded(page, page.get_by_text("Download for Stata"), tmp_path)  # it has no infinity
    assert (csv.name, dta.name) == ("quiz-q1-data.csv", "quiz-q1-data.dta")
    for table in pd.read_csv(csv, converters={0: lambda x: float(x or "nan")}), pd.read_stata(dta):
        assert table.iloc[:2].values.tolist() == [
            [0.1 + 0.2, 1, True, 1e-300, "Zürich"],
            [1 / 3, 2, False, 2, "a,b"],
        ]
        assert np.isnan(table.iloc[2, 0]) and table.iloc[2, 1] == 2**40
    assert list(table) == ["log_wage", "_2nd", "_if", "__n", "town"]
    assert "In Stata, log wage is log_wage." in page.inner_text("main")

    page.get_by_label("row 1, column 1").evaluate(
        """box => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", "[1,] 1,000\\t2\\t3\\r\\n[2,] 4\\t5\\t6,50\\r\\n");
          box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }"""
    )
    page.get_by_label("Three").check()
    page.get_by_label("None of these").check()
    saved(page, room)
    assert verdicts(room) == {"cov": "correct", "even": "correct", "hidden": "blank"}


def test_the_page_has_the_deadline_and_instructions_and_only_the_parts_that_are_asked(tmp_path):
    room = issued(tmp_path)
    room.edit("roster.csv", "Ann Example", "Ann <i>O'Neil")
    terms = "due: 2031-03-05 17:00\ninstructions: '**Closed** book'\n"
    room.write("sets/exam.yaml", terms + "exercises: [{id: sums, drop: [total]}]")
    room.run("generate", "exam")
    text = room.handout("ann", "exam").with_suffix(".html").read_text("utf-8")
    assert "2031" in text and "<strong>Closed</strong> book" in text and "Ann &lt;i&gt;O" in text
    assert "q1_scaled" in text and "q1_total" not in text


def test_only_the_solutions_hold_keys(tmp_path):
    room = issued(tmp_path, ODD_DATA, "--solutions")
    handout = page_of(room).read_text("utf-8")
    solved = Release(Course(room.root), "quiz").handout("ann", True, ".html").read_text("utf-8")
    assert not re.search(r"secret|8675\.3|4242\.4|hidden reason", handout)
    assert "8675.309" in solved and "hidden reason" in solved and "<script" not in solved


def test_the_page_handed_in_for_its_sheet_or_a_damaged_picture_gets_no_silent_zero(tmp_path):
    room = issued(tmp_path, SUMS + "  plot: {ask: Plot it., type: figure}\n")
    (room.inbox / "bob.html").write_bytes(page_of(room, "bob").read_bytes())
    (room.inbox / "ann.txt").write_text("q1_total = 1\nq1_plot = data:image/png;base64,iVBO\n")
    assert verdicts(room)["plot"] == "pending"
    assert room.grades()["bob"] == ("unreadable", "")
    assert "the answer page" in room.feedback("bob")


def test_a_part_that_the_page_cannot_take_is_held_until_it_is_dropped(tmp_path):
    function = (
        "  twice: {ask: Double it., type: function, arguments: {x: 'integer(1, 9)'}, answer: 2*x}"
    )
    room = issued(tmp_path, f"{SUMS}{function}\n")
    (room.inbox / "ann.txt").write_text("q1_total = 1\n")
    (room.inbox / "bob.txt").write_text("q1_total = 1\nq1_twice = ...\n")
    assert verdicts(room)["twice"] == "pending"
    assert "q1_twice: no code came with it" in room.row("ann")["held"]
    assert not room.row("bob")["held"]
    room.write("sets/quiz.yaml", "exercises: [{id: sums, drop: [twice]}]")
    room.run("grade", "quiz")
    assert (room.row("ann")["held"], room.row("ann")["pending"]) == ("", "0")


def test_generate_says_how_to_drop_a_part_that_needs_code(tmp_path):
    room = issued(tmp_path, (DATA / "every-type.yaml").read_text(encoding="utf-8"))
    assert "sums: the answer page cannot take the code for total" in room.said
    assert "sets/quiz.yaml `drop: [total]`" in room.said
    room.write("sets/other.yaml", "exercises: [{id: sums, drop: [total]}]\nrerun: true")
    said = room.run("generate", "other")
    assert "cannot take the code" not in said and "every mark from it is held" in said
