"""Adopting corrected keys, without changing anything that a student was given."""

import ast

from econgrader.base.errors import Fault, InputError
from econgrader.base.parallel import each_done
from econgrader.course.release import Release, record_of
from econgrader.exercises.exercise import Exercise
from econgrader.exercises.unseeded import refuse_unseeded_keys
from econgrader.students.student import Student


def correct_keys(release: Release, save: bool) -> None:
    """Switch `release` to the exercise files as they are now, if they still fit every paper."""
    current = release.current_exercises()
    issued = release.issued_exercises()
    fix = (
        "A correction cannot change what students were given. Undo that edit, or give everyone "
        f"new notebooks with `econgrader generate {release.name} --reissue`."
    )
    redrawn = [new for each, new in current.items() if _draws(new) != _draws(issued[each])]
    if redrawn:
        raise InputError(
            *(Fault("`draw` differs from the issued copy.", fix, e.path) for e in redrawn)
        )
    release.exercises = current
    students = [Student(each, "") for each in sorted(release.student_ids())]
    misfits = {
        each for found in each_done(lambda s: _misfits(release, s), students) for each in found
    }
    if misfits:
        raise InputError(
            *(Fault(cause, fix, current[each].path) for each, cause in sorted(misfits))
        )
    papers = map(release.paper, students[:10])  # enough to meet the exercises of a pool
    for variant in {q.exercise: q.variant for paper in papers for q in paper.questions}.values():
        refuse_unseeded_keys(variant)
    if save:
        # The keys first: if this is cut short, they no longer match the copies, and `grade` stops.
        for _ in each_done(
            lambda s: release.save_record(s.id, record_of(release.paper(s))), students
        ):
            pass
        release.save_sources(release.set_file, current)


def _draws(exercise: Exercise) -> dict[str, str]:
    return {name: ast.dump(each.tree) for name, each in exercise.spec.draw.items()}


def _misfits(release: Release, student: Student) -> list[tuple[str, str]]:
    record = release.record(student.id)
    found = []
    for question, issued in zip(release.paper(student, record).questions, record, strict=True):
        exercise = question.exercise.id
        if added := [part for part in question.weights if part not in issued["shown"]]:
            found.append((exercise, f"no student was asked {', '.join(added)}."))
            continue
        try:
            shown = question.wording.fingerprints()
        except (LookupError, TypeError):
            found.append((exercise, "its scenarios, options, symbols or arguments have changed."))
            continue
        found += [
            (
                exercise,
                f"{part or 'the prompt or `given`'} now shows other values than were issued.",
            )
            for part, fingerprint in shown.items()
            if fingerprint != issued["shown"][part]
        ]
    return found
