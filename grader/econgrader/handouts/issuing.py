"""Issuing a set to everyone who does not have it yet."""

import itertools
import shutil
import zlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from econgrader.base.errors import InputError, refusal
from econgrader.base.files import move, write
from econgrader.base.parallel import each_done
from econgrader.base.progress import Progress, reported, silent
from econgrader.course.code_parts import beyond_the_page
from econgrader.course.course import Course
from econgrader.course.edits import notes_on_edits, refuse_edits
from econgrader.course.paper import Paper, draw_paper
from econgrader.course.release import Release
from econgrader.course.set_file import SetFile
from econgrader.course.shown import unasked_parts
from econgrader.exercises.catalogue import is_in_bank
from econgrader.exercises.engine import course_names
from econgrader.exercises.exercise import Exercise, load_exercises
from econgrader.exercises.unseeded import refuse_unseeded
from econgrader.handouts import HANDOUTS
from econgrader.handouts.answer_page import is_knitted_over
from econgrader.students.student import Student
from econgrader.text.templates import counted


@dataclass(frozen=True)
class Generated:
    folder: Path
    new: int
    kept: int
    replaced: Path | None  # where the release before this one went
    notes: list[str]


def issue(
    course: Course,
    name: str,
    *,
    offered: Collection[str] = (),
    solutions: bool = False,
    reissue: bool = False,
    progress: Progress = silent,
) -> Generated:
    """A retake that is not for everyone goes to those who are `offered` it."""
    release = Release(course, name)
    with course.lock(release.name):
        replaced = None
        if reissue or not release.is_issued:
            set_file, exercises = set_sources(release)
            unasked_parts(course, set_file, exercises)  # which may refuse, before anything moves
            for exercise in exercises.values():
                if not is_in_bank(exercise.path):  # which has passed `check`
                    refuse_unseeded(exercise, course.root)
            # A fault that every draw meets must not cost the release that is there.
            trial = draw_paper("trial", release.name, set_file.spec, exercises, Student("0", ""))
            for software in set_file.spec.software or course.settings.software:
                HANDOUTS[software].file(trial.in_software(software), solved=True)
            release.number += release.is_issued
            replaced = _set_aside(release)
            release.save_sources(set_file, exercises)
        else:
            refuse_edits(release)
        issued, students = release.student_ids(), course.students
        if not release.is_for_everyone:
            students = [each for each in students if each.id in issued or each.id in offered]
        try:
            _write_papers(release, students, solutions, progress)
        except BaseException as error:
            # Nobody can have these handouts yet. A first issue that is only cut short goes on.
            if replaced or (not issued and isinstance(error, InputError)):
                shutil.rmtree(release.folder)
            if replaced:
                _put_back(release, replaced)
            raise
        if not _extension_files(course.marks_folder(release.name)):
            example = '# A line for each student, such as\n# "00123": 2027-03-08 17:00\n'
            write(course.marks_folder(release.name) / "extensions.yaml", example)
    kept = sum(student.id in issued for student in students)
    notes = list(beyond_the_page(release)) if "other" in release.software else []
    notes += [*_on_shown(release), *_on_groups(release)]
    return Generated(release.folder, len(students) - kept, kept, replaced, notes)


def issue_to_the_rest(course: Course, name: str, progress: Progress = silent) -> list[str]:
    """Bring the handouts up to date, with a note if anyone on the roster had none."""
    release = Release(course, name)
    if not release.is_for_everyone:
        release.refuse_unless_issued()
    if {student.id for student in release.students} <= release.student_ids():
        if release.told is not None and release.told != _told(_headings(release, release.students)):
            with course.lock(release.name):
                release = Release(course, name)  # another command may have changed it meanwhile
                _write_papers(release, release.students, False, progress)
        return notes_on_edits(release) + _on_moves(release)
    whom = counted(issue(course, name, progress=progress).new, "student")
    return [f"Issued {name} to {whom} first, as `generate` does."]


def _write_papers(
    release: Release, students: list[Student], solutions: bool, progress: Progress
) -> None:
    issued = release.student_ids()
    release.save_placements(each.id for each in students if each.id not in issued)
    headings = _headings(release, students)
    told, groups = _told(headings), release.groups
    _ = release.exercises  # loaded once, and not in each process

    def issue_to(student: Student) -> None:
        is_new = student.id not in issued
        is_stale = release.told is not None and release.told.get(student.id) != told.get(student.id)
        # Solutions are always rewritten, to follow a corrected key.
        wanted = {
            path: (software, solved)
            for software in release.software
            for solved in ([False, True] if solutions else [False])
            for path in [release.handout(student.id, solved, HANDOUTS[software].suffix)]
            if solved or is_new or is_stale or not path.exists() or is_knitted_over(path)
        }
        if is_new:
            release.save_paper(paper := _new_paper(release, student))
        elif wanted:
            paper = release.paper(student)
        for path, (software, solved) in wanted.items():
            write(path, HANDOUTS[software].file(paper.in_software(software), solved))

    # The rest of a group get copies of what is drawn for its first member.
    firsts = [each for each in students if groups.first_issued(each.id) == each.id]
    others = [each for each in students if groups.first_issued(each.id) != each.id]
    rounds = (each_done(issue_to, some) for some in (firsts, others) if some)
    list(reported(itertools.chain.from_iterable(rounds), len(students), progress))
    release.save_told(told, {paper.due_line for paper in headings})


def _new_paper(release: Release, student: Student) -> Paper:
    groups = release.groups
    if (first := groups.first_issued(student.id)) != student.id:
        return release.paper(student, release.own_record(first))
    seen = [each for id in groups.members(student.id) for each in release.earlier_draws(id)]
    placed = replace(student, keys={release.spec.groups: groups.name(student.id)})
    drawn = draw_paper(release.seed, release.name, release.spec, release.exercises, placed, seen)
    questions = [
        replace(q, unasked=release.unasked.get(q.exercise.id, [])) for q in drawn.questions
    ]
    return release.headed(student, questions)


def _headings(release: Release, students: list[Student]) -> list[Paper]:
    return [release.headed(each, []) for each in students]


def _told(headings: list[Paper]) -> dict[str, str]:
    """When its preamble changes, a handout is written again."""
    preambles = {paper.student.id: paper.preamble for paper in headings}
    return {id: f"{zlib.crc32(text.encode()):08x}" for id, text in preambles.items() if text}


def _on_shown(release: Release) -> list[str]:
    drops = {id: entry.drop for entry in release.spec.exercises for id in entry.ids}
    return [
        f"{id}: {part} is left out, since everyone has the same answer and it has been shown."
        for id, parts in release.unasked.items()
        for part in parts
        if part not in drops[id] and release.course.shown_file(id, part).exists()
    ]


def _on_groups(release: Release) -> list[str]:
    """Enough to notice two sections that each have a "Team 1", or a name mistyped."""
    groups, ids = release.groups, [each.id for each in release.students]
    sizes = Counter(groups.owner(id) for id in ids if groups.name(id)).values()
    if not sizes:
        return []
    range_of_sizes = " to ".join(map(str, sorted({min(sizes), max(sizes)})))
    notes = [f"{counted(len(sizes), 'group')} of {range_of_sizes}."]
    if alone := [id for id in ids if not groups.name(id)]:
        notes.append(f"Working alone: {', '.join(alone)}.")
    return notes + _on_moves(release)


def _on_moves(release: Release) -> list[str]:
    groups = release.groups
    moved = {s.id: new for s in release.students if (new := groups.on_roster(s.id)) is not None}
    if not moved:
        return []
    id, new = next(iter(moved.items()))
    return [
        f"Issued with another group than the roster's: {', '.join(moved)}. They keep its numbers, "
        f"and their marks are held, until marks/{release.name}/groups.yaml says which counts: "
        f'`"{id}": {new or "alone"}` to move one, or `all: as issued`.'
    ]


def set_sources(release: Release) -> tuple[SetFile, dict[str, Exercise]]:
    """The set and its exercises as they would be issued now."""
    course = release.course
    if (path := course.set_files().get(release.name)) is None:
        raise refusal(f"there is no {release.name}.yaml to issue.", path=course.root / "sets")
    set_file = SetFile(path)
    set_file.check_ids(course.exercise_files)
    shared = course_names(course.root)
    exercises = load_exercises([course.exercise_files[each] for each in set_file.spec.ids], shared)
    set_file.check_weights(exercises)
    set_file.check_to_issue(exercises, course.students)
    return set_file, exercises


def _set_aside(release: Release) -> Path | None:
    """Keep an earlier release, with the results and marks that belong to its numbers."""
    course, name = release.course, release.name
    if not release.is_issued:
        return None
    places = (course.root / "replaced" / f"{name}-{n}" for n in itertools.count(1))
    place = next(each for each in places if not each.exists())
    place.mkdir(parents=True)
    try:
        for kind, folder in _folders(release).items():
            if folder.exists():
                move(folder, place / kind)
    except BaseException:  # Windows moves no folder that has an open file in it
        _put_back(release, place)
        raise
    for extensions in _extension_files(place / "marks"):
        write(course.marks_folder(name) / extensions.name, extensions.read_bytes())
    return place


def _extension_files(marks: Path) -> list[Path]:
    return [path for path in marks.glob("*") if path.name.lower().startswith("extensions")]


def _put_back(release: Release, place: Path) -> None:
    for kind, folder in _folders(release).items():
        if (place / kind).exists():
            shutil.rmtree(folder, ignore_errors=True)  # at most the copy of the extensions
            move(place / kind, folder)
    place.rmdir()


def _folders(release: Release) -> dict[str, Path]:
    course, name = release.course, release.name
    return {
        "results": course.results_folder(name),
        "marks": course.marks_folder(name),
        "release": release.folder,
    }
