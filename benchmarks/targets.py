"""The sections that have targets. Each takes a folder of its own and the sizes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.courses import SETS, Classroom, notebooks_run
from benchmarks.figures import Figure
from benchmarks.peers import install_irkernel, install_nbgrader, nbgrader_seconds, otter_seconds
from benchmarks.sizes import Sizes
from benchmarks.students import Work, jupyter, work_of
from benchmarks.timing import Ran, pinned
from econgrader.base.software import Software

_MS_A_VARIANT = {"by-hand": 2, "data": 5}
_LINEAR = 1.2  # a student of the large class may cost this much of one in the small


def peers(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Notebooks that must be run, beside nbgrader and otter: one core, every mark checked"""
    yield from _beside_peers(folder, sizes, {"by-hand": 120, "data": 32})


def finished(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Finished notebooks, with their outputs and a current answer sheet, likewise"""
    with jupyter() as finish:
        yield from _beside_peers(folder, sizes, {"by-hand": 200, "data": 250}, finish=finish)


def r(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """R that must be run, beside nbgrader with IRkernel, likewise"""
    install_irkernel()
    yield from _beside_peers(folder, sizes, {"by-hand": 100, "data": 15}, "r")


def _beside_peers(
    folder: Path,
    sizes: Sizes,
    times_faster: dict[str, int],
    software: Software = "python",
    finish: Callable[[Work], Work] | None = None,
) -> Iterator[Figure]:
    install_nbgrader()
    room = Classroom(folder, sizes.notebooks)
    tools = {"nbgrader": nbgrader_seconds} | ({} if software == "r" else {"otter": otter_seconds})
    for name in sizes.sets:
        room.run("generate", name)
        room.hand_in_code(name, software, finish)
        release = room.release(name)
        paper = release.paper(release.course.students[0]).in_software(software)
        works = [work_of(paper, index) for index in range(sizes.batch)]
        works = list(map(finish, works)) if finish else works
        seconds = defaultdict[str, list[float]](list)
        with pinned(1):
            for turn in range(sizes.rounds):  # in turns, since a machine's speed drifts
                ours = room.grade_afresh(name, is_finished=bool(finish))
                seconds["econgrader"].append(ours.seconds / room.size)
                for tool, timed in tools.items():
                    seconds[tool].append(timed(folder / f"{tool}-{name}-{turn}", paper, works))
        for tool, each in seconds.items():
            spread = f"{1000 * min(each):,.1f} to {1000 * max(each):,.1f}"
            yield Figure(f"{name}: {tool}, a student ({spread})", 1000 * median(each), " ms")
        ratio = min(median(seconds[tool]) for tool in tools) / median(seconds["econgrader"])
        yield Figure(f"{name}: against the faster peer", ratio, "×", times_faster[name])


def cores(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Two cores against one"""
    room = _handed_in(folder, sizes.notebooks, *sizes.sets)
    for name in sizes.sets:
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
    for name in sizes.sets:
        with pinned(1):
            seconds = room.run("generate", name).seconds
        variants = room.size * len(SETS[name])
        what = f"{name}: each of {variants:,} variants"
        yield Figure(what, 1000 * seconds / variants, " ms", at_most=_MS_A_VARIANT[name])


def startup(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """Start-up, as the median of five runs"""
    room = Classroom(folder, 1)
    for command in ("--help", "list"):
        yield Figure(
            f"`{command}`", median(room.run(command).seconds for _ in range(5)), at_most=0.3
        )


def scale(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """A very large class on the by-hand set; `grade` includes feedback and the report"""

    def commands(room: Classroom) -> Iterator[tuple[str, Ran]]:
        yield "generate", room.run("generate", "by-hand", watch_memory=True)
        room.hand_in_code("by-hand")
        yield "grade", room.grade_afresh("by-hand", watch_memory=True)

    yield from _at_both_sizes(folder, sizes, commands)


def scale_week(folder: Path, sizes: Sizes) -> Iterator[Figure]:
    """The same class on week08, which has data and figures"""

    def commands(room: Classroom) -> Iterator[tuple[str, Ran]]:
        yield "generate", room.run("generate", "week08", watch_memory=True)
        words = "export", "week08", "--to", "pdf", "--out", "papers"
        yield "export --to pdf", room.run(*words, watch_memory=True)

    yield from _at_both_sizes(folder, sizes, commands)


def _at_both_sizes(
    folder: Path, sizes: Sizes, commands: Callable[[Classroom], Iterator[tuple[str, Ran]]]
) -> Iterator[Figure]:
    each = defaultdict[str, list[float]](list)
    for label, size in ("small", sizes.students), ("large", sizes.crowd):
        for command, ran in commands(Classroom(folder / label, size)):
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
