"""Handouts in a real Jupyter kernel, where econgrader cannot be imported."""

import nbformat
import pytest
from nbclient import NotebookClient

from support import DATA, Classroom

WITHOUT_US = "import sys; sys.modules.update(econgrader=None, econgrader_solutions=None)"
MISSHAPEN = """
q1_ratio = 1,5; q1_scaled = None; q1_large = [True, False]; q1_df = (3, 5); q1_kind = ["A", "B"]
q1_even = ["A", "Q"]; q1_params = [1, 2]; q1_shrunk = np.sqrt; q1_at_n = np.ones(2); q1_total = 4
q1_comment = 7; q1_plot = "a plot"
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    exercise = (DATA / "every-type.yaml").read_text(encoding="utf-8")
    room = Classroom(tmp_path_factory.mktemp("handout"), ["ann"], exercise)
    room.run("generate", "quiz", "--solutions")
    return room


@pytest.fixture(scope="module")
def last_cell_says(room):
    """After the untouched handout, after the solutions, and after answers of the wrong form."""
    handout = nbformat.read(room.handout("ann"), 4)
    solved = nbformat.read(room.root / "releases/quiz/solutions/ann/quiz.ipynb", 4)
    code, check = nbformat.v4.new_code_cell, handout.cells[-1].source
    cells = [code(WITHOUT_US), *handout.cells, *solved.cells, code(MISSHAPEN), code(check)]
    notebook = nbformat.v4.new_notebook(
        cells=[code(c.source) for c in cells if c.cell_type == "code"]
    )
    NotebookClient(notebook, kernel_name="python3", timeout=120).execute()
    outputs = [cell.outputs for cell in notebook.cells if cell.source == check]
    return ["".join(output.get("text", "") for output in each) for each in outputs]


def test_the_untouched_handout_runs_and_lists_every_answer_as_missing(last_cell_says):
    assert last_cell_says[0].count("not answered yet") == 12


def test_the_solutions_run_and_every_answer_is_in(last_cell_says):
    assert "# 12 of 12 answers are in.\n" in last_cell_says[1]


def test_what_the_last_cell_faults_the_marker_cannot_read(room, last_cell_says):
    assert last_cell_says[2].count("should be") == 10  # picks and text have no shape
    (room.inbox / "ann.py").write_text(MISSHAPEN)
    room.run("grade", "quiz", room.inbox)
    assert [row["verdict"] for row in room.table("parts.csv")] == ["unreadable"] * 12


def test_the_solutions_earn_every_automatic_mark(room):
    room.run("grade", "quiz", room.root / "releases/quiz/solutions")
    assert [row["verdict"] for row in room.table("parts.csv")] == ["correct"] * 10 + ["pending"] * 2
    assert room.table("grades.csv")[0]["pending"] == "2"
