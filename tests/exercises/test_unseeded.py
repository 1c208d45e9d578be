import pytest

from econgrader.base.errors import InputError
from econgrader.exercises.engine import course_names
from econgrader.exercises.exercise import load_exercise
from econgrader.exercises.unseeded import refuse_unseeded
from support import SUMS, Classroom

EXERCISE = """\
title: Rows
draw:
  rows: {draw}
let:
  extra: {let}
figures:
  dots: {{alt: Dots, code: "{figure}"}}
prompt: Some << {prose} >> rows.
parts:
  total:
    ask: Add them.
    answer: {answer}
    mistakes:
      - {{name: other, answer: "{mistake}"}}
"""
PLAIN = {
    "draw": 'sample(read_csv("x.csv"), 5)',
    "let": "1",
    "figure": "0",
    "prose": "5",
    "answer": "rows.x.sum() + extra",
    "mistake": "-total",
}
LINES = {"draw": 3, "let": 5, "figure": 7, "prose": 8, "answer": 12, "mistake": 14}
HELPERS = """
import random
import numpy as np

_AT_LOADING = np.random.default_rng().random()
_KEPT = np.random.default_rng(1)

def rarely(): return int(random.random() < 1e-9)
def private(): return np.random.default_rng().normal()
def kept(): return _KEPT.normal()
def loaded(): return _AT_LOADING
def reseeded():
    np.random.seed(1)
    return np.random.normal()
"""


@pytest.fixture
def fault_with(tmp_path):
    (tmp_path / "x.csv").write_text("x\n" + "\n".join(map(str, range(1, 201))))
    (tmp_path / "solutions").mkdir()
    (tmp_path / "solutions/own.py").write_text(HELPERS)

    def fault(key, source):
        (tmp_path / "rows.yaml").write_text(EXERCISE.format(**PLAIN | {key: source}))
        exercise = load_exercise(tmp_path / "rows.yaml", course_names(tmp_path))
        try:
            return refuse_unseeded(exercise, tmp_path)
        except InputError as error:
            return error.faults[0]

    return fault


@pytest.mark.parametrize(
    ("key", "source"),
    [
        ("draw", 'read_csv("x.csv").sample(100)'),
        ("draw", "pd.DataFrame(dict(x=np.random.default_rng().normal(size=5)))"),
        ("let", "stats.norm.rvs()"),
        ("let", "ols('x ~ 1', rows.sample(3)) and 1"),
        ("let", "rarely()"),
        ("let", "kept()"),
        ("let", "loaded()"),
        ("answer", "private()"),
        ("answer", "1 + (np.random.rand() < 1e-9)"),
        ("mistake", "-np.random.rand()"),
        ("prose", "range(10) | random"),
        ("figure", "ax.plot(np.random.default_rng().random(9))"),
    ],
)
def test_unseeded_randomness_is_found_at_its_line(fault_with, key, source):
    fault = fault_with(key, source)
    assert fault.line == LINES[key]
    assert ("random_state=rng" if key == "draw" else "under `draw`") in fault.mend


@pytest.mark.parametrize(
    ("key", "source"),
    [
        ("draw", 'read_csv("x.csv").sample(100, random_state=rng)'),
        ("draw", "pd.DataFrame(dict(x=[np.nan, *stats.t.rvs(5, size=5, random_state=rng)]))"),
        ("let", "rows.sample(2, random_state=1).x.sum()"),
        ("let", "reseeded()"),
        ("figure", "ax.plot(np.random.default_rng(1).random(9))"),
    ],
)
def test_seeded_randomness_is_allowed(fault_with, key, source):
    assert fault_with(key, source) is None


def test_check_and_generate_refuse_it_and_nothing_is_issued(tmp_path):
    room = Classroom(
        tmp_path, exercise=SUMS.replace("integer(11, 49)", "np.random.randint(11, 50)")
    )
    line = 1 + SUMS[: SUMS.index("integer(11, 49)")].count("\n")
    for command, status in ("check", 1), ("generate", 2):
        assert f"sums.yaml:{line}: `np.random.randint" in room.run(command, "quiz", status=status)
    assert not (room.root / "releases/quiz").exists()


def test_a_set_that_was_issued_with_such_a_draw_goes_on_working(classroom):
    for file in "exercises/sums.yaml", "releases/quiz/record/exercises/sums.yaml":
        classroom.edit(file, "integer(11, 49)", "np.random.randint(11, 50)")
    with (classroom.root / "roster.csv").open("a") as roster:
        roster.write("dan,Dan Example,dan@example.edu\n")
    classroom.run("generate", "quiz")
    classroom.hand_in("dan")
    classroom.edit("exercises/sums.yaml", "Add them.", "Add the two.")
    classroom.run("grade", "quiz", classroom.inbox, "--update-key")
    assert classroom.grades()["dan"] == ("graded", "3")


def test_a_correction_cannot_bring_in_a_random_key(classroom):
    classroom.edit("exercises/sums.yaml", "answer: a + b", "answer: a + b + np.random.rand()")
    assert "random with no seed" in classroom.run("grade", "quiz", "--update-key", status=2)
