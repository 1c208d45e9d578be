"""One student's answer to one part, as a marker sees it and marks it."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

from econgrader.course.paper import Question
from econgrader.grading.manual import ManualMark, fingerprint
from econgrader.grading.scorer import Scorer
from econgrader.grading.script import judge_question
from econgrader.marking.verdicts import Judgement
from econgrader.outputs.pages.feedback import PartView, part_view
from econgrader.sandbox import RunResult
from econgrader.students.student import Student

_ROUNDING = 0.005  # pages show points to two decimals
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff]")


class NotSaved(Exception):
    """Why a marker's form was turned down."""


class Work:
    """All of one student's answers, with their notebook."""

    def __init__(self, scorer: Scorer, student: Student) -> None:
        self.scorer, self.student = scorer, student
        self.paper = scorer.release.paper(student)
        attempts = scorer.store.attempts(student.id)
        self.scored = scorer.score(student, self.paper, attempts)
        script = self.scored.script
        self.outcome = script.attempt.outcome if script else RunResult()
        self.attempt = script.attempt if script else attempts[-1] if attempts else None
        self.saved = scorer.marks.of(student.id)  # with those that no longer apply
        self.answers: dict[str, Answer] = {
            question.variable(part): Answer(self, question, part)
            for question in self.paper.questions
            for part in question.weights
        }

    def cells(self, named: bool) -> list[tuple[str, str]]:
        notebook = self.attempt and self.scorer.store.notebook(self.attempt.digest)
        cells = notebook.cells if notebook else []
        return [(cell.kind, cell.source if named else self.unnamed(cell.source)) for cell in cells]

    def unnamed(self, text: str) -> str:
        """Without the handout's stamp, or the student's own name, email or id."""
        text = re.sub(r"(?m)^(STUDENT_\w+ *= *|For \*\*).*", r"\1[hidden]", text)
        student = self.student
        own = [student.name, student.email, student.id if len(student.id) > 4 else ""]
        words = "|".join(map(re.escape, filter(None, own)))
        return re.sub(rf"(?i)(?<!\w)({words})(?!\w)", "[hidden]", text) if words else text


@dataclass(eq=False)
class Answer:
    work: Work
    question: Question
    part: str

    @property
    def variable(self) -> str:
        return self.question.variable(self.part)

    @property
    def maximum(self) -> float:
        return self.question.weights[self.part]

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.work.outcome.answers.get(self.variable))

    @property
    def mark(self) -> ManualMark | None:
        return self.work.scored.manual.get(self.variable)

    @property
    def stale(self) -> ManualMark | None:
        """The mark of an answer that has since been replaced."""
        return None if self.mark else self.work.saved.get(self.variable)

    @cached_property
    def automatic(self) -> Judgement:
        share = self.work.scorer.spec.follow_through
        return judge_question(self.question, self.work.outcome, share)[self.variable]

    @property
    def is_override(self) -> bool:
        return self.automatic.verdict != "pending"

    def view(self, judged: Judgement | None = None) -> PartView:
        """With its key, as it now stands unless `judged` says otherwise."""
        script = self.work.scored.script
        judged = judged or (script.judgements[self.variable] if script else Judgement("blank"))
        return part_view(self.question, self.part, judged, self.mark, reveal=True)

    @property
    def rubric_scale(self) -> float:
        return self.question.rubric_scale(self.part)

    def save(self, seen: str, points: str, rubric: list[str], comment: str, reason: str) -> None:
        """`seen` is the fingerprint of the answer that the marker was looking at."""
        if seen != self.fingerprint:
            raise NotSaved("This answer was replaced while you were marking it. Read it again.")
        if self.is_override and not _tidied(reason):
            raise NotSaved("An override needs a reason.")
        items = range(1, len(self.question.wording.rubric(self.part)) + 1)
        mark = ManualMark(
            points=self._points(points),
            out_of=self.maximum,
            rubric=[item for item in items if str(item) in rubric],
            comment=_tidied(comment),
            reason=_tidied(reason),
            answer=seen,
        )
        self.work.scorer.marks.save(self.work.student.id, self.variable, mark)

    def remove(self) -> None:
        self.work.scorer.marks.path(self.work.student.id, self.variable).unlink(missing_ok=True)

    def _points(self, typed: str) -> float:
        try:
            points = float(typed)
        except ValueError:
            points = math.nan
        if not 0 <= points <= self.maximum + _ROUNDING:
            raise NotSaved(f"Give points from 0 to {round(self.maximum, 2):g}.")
        return self.maximum if points and points >= self.maximum - _ROUNDING else points


def _tidied(text: str) -> str:
    """Lines that YAML writes without escapes, so that they read well in a diff."""
    lines = (" ".join(_CONTROLS.sub(" ", line).split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))
