"""The faults of an exercise that show without running any notebook."""

import itertools
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from econgrader.authoring.snippet import Snippet
from econgrader.base.errors import Fault, InputError
from econgrader.base.progress import Progress, reported
from econgrader.base.software import Software
from econgrader.exercises.catalogue import is_in_bank
from econgrader.exercises.drawing import candidates, draw_parts
from econgrader.exercises.draws import generator
from econgrader.exercises.exercise import Exercise
from econgrader.exercises.variant import Variant
from econgrader.exercises.wording import Wording
from econgrader.marking.verdicts import judge
from econgrader.text import markup

_EARLY = 2
_PATIENCE = 300  # variants to try before saying that something never happens


class Inspection:
    def __init__(self, exercise: Exercise, count: int, progress: Progress) -> None:
        self.exercise = exercise
        self.draws = 0
        self._faults: dict[tuple[object, str], Fault] = {}
        self.advice: dict[tuple[object, str], Fault] = {}
        self._diagnosed: set[tuple[str, int]] = set()
        self._issued: set[tuple[str, str]] = set()  # each part's outcomes
        self._rejected: Counter[tuple[str, str]] = Counter()
        self._stream = self._variants()
        self.variants = list(reported(itertools.islice(self._stream, count), count, progress))
        self.redraw_rate = 1 - count / self.draws
        self.distinct = len({self._read(v, i < _EARLY) for i, v in enumerate(self.variants)})

    def faults(self) -> list[Fault]:
        for _ in range(_PATIENCE - len(self.variants)):
            if not any(self._never_seen()):
                break
            next(self._stream)
        return [*self._faults.values(), *self._never_seen()]

    def note(self, snippet: Snippet, kind: str, cause: str, fix: str = "") -> None:
        """One example of each kind of fault in each place is enough."""
        self._faults.setdefault((snippet, kind), snippet.fault(cause, fix))

    def advise(self, snippet: Snippet, kind: str, cause: str, fix: str = "") -> None:
        """What an instructor may leave as it is, but the bank may not."""
        kept = self._faults if is_in_bank(self.exercise.path) else self.advice
        kept.setdefault((snippet, kind), snippet.fault(cause, fix))

    def _variants(self) -> Iterator[Variant]:
        for index in itertools.count():
            rng = generator("check", self.exercise.id, index)
            for variant, reason in candidates(self.exercise, rng):
                self.draws += 1
                if reason is None:
                    self._issued.update(_outcomes(variant))
                    self._mark(variant)
                    yield variant
                elif self.draws <= _PATIENCE:
                    self._rejected.update(_outcomes_if_any(variant))

    def _mark(self, variant: Variant) -> None:
        parts, keyed = variant.parts, self.exercise.keyed
        keys = {part: parts[part].typed(parts[part].key) for part in keyed}
        for part, spec in keyed.items():
            posed = parts[part]
            if flaw := posed.flaw():
                self.note(spec.ask, "key", f"in {part}, {flaw}")
            for mistake, value in variant.mistakes(part, {}):
                if (part, id(mistake)) in self._diagnosed:
                    continue
                answer = posed.typed(posed.rounded(value))
                if judge(variant, keys | {part: answer})[part].mistake is mistake:
                    self._diagnosed.add((part, id(mistake)))

    def _read(self, variant: Variant, is_early: bool) -> tuple[str, ...]:
        """Render the prose, and return what tells this variant from another.

        Only an early one has its figures drawn, and its words for other software tried.
        """
        wording, spec = Wording(variant), variant.spec
        others = [wording.in_software(each) for each in get_args(Software)[1:] if is_early]
        for snippet, text in dict.fromkeys(pair for w in (wording, *others) for pair in w.texts()):
            for problem in markup.problems(text):
                fix = (
                    r"Write $x$ with no space inside the signs, and no line starting + or -. "
                    r"A dollar sign is \$."
                )
                self.note(snippet, "markup", f"{problem}.", fix)
        for figure in spec.figures if is_early else ():
            wording.picture(figure)
        options = [text for posed in variant.parts.values() for text in posed.unordered_listing]
        return wording.prompt, wording.given_code, *map(wording.ask, spec.parts), *options

    def _never_seen(self) -> Iterator[Fault]:
        for part, spec in self.exercise.keyed.items():
            for mistake in spec.mistakes:
                if (part, id(mistake)) not in self._diagnosed:
                    yield mistake.answer.fault(
                        f'the mistake "{mistake.name}" is never diagnosed as itself in {part}.',
                        "It equals the key or an earlier mistake, has no value, or never applies.",
                    )
        for (part, outcome), count in self._rejected.items():
            if count > 2 and (part, outcome) not in self._issued:
                yield self.exercise.keyed[part].ask.fault(
                    f"redrawing removes the outcome {outcome} of {part}, so it can be guessed.",
                    "Ease `require`, or limit a mistake with `when`.",
                )


def _outcomes(variant: Variant) -> list[tuple[str, str]]:
    decisions = (part for part, spec in variant.exercise.keyed.items() if spec.is_decision)
    return [(part, repr(variant.stored_key(part))) for part in decisions]


def _outcomes_if_any(rejected: Variant) -> list[tuple[str, str]]:
    """A rejected draw may well have no keys."""
    if any(part.is_decision for part in rejected.exercise.keyed.values()):
        with suppress(InputError, LookupError):
            if not rejected.part_draws:
                draw_parts(rejected, generator())
            return _outcomes(rejected)
    return []
