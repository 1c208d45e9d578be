"""One attempt at one paper, marked part by part."""

from dataclasses import dataclass, replace
from functools import cached_property

from econgrader.course.deadlines import Lateness
from econgrader.course.paper import Paper, Question
from econgrader.grading.results import Mark
from econgrader.grading.store import Attempt
from econgrader.marking.verdicts import Judgement, judge
from econgrader.sandbox import Failure, RunResult

_IN_MARKDOWN = "You typed this answer in a Markdown cell. Only code cells are run."


@dataclass(eq=False)
class Script:
    paper: Paper
    attempt: Attempt
    follow_through: float
    lateness: Lateness

    @cached_property
    def judgements(self) -> dict[str, Judgement]:
        """By variable. A person's marks replace entries here."""
        judged: dict[str, Judgement] = {}
        for question in self.paper.questions:
            judged |= judge_question(question, self.attempt.outcome, self.follow_through)
        for variable in self.attempt.in_markdown:
            if variable in judged and judged[variable].verdict == "blank":
                judged[variable] = Judgement("blank", note=_IN_MARKDOWN)
        return judged

    @property
    def marks(self) -> list[Mark]:
        marks = []
        for question in self.paper.questions:
            for part, weight in question.weights.items():
                judged = self.judgements[question.variable(part)]
                mistake = judged.mistake.name if judged.mistake else ""
                where = question.number, question.exercise.id, part
                marks.append(Mark(*where, judged.verdict, judged.share * weight, weight, mistake))
        return marks

    @property
    def raw_score(self) -> float:
        return sum(mark.points for mark in self.marks)

    @property
    def answered(self) -> int:
        return sum(judged.value is not None for judged in self.judgements.values())

    @property
    def is_blank(self) -> bool:
        return all(judged.verdict == "blank" for judged in self.judgements.values())

    @property
    def is_for_another_set(self) -> bool:
        return self.attempt.named_set not in (None, self.paper.set_name)


def judge_question(
    question: Question, outcome: RunResult, follow_through: float = 1
) -> dict[str, Judgement]:
    """A verdict for each of the question's variables."""
    variables = {part: question.variable(part) for part in question.weights}
    answers = {
        part: outcome.answers[name] for part, name in variables.items() if name in outcome.answers
    }
    judged: dict[str, Judgement] = {}
    for part, judgement in judge(question.variant, answers, follow_through).items():
        if judgement.verdict == "blank" and (failure := outcome.errors.get(variables[part])):
            judgement = replace(judgement, verdict="error", note=describe_failure(failure))
        judged[variables[part]] = judgement
    return judged


def describe_failure(failure: Failure) -> str:
    where = f"Code cell {failure.cell + 1}, line {failure.line} ({failure.statement})"
    order = " That name is defined only further down." if failure.kind == "out-of-order" else ""
    return f"{where}: {failure.message.rstrip('.')}.{order}"
