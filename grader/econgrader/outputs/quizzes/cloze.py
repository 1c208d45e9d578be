"""One part as gaps in Moodle's cloze syntax, and prose as the HTML that Moodle shows."""

import math
import re
from dataclasses import dataclass
from typing import Any

import pyromark

from econgrader.answers.fields import Boxes, Options, Space
from econgrader.answers.part import PartVariant
from econgrader.course.paper import Question
from econgrader.exercises.wording import FIGURE
from econgrader.outputs.standalone.foreseen import ForeseenAnswer, foreseen_answers
from econgrader.text.markup import MATH, OPTIONS, joined

MOST_GAPS = 30  # in one array

_LIKE_A_GAP = re.compile(r"\{(?=\d*:[A-Z]|#\d)")
_CELLS = '<table class="table table-sm table-bordered w-auto">'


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
    page = MATH.sub(formula, pyromark.html(markdown, options=OPTIONS))
    return _LIKE_A_GAP.sub("&#123;", page).replace("<table>", _CELLS)


def obstacle(posed: PartVariant[Any]) -> str:
    """Why this part cannot be a gap, if it cannot."""
    if isinstance(posed.field, Space):
        return f"a cloze question cannot mark {posed.noun}"
    return f"it has more than {MOST_GAPS} numbers to type" if gap_count(posed) > MOST_GAPS else ""


def gap_count(posed: PartVariant[Any]) -> int:
    return posed.field.count if isinstance(posed.field, Boxes) else 1


def takes_several(posed: PartVariant[Any]) -> bool:
    return isinstance(posed.field, Options) and posed.field.takes_several


def answer_area(question: Question, part: str, weight: int, offer_none: bool) -> str:
    """`weight` is each gap's. `offer_none` adds an option for when no other applies."""
    posed, foreseen = question.variant.parts[part], foreseen_answers(question, part)
    field = posed.field
    if not isinstance(field, Options):
        columns = zip(*(each.intervals for each in foreseen), strict=True)
        gaps = [_numerical(column, foreseen) for column in columns]
    elif field.takes_several:
        gaps = [_several(field, posed.key, offer_none)]
    else:
        gaps = [_one_of(field, foreseen)]
    written = [gap.written(weight) for gap in gaps]
    if not (shape := field.shape):
        return f"<div>{written[0]}</div>"
    width = shape[-1] if len(shape) > 1 else min(4, len(written))
    rows = (written[start : start + width] for start in range(0, len(written), width))
    cells = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"<table>{cells}</table>"


def _numerical(intervals: tuple[tuple[float, float], ...], foreseen: list[ForeseenAnswer]) -> Gap:
    alternatives: dict[str, str] = {}
    for interval, answer in zip(intervals, foreseen, strict=True):
        band = _band(*interval)
        alternatives.setdefault(band, _alternative(band, answer))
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


def _one_of(options: Options, foreseen: list[ForeseenAnswer]) -> Gap:
    known = {each.value: each for each in foreseen}
    return Gap(
        "MULTICHOICE_V",
        [
            _alternative(_inside(label), known.get(value, ForeseenAnswer(value, 0)))
            for value, label in options.labels.items()
        ],
    )


def _several(options: Options, key: frozenset[Any], offer_none: bool) -> Gap:
    """Moodle lets each wrong pick cancel a right one, as we do."""
    picks = [(label, value in key) for value, label in options.labels.items()]
    picks += [("None of these", not key)] * offer_none
    return Gap(
        "MULTIRESPONSE",
        [_alternative(_inside(text), ForeseenAnswer(text, is_right)) for text, is_right in picks],
    )


def _alternative(written: str, answer: ForeseenAnswer) -> str:
    share = "=" if answer.share == 1 else f"%{round(100 * answer.share)}%"
    return share + written + (f"#{_inside(answer.feedback)}" if answer.mistake else "")


def _inside(markdown: str) -> str:
    """HTML for inside a gap, where Moodle decodes entities once and `~`, `#` and `}` are syntax."""
    page = " ".join(prose(FIGURE.sub(r"(\1)", markdown)).split())
    if page.count("<p>") == 1:
        page = page.replace("<p>", "").replace("</p>", "")
    page = page.replace("&", "&amp;").replace("~", "&#126;")
    return re.sub("[#}]", r"\\\g<0>", page) + " " * page.endswith("\\")
