"""One part as gaps in Moodle's cloze syntax, and prose as the HTML that Moodle shows."""

import math
import re
from dataclasses import dataclass
from typing import Any

import pyromark

from econgrader.answers.array import ArrayVariant
from econgrader.answers.choice import ChoicesVariant, ChoiceVariant
from econgrader.answers.part import PartVariant
from econgrader.course.paper import Question
from econgrader.exercises.wording import FIGURE
from econgrader.outputs.offline.outcomes import Outcome, outcomes
from econgrader.text.markup import OPTIONS, joined

MOST_GAPS = 30  # in one array

_MATH = re.compile(r'<span class="math math-(inline|display)">(.*?)</span>', re.DOTALL)
_LIKE_A_GAP = re.compile(r"\{(?=\d*:[A-Z]|#\d)")
_CELLS = '<table class="table table-sm table-bordered w-auto">'
_NO_GAP = {
    "expression": "Moodle cannot compare formulas",
    "function": "Moodle cannot run code",
    "text": "a cloze question has no part that a person marks",
    "figure": "a cloze question has no part that a person marks",
}


@dataclass(frozen=True)
class Gap:
    kind: str
    alternatives: list[str]

    def written(self, weight: int) -> str:
        return f"{{{weight}:{self.kind}:{'~'.join(self.alternatives)}}}"


def prose(markdown: str) -> str:
    """With formulas left to Moodle's MathJax, and figures as attached files."""

    def formula(math: re.Match[str]) -> str:
        return rf"\({math[2]}\)" if math[1] == "inline" else rf"\[{math[2]}\]"

    markdown = FIGURE.sub(r"![\1](@@PLUGINFILE@@/\2.png)", joined(markdown))
    page = _MATH.sub(formula, pyromark.html(markdown, options=OPTIONS))
    return _LIKE_A_GAP.sub("&#123;", page).replace("<table>", _CELLS)


def obstacle(posed: PartVariant[Any]) -> str:
    """Why this part cannot be a gap, if it cannot."""
    if gap_count(posed) > MOST_GAPS:
        return f"it has more than {MOST_GAPS} numbers to type"
    return _NO_GAP.get(posed.form, "")


def gap_count(posed: PartVariant[Any]) -> int:
    return posed.key.values.size if isinstance(posed, ArrayVariant) else 1


def answer_area(question: Question, part: str, weight: int, offer_none: bool) -> str:
    """`weight` is each gap's. `offer_none` adds an option for when no other applies."""
    posed, foreseen = question.variant.parts[part], outcomes(question, part)
    if isinstance(posed, ChoicesVariant):
        gaps = [_several(posed, offer_none)]
    elif posed.is_discrete:
        gaps = [_one_of(posed, foreseen)]
    else:
        columns = zip(*(each.intervals for each in foreseen), strict=True)
        gaps = [_numerical(column, foreseen) for column in columns]
    written = [gap.written(weight) for gap in gaps]
    if not isinstance(posed, ArrayVariant):
        return f"<div>{written[0]}</div>"
    shape = posed.key.squeezed().values.shape
    width = shape[-1] if len(shape) > 1 else min(4, len(written))
    rows = (written[start : start + width] for start in range(0, len(written), width))
    cells = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"<table>{cells}</table>"


def _numerical(intervals: tuple[tuple[float, float], ...], foreseen: list[Outcome]) -> Gap:
    alternatives: dict[str, str] = {}
    for interval, outcome in zip(intervals, foreseen, strict=True):
        band = _band(*interval)
        alternatives.setdefault(band, _alternative(band, outcome))
    return Gap("NUMERICAL", list(alternatives.values()))


def _band(low: float, high: float) -> str:
    """Moodle includes both ends, so its margin is a hair less where ours leaves them out."""
    centre, margin = (low + high) / 2, float(f"{(high - low) / 2:.6g}")
    if margin:
        centre = round(centre, 6 - math.floor(math.log10(margin))) + 0.0
    ends = (float(f"{end:.15g}") for end in (centre - margin, centre + margin))
    if not all(low <= end <= high for end in ends):
        margin *= 1 - 1e-5
    return f"{centre!r}:{margin:.6g}"


def _one_of(posed: PartVariant[Any], foreseen: list[Outcome]) -> Gap:
    values = list(posed.texts) if isinstance(posed, ChoiceVariant) else [True, False]
    known = {each.value: each for each in foreseen}
    return Gap(
        "MULTICHOICE_V",
        [
            _alternative(_inside(posed.show(value)), known.get(value, Outcome(value, 0)))
            for value in values
        ],
    )


def _several(posed: ChoicesVariant, offer_none: bool) -> Gap:
    """Moodle lets each wrong pick cancel a right one, as we do."""
    options = [(posed.option(key), key in posed.key) for key in posed.texts]
    options += [("None of these", not posed.key)] * offer_none
    return Gap(
        "MULTIRESPONSE",
        [_alternative(_inside(text), Outcome(text, is_right)) for text, is_right in options],
    )


def _alternative(answer: str, outcome: Outcome) -> str:
    share = "=" if outcome.share == 1 else f"%{round(100 * outcome.share)}%"
    return share + answer + (f"#{_inside(outcome.feedback)}" if outcome.mistake else "")


def _inside(markdown: str) -> str:
    """HTML for inside a gap, where Moodle decodes entities once and `~`, `#` and `}` are syntax."""
    page = " ".join(prose(FIGURE.sub(r"(\1)", markdown)).split())
    if page.count("<p>") == 1:
        page = page.replace("<p>", "").replace("</p>", "")
    page = page.replace("&", "&amp;").replace("~", "&#126;")
    return re.sub("[#}]", r"\\\g<0>", page) + " " * page.endswith("\\")
