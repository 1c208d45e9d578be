"""Adopting corrected keys, without changing anything that a student was given."""

import ast
from collections.abc import Iterator

from econgrader.base.errors import Fault, InputError
from econgrader.base.parallel import each_done
from econgrader.base.progress import Progress, reported, silent
from econgrader.course.paper import Question
from econgrader.course.release import Release
from econgrader.exercises.catalogue import is_in_bank
from econgrader.exercises.exercise import Exercise
from econgrader.exercises.unseeded import refuse_unseeded_keys
from econgrader.grading.attempts.counting import counting
from econgrader.grading.scoring.scorer import Scorer
from econgrader.marking.paper import mark_question
from econgrader.students.student import Student

_WOULD_LOWER = (
    "its new version would lower some marks. To adopt it all the same, run `econgrader copy {}` "
    "first."
)


def correct_keys(scorer: Scorer, save: bool, progress: Progress = silent) -> list[str]:
    """Switch the release to the exercise files as they are now, if they still fit every paper.

    One of the bank's that an upgrade has changed too far, or so that a mark would fall, stays as
    issued. Returns notes on those.
    """
    release = scorer.release
    current, issued = release.current_exercises(), release.issued_exercises
    students = [Student(each, "") for each in sorted(scorer.issued)]
    causes = {
        each: "`draw` differs from the issued copy."
        for each in current
        if _draws(current[each]) != _draws(issued[each])
    }
    release.exercises = current | {each: issued[each] for each in causes}
    misfits = each_done(lambda student: dict(_misfits(scorer, student)), students)
    for found in reported(misfits, len(students), progress):
        causes = found | causes
    for each in current.keys() - causes.keys():
        if figure := _redrawn_figure(release, each, students):
            causes[each] = f"the figure {figure} is no longer the one that students saw."
    fix = (
        "A correction cannot change what students were given. Undo that edit, or give everyone "
        f"new handouts with `econgrader generate {release.name} --reissue`."
    )
    if own := [each for each in sorted(causes) if not is_in_bank(current[each].path)]:
        raise InputError(*(Fault(causes[each], fix, current[each].path) for each in own))
    release.exercises = current | {each: issued[each] for each in causes}
    if any(map(is_in_bank, release.edited())):
        for lowered in each_done(lambda student: list(_lowered(scorer, student)), students):
            causes |= {each: _WOULD_LOWER.format(each) for each in lowered}
        release.exercises = current | {each: issued[each] for each in causes}
    release.set_file.check_weights(release.exercises)
    papers = map(release.paper, students[:10])  # enough to meet the exercises of a pool
    for variant in {q.exercise: q.variant for paper in papers for q in paper.questions}.values():
        refuse_unseeded_keys(variant)
    if save:
        _save(scorer, students)
    return [f"The bank's {each} stays as issued: {causes[each]}" for each in sorted(causes)]


def _save(scorer: Scorer, students: list[Student]) -> None:
    release = scorer.release
    # Ticks are read against the issued rubric unless they say their worth, so they must now.
    for student in sorted(scorer.issued.intersection(scorer.decisions.students())):
        for question, part, path, mark in scorer.manual_marks(release.paper(Student(student, ""))):
            issued = release.as_issued(question)
            if mark.rubric and _worth(issued, part) != _worth(question, part):
                scorer.decisions.replace(path, mark.given_under(issued, part))

    def save_keys(student: Student) -> None:
        release.save_paper(release.paper(student, release.own_record(student.id)))

    # The keys first: if this is cut short, they no longer match the copies, and `grade` stops.
    for _ in each_done(save_keys, students):
        pass
    release.save_sources(release.set_file, release.exercises)
    release.issued_exercises = release.exercises


def _worth(question: Question, part: str) -> tuple[float, list[float]] | None:
    if part not in question.weights:
        return None
    return question.variant.spec.parts[part].points, question.rubric_points(part)


def _draws(exercise: Exercise) -> dict[str, str]:
    return {name: ast.dump(each.tree) for name, each in exercise.spec.draw.items()}


def _misfits(scorer: Scorer, student: Student) -> Iterator[tuple[str, str]]:
    """Each exercise that no longer fits this student's paper, and why."""
    release = scorer.release
    record = release.record(student.id)
    paper = release.paper(student, record)
    unfit = set()
    for question, issued in zip(paper.questions, record, strict=True):
        if cause := _misfit(question, issued["shown"]):
            unfit.add(question)
            yield question.exercise.id, cause
    for question, part, _, mark in scorer.manual_marks(paper):
        if mark.rubric and question not in unfit and _has_moved_ticks(release, question, part):
            yield (
                question.exercise.id,
                f"markers have ticked the rubric of {part}, so its items must keep their places. "
                "Give an item 0 points to drop it, and add new ones at the end.",
            )


def _lowered(scorer: Scorer, student: Student) -> Iterator[str]:
    """The bank's exercises in which this student's answers would now earn less."""
    paper = scorer.release.paper(student)
    runs = scorer.store.work(student.id).runs.values()
    sheets = [counting(run, paper.variables, scorer.spec.rerun).sheet for run in runs]
    for question in paper.questions:
        issued = scorer.release.as_issued(question)
        if issued is not question and is_in_bank(question.exercise.path):
            for sheet in sheets:
                then, now = mark_question(issued, sheet), mark_question(question, sheet)
                if any(now[name].share < then[name].share for name in now.keys() & then.keys()):
                    yield question.exercise.id


def _misfit(question: Question, issued: dict[str, str]) -> str:
    if added := [part for part in question.weights if part not in issued]:
        return f"students were not asked {', '.join(added)}."
    try:
        shown = question.wording.fingerprints()
    except (LookupError, TypeError):
        return "its scenarios, options, symbols or arguments have changed."
    changed = [part or "the prompt or `given`" for part in shown if shown[part] != issued[part]]
    return f"{' and '.join(changed)} now shows other values than were issued." if changed else ""


def _has_moved_ticks(release: Release, question: Question, part: str) -> bool:
    issued = release.as_issued(question)
    if part not in issued.weights:
        return False
    old, new = ([text for _, text in each.wording.rubric(part)] for each in (issued, question))
    return len(new) < len(old) or any(t in new and new[at] != t for at, t in enumerate(old))


def _redrawn_figure(release: Release, exercise: str, students: list[Student]) -> str:
    """The name of a figure that now looks different for anyone."""
    old, new = release.issued_exercises[exercise], release.exercises[exercise]
    if changed := old.spec.figures.keys() ^ new.spec.figures.keys():
        return min(changed)
    edited = [each for each in new.spec.figures if _drawing(old, each) != _drawing(new, each)]
    for student in students if edited else ():  # drawing is slow, so only what was edited
        for question in release.paper(student).questions:
            issued = release.as_issued(question)
            for name in edited if question.exercise is new else ():
                if question.wording.picture(name) != issued.wording.picture(name):
                    return name
    return ""


def _drawing(exercise: Exercise, figure: str) -> list[str]:
    """A figure's code, and that of the derived values that it rests on."""
    steps = [exercise.spec.figures[figure].code]
    for name, expression in reversed(exercise.spec.let.items()):
        if any(name in step.names for step in steps):
            steps.append(expression)
    return [ast.dump(step.tree) for step in steps]
