"""Simulated classes, judged in process: honest ones raise no flag, and copiers are caught."""

import ast

import pytest

from econgrader.course.paper import draw_paper
from econgrader.course.sets import ProblemSet
from econgrader.demo.simulation import answer_cells
from econgrader.exercises.catalogue import exercise_files
from econgrader.exercises.draws import generator
from econgrader.exercises.engine import shared_names
from econgrader.exercises.exercise import load_exercise
from econgrader.grading.attempts.attempt import Attempt
from econgrader.grading.attempts.run import Run, sheet_of
from econgrader.grading.scoring.copying import copy_flags
from econgrader.grading.scoring.marked import MarkedAttempt
from econgrader.grading.scoring.paper_numbers import numbers_of
from econgrader.grading.scoring.result import Result
from econgrader.sandbox import RunResult
from econgrader.students.student import Student
from support import Classroom, exercise_from

# Three keys that rest on three independent draws, each of a million values.
WIDE = """
title: Wide
draw: {a: "integer(10, 10**6)", b: "integer(10, 10**6)", c: "integer(10, 10**6)"}
prompt: Take << a >>, << b >> and << c >>.
parts:
  x: {ask: Double the first., type: integer, answer: 2 * a}
  y: {ask: Double the second., type: integer, answer: 2 * b}
  z: {ask: Double the third., type: integer, answer: 2 * c}
"""
CHAIN = WIDE.replace("2 * b", "2 * x").replace("2 * c", "2 * y")
# Eight keys that all rest on one draw of 300 values, beside a draw that changes none.
NARROW = 'title: Narrow\ndraw: {a: "integer(11, 310)", b: "integer(1, 10**9)"}\n'
NARROW += "prompt: Take << a >>, not << b >>.\nparts:\n"
NARROW += "".join(f"  x{n}: {{ask: Go., type: integer, answer: a * {n}}}\n" for n in range(2, 10))


class Simulated:
    def __init__(self, exercises, size, seed="0", skill=None):
        self.exercises = {exercise.id: exercise for exercise in exercises}
        spec, rng = ProblemSet(exercises=list(self.exercises)), generator(seed)
        students = [Student(str(n), "") for n in range(size)]
        self.papers = [draw_paper(seed, "set", spec, self.exercises, each) for each in students]
        self.answers = [written(paper, skill or rng.beta(3, 2), rng) for paper in self.papers]
        self.results = list(map(judged, self.papers, self.answers))

    def flags(self, instead=()):
        """Who is flagged, and for whose variant, if some hand in other answers instead."""
        results = list(self.results)
        for index, answers in dict(instead).items():
            results[index] = judged(self.papers[index], self.answers[index] | answers)
        found = copy_flags(results, self.exercises)
        return {int(flag.student): int(flag.evidence.source.id) for flag in found}

    def right(self, index):
        return written(self.papers[index], 1, generator(0))


def written(paper, skill, rng):
    cells = answer_cells(paper, skill, rng).items()
    sources = {name: cell.partition(" = ")[2] for name, cell in cells if cell.startswith(name)}
    return {name: ast.literal_eval(text) for name, text in sources.items() if text != "..."}


def judged(paper, answers):
    marked = MarkedAttempt(paper, Attempt("", ""), Run(sheet_of(RunResult(answers))))
    numbers = numbers_of(paper, marked.automatic)
    return Result(paper.student, "graded", paper.points, marked.marks, numbers=numbers)


@pytest.fixture(scope="module")
def thousand():
    files, names = exercise_files(None), shared_names()
    ids = "ar1-moments", "variance-unbiasedness", "f-test-by-hand"
    return Simulated([load_exercise(files[each], names) for each in ids], 1000)


def test_an_honest_class_of_a_thousand_raises_no_flag(thousand):
    assert sum(len(result.numbers.unexplained) > 1 for result in thousand.results) > 100
    assert thousand.flags() == {}


def test_copiers_among_a_thousand_are_caught_and_their_sources_named(thousand):
    sources = {copier: copier + 500 for copier in range(20)}
    assert thousand.flags({c: thousand.right(s) for c, s in sources.items()}) == sources


def test_one_solution_passed_round_does_not_hide_behind_its_own_popularity(thousand):
    leaked = thousand.right(999)
    assert thousand.flags(dict.fromkeys(range(100), leaked)) == dict.fromkeys(range(100), 999)


def test_misreading_one_exercise_into_a_classmates_variant_is_not_flagged(thousand):
    misread = {
        index: {k: v for k, v in thousand.right(index + 500).items() if k.startswith("q1_")}
        for index in range(100)
    }
    assert thousand.flags(misread) == {}


def test_one_match_is_never_enough_however_rare():
    room = Simulated([exercise_from(WIDE)], 100, skill=1)
    assert room.flags({0: {"q1_x": room.answers[1]["q1_x"], "q1_y": 7}}) == {}
    assert room.flags({0: room.answers[1]}) == {0: 1}


def test_a_chain_that_follows_from_one_coincidence_is_one_match():
    room = Simulated([exercise_from(CHAIN)], 100, skill=1)
    assert room.flags({0: room.answers[1]}) == {}


def test_many_keys_that_rest_on_one_small_draw_are_one_match():
    room = Simulated([exercise_from(NARROW)], 100, skill=1)
    assert room.flags({index: room.answers[index + 50] for index in range(50)}) == {}


def test_staff_see_the_evidence_and_the_student_does_not(tmp_path):
    room = Classroom(tmp_path, [f"s{n:02}" for n in range(60)], WIDE)
    room.run("generate", "quiz")
    numbers = room.handout("s01").read_text().split("Take ")[1].split(".")[0]
    keys = [2 * int(each) for each in numbers.replace(" and", ",").split(",")]
    text = room.handout("s00").read_text()
    for part, key in zip("xyz", keys, strict=True):
        text = text.replace(f"q1_{part} = ...", f"q1_{part} = {key}")
    (room.inbox / "s00.ipynb").write_text(text)
    room.write("marks/quiz/s00/q1_x.yaml", "points: 0\n")  # an override keeps the evidence
    room.run("grade", "quiz", room.inbox)

    [flag] = room.table("flags.csv")
    assert (flag["student_id"], flag["kind"]) == ("s00", "other-students-answers")
    assert "s01" in flag["detail"]
    report = (room.root / "results/quiz/report.html").read_text("utf-8")
    assert all(f"<td>{key}</td><td>{key}</td>" in report for key in keys)
    assert "s01" not in room.feedback("s00")
