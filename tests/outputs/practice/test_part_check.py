"""A practice check and the marker give one verdict, in the same words."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from econgrader.answers import array, expression
from econgrader.base.plain import encode
from econgrader.course.paper import Question
from econgrader.marking.verdicts import judge
from econgrader.outputs.practice.excerpt import excerpt
from econgrader.outputs.practice.otter_test import otter_test
from support import DATA, variant_from

VARIANT = variant_from((DATA / "fixed-keys.yaml").read_text(encoding="utf-8"))
TEST = otter_test(Question(1, VARIANT), list(VARIANT.parts))
VALUES = [
    *(0.5, 2, 2.0, np.float32(0.5), np.nan, None, True, np.True_, "", "0.5", "1/2", "50%"),
    *("1, 2", (1, 2), {"x": 2, "Intercept": 1}, "yes", "No.", "maybe", "n/2", "1/2n", "σ²"),
    *(form.format(letter) for letter in "ABCDZ" for form in ("{}", "option {}", "{0}{0}", "({})")),
    *("it rises", "A - it rises", "Up", "AC", "a and c", "[A, C]", "up and down", ["A", "A"]),
]


@pytest.mark.parametrize("part", [part for part in VARIANT.parts if part != "function"])
def test_the_check_agrees_with_the_marker_on_every_way_of_writing(part):
    exec(TEST, test := {})
    name, verdicts = f"q1_{part}", set()
    for value in *VALUES, *([each] for each in VALUES), *(pd.Series([each]) for each in VALUES):
        judged = judge(VARIANT, {part: encode(value)})[part]

        fault = test["PARTS"][name].fault_in({name: value}, name)

        verdicts.add(judged.verdict)
        said = {"correct": "", "blank": "Not answered yet.", "unreadable": judged.note}
        if judged.verdict in said:
            assert fault == said[judged.verdict], value
        else:
            assert fault.startswith(("Not right", "Mistake")), value
    assert {"correct", "blank", "unreadable"} <= verdicts


def test_the_check_tells_too_few_digits_from_a_near_miss():
    variant = variant_from("{title: T, prompt: P, parts: {x: {ask: A, answer: 0.2571}}}")
    exec(otter_test(Question(1, variant), ["x"]), test := {})

    short, near, far = (test["PARTS"]["q1_x"].fault_in({"x": x}, "x") for x in (0.26, 0.259, 0.4))

    assert "Too few digits" in short and "near" in near and far.startswith("Not right")


def test_every_reader_runs_where_econgrader_cannot_be_imported():
    posed = {name: each for name, each in VARIANT.parts.items() if name != "function"}
    answers = {f"q1_{name}": each.typed(each.key) for name, each in posed.items()}
    script = (
        f"import sys; sys.modules['econgrader'] = None; exec({TEST!r})\n"
        f"answers = {answers!r} | {{'q1_function': lambda x: x}}\n"
        "print([check.fault_in(answers, name) for name, check in PARTS.items()])"
    )

    ran = subprocess.run([sys.executable, "-"], input=script, capture_output=True, text=True)

    assert ran.stdout.strip() == repr([""] * 7), ran.stderr


def parse():
    """Named like the function that the formula reader calls."""


def test_an_excerpt_refuses_two_definitions_of_one_name():
    assert "def read_grid" in excerpt(array.read_array, expression.read_formula)
    with pytest.raises(NameError, match="each define parse"):
        excerpt(expression.read_formula, parse)
