"""A student's feedback page. Keys and worked solutions appear only when revealed."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from econgrader.course.paper import Paper, Question
from econgrader.course.release import Release
from econgrader.exercises.wording import without_figures
from econgrader.grading.decisions.manual import ManualMark
from econgrader.grading.scoring.marked import MarkedAttempt
from econgrader.grading.scoring.scorer import Scored
from econgrader.handouts import notebook as handout
from econgrader.handouts.cells import Cell, as_issued, prompt_as_issued
from econgrader.marking.judgement import Judgement
from econgrader.outputs.pages.figures import reuse_figures
from econgrader.outputs.pages.reasons import further_mistake, reasons, rival_mistake
from econgrader.text.templates import in_words, render

# The exercises whose model code is not revealed, each with the parts that are not either.
Withheld = Mapping[str, Collection[str]]


class PartView(NamedTuple):
    """Fields are Markdown, except those that say they are plain text."""

    label: str
    ask: str
    verdict: str
    points: float
    max_points: float
    answer: str
    text: str  # plain: the student's own words
    picture: str  # PNG in base64
    note: str  # plain
    mistake: str  # plain
    advice: str
    rivals: list[str]  # on each other mistake that it may be, or that it has as well
    reasons: str  # plain: how the points were worked out, or why there are none
    comment: str  # plain
    rubric: list[tuple[float, str, bool]]
    key: str
    explanation: str


def feedback_page(
    scored: Scored,
    release: Release,
    reveal: bool = False,
    withheld: Withheld | None = None,
    home: str = "",
) -> str:
    """`home` is the address of the student's list of sets, if there is one."""
    return render(
        "pages/feedback.html", **_contents(scored, release, reveal, withheld or {}), home=home
    )


def feedback_notebook(
    scored: Scored, release: Release, reveal: bool = False, withheld: Withheld | None = None
) -> bytes:
    """The same as a notebook, for an LMS that returns files under the name that was handed in."""
    if scored.result.group:  # all its members see this, and a retake is each one's own
        scored = replace(scored, result=replace(scored.result, retake_score=None))
    text = render("notebook/feedback.md", **_contents(scored, release, reveal, withheld or {}))
    return handout.notebook([Cell("markdown", "feedback", text)])


def as_worded(release: Release, marked: MarkedAttempt) -> Paper:
    """The paper as its student saw it, judging by what they handed in."""
    reuse_figures(release, marked.paper)
    software = marked.run.software
    if software == "other" and software not in release.software:  # a sheet that a handout saved
        software = release.software[0]
    return marked.paper.in_software(software)


def _contents(scored: Scored, release: Release, reveal: bool, withheld: Withheld) -> dict[str, Any]:
    questions, notes = [], []
    if (marked := scored.counted) and scored.result.marks:
        notes = marked.sheet.notes
        paper = as_worded(release, marked)
        shared = () if paper.software == "other" else paper.shared_givens
        for question in paper.questions:
            parts = [
                part_view(
                    question,
                    part,
                    marked.judgements[name],
                    marked.manual.get(name),
                    reveal and part not in withheld.get(question.exercise.id, ()),
                    shared=shared,
                )
                for part in question.weights
                if (name := question.variable(part))
            ]
            shows_code = reveal and question.exercise.id not in withheld
            questions.append(_question_view(question, parts, shows_code, shared))
    return {"title": release.title, "result": scored.result, "questions": questions, "notes": notes}


def part_view(
    question: Question,
    part: str,
    judged: Judgement,
    manual: ManualMark | None,
    reveal: bool,
    figures: bool = True,
    shared: Collection[str] = (),
) -> PartView:
    posed, wording = question.variant.parts[part], question.wording

    def prose(text: str, shared: Collection[str] = shared) -> str:
        text = as_issued(text, question, part, shared)
        return wording.with_figures(text) if figures else without_figures(text)

    is_read = judged.value is not None
    mistakes = [judged.mistake, *judged.rivals] if judged.mistake else [*judged.included]
    told = [(in_words(each.name), prose(wording.advice(each))) for each in mistakes]
    mistake, advice = told[0] if told else ("", "")
    rubric = question.rubric(part) if reveal else []
    ticked, scale = manual.rubric if manual else [], question.rubric_scale(part)
    return PartView(
        label=question.label(part),
        ask=prose(wording.ask(part)),
        verdict="pending" if judged.awaits_reading else judged.verdict,
        points=judged.share * question.weights[part],
        max_points=question.weights[part],
        answer=posed.show(judged.value) if is_read else "",
        text=posed.own_words(judged.value) if is_read else "",
        picture=posed.picture(judged.value) if is_read else "",
        note=f"{judged.note} {judged.detail}".strip() if reveal else judged.note,
        mistake=mistake,
        advice=advice,
        rivals=[(rival_mistake if judged.mistake else further_mistake)(*each) for each in told[1:]],
        reasons=" ".join(reasons(question, part, judged)),
        comment=manual.comment if manual else "",
        rubric=[(points * scale, text, n in ticked) for n, (points, text) in enumerate(rubric, 1)],
        key=posed.show_key() if reveal else "",
        explanation=prose(wording.explain(part), shared=()) if reveal else "",
    )


def _question_view(
    question: Question, parts: list[PartView], shows_code: bool, shared: Collection[str]
) -> dict[str, Any]:
    wording = question.wording
    solved = (
        wording if wording.spec.solutions(wording.language)[0] else wording.in_software("python")
    )
    return {
        "number": question.number,
        "title": question.variant.spec.title,
        "prompt": wording.with_figures(prompt_as_issued(question, shared)),
        "points": sum(part.points for part in parts),
        "max_points": question.points,
        "is_bonus": question.is_bonus,
        "sharing": question.sharing,
        "parts": parts,
        "code": solved.code if shows_code else "",
        "language": solved.language.name,
    }
