"""The geometry of the report's plots, in percent. Its template draws them as inline SVG."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

# Each band of a part's bar, and the verdicts in it.
BANDS = {
    "right": ("correct",),
    "carried": ("follow-through",),
    "partly": ("partial",),
    "named": ("mistake",),
    "wrong": ("wrong",),
    "person": ("manual", "pending"),
    "none": ("blank", "error", "unreadable"),
}


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    start: float
    length: float


def histogram(shares: Sequence[float]) -> list[Bar]:
    """Ten bins of scores from 0 to 1. The last includes full marks."""
    counts = Counter(min(9, int(share * 10 + 1e-9)) for share in shares)
    tallest = max(counts.values(), default=1)
    return [
        Bar(f"{10 * n}–{10 * n + 10}%", counts[n], 10 * n, 100 * counts[n] / tallest)
        for n in range(10)
    ]


def stacked(verdicts: Counter[str]) -> list[Bar]:
    bars, start = [], 0.0
    for band, members in BANDS.items():
        if count := sum(verdicts[verdict] for verdict in members):
            bars.append(Bar(band, count, start, 100 * count / verdicts.total()))
            start += bars[-1].length
    return bars
