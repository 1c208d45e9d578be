"""A question's otter test, which says what is right and names mistakes."""

from econgrader.course.paper import Question
from econgrader.exercises.wording import without_figures
from econgrader.outputs.practice.excerpt import excerpt
from econgrader.outputs.practice.part_check import NotYet, PartCheck
from econgrader.outputs.standalone.foreseen import foreseen_answers
from econgrader.text.templates import render


def otter_test(question: Question, parts: list[str]) -> str:
    """In ASCII, since otter reads it in whatever encoding the student's machine has."""
    readers = dict.fromkeys(question.variant.parts[part].reader.func for part in parts)
    return render(
        "practice/otter_test.jinja",
        name=f"q{question.number}",
        source=ascii(excerpt(PartCheck, NotYet, *readers)),
        parts=[_part_check(question, part) for part in parts],
    )


def _part_check(question: Question, part: str) -> dict[str, str]:
    variant = question.variant
    posed = variant.parts[part]
    foreseen = [
        (
            each.intervals,
            None if each.intervals else posed.typed(each.value),
            each.mistake,
            without_figures(each.advice),
        )
        for each in foreseen_answers(question, part)
    ]
    return {
        "variable": question.variable(part),
        "label": question.label(part),
        "reader": ", ".join([posed.reader.func.__name__, *map(ascii, posed.reader.args)]),
        "inputs": ascii(variant.hidden_inputs(part)),
        "foreseen": ascii(foreseen),
    }
