"""A simulated marker, who leaves the demo's review half done."""

from econgrader.answers.fields import Space
from econgrader.commands.grade import Graded
from econgrader.course.release import Release
from econgrader.grading.scoring.scorer import Scorer
from econgrader.review.answer import StudentPaper

_MARKED = 9  # students
_VERDICTS = {  # by a phrase in the simulated answer: the rubric items, and the comment
    "spread": (["1", "2"], "Clear, and tied to the plot."),
    "is biased": ([], "Heteroskedasticity does not bias OLS.\nSay what the plot shows."),
    "robust": (["2"], "Say what the plot shows."),
}


def begin_review(release: Release, graded: Graded) -> None:
    scorer = Scorer(release)
    answers = [
        answer
        for result in graded.results[:_MARKED]
        for answer in StudentPaper(scorer, result.student).answers.values()
    ]
    for answer in answers:
        if answer.question.variant.parts[answer.part].field is Space.PARAGRAPH:
            for phrase, (items, comment) in _VERDICTS.items():
                if phrase in (answer.automatic.value or ""):
                    points = str(answer.maximum * len(items) / 2)
                    answer.save(answer.seen, points, items, comment, "")
    if wrong := next((each for each in answers if each.automatic.verdict == "wrong"), None):
        comment, reason = "Half marks for the method.", "An example of an override."
        wrong.save(wrong.seen, str(wrong.maximum / 2), [], comment, reason)
    for flag in graded.flags:
        if flag.kind == "answer-in-markdown":
            scorer.decisions.resolve(flag, "Told them that only code cells run.")
