"""`gradescope`: one autograder zip for the whole class. `autograder.py` is what it runs."""

import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, replace
from importlib import metadata
from pathlib import Path

import yaml

from econgrader.base.errors import refusal, short
from econgrader.base.files import decode, write, zipped
from econgrader.course.course import Course
from econgrader.course.packaging import wheel_contents
from econgrader.course.release import Release
from econgrader.course.roster import write_roster
from econgrader.exercises.engine import engine_files
from econgrader.grading.decisions.folder import Decisions
from econgrader.grading.scoring.deadlines import Deadlines
from econgrader.grading.scoring.scorer import Scorer
from econgrader.grading.scoring.whole_class import score_students
from econgrader.handouts.issuing import issue_to_the_rest
from econgrader.languages import language_of
from econgrader.outputs import Exported, Request
from econgrader.students.directory import Directory
from econgrader.students.student import Person
from econgrader.text.templates import TEMPLATES, counted, points, render

# Of Gradescope's 768 MB, the grader and the loaded libraries take the rest.
MEMORY_MB = 400

_UNUSED = ("otter-grader", "starlette", "uvicorn")


def export(request: Request) -> Exported:
    course = request.course
    directory = Directory(course.students)
    unknown = [s.id for s in course.students if directory.find(Person(email=s.email)) != s]
    if len(unknown) == len(course.students):
        cause = "Gradescope knows students by email, and no student here has one of their own."
        raise refusal(cause, "Fill in the email column.", course.root / "roster.csv")
    notes = issue_to_the_rest(request.course, request.name, request.progress)
    release = Release(request.course, request.name)
    with course.lock(release.name):
        # Refuses keys that have moved, as `grade` would.
        score_students(Scorer(release), release.students, progress=request.progress)
        files = {"requirements.txt": _requirements(release).encode(), **dict(_program())}
        files |= {f"course/{name}": content for name, content in _course(release)}
    python = "{}.{}".format(*sys.version_info)
    scripts = {
        name: render(f"export/gradescope/{name}", python=python).encode()
        for name in ("setup.sh", "run_autograder")
    }
    for installer in filter(None, (language_of(each).installer for each in release.software)):
        own = course.root / installer  # which may list more packages
        default = TEMPLATES / "course" / installer
        scripts[own.name] = (own if own.exists() else default).read_bytes().replace(b"\r", b"")
    write(request.out, zipped(scripts | files, executable=scripts))
    if unknown:
        notes.append(f"Not gradable, with no email of their own: {', '.join(unknown)}.")
    summary = f"Wrote the autograder for {counted(len(release.students), 'student')}"
    return Exported(f"{summary}: {short(request.out)}", [*notes, *_advice(release)])


def _advice(release: Release) -> Iterator[str]:
    course, totals = release.course, set()
    for student in release.students:
        parts = release.paper(student).parts.values()
        automatic = (q.weights[p] for q, p in parts if p in q.exercise.keyed and not q.is_bonus)
        totals.add(round(sum(automatic), 4))
    yield f"Set the assignment's autograder points to {points(max(totals))}."
    if len(totals) > 1:
        yield f"With the pools, some have only {points(min(totals))}; people mark the rest."
    for exercise in release.exercises.values():
        unasked = release.unasked.get(exercise.id, ())
        if manual := [part for part in exercise.marked_by_hand if part not in unasked]:
            yield f"{exercise.id}: mark {', '.join(manual)} with Gradescope's manual grading."
    late = release.spec.late or course.settings.late
    if not release.spec.has_due and (late.per_day or late.cutoff_days is not None):
        yield f"{release.name} has no `due`, so nothing will count as late."
    if retake := release.spec.retake:
        yield f"Gradescope marks this retake alone. `grade` makes it count for {retake.of}."
    yield (
        'Work that needs a person shows 0 and "Not marked". Before you publish grades, use Export '
        f"Submissions, settle it with `grade {release.name}` and `review`, and export this again."
    )


def _requirements(release: Release) -> str:
    """What grading imports, at the versions that computed the keys."""
    declared = [line for line in metadata.requires("econgrader") or () if ";" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in declared]
    names = list(dict.fromkeys([*names, *_own_libraries(release)]))
    return "".join(f"{name}=={metadata.version(name)}\n" for name in names if name not in _UNUSED)


def _own_libraries(release: Release) -> list[str]:
    """Those that the set's exercises and the course's own functions import."""
    sources = [each.spec.imports.source for each in release.exercises.values() if each.spec.imports]
    sources += [
        decode(path.read_bytes()) for path in engine_files(release.course.root / "solutions")
    ]
    lines = re.findall(r"(?m)^ *(?:from ([\w.]+) import|import (.+))", "\n".join(sources))
    modules = {name for line in lines for name in re.findall(r"(?:^|, *)(\w+)", "".join(line))}
    providers = metadata.packages_distributions() if modules else {}
    return sorted({name for each in modules for name in providers.get(each, ())} - {"econgrader"})


def _program() -> Iterator[tuple[str, bytes]]:
    """This copy of econgrader. The release has its own exercises, so the bank stays behind."""
    for name, content in wheel_contents().items():
        if not name.startswith("econgrader/data/exercises/"):
            yield f"lib/{name}", content


def _course(release: Release) -> Iterator[tuple[str, bytes]]:
    """A course of one set, without the seed or anyone's files."""
    course = release.course
    yield "course.yaml", _settings(course).encode()
    with tempfile.TemporaryDirectory() as folder:
        roster = Path(folder, "roster.csv")
        columns = list(filter(None, ["section", release.spec.groups]))
        students = [replace(s, keys={c: s.column(c) for c in columns}) for s in course.students]
        write_roster(roster, students)
        yield roster.name, roster.read_bytes()
    yield f"sets/{release.name}.yaml", release.set_file.document.path.read_bytes()
    if first := release.set_file.first:
        yield f"sets/{first.document.path.name}", first.document.path.read_bytes()
    if moves := release.lines.document("groups"):
        yield f"marks/{release.name}/groups.yaml", moves.path.read_bytes()
    extensions = Deadlines(release).extensions
    dates = {student: date.isoformat() for student, date in extensions.items()}
    yield f"marks/{release.name}/extensions.yaml", yaml.safe_dump(dates).encode()
    paths = [
        release.header,
        release.placements.path,
        *sorted((release.folder / "record").rglob("*")),
        *engine_files(course.root / "solutions"),
        *Decisions(release).on_work(),
    ]
    for path in filter(Path.is_file, paths):
        yield path.relative_to(course.root).as_posix(), path.read_bytes()


def _settings(course: Course) -> str:
    settings = course.settings
    limits = asdict(settings.limits) | {"memory_mb": min(settings.limits.memory_mb, MEMORY_MB)}
    late = settings.late.model_dump(exclude_none=True)
    kept = {"timezone": settings.timezone, "seed": "withheld", "limits": limits, "late": late}
    kept["software"] = list(settings.software)
    return yaml.safe_dump(kept)
