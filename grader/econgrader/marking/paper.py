"""Marking a whole answer sheet against a student's paper."""

from econgrader.course.paper import Paper, Question
from econgrader.marking.judgement import Judgement
from econgrader.marking.sheet import AnswerSheet
from econgrader.marking.verdicts import judge


def mark_paper(paper: Paper, sheet: AnswerSheet, follow_through: float = 1) -> dict[str, Judgement]:
    """A verdict for each part, under its name in the paper."""
    judgements: dict[str, Judgement] = {}
    for question in paper.questions:
        judgements |= mark_question(question, sheet, follow_through)
    return judgements


def mark_question(
    question: Question, sheet: AnswerSheet, follow_through: float = 1
) -> dict[str, Judgement]:
    names = {part: question.variable(part) for part in question.weights}
    given = {part: sheet.answers[name] for part, name in names.items() if name in sheet.answers}
    values = {part: answer.value for part, answer in given.items() if not answer.failure}
    judgements = judge(question.variant, values, follow_through)
    for part, answer in given.items():
        if answer.failure:
            judgements[part] = Judgement(answer.failure, note=answer.cause)
    return {names[part]: judgement for part, judgement in judgements.items()}
