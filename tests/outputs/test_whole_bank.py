"""One variant of every exercise, through each format that renders exercises."""

from xml.etree import ElementTree

import pypdfium2
import pytest

from econgrader.course.course import Course
from econgrader.course.release import Release
from econgrader.exercises.catalogue import exercise_files
from econgrader.marking.verdicts import judge
from econgrader.outputs.practice.otter_test import otter_test
from econgrader.text.templates import in_words
from outputs.cloze_grammar import gaps
from support import Classroom


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("bank"), students=["ann"])
    room.write("sets/quiz.yaml", f"due: 2020-01-01\nexercises: [{', '.join(exercise_files())}]")
    room.run("generate", "quiz")
    room.write("marks/quiz/closed.txt", "")
    return room


def test_every_exercise_is_typeset(room):
    room.run("export", "quiz", "--to", "pdf", "--out", room.root / "print")

    for kind in "papers", "keys":
        pages = pypdfium2.PdfDocument(room.root / "print" / kind / "ann.pdf")
        assert len(pages) > len(exercise_files()) / 2


def test_every_exercise_is_valid_cloze_or_named(room):
    out = room.root / "quiz.xml"
    said = room.run("export", "quiz", "--to", "moodle-xml", "--out", out, "--variants", 1)

    quiz = ElementTree.parse(out).getroot()
    carried = {each.text.rpartition("/")[2] for each in quiz.findall("*/category/text")}
    assert all(f"{each}: " in said for each in set(exercise_files()) - carried)
    assert len([gaps(each.text) for each in quiz.findall("*/questiontext/text")]) == len(carried)


def test_practice_checks_agree_with_grading_on_every_key_and_mistake(room):
    course = Course(room.root)
    for question in Release(course, "quiz").paper(course.students[0]).questions:
        variant, test = question.variant, {}
        exec(otter_test(question, list(question.exercise.keyed)), test)
        for part in question.exercise.keyed:
            posed, variable = variant.parts[part], question.variable(part)
            for value in variant.right_answers(part, {}) + [
                v for _, v in variant.mistakes(part, {})
            ]:
                typed = posed.typed(posed.rounded(value))
                judged = judge(variant, {part: typed})[part]
                answer = value.function if posed.is_code else typed

                fault = test["PARTS"][variable].fault_in({variable: answer}, variable)

                assert (not fault) == (judged.verdict == "correct"), (question.exercise.id, part)
                if judged.mistake:
                    name = in_words(judged.mistake.name).lower()
                    assert name in fault.lower(), (question.exercise.id, part)
