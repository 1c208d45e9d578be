"""One class whose code is for pandas 2: right work earns its marks or is held, never lost."""

import nbformat
import pytest
from nbconvert import HTMLExporter, PythonExporter

from grading.jupyter import PYTHON, Sitting
from support import Classroom

pytestmark = pytest.mark.skipif(not PYTHON.exists(), reason="needs what `make test` builds")

EXERCISE = """
title: Capped
draw:
  data: pd.DataFrame(dict(x=np.round(normal(50, 30, size=40), 2)))
given: [data]
prompt: The table `data` has one column.
parts:
  mean:
    ask: Find the mean of x, with values above 50 set to 0.
    answer: data.x.where(data.x <= 50, 0).mean()
    tolerance: {sigfigs: 6}
  last:
    ask: Return the second of two numbers.
    type: function
    arguments:
      x: normal(3, 2, decimals=2, size=2)
    answer: x[1]
"""
MEAN = "d.x.where(d.x <= 50, 0).mean()"
BY_POSITION = f"q1_mean = pd.Series(dict(a=0, b={MEAN}))[1]"
APPLYMAP = ".applymap(lambda v: 0 if v > 50 else v)"
QUIET = "import warnings\nwarnings.simplefilter('ignore')\n"


def unprinted(code, answer="d.x.mean()"):
    def work(ann):
        ann["q1-1"] = f"{code}\nq1_mean = {answer}"
        ann.run()
        ann["check"].outputs = []

    return work


def function(body):
    def work(ann):
        ann["q1-2"] = f"def q1_last(x):\n    {body}"
        ann.run()

    return work


def went_back(code):
    def work(ann):
        ann["q1-1"] = code
        ann.run()
        ann.run("q1-1", "check")

    return work


def exported(code, *beside):
    def work(ann):
        ann["q1-1"] = code
        ann.run()
        files = {"quiz.py": PythonExporter().from_notebook_node(ann.notebook)[0]}
        for name in beside:
            page = name.endswith("html") and HTMLExporter().from_notebook_node(ann.notebook)[0]
            files[name] = page or ann.sheet
        return files

    return work


def corrected_after_printing(ann):
    ann["q1-1"] = BY_POSITION.replace("[1]", "[0]")
    ann.run()
    ann["q1-1"] = BY_POSITION
    ann.run("q1-1")


def undone(ann):
    ann["q1-1"] = right = f"q1_mean, z = {MEAN}, 0"
    ann.run()
    ann["q1-1"] = "q1_mean, z = 1, 0"
    ann.run("q1-1", "check")
    ann["q1-1"] = right


def old_sheet_beside(ann):
    ann.insert("slip", "d = d + 1", before="q1-1")
    ann.run()
    ann.run("check", "check", "check")
    old = ann.sheet
    ann.delete("slip")
    ann.restart()
    ann.run()
    return {"quiz.ipynb": nbformat.writes(ann.notebook), "answers.txt": old}


def foreign(ann):
    """Only a run can tell that it is a number."""
    ann["q1-1"] = (
        f"class Mul: pass\nq1_mean = Mul() if pd.__version__ < '3' else {MEAN}"  # as with SymPy
    )
    ann.run()


HELD = {
    "cleaning": unprinted(f"d = d{APPLYMAP}"),
    "helper": unprinted(f"def clean(t):\n    t[['x']] = t{APPLYMAP}\nclean(d)"),
    "imputer": unprinted(
        "from sklearn.impute import SimpleImputer\n"
        "d[['x']] = SimpleImputer(strategy='constant').fit_transform(d.where(d <= 50))"
    ),
    "chained": unprinted(f"{QUIET}for c in d:\n    d[c][d[c] > 50] = 0"),
    "inplace": unprinted("d = d.where(d <= 50)\nfor c in d:\n    d[c].fillna(0, inplace=True)"),
    "column": unprinted("x = d['x']\nx[x > 50] = 0"),
    "back": went_back(BY_POSITION),
    "corrected": corrected_after_printing,
    "function": function("return pd.Series(x, ['a', 'b'])[1]"),
    "chained-function": function(
        "t = pd.DataFrame({'x': x})\n    t['x'][0] = x[1]\n    return t.x[0]"
    ),
    "script": exported(BY_POSITION),
    "cleaning-script": exported(f"d = d{APPLYMAP}\nq1_mean = d.x.mean()"),
}
RIGHT = {
    "harmless": unprinted(f"d = d{APPLYMAP}", MEAN),
    "own-name": went_back(f"q1_mean = {MEAN}"),
    "text": exported(BY_POSITION, "sheet.txt"),
    "page": exported(BY_POSITION, "quiz.html"),
    "undone": undone,
    "old-sheet": old_sheet_beside,
    "foreign": foreign,
}
WRONG = {
    "misspelt": exported("q1_mean = d['xx'].mean()"),
    "dictionary": unprinted("found = {'a': {}}\nfound['a']['b'] = 1", "found['a']['b']"),
    "unrelated": unprinted(f"import sklearn\nother = d{APPLYMAP}"),
    "mask": unprinted("x = d['x']\nd.loc[x > 50, 'x'] = 1"),
    "wrong-function": function("return x[0]"),
}


@pytest.fixture(scope="module")
def room(client, tmp_path_factory):
    students = HELD | RIGHT | WRONG
    room = Classroom(tmp_path_factory.mktemp("blame"), list(students), EXERCISE)
    room.write("exercises/again.yaml", EXERCISE)
    room.write("sets/quiz.yaml", "exercises: [sums, again]")
    room.run("generate", "quiz")
    for student, work in students.items():
        ann = Sitting(client, room, student)
        for q in "12":
            ann.insert(f"d{q}", "d = data.copy()", before=f"q{q}-1")
            ann[f"q{q}-1"], ann[f"q{q}-2"] = f"q{q}_mean = {MEAN}", f"q{q}_last = lambda x: x[1]"
        for name, text in (work(ann) or {"quiz.ipynb": nbformat.writes(ann.notebook)}).items():
            room.write(f"download/{student}/{name}", text)
    room.run("grade", "quiz", room.root / "download")
    return room


@pytest.mark.parametrize("student", HELD)
def test_a_part_that_our_run_may_have_spoiled_is_held(room, student):
    held = room.row(student)["held"]
    assert "q1_" in held and "q2_" not in held


@pytest.mark.parametrize("student", RIGHT)
def test_right_work_earns_full_marks_with_no_hold(room, student):
    assert (room.row(student)["score"], room.row(student)["held"]) == ("4", "")


@pytest.mark.parametrize("student", WRONG)
def test_their_own_mistake_holds_nothing(room, student):
    assert (room.row(student)["score"], room.row(student)["held"]) == ("3", "")
