"""What a student earns without doing the work: by copying a classmate, or by a fixed guess."""

from collections.abc import Sequence
from statistics import fmean

from econgrader.answers.reading.values import Unreadable
from econgrader.exercises.variant import Variant
from econgrader.marking.verdicts import judge

_CANDIDATES = 30


def classmate_points(variants: Sequence[Variant]) -> float:
    """Each student hands in a neighbour's right answers, with options copied by meaning."""
    parts = variants[0].exercise.keyed
    pairs = [(variants[i], variants[i - step]) for step in (1, 2) for i in range(len(variants))]
    return fmean(_points(own, dict.fromkeys(parts, other)) for own, other in pairs)


def guess_points(variants: Sequence[Variant]) -> float:
    """Everyone gives, for each part, the one answer that is most often right."""
    best = {part: _best_source(part, variants) for part in variants[0].exercise.keyed}
    # A guess is not scored on the variant that it was taken from.
    return fmean(_points(v, {p: s for p, s in best.items() if s is not v}) for v in variants)


def _best_source(part: str, variants: Sequence[Variant]) -> Variant:
    candidates = {repr(v.stored_key(part)): v for v in variants[:_CANDIDATES]}
    sample = variants if variants[0].parts[part].is_discrete else variants[: 2 * _CANDIDATES]
    if variants[0].parts[part].is_slow:
        candidates, sample = dict(list(candidates.items())[:6]), variants[:12]
    return max(candidates.values(), key=lambda source: sum(_share(part, v, source) for v in sample))


def _share(part: str, own: Variant, source: Variant) -> float:
    posed = own.parts[part]
    try:
        value = posed.read(posed.copied(source.parts[part]))
    except Unreadable:
        return 0
    return 1 if posed.accepts(value, posed.key) else posed.share(value, posed.key)


def _points(own: Variant, sources: dict[str, Variant]) -> float:
    answers = {part: own.parts[part].copied(other.parts[part]) for part, other in sources.items()}
    judged = judge(own, answers)
    return sum(judged[part].share * own.spec.parts[part].points for part in answers)
