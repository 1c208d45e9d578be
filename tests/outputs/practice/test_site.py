"""The practice site, opened from disk in a real browser."""

import re

import pandas as pd

from browsing import PHONE, faults
from econgrader.course.course import Course
from econgrader.exercises.catalogue import exercise_files
from econgrader.marking.verdicts import judge
from econgrader.outputs.standalone import fresh_variants
from econgrader.outputs.standalone.fresh_variants import FreshVariants
from econgrader.text.templates import in_words
from support import Classroom, cli

FIXED = """
title: Fixed keys
draw: {unused: "integer(1, 999)"}
prompt: The keys never change.
parts:
  share:
    ask: Find the probability.
    answer: 0.31246
    range: [0, 1]
    also: [0.9]
    mistakes:
      - {name: complement, answer: 1 - share}
      - {name: halved, answer: share / 2, credit: 0.5}
  rate: {ask: Find the rate., answer: 1234.5, percent: true, tolerance: {abs: 0.5}}
  count: {ask: Count., type: integer, answer: 120}
  reject: {ask: Reject?, type: boolean, answer: true, mistakes: [{name: backwards, answer: false}]}
  which:
    ask: Which?
    type: choice
    options: {up: Up, down: Down, flat: Flat}
    answer: up
    mistakes: [{name: upside-down, answer: down}]
  even:
    ask: Which are even?
    type: choices
    options: {two: Two, three: Three, four: Four}
    answer: [two, four]
    mistakes: [{name: odd-ones, answer: "[three]"}]
  none: {ask: Which are even?, type: choices, options: {one: One, five: Five}, answer: "[]"}
  grid:
    ask: Give the matrix.
    type: array
    answer: np.array([[1.2345, 2.3456], [3.4567, 4.5678]])
    mistakes: [{name: transposed, answer: grid.T}]
  formula:
    ask: Write it.
    type: expression
    symbols: {n: [2, 30], sigma2: [1, 5], beta_1: [1, 2]}
    answer: beta_1 + (n - 1) / n * sigma2
    mistakes: [{name: inverted, answer: beta_1 + n / (n - 1) * sigma2}]
"""
# The part, what is typed or ticked, the verdict, and the mistake that is named.
CASES = """
share   | 0.312                        | right  |
share   | 0.31345                      | right  |
share   | 0.31346                      | wrong  | near miss
share   | 0.31146                      | wrong  | near miss
share   | .31246                       | right  |
share   | 0,312                        | right  |
share   | +3.1246E-1                   | right  |
share   | 5 / 16                       | right  |
share   | 31.2 %                       | right  |
share   | 0.9                          | right  |
share   | 0.31                         | partly | too few digits
share   | 0.688                        | wrong  | complement
share   | 0.156                        | partly | halved
share   | −0.312                       | wrong  | sign flipped
share   | 31.2                         | wrong  | percent for proportion
share   | 0.00312                      | wrong  | proportion for percent
share   | 0                            | wrong  |
share   | 0x10                         | unread |
share   | 1/0                          | unread |
share   | 1e999                        | unread |
share   | <img src=x onerror=boom()>   | unread |
rate    | 1234                         | right  |
rate    | 1235%                        | right  |
rate    | 1234,5                       | right  |
rate    | 1235.001                     | wrong  | near miss
rate    | 1,234                        | unread |
count   | 120.0                        | right  |
count   | 119                          | wrong  |
count   | -120                         | wrong  | sign flipped
reject  | Yes                          | right  |
reject  | No                           | wrong  | backwards
which   | Up                           | right  |
which   | Down                         | wrong  | upside down
which   | Flat                         | wrong  |
even    | Four; Two                    | right  |
even    | Two                          | partly |
even    | Two; Three; Four             | partly |
even    | Two; Three                   | wrong  |
even    | Three                        | wrong  | odd ones
even    | None of these                | wrong  |
none    | None of these                | right  |
none    | One                          | wrong  |
grid    | 1.23; 2,35; 3.457; 4.5678    | right  |
grid    | 1.23; 3.46; 2.35; 4.57       | wrong  | transposed
grid    | 1.2; 2.3; 3.5; 4.6           | partly | too few digits
grid    | 1.23; 2.35; 3.46; 9          | partly |
grid    | 1.25; 2.36; 3.47; 4.58       | wrong  | near miss
grid    | 9; 9; 9; 9                   | wrong  |
grid    | 1.23; 2.35; 3.46; four-ish   | unread |
formula | beta_1 + (n-1)/n*sigma2      | right  |
formula | β₁ + σ²(1 − 1/n)             | right  |
formula | beta1 + sigma**2 [n-1] n^-1  | right  |
formula | beta1+exp(ln(sigma2))-σ^2/n  | right  |
formula | beta1-(-2^2/4)(n-1)*sigma2/n | right  |
formula | beta1+2^1^3(n-1)*sigma2/n/2  | right  |
formula | beta1 + n*sigma2/(n-1)       | wrong  | inverted
formula | beta1 + 0.99 sigma2          | wrong  |
formula | sqrt(-n)                     | wrong  |
formula | beta1 + (n-1)/n sigma2       | unread |
formula | beta1 + (n-1                 | unread |
formula | constructor                  | unread |
"""
CHECK = """cases => cases.map(([name, texts]) => {
  const field = document.getElementById(name);
  [...field.querySelectorAll("input")].forEach((input, at) => {
    if (input.type === "text") input.value = texts[at];
    else input.checked = texts.some(text => input.parentNode.textContent.endsWith(text));
  });
  field.querySelector("input").dispatchEvent(new Event("input", {bubbles: true}));
  field.closest("form").querySelector("button").click();
  const named = field.closest("form").querySelector(".verdict strong")?.textContent ?? "";
  return [field.dataset.verdict, named.toLowerCase().replace(".", "")];
})"""


def exported(room, *options):
    out = room.root.parent / "site"
    room.said = room.run("export", *options, "--to", "practice-site", "--out", out)
    return out


def as_marked(variant, part, texts):
    posed = variant.parts[part]
    letters = {text: posed.letters[key] for key, text in getattr(posed, "texts", {}).items()}
    texts = [letters.get(text, text) for text in texts if text != "None of these"]
    answer = [texts[:2], texts[2:]] if part == "grid" else texts
    judged = judge(variant, {part: answer})[part]
    named = in_words(judged.mistake.name) if judged.mistake else "near miss" * judged.is_near
    verdict = "partly" if judged.share else "wrong"
    return [{"correct": "right", "unreadable": "unread"}.get(judged.verdict, verdict), named]


def test_the_script_and_the_marker_give_every_case_the_same_verdict(tmp_path, page):
    room = Classroom(tmp_path, exercise=FIXED)
    room.write("marks/quiz/closed.txt", "")
    out = exported(room, "quiz", "--variants", 1)
    (variant,) = FreshVariants(Course(room.root), "quiz", "practice").of("sums", 1).variants
    rows = [[cell.strip() for cell in line.split("|")] for line in CASES.strip().splitlines()]
    cases = [(part, typed.split("; ")) for part, typed, *_ in rows]

    page.goto(f"{(out / 'index.html').as_uri()}#sums")
    page.get_by_text("The keys never change.").wait_for()
    looked_up = page.evaluate(CHECK, [(f"q1_{part}", texts) for part, texts in cases])

    assert [row[:2] + found for row, found in zip(rows, looked_up, strict=True)] == rows
    assert [row[:2] + as_marked(variant, *case) for row, case in zip(rows, cases, strict=True)] == rows  # fmt: skip


def test_a_student_on_a_phone_is_told_their_mistake_and_keeps_their_progress(tmp_path, page):
    def numbers():
        prompt = page.get_by_text("Let a be").inner_text()
        return tuple(map(int, re.findall(r"\d+", prompt)))

    def answer(letter, value):
        box = page.get_by_label(f"Answer to ({letter})")
        box.fill(str(value))
        box.press("Enter")
        return page.locator("form", has=box).get_by_role("status").inner_text()

    page.set_viewport_size(PHONE)
    page.goto((exported(Classroom(tmp_path), "quiz") / "index.html").as_uri())
    page.get_by_role("link", name="Sums").click()
    a, b = numbers()
    assert "Subtracted. You subtracted." in answer("a", b - a)
    assert "This builds on (a)" in answer("b", 7)
    page.get_by_text("Solution", exact=True).first.click()
    assert page.get_by_text(f"The worked sum is {a + b}.").is_visible()
    assert "Right" in answer("a", a + b) and "builds on" not in page.inner_text("main")
    assert "Right" in answer("b", (a + b) * a)
    page.reload()
    page.get_by_text("2 of 2 right. Now try it without the solutions.").wait_for()

    page.get_by_role("button", name="New numbers").click()
    assert numbers() != (a, b) and page.get_by_label("Answer to (a)").input_value() == ""
    a, b = numbers()
    answer("a", a + b), answer("b", (a + b) * a)
    page.go_back()
    page.reload()
    assert "1 of 1 solved" in page.inner_text("main") and "✓ Solved" in page.inner_text("li")
    assert faults(page) == []
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget my progress").click()
    assert "0 of 1 solved" in page.inner_text("main")


def test_every_type_is_accessible_and_its_data_lead_to_the_key(every_type, page):
    out = exported(every_type, "quiz", "--variants", 1)
    assert "compare with the solution: sums (total, comment, plot)" in every_type.said
    page.goto(f"{(out / 'index.html').as_uri()}#sums")
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    page.get_by_label("Answer to (d)").fill(str(len(pd.read_csv(download.value.path())) - 3))
    for place in "123":
        page.get_by_label(f"(g), number {place}").fill("99")
    for letter in "adg":
        page.get_by_role("button", name=f"Check ({letter})").click()
    assert "1 of 9 right" in page.inner_text("#score")
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert "Gives its units." in page.inner_text("main") and "smf.ols" in page.inner_text("pre")
    assert faults(page) == []


def test_with_no_set_it_covers_the_bank_and_holds_back_what_a_course_has_open(
    tmp_path, monkeypatch, page
):
    few = {id: exercise_files()[id] for id in ("t-test", "r-squared")}
    monkeypatch.setattr(fresh_variants, "exercise_files", lambda: few)  # the rest only take longer
    monkeypatch.chdir(tmp_path)
    said = cli("export", "--to", "practice-site", "--out", "site", "--variants", 1).output
    assert "Wrote 2 exercises" in said and "no course here" in said
    script = tmp_path / "site/exercises/r-squared.practice.js"
    assert "Model code" in script.read_text()
    page.goto((tmp_path / "site/index.html").as_uri())
    page.locator("[role=search]").evaluate("form => form.hidden = false")  # two need none
    page.get_by_role("searchbox").fill("squared")
    assert page.locator("#list li:visible").get_attribute("data-id") == "r-squared"
    assert page.locator("#list h2:visible").count() == 1

    room = Classroom(tmp_path)
    room.write("sets/quiz.yaml", "due: 2999-01-01\nexercises: [r-squared]")
    del few["t-test"]
    out = exported(room, "--variants", 1)
    assert "while anyone can still submit quiz" in room.said
    assert [*(out / "exercises").iterdir()] == [script] and "Model code" not in script.read_text()

    script.unlink()
    page.goto((out / "index.html").as_uri())
    page.locator("li a").click()
    page.get_by_text("could not be loaded").wait_for()


def test_other_formats_need_a_set_and_another_site_is_not_overwritten(tmp_path):
    room = Classroom(tmp_path)
    assert "Name the SET" in room.run("export", "--to", "pdf", "--out", tmp_path, status=2)
    (tmp_path / "index.html").write_text("mine")
    said = cli("export", "quiz", "--to", "practice-site", "--out", tmp_path, "--course", room.root)
    assert said.status and "another site's page" in said.output
    assert (tmp_path / "index.html").read_text() == "mine"
