"""A measurement as a row of a Markdown table."""

from dataclasses import dataclass

HEADER = "| Measure | Measured | Target | Result |\n|---|--:|--:|---|"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float | None  # None if the command failed
    unit: str = " s"
    at_least: float | None = None
    at_most: float | None = None

    def row(self) -> str:
        if self.value is None:
            return f"| {self.what} | | | **failed** |"
        target, result = "", ""
        if self.at_least is not None:
            target, result = f"≥ {self._shown(self.at_least)}", _met(self.value >= self.at_least)
        if self.at_most is not None:
            target, result = f"≤ {self._shown(self.at_most)}", _met(self.value <= self.at_most)
        return f"| {self.what} | {self._shown(self.value)} | {target} | {result} |"

    def _shown(self, value: float) -> str:
        return (f"{value:,.0f}" if value >= 100 else f"{value:.3g}") + self.unit


def _met(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
