"""Which value counts, for notebooks that Jupyter really ran on another computer."""

import base64
import copy
import re
import subprocess
import sys

import jupytext
import nbformat
import pytest
from nbconvert import HTMLExporter

from grading.jupyter import PYTHON, Sitting
from support import DATA, SUMS, Classroom

pytestmark = [
    pytest.mark.usefixtures("warm"),
    pytest.mark.skipif(not PYTHON.exists(), reason="needs the environment that `make test` builds"),
]
RUN = "Ran 1 notebook"
RIGHT = ["correct", "correct"]


@pytest.fixture
def ann(client, classroom):
    """With right answers written, and nothing run."""
    ann = Sitting(client, classroom)
    ann.insert("work", "a, b = {}, {}".format(*classroom.numbers("ann")), before="q1-1")
    ann["q1-1"], ann["q1-2"] = "q1_total = a + b", "q1_scaled = q1_total * a"
    return ann


@pytest.fixture
def no_confinement(monkeypatch):
    monkeypatch.setattr("econgrader.commands.grade.can_confine", lambda: False)
    return monkeypatch


def verdicts(sitting):
    return [row["verdict"] for row in sitting.room.table("parts.csv")]


def sitting_for(client, folder, exercise):
    room = Classroom(folder, ["ann"], exercise)
    room.run("generate", "quiz", "--solutions")
    return Sitting(client, room)


ONLY_THEIRS = {
    "by position": "q1_total = pd.Series({'a': 0, 'b': a + b})[1]",
    "applymap": "q1_total = pd.DataFrame({'x': [a]}).applymap(lambda x: x + b).x[0]",
    "chained": "d = pd.DataFrame({'x': [a, 0]})\nd['x'][d.x == 0] = b\nq1_total = d.x.sum()",
    "inplace": "d = pd.DataFrame({'x': [a, None]})\nd['x'].fillna(b, inplace=True)\nq1_total = d.x.sum()",
    "numpy 1": "q1_total = np.float_(a + b)",
    "scikit-learn": "from sklearn.metrics import max_error\nq1_total = max_error([a], [-b])",
    "globals": "for name in ['total']:\n    globals()[f'q1_{name}'] = a + b",
    "loop": "q1_total = 0\nfor each in a, b:\n    q1_total += each",
    "shadowing": "np = len = str = print = 3\nq1_total = a + b",
}


@pytest.mark.parametrize("code", ONLY_THEIRS.values(), ids=ONLY_THEIRS)
def test_what_was_right_on_their_computer_earns_its_marks_with_no_run(ann, code):
    ann["q1-1"] = code
    ann.run()
    assert "Ran " not in ann.hand_in()
    assert (verdicts(ann), ann.room.uploaded()) == (RIGHT, {"ann": 3})


def test_a_class_that_needs_no_run_never_loads_the_runner(ann):
    ann.run()
    program = (
        "import sys\nfrom econgrader.cli import main\n"
        "try:\n    main()\nfinally:\n    print(*sys.modules)"
    )
    words = [sys.executable, "-c", program, "grade", "quiz", ann.save(), "--course", ann.room.root]
    loaded = subprocess.check_output(words, text=True)
    assert ann.room.grades()["ann"] == ("graded", "3")
    assert "econgrader.sandbox.runner" not in loaded and "sandbox.python" not in loaded


def on_colab(ann):
    """It saves no counts for an earlier sitting, and a stream in pieces."""
    text = ann.sheet
    pieces = text[:9], text[9:70], text[70:]
    ann["check"].outputs = [nbformat.v4.new_output("stream", text=piece) for piece in pieces]
    for cell in ann.notebook.cells:
        cell.metadata = {}
        if cell.cell_type == "code":
            cell.execution_count = None


def paste_the_last_cell(ann):
    ann.insert("again", ann["check"].source, before="closing")
    ann["q1-2"] = "q1_scaled = a * q1_total"
    ann.run("q1-2", "again")


HARMLESS = {
    "Colab": on_colab,
    "a cell run again": lambda ann: ann.run("work"),
    "printed twice": lambda ann: ann.run("check"),
    "pasted": paste_the_last_cell,
    "a helper cell deleted": lambda ann: ann.delete("work"),
    "a cell added below": lambda ann: ann.insert("more", "print(q1_total, end='')", "closing"),
    "a comment added": lambda ann: ann.insert("more", "# my notes", "work"),
    "Windows line ends": lambda ann: ann.__setitem__(
        "setup", ann["setup"].source.replace("\n", " \r\n")
    ),
}


@pytest.mark.parametrize("then", HARMLESS.values(), ids=HARMLESS)
def test_the_sheet_stays_current(ann, then):
    ann.run()
    then(ann)
    assert "Ran " not in ann.hand_in()
    assert verdicts(ann) == RIGHT


@pytest.mark.parametrize("is_run", [False, True])
@pytest.mark.parametrize(
    ("cell", "slip"),
    [("work", "; b += 1"), ("q1-1", " + 1"), ("q1-2", "; globals()['q1_' + 'total'] += 1")],
)
def test_a_correction_made_after_printing_counts(ann, cell, slip, is_run):
    right = ann[cell].source
    ann[cell] = right + slip
    ann.run()
    ann[cell] = right + "; vars()"
    if is_run:
        ann.run(cell)
    assert RUN in ann.hand_in()
    assert verdicts(ann) == RIGHT


def test_an_edit_that_was_printed_and_then_undone_does_not_count(ann):
    ann.run()
    right, ann["q1-2"] = ann["q1-2"].source, "q1_scaled = 5"
    ann.run("q1-2", "check")
    ann["q1-2"] = right
    ann.hand_in()
    assert verdicts(ann) == RIGHT


def test_answers_run_again_after_printing_count_if_an_earlier_cell_had_changed(ann):
    right, ann["work"] = ann["work"].source, "a, b = 1, 2"
    ann.run()
    ann["work"] = right
    ann.run("work", "check", "q1-1", "q1-2")
    assert "q1_total = 3\n" in ann.sheet
    ann.hand_in()
    assert verdicts(ann) == RIGHT


def cut_short(ann):
    text = ann.sheet
    ann["check"].outputs = [
        nbformat.v4.new_output("stream", text=text[: text.index("\nq1_sc") - 1])
    ]


@pytest.mark.parametrize(
    "then",
    [
        lambda ann: ann["check"].outputs.clear(),
        lambda ann: ann.delete("check"),
        lambda ann: (ann.restart(), ann.run("check")),
        cut_short,
    ],
    ids=["cleared", "deleted", "restarted", "cut short"],
)
def test_without_a_whole_sheet_the_notebook_is_run(ann, then):
    ann.run()
    then(ann)
    assert RUN in ann.hand_in()
    assert verdicts(ann) == RIGHT


def test_nobody_gets_two_guesses_but_staff_hear_of_a_right_value_that_did_not_count(ann):
    ann.run()
    ann["q1-2"] = "q1_scaled = 5"
    ann.hand_in()
    assert verdicts(ann) == ["correct", "wrong"]
    assert ann.room.flags() == [("ann", "other-value-right")]


def test_a_stale_value_stands_in_where_our_run_gives_none(ann):
    ann["q1-1"] = ONLY_THEIRS["scikit-learn"]
    ann.run()
    ann["work"].source += "  # tidied"
    assert RUN in ann.hand_in()
    assert (verdicts(ann), ann.room.held()) == (RIGHT, set())


def test_an_untouched_answer_is_blank_and_one_that_failed_for_them_is_an_error(ann):
    ann.insert("slip", "c = a / 0", before="q1-1")
    ann["q1-1"], ann["q1-2"] = "q1_total = c", "q1_scaled = ..."
    ann.run("setup", "work", "slip", "q1-1", "check")
    assert "Ran " not in ann.hand_in()
    assert verdicts(ann) == ["error", "blank"]
    assert "Code cell 3 failed when you ran it: ZeroDivisionError" in ann.room.feedback("ann")


def test_an_answer_survives_a_later_assignment_that_failed_and_a_blank_left_below_it(ann):
    ann.insert("slip", "q1_total = nothing", before="q1-2")
    ann.insert("blank", "q1_scaled = ...", before="closing")
    ann.run()
    ann.hand_in()
    assert verdicts(ann) == RIGHT


def test_a_pasted_minus_that_failed_for_them_costs_nothing(ann):
    ann["q1-1"] = "q1_total\u00a0= a − (–b)"
    ann.run()
    ann.hand_in()
    assert verdicts(ann) == RIGHT


CHOICE = """
title: T
prompt: P
parts:
  pick: {ask: Which?, type: choice, options: {one: One, two: Two, six: Six}, answer: two}
"""
LETTERS = {
    "q1_pick = {right}  # two": "correct",
    "q1_pick = {wrong}": "wrong",
    "{right} = '{wrong}'\nq1_pick = {right}": "wrong",
}


@pytest.mark.parametrize("code", LETTERS)
def test_a_letter_with_no_quotes_is_that_option_unless_it_is_a_variable(client, tmp_path, code):
    ann = sitting_for(client, tmp_path, CHOICE)
    right, wrong = (re.search(rf"([A-C])\W+{x}", ann["q1-1-ask"].source)[1] for x in ("Two", "Six"))
    ann["q1-1"] = code.format(right=right, wrong=wrong)
    ann.run()
    ann.hand_in()
    assert verdicts(ann) == [LETTERS[code]]


@pytest.mark.parametrize("is_printed", [False, True])
def test_feedback_says_when_a_right_answer_was_changed_later(ann, is_printed):
    ann["q1-1"] = f"q1_total = {sum(ann.room.numbers('ann'))}"
    ann["q1-2"] = "q1_total = 1e3"
    if is_printed:
        ann.run()
    assert (RUN in ann.hand_in()) is not is_printed
    assert "q1_total was right until later code changed it" in ann.room.feedback("ann")


@pytest.mark.parametrize("code", ["by position", "scikit-learn"])
@pytest.mark.parametrize("first", ["", "q1_total = 0\n"])
def test_code_that_worked_for_them_and_left_no_sheet_is_held_under_its_cause(ann, code, first):
    ann["q1-1"] = first + ONLY_THEIRS[code]
    ann.run("setup", "work", "q1-1", "q1-2")
    ann.hand_in()
    assert verdicts(ann)[0] == "pending"
    assert ann.room.uploaded() == {}
    cause = ann.room.report().split("Code that failed here, but may be right".lower())[1]
    assert ("KeyError: 1" if code == "by position" else "No module named 'sklearn'") in cause


def test_code_that_failed_for_them_too_is_their_error(ann):
    ann["q1-1"] = "import numppy\nq1_total = numppy.add(a, b)"
    ann.run("setup", "work", "q1-1")
    ann["q1-2"] = "q1_scaled = ..."
    ann.hand_in()
    assert (verdicts(ann), ann.room.uploaded()) == (["error", "blank"], {"ann": 0})


def test_rerun_in_the_set_ignores_the_sheet_and_can_be_changed_after_grading(ann):
    ann["q1-1"] = ONLY_THEIRS["chained"]
    ann.run()
    ann.hand_in()
    assert "Ran " not in ann.room.run("grade", "quiz", "--rerun")
    ann.room.edit("sets/quiz.yaml", "title:", "rerun: true\ntitle:")
    assert ann.room.uploaded() == {}
    assert RUN in ann.room.run("grade", "quiz")
    assert verdicts(ann)[0] != "correct"
    assert ("ann", "other-value-right") in ann.room.flags()
    ann.room.edit("sets/quiz.yaml", "rerun: true", "rerun: false")
    assert "Ran " not in ann.room.run("grade", "quiz")
    assert (verdicts(ann), ann.room.flags()) == (RIGHT, [])


def test_every_type_is_saved_and_only_the_function_waits_for_linux(
    client, tmp_path, no_confinement
):
    ann = sitting_for(client, tmp_path, (DATA / "every-type.yaml").read_text("utf-8"))
    ann.notebook = nbformat.read(ann.room.root / "releases/quiz/solutions/ann/quiz.ipynb", 4)
    ann.run()
    assert "cannot be run in a sandbox" in ann.hand_in()
    assert verdicts(ann) == ["correct"] * 9 + ["pending"] * 3
    assert "q1_total: it has not been run" in ann.room.row("ann")["held"]
    (shown,) = (output.data["image/png"] for output in ann["check"].outputs if "data" in output)
    assert base64.b64decode(shown).startswith(b"\x89PNG") and shown in ann.room.feedback("ann")

    no_confinement.undo()
    assert RUN in ann.room.run("grade", "quiz")
    assert verdicts(ann) == ["correct"] * 10 + ["pending"] * 2
    assert ann.room.row("ann")["held"] == "2 to mark by hand."
    assert shown in ann.room.feedback("ann")


def test_a_newer_file_that_cannot_be_run_here_holds_the_older_mark(ann, no_confinement):
    untouched = copy.deepcopy(ann.notebook)
    ann.run()
    ann.hand_in()
    assert ann.room.uploaded() == {"ann": 3}
    ann.notebook = untouched
    ann.hand_in()
    assert ann.room.uploaded() == {}


@pytest.mark.parametrize("template", ["lab", "classic"])
@pytest.mark.parametrize("state", ["current", "no code", "stale", "failed"])
def test_a_notebook_exported_as_a_web_page_is_graded_alike(ann, template, state):
    ann["q1-1"] = ONLY_THEIRS["scikit-learn"] + "  # a < b & c"
    if state in ("stale", "failed"):
        ann["q1-2"] = "q1_scaled = 1 / 0"
    ann.run()
    if state == "stale":
        ann["q1-2"] = "q1_scaled = (a + b) * a"
    exporter = HTMLExporter(template_name=template, exclude_input=state == "no code")
    page = ann.room.inbox / "week.html"
    page.write_text(exporter.from_notebook_node(ann.notebook)[0], encoding="utf-8")
    assert (RUN in ann.room.run("grade", "quiz", page)) is (state == "stale")
    assert verdicts(ann) == (["correct", "error"] if state == "failed" else RIGHT)


def test_a_sheet_beside_the_code_that_printed_it_counts_and_any_other_does_not(ann):
    ann["q1-1"] = ONLY_THEIRS["scikit-learn"]
    ann.run()
    files = {"quiz.md": jupytext.writes(ann.notebook, "md"), "sheet.txt": ann.sheet}
    assert "Ran " not in ann.room.run("grade", "quiz", ann.room.download("ann.zip", files))
    assert ann.room.uploaded() == {"ann": 3}
    ann["q1-1"], ann["q1-2"] = "q1_total = 1", "q1_scaled = 1"
    files["quiz.md"] = jupytext.writes(ann.notebook, "md")
    ann.room.run("grade", "quiz", ann.room.download("ann.zip", files))
    assert ann.room.uploaded() == {"ann": 0}


def test_otters_cells_need_not_have_run(client, tmp_path):
    room = Classroom(tmp_path, ["ann"], SUMS)
    room.write("sets/quiz.yaml", "otter: true\nexercises: [sums]")
    room.run("generate", "quiz")
    ann = Sitting(client, room)
    ann["q1-1"] = f"q1_total = {sum(room.numbers('ann'))}"
    ann.run("setup", "q1-1", "check")
    assert "Ran " not in ann.hand_in()
    assert verdicts(ann) == ["correct", "blank"]


MEAN = """
title: Mean
draw:
  data: pd.DataFrame(dict(x=np.round(normal(50, 30, size=90), 2)))
given: [data]
prompt: The table `data` has one column.
parts:
  mean: {ask: "Find the mean of `data.x`.", answer: data.x.mean(), tolerance: {sigfigs: 6}}
"""


@pytest.fixture
def two_tables(client, tmp_path):
    room = Classroom(tmp_path, ["ann"], MEAN)
    room.write("exercises/again.yaml", MEAN)
    room.write("sets/quiz.yaml", "exercises: [sums, again]")
    room.run("generate", "quiz")
    return Sitting(client, room)


def test_each_question_gives_its_data_a_name_of_its_own_to_go_back_to(two_tables):
    ann = two_tables
    assert "`data_q1` has" in ann["q1"].source and "`data_q2.x`" in ann["q2-1-ask"].source
    assert ann["q1-given"].metadata.jupyter.source_hidden
    ann["q1-1"], ann["q2-1"] = "q1_mean = data_q1.x.mean()", "q2_mean = data.x.mean()"
    ann.run()
    ann.run("q1-1", "check")
    assert "Ran " not in ann.hand_in()
    assert verdicts(ann) == RIGHT
    assert "You changed" not in ann.room.feedback("ann")


@pytest.mark.parametrize("going_back", [["q1-1"], ["q1-given", "q1-1", "q2-1"]])
def test_going_back_to_the_shared_name_still_earns_the_marks(two_tables, going_back):
    ann = two_tables
    ann["q1-1"], ann["q2-1"] = "q1_mean = data.x.mean()", "q2_mean = data.x.mean()"
    ann.run()
    ann.run(*going_back, "check")
    ann.hand_in()
    assert verdicts(ann) == RIGHT


def test_feedback_says_when_a_given_value_was_edited(two_tables):
    ann = two_tables
    ann["q2-given"] = ann["q2-given"].source.replace("[", "[1000, ", 1)
    ann["q2-1"] = "q2_mean = data.x.mean()"
    ann.run()
    ann.hand_in()
    assert "You changed the given value data in question 2" in ann.room.feedback("ann")
    assert "in question 1" not in ann.room.feedback("ann")
