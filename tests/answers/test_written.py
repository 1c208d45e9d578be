"""Text is read where a marker would have no doubt, and otherwise goes to a person."""

import math
from functools import cache

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from econgrader.answers.reading.values import Unreadable
from econgrader.course.paper import Question
from econgrader.exercises.variant import Variant
from econgrader.marking.verdicts import judge
from econgrader.outputs.practice.otter_test import otter_test
from support import DATA, variant_from


def rows(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("PART "):
            part = line.removeprefix("PART ")
        elif " ⟹ " in line and not line.startswith("# "):
            text, meant = line.split(" ⟹ ")
            yield part, text.replace("⏎", "\n").replace("␣", "\u00a0"), meant


ROWS = list(rows(DATA / "written-answers.txt"))
PARTS = list(dict.fromkeys(part for part, _, _ in ROWS))


@cache
def variant_of(part):
    fields = {"answer": 7} | yaml.safe_load(part)
    file = {"title": "T", "prompt": fields.pop("prompt", "P"), "parts": {"x": fields}}
    variant = variant_from(yaml.safe_dump(file, allow_unicode=True, sort_keys=False))
    order = {"x": list(fields["options"])} if "options" in fields else variant.part_draws
    return Variant(variant.exercise, variant.draws, order)


@pytest.mark.parametrize(("part", "text", "meant"), ROWS, ids=[text for _, text, _ in ROWS])
def test_text_is_read_as_a_marker_reads_it(part, text, meant):
    variant = variant_of(part)
    judged = judge(variant, {"x": text})["x"]

    if meant == "?" or (meant.endswith(" or ?") and judged.value is None):
        assert (judged.verdict, judged.needs_person) == ("unreadable", True), judged.value
        return
    assert judged.value is not None, judged.note
    meant = meant.removesuffix(" or ?")
    if "type: expression" in part:
        points = variant.parts["x"].points
        assert judged.value.flat == pytest.approx([eval(meant, vars(math) | at) for at in points])
    elif "type: array" in part:
        assert judged.value.values == pytest.approx(np.array(eval(meant)), rel=1e-12)
    elif "type: choices" in part:
        assert judged.value == set(eval(meant))
    elif "type: choice" in part or "type: boolean" in part:
        assert judged.value == eval(meant)
    else:
        assert judged.value == pytest.approx(eval(meant), rel=1e-12)


def outcome(read, posed, text):
    try:
        return posed.stored(read(text))
    except Exception as error:
        assert type(error).__name__ in ("Unreadable", "Illegible", "NotFinite")
        return str(error)


@pytest.mark.parametrize("part", PARTS, ids=range(len(PARTS)))
def test_a_practice_notebook_reads_the_same(part):
    variant = variant_of(part)
    exec(otter_test(Question(1, variant), ["x"]), test := {})
    posed, practice = variant.parts["x"], test["PARTS"]["q1_x"]

    for _, text, _ in ROWS:
        assert repr(outcome(practice.read, posed, text)) == repr(outcome(posed.read, posed, text))


PIECES = sorted({text[at : at + 4] for _, text, _ in ROWS for at in range(0, len(text), 2)})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join))
def test_no_text_crashes_a_reader(text):
    for part in PARTS:
        posed = variant_of(part).parts["x"]
        try:
            assert "<" not in posed.show(posed.read(text))
        except Unreadable as error:
            assert str(error)


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "(", "{", "\\frac", "a=", " ", "\n", "$", "²"])
@pytest.mark.parametrize("length", [390, 20_000])  # just within the limit, and far past it
def test_a_flood_of_text_is_refused_by_every_type(piece, length):
    for part in PARTS:
        with pytest.raises(Unreadable):
            variant_of(part).parts["x"].read(f"{(piece * length)[:length]}xz")


def indian(whole):
    head, tail = whole[:-3], whole[-3:]
    return ",".join([*reversed([head[max(0, n - 2) : n] for n in range(len(head), 0, -2)]), tail])


CONVENTIONS = {
    "English": lambda x: f"{x:,.2f}",
    "German": lambda x: f"{x:,.2f}".translate(str.maketrans(",.", ".,")),
    "French": lambda x: f"{x:,.2f}".translate(str.maketrans(",.-", "\u202f,−")),
    "Swiss": lambda x: f"{x:,.2f}".replace(",", "’"),
    "Indian": lambda x: "-" * (x < 0) + indian(f"{abs(x):.2f}"[:-3]) + f"{x:.2f}"[-3:],
    "full width": lambda x: "".join(chr(ord(c) + 0xFEE0) for c in f"{x:,.2f}"),
    "money": lambda x: f"{'–' * (x < 0)}${abs(x):,.2f}",
    "percent": lambda x: f"{x:.0%}",
    "scientific": lambda x: f"{x:.12e}".replace("e", " × 10^"),
    "LaTeX": lambda x: "$" + f"{x:.12e}".replace("e", r" \cdot 10^{") + "}$",
    "NumPy": lambda x: repr(np.float64(x)),
}


@pytest.mark.parametrize("write", CONVENTIONS.values(), ids=CONVENTIONS)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(-(10**11), 10**11).map(lambda n: n / 100), min_size=2, max_size=2))
def test_a_number_reads_back_in_each_convention(write, numbers):
    one, two = (
        variant_of(p).parts["x"] for p in ("{ask: A}", "{ask: A, type: array, answer: '[1, 2]'}")
    )

    assert one.read(write(numbers[0])) == numbers[0]
    assert two.read([write(number) for number in numbers]).flat == numbers
