"""The sections that have targets. Each takes a folder of its own and the sizes."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.courses import SETS, Classroom, notebooks_run
from benchmarks.figures import Figure
from benchmarks.peers import install_nbgrader, nbgrader_seconds, otter_seconds
from benchmarks.sizes import Sizes
from benchmarks.students import work_of
from benchmarks.timing import pinned

_TIMES_FASTER = {"by-hand": 50, "data": 25}
_MS_A_VARIANT = {"by-hand": 2, "data": 5}
_LINEAR = 1.2  # a student of the large class may cost this much of one in the small


def peers(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Grading beside nbgrader and otter, on one core, with every mark checked"""
    install_nbgrader()
    room = _handed_in(folder, sizes.notebooks, *SETS)
    for name, target in _TIMES_FASTER.items():
        release = room.release(name)
        student = release.course.students[0]
        paper, handout = release.paper(student), release.handout(student.id)
        works = [work_of(paper, handout, index) for index in range(sizes.batch)]
        with pinned(1):
            ours = room.grade_afresh(name).seconds / room.size
            yield Figure(f"{name}: econgrader, each of {room.size:,}", 1000 * ours, " ms")
            nbgrader = nbgrader_seconds(folder / f"nbgrader-{name}", paper, works)
            yield Figure(f"{name}: nbgrader, each further student", 1000 * nbgrader, " ms")
            otter = otter_seconds(folder / f"otter-{name}", paper, works)
            yield Figure(f"{name}: otter, each further student", 1000 * otter, " ms")
        yield Figure(f"{name}: against the faster peer", min(nbgrader, otter) / ours, "×", target)


def cores(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Two cores against one"""
    room = _handed_in(folder, sizes.notebooks, *SETS)
    for name in SETS:
        with pinned(1):
            one = room.grade_afresh(name).seconds
        yield Figure(f"{name}: {room.size:,} notebooks, one core", one)
        with pinned(2):
            two = room.grade_afresh(name).seconds
        yield Figure(f"{name}: two cores", two)
        yield Figure(f"{name}: speed-up", one / two, "×", at_least=1.8)


def rescore(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Scoring the by-hand set again"""
    room = _handed_in(folder, sizes.students, "by-hand")
    room.grade_afresh("by-hand")
    rescored = room.run("grade", "by-hand")
    room.check_marks("by-hand")
    yield Figure(f"Rescoring {room.size:,} students", rescored.seconds, at_most=5)
    again = room.run("grade", "by-hand", room.inbox("by-hand"))
    room.check_marks("by-hand")
    yield Figure("`grade` on unchanged files", again.seconds)
    yield Figure("Notebooks that it ran", notebooks_run(again), "", at_most=0)


def generate(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Generating, on one core"""
    room = Classroom(folder, sizes.students)
    for name, target in _MS_A_VARIANT.items():
        with pinned(1):
            seconds = room.run("generate", name).seconds
        variants = room.size * len(SETS[name])
        what = f"{name}: each of {variants:,} variants"
        yield Figure(what, 1000 * seconds / variants, " ms", at_most=target)


def startup(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Start-up, as the median of five runs"""
    room = Classroom(folder, 1)
    for command in ("--help", "list"):
        yield Figure(
            f"`{command}`", median(room.run(command).seconds for _ in range(5)), at_most=0.3
        )


def scale(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """A very large class on the by-hand set; `grade` includes feedback and the report"""
    each: dict[str, list[float]] = {"generate": [], "grade": []}
    for label, size in ("small", sizes.students), ("large", sizes.crowd):
        room = Classroom(folder / label, size)
        runs = {"generate": room.run("generate", "by-hand", watch_memory=True)}
        room.hand_in_code("by-hand")
        runs["grade"] = room.grade_afresh("by-hand", watch_memory=True)
        for command, ran in runs.items():
            each[command].append(1000 * ran.seconds / size)
            yield Figure(f"`{command}`, each of {size:,}", each[command][-1], " ms")
            yield Figure(f"`{command}`, {size:,}: peak memory", ran.peak_mb, " MB", at_most=1000)
    for command, (small, large) in each.items():
        what = f"`{command}`: time a student, {sizes.crowd:,} against {sizes.students:,}"
        yield Figure(what, large / small, "×", at_most=_LINEAR)


def _handed_in(folder: Path, size: int, *names: str) -> Classroom:
    room = Classroom(folder, size)
    for name in names:
        room.run("generate", name)
        room.hand_in_code(name)
    return room
