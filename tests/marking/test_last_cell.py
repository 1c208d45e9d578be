"""The handout's last cell calls an answer ready exactly when the marker can read it."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from econgrader.base.plain import encode
from econgrader.course.paper import lone_paper
from econgrader.handouts.notebook import last_cell
from econgrader.marking.verdicts import judge
from support import variant_from

VARIANT = variant_from("""
    title: T
    prompt: P
    parts:
      number: {ask: A, answer: 0.5}
      boolean: {ask: A, type: boolean, answer: true}
      choice: {ask: A, type: choice, options: {y: "Yes", n: "No", two: 2, up: It rises.}, answer: y}
      choices: {ask: A, type: choices, options: {u: Up, d: Down, f: It rises}, answer: [u]}
      array: {ask: A, type: array, answer: [1, 2]}
      formula: {ask: A, type: expression, symbols: {n: [2, 9], sigma2: [1, 2], b_1: [1, 2]}, answer: n}
      function: {ask: A, type: function, arguments: {x: 1}, answer: x}
""")
CELL = compile(last_cell(lone_paper(VARIANT)), "last cell", "exec")


def said(part, value):
    lines = []
    exec(CELL, {f"q1_{part}": value, "print": lambda *words, sep="": lines.extend(words)})
    return next((line for line in lines if line.startswith(f"q1_{part}:")), "ready")


def assert_agreed(part, value):
    verdict = judge(VARIANT, {part: encode(value)})[part].verdict
    expected = {"unreadable": "should be", "blank": "not answered"}.get(verdict, "ready")
    assert expected in said(part, value), (part, value, verdict)


SCALARS = [
    *(0.5, 2, 2.0, np.float32(0.5), np.int64(2), Fraction(1, 2), Decimal("0.5"), np.nan, None),
    *(True, False, np.True_, "0.5", "−1/2", "50%", "0,5", "1, 2", "[1, 2]", "yes", "No.", "maybe"),
    *("a", "(B)", "C.", "Z", "option a", "it rises", "A - it rises", "Up", "AC", "a and c"),
    *("A, C", "[A, C]", "up and down", "n/2"),
]
WRAPPERS = [lambda x: x, lambda x: [x], lambda x: np.array([[x]]), lambda x: pd.Series([x], ["k"])]
HOLDERS = [list, tuple, pd.Series, lambda items: dict(enumerate(items))]
numbers = st.sampled_from([0.5, 2, True, "0.5", np.nan, np.array([0.5])])
letters = st.sampled_from(["A", "b", "(c)", "Z", "up"])


def test_on_single_values_however_they_are_wrapped():
    for part in "number", "boolean", "choice", "choices", "formula":
        for value in "", " ... ", *(wrap(each) for each in SCALARS for wrap in WRAPPERS):
            assert_agreed(part, value)
    for value in SCALARS:
        assert_agreed("array", value)


@given(st.lists(numbers, min_size=1, max_size=3), st.sampled_from(HOLDERS))
def test_on_vectors(items, holder):
    assert_agreed("array", holder(items))


@given(st.lists(letters, max_size=3), st.sampled_from([*HOLDERS[:3], set, np.array, ", ".join]))
def test_on_picks(items, holder):
    assert_agreed("choices", holder(items))


atoms = st.sampled_from(["n", "2", "0.5", "1e-3", "σ²", "σ", "sigma2", "b_1", "b₁", "pi", "m", "μ"])
signs = st.sampled_from(["+", " − ", "*", "×", "/", "^", "**", "/-", " ", "", "=", ")"])
shells = st.sampled_from(["({})", "[{}]", "-{}", "np.sqrt({})", "√{}", "log {}", "({})⁻¹"])
formulas = st.recursive(
    atoms,
    lambda inner: (
        st.builds(str.format, shells, inner) | st.tuples(inner, signs, inner).map("".join)
    ),
    max_leaves=5,
)


@settings(max_examples=400)
@given(formulas)
def test_on_formulas(text):
    assert_agreed("formula", text)


def test_only_a_function_with_no_body_is_unanswered():
    def stub(x): ...

    assert "not answered" in said("function", stub)
    assert [said("function", f) for f in (lambda x: x, lambda x: -x, np.mean)] == ["ready"] * 3
