"""The `check` command: every way in which an exercise could mark someone unfairly."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from econgrader.authoring.snippet import Scope
from econgrader.base.errors import Fault, InputError
from econgrader.base.files import by_stem
from econgrader.base.progress import Progress, side_by_side, silent, stage
from econgrader.base.software import Software
from econgrader.checking.advice import advice
from econgrader.checking.guessing import classmate_points, guess_points
from econgrader.checking.inspection import Inspection
from econgrader.checking.sharing import SharedRun
from econgrader.checking.trials import Trial, solved_trials
from econgrader.course.paper import lone_paper
from econgrader.course.set_file import SetFile
from econgrader.exercises.catalogue import exercise_files, find_exercise
from econgrader.exercises.engine import course_names
from econgrader.exercises.exercise import load_exercise
from econgrader.exercises.unseeded import refuse_unseeded
from econgrader.exercises.variant import Variant
from econgrader.languages import language_of
from econgrader.languages.language import Language
from econgrader.sandbox import Job, Runner, RunResult, can_confine, missing_package, unavailable
from econgrader.sandbox.limits import Limits

_UNTOUCHED = 2  # handouts to run: they differ only in their given values
_TOGETHER = 10  # variants in one run


@dataclass(frozen=True)
class Checked:
    """The shares are of the points that are marked automatically."""

    id: str
    faults: list[Fault]
    advice: Sequence[Fault] = ()  # what may be unfair, which fails nothing
    variants: int = 0
    distinct: int = 0
    redraw_rate: float = 0
    points: float = 0
    classmate_share: float = 0
    guess_share: float = 0
    not_run: dict[str, str] = field(default_factory=dict)  # why, by the field that holds the code


def named_files(names: Sequence[str], course: Path | None = None) -> list[Path]:
    """The files of some exercises or of the course's sets; with no names, of every exercise."""
    files, paths = exercise_files(course), []
    sets = dict(by_stem(course / "sets", "*.y*ml")) if course else {}
    for name in names:
        is_set = Path(name).parent.name == "sets" and Path(name).is_file()
        if is_set or (name in sets and name not in files):
            set_file = SetFile(Path(name) if is_set else sets[name])
            set_file.check_ids(files)
            paths += [files[each] for each in set_file.spec.ids]
        else:
            paths.append(find_exercise(name, course))
    return list(dict.fromkeys(paths or files.values()))


def check(
    paths: Sequence[Path],
    variants: int = 50,
    course: Path | None = None,
    progress: Progress = silent,
) -> Iterator[Checked]:
    """Try `variants` variants of each exercise file. Only its author's code runs.

    The next exercise is drawn while the sandbox is busy with those before it.
    """
    left, begun = deque(paths), deque[_Checking]()
    reports = iter(side_by_side(progress, len(paths)))

    def jobs() -> Iterator[tuple[tuple[_Checking, SharedRun | Trial], Job]]:
        while (ready := next((each for each in begun if each.waiting), None)) or left:
            if ready:
                yield from (((ready, run), job) for run, job in ready.jobs())
            else:
                path = left.popleft()
                begun.append(_Checking(path, variants, course, shared, runner, next(reports)))

    with Runner(Limits(), None, can_confine(), hidden=[course] if course else []) as runner:
        shared = course_names(course)
        while left or begun:
            for (checking, run), outcome in runner.run(jobs()):
                checking.take(run, outcome)
                while begun and begun[0].is_done:
                    yield begun.popleft().checked()
            while begun and begun[0].is_done:
                yield begun.popleft().checked()


class _Checking:
    """One exercise, from its file to the last of its runs."""

    def __init__(
        self,
        path: Path,
        count: int,
        course: Path | None,
        shared: Scope,
        runner: Runner,
        progress: Progress,
    ) -> None:
        self.waiting: deque[SharedRun | Trial] = deque()
        self._running = self._ran = 0
        self._progress = stage(progress, 1, 2)
        self._path = path
        self._refusal: list[Fault] = []
        self._suspected: dict[Trial, set[str]] = {}  # the kinds of fault that a shared run showed
        self._found: set[str] = set()
        with self._unless_refused():
            exercise = load_exercise(path, shared)
            self._not_run = {x: why for x in exercise.spec.languages if (why := unavailable(x))}
            languages = [each for each in exercise.spec.languages if each not in self._not_run]
            for language in languages:
                runner.start(language)
            refuse_unseeded(exercise, course)
            self._inspection = Inspection(exercise, count, stage(progress, 0, 2))
            # Python's runs take longest, so they are what the sandbox does during the next draws.
            for language in reversed(languages):
                self.waiting += _runs(self._inspection.variants, language)

    @property
    def is_done(self) -> bool:
        return not self.waiting and not self._running

    def jobs(self) -> Iterator[tuple[SharedRun | Trial, Job]]:
        while self.waiting:
            run = self.waiting.popleft()
            if isinstance(run, SharedRun):
                self._running += 1
                yield run, run.job
            elif not (kinds := self._suspected.get(run)) or kinds - self._found:
                self._running += 1
                yield (alone := run.alone()), alone.job()

    def take(self, run: SharedRun | Trial, outcome: RunResult) -> None:
        self._running -= 1
        self._ran += 1
        self._progress(self._ran, self._ran + self._running + len(self.waiting))
        with self._unless_refused():
            if isinstance(run, SharedRun):
                for trial, own in run.outcomes(outcome):
                    kinds = {each.kind for each in trial.findings(own)} if own else set()
                    if kinds or not own:
                        self._suspected[trial] = kinds
                        self.waiting.append(trial)
            elif lacking := _lacking(run.paper.language, outcome):
                self._not_run[run.paper.software] = lacking
            else:
                note = self._inspection.advise if run.is_printed else self._inspection.note
                for finding in run.findings(outcome):
                    self._found.add(finding.kind)
                    note(*finding)

    def checked(self) -> Checked:
        with self._unless_refused():
            if not self._refusal:
                return _summed_up(self._inspection, self._not_run)
        return Checked(self._path.stem, self._refusal)

    @contextmanager
    def _unless_refused(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._refusal = self._refusal or list(error.faults)
            self.waiting.clear()


def _summed_up(inspection: Inspection, not_run: dict[Software, str]) -> Checked:
    exercise, variants = inspection.exercise, inspection.variants
    points = sum(part.points for part in exercise.keyed.values())
    classmate = guess = 0.0
    if points and len(variants) > 2:
        classmate, guess = classmate_points(variants) / points, guess_points(variants) / points
    counts = len(variants), inspection.distinct, inspection.redraw_rate, points
    advised = [*inspection.advice.values(), *advice(variants)]
    by_field = {language_of(each).code_field: why for each, why in not_run.items()}
    return Checked(exercise.id, inspection.faults(), advised, *counts, classmate, guess, by_field)


def _lacking(language: Language, outcome: RunResult) -> str:
    """What to install, where a missing package is no fault of the exercise."""
    for failure in outcome.failures:
        if package := missing_package(failure.message):
            return language.lacks_package.format(package=package[1])
    return ""


def _runs(variants: list[Variant], language: Software) -> Iterator[SharedRun | Trial]:
    together: defaultdict[tuple[object, ...], list[Trial]] = defaultdict(list)
    for index, variant in enumerate(variants):
        batch, place = divmod(index, _TOGETHER)
        paper = lone_paper(variant, f"check{index}", _UNTOUCHED + place + 1)
        trials = list(solved_trials(paper.in_software(language)))
        if index < _UNTOUCHED:
            paper = lone_paper(variant, f"check{index}", index + 1)
            trials.append(Trial.of(paper.in_software(language), None))
        for trial in trials:
            # Two variants' files would have the same names.
            together[batch, trial.is_printed, *trial.handout.files.values()].append(trial)
    for trials in together.values():
        yield from [SharedRun(trials)] if language_of(language).shared_opening else trials
