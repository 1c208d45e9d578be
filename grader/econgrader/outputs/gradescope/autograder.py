"""What runs on Gradescope: this module, with `ROOT [--self-test]`."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from econgrader.base.files import write
from econgrader.course.course import Course
from econgrader.course.deadlines import Lateness
from econgrader.course.paper import Paper, Question
from econgrader.course.release import Release
from econgrader.grading.jobs import job_for
from econgrader.grading.scorer import Scored, Scorer
from econgrader.grading.scoring import score_class
from econgrader.grading.script import Script
from econgrader.grading.store import Attempt
from econgrader.outputs.pages.feedback import part_view
from econgrader.sandbox import Runner
from econgrader.students.directory import Directory
from econgrader.students.student import Person, Student
from econgrader.submissions import Notebook, Submission, Unmatched, answers_in_markdown, collect
from econgrader.text.markup import escape
from econgrader.text.templates import counted, points

Entry = dict[str, Any]

_MATH = re.compile(r"(`[^`]*`|\\.|\$\$.*?\$\$)|\$((?:\\.|[^$\\])+)\$", re.DOTALL)
_VERDICTS = {
    "correct": "Correct.",
    "follow-through": "Right method, on your own earlier answer.",
    "partial": "Partly right.",
    "wrong": "Not right.",
    "blank": "Not answered.",
}


class NotMarked(Exception):
    """The message is for the student, and says nothing of what is right."""


def main(root: Path, *options: str) -> None:
    course = Course(root / "source" / "course")
    (name,) = course.issued_sets()
    scorer = Scorer(Release(course, name))
    if "--self-test" in options:
        score_class(scorer)  # fails the build if the installed libraries move a key
        return
    try:
        results = _results(root, scorer)
    except NotMarked as reason:
        results = {"score": 0, "output": f"Not marked. {reason}", "output_format": "text"}
    write(root / "results" / "results.json", json.dumps(results, indent=1, allow_nan=False))


def _results(root: Path, scorer: Scorer) -> Entry:
    release, course = scorer.release, scorer.release.course
    metadata = json.loads((root / "submission_metadata.json").read_bytes())
    limits = course.settings.limits
    with Runner(limits, 1, hidden=[root / "source", root / "results"]) as runner:
        found = collect([root / "submission"], [], timezone=course.timezone, limits=limits)
        file, notebook = _chosen(list(found), release.name)
        student = _submitter(metadata.get("users") or [], notebook, course.students)
        paper = release.paper(student)
        job, notes = job_for(paper, notebook.code)
        ((_, outcome),) = runner.run([(None, job)])
    if outcome.fault:
        raise RuntimeError(outcome.fault)
    attempt = Attempt(
        file.source.rpartition("/")[2],
        file.digest,
        datetime.fromisoformat(metadata["created_at"]),
        named_student=notebook.student,
        named_set=notebook.set_name,
        in_markdown=answers_in_markdown(notebook, paper.variables),
        outcome=replace(outcome, notes=notes + outcome.notes),
    )
    scored = scorer.score(student, paper, [attempt])
    lateness = scorer.deadlines.lateness(student.id, attempt.submitted, marked_late=False)
    return {
        "score": round(scored.result.score or 0, 4),
        "visibility": "after_published",
        "stdout_visibility": "hidden",
        "tests": [_receipt(paper, attempt, lateness), *_marks(scored)],
    }


def _chosen(
    files: list[Submission | Unmatched], name: str
) -> tuple[Submission | Unmatched, Notebook]:
    """By how much is filled in. To choose by marks would show which file scores more."""
    readable = [(file, file.notebook) for file in files if file.notebook]
    if not readable:
        causes = [
            f"{file.source.rpartition('/')[2]}: "
            + (file.reason.partition(";")[0] if isinstance(file, Unmatched) else file.problem)
            for file in files[:5]
        ]
        raise NotMarked("\n".join(["Upload your notebook, as an .ipynb file.", *causes]))
    return max(readable, key=lambda each: (each[1].set_name in (None, name), each[1].answer_count))


def _submitter(users: list[Entry], notebook: Notebook, students: list[Student]) -> Student:
    """In a group, whoever the notebook was issued to. A test run by staff may have no user."""
    directory = Directory(students)
    named = directory.with_id(notebook.student) if notebook.student else None
    emails = [(user.get("email") or "").strip() for user in users]
    known = [student for email in emails if (student := directory.find(Person(email=email)))]
    if named and (named in known or not users):
        return named
    if not known:
        raise NotMarked(
            f"No problem set was issued to {' or '.join(emails) or 'this submitter'}. "
            "Ask your teaching team to put this email on the class list."
        )
    return known[0]


def _receipt(paper: Paper, attempt: Attempt, lateness: Lateness) -> Entry:
    """All that shows before grades are published. It must not depend on what is right."""
    script = Script(paper, attempt, 1, lateness)
    lines = [
        f"Read {attempt.source} for {paper.student.name}. "
        f"{script.answered} of {len(paper.variables)} answers can be read.",
        "This does not say whether they are right. Marks appear when grades are published.",
    ]
    if attempt.named_student not in (None, paper.student.id):
        lines.append("This notebook was issued to someone else. Your own numbers differ.")
    if script.is_for_another_set:
        lines.append(f"This is not the notebook for {paper.set_name}.")
    if lateness.days:
        lines.append(f"It came {counted(lateness.days, 'day')} late.")
    lines.append("")
    for question in paper.questions:
        lines += [_readability(script, question, part) for part in question.weights]
    is_ready = script.answered == len(paper.variables)
    return {
        "name": "Can your answers be read?",
        "status": "passed" if is_ready else "failed",
        "output": "\n".join(lines),
        "output_format": "text",
        "visibility": "visible",
    }


def _readability(script: Script, question: Question, part: str) -> str:
    """Never an error's own text, in which code could pass out a function's hidden inputs."""
    variable = question.variable(part)
    judged, failure = script.judgements[variable], script.attempt.outcome.errors.get(variable)
    if judged.value is not None:
        return f"{variable}: can be read"
    if judged.verdict == "blank":
        return f"{variable}: not answered. {judged.note}".rstrip(". ")
    if failure:
        return f"{variable}: your code failed in code cell {failure.cell + 1}, line {failure.line}"
    return f"{variable}: cannot be read. Give {question.variant.parts[part].rule}"


def _marks(scored: Scored) -> Iterator[Entry]:
    result, script = scored.result, scored.script
    if script is None:
        yield {"name": "Not marked", "score": 0, "output": result.cause}
        return
    for question in script.paper.questions:
        for index, part in enumerate(question.weights, 1):
            yield _mark(script, question, part) | {"number": f"{question.number}.{index}"}
    if penalty := result.lateness.penalty:
        days = counted(result.lateness.days, "day")
        yield {
            "name": "Late penalty",
            "score": -round((result.raw_score or 0) * penalty, 4),
            "max_score": 0,
            "output": f"This came {days} late, which takes off {points(100 * penalty)}%.",
            "visibility": "after_published",
        }


def _mark(script: Script, question: Question, part: str) -> Entry:
    view = part_view(question, part, script.judgements[question.variable(part)], None, False)
    entry: Entry = {
        "name": f"{question.variant.spec.title} {view.label}",
        "output_format": "md",
        "visibility": "after_published",
    }
    if part not in question.exercise.keyed:
        return entry | {"score": 0, "max_score": 0, "output": "A person marks this part."}
    carried = " and ".join(view.carried)
    lines = [
        view.answer and f"Your answer: {view.answer}",
        _VERDICTS.get(view.verdict, ""),
        view.mistake and f"**Mistake: {escape(view.mistake)}.** {view.advice}",
        carried and f"Marked from your own answer to {carried}.",
        escape(view.note),
    ]
    # Gradescope marks formulas with $$, within a line too.
    output = _MATH.sub(lambda math: math[1] or f"$${math[2]}$$", "\n\n".join(filter(None, lines)))
    return entry | {
        "score": round(view.points, 4),
        "max_score": round(view.max_points, 4),
        "output": output,
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
