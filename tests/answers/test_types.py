import json
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st

from econgrader.base.plain import encode
from econgrader.marking.verdicts import judge
from support import DATA, variant_from

EVERY_TYPE = variant_from((DATA / "every-type.yaml").read_text(encoding="utf-8"))


def judged(part, value):
    variant = variant_from(f"{{title: T, prompt: P, parts: {{x: {{ask: A, {part}}}}}}}")
    return judge(variant, {"x": json.loads(json.dumps(encode(value)))})["x"]


@pytest.mark.parametrize(
    "value",
    [
        *(0.25, np.float32(0.25), Fraction(1, 4), Decimal("0.25"), "0.25", " 1/4 ", "2.5e-1"),
        *([0.25], np.array(0.25), np.array([[0.25]]), pd.Series([0.25], ["educ"])),
        pd.DataFrame({"a": [0.25]}),
    ],
)
def test_a_number_is_read_in_any_real_form(value):
    assert judged("answer: 0.25", value).verdict == "correct"


@pytest.mark.parametrize(
    "value", [np.nan, np.inf, None, True, "2 or 3", "1/0", (0, 25), [], 10**400, 1j, object()]
)
def test_what_is_not_a_number_is_unreadable(value):
    assert judged("answer: 0.25", value).verdict == "unreadable"


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (-0.257, "sign-flipped"),
        (25.7, "percent-for-proportion"),
        (0.00257, "proportion-for-percent"),
        (0.3, "too-few-digits"),
    ],
)
def test_generic_mistakes_are_named_without_the_author_asking(value, name):
    judgement = judged("answer: 0.2571", value)
    assert (judgement.verdict, judgement.mistake.name, judgement.share) == ("mistake", name, 0)


def test_integers_are_exact():
    verdicts = [judged("type: integer, answer: 4700", v).verdict for v in (4700.0, "4700", 4701)]
    assert verdicts == ["correct", "correct", "wrong"]


def test_a_boolean_is_a_truth_value_or_a_word_but_never_a_p_value():
    values = (True, np.True_, "yes", "No", np.array([True]), 0.03, "maybe")
    verdicts = [judged("type: boolean, answer: true", value).verdict for value in values]
    assert verdicts == ["correct"] * 3 + ["wrong", "correct", "unreadable", "unreadable"]


def test_a_choice_is_its_letter_or_its_text_and_never_its_key():
    variant = variant_from("""
        title: T
        prompt: P
        parts:
          x: {ask: A, type: choice, options: {yes: It rises., no: It falls., flat: Neither}, answer: yes}
    """)
    letter = variant.parts["x"].listing.split(".** It rises")[0][-1]
    values = (
        letter,
        letter.lower(),
        f"({letter})",
        f"{letter}. It rises",
        "IT RISES",
        "it falls",
        "yes",
    )
    verdicts = [judge(variant, {"x": value})["x"].verdict for value in values]
    assert verdicts == ["correct"] * 5 + ["wrong", "unreadable"]


def test_options_are_shuffled_for_each_student():
    text = "{title: T, prompt: P, parts: {x: {ask: A, type: choice, options: {u: Up, d: Down}, answer: u}}}"
    assert {variant_from(text, seed).parts["x"].letters["u"] for seed in range(12)} == {"A", "B"}


@pytest.mark.parametrize(
    ("picks", "share"),
    [(["Two", "four"], 1), ({"Two"}, 0.5), ("two and four", 1), (["two", "three"], 0), ([], 0)],
)
def test_choices_earn_right_picks_less_wrong_ones(picks, share):
    assert judge(EVERY_TYPE, {"even": encode(picks)})["even"].share == share


def test_ticking_every_option_earns_nothing_when_half_are_right():
    assert judge(EVERY_TYPE, {"even": "ABCD"})["even"].verdict == "wrong"


def test_statsmodels_parameters_in_another_order_are_matched_by_label():
    data = EVERY_TYPE.values["data"]
    params = sm.OLS(data.y, sm.add_constant(data[["z", "x"]], prepend=False)).fit().params
    assert judge(EVERY_TYPE, {"params": encode(params)})["params"].verdict == "correct"
    by_position = judge(EVERY_TYPE, {"params": encode(params.to_numpy())})["params"]
    assert (by_position.verdict, by_position.share) == ("partial", pytest.approx(1 / 3))


@pytest.mark.parametrize(
    "value",
    [
        *((1, 2, 3), np.array([[1], [2], [3]]), [[1, 2, 3]], pd.DataFrame({"b": [1, 2, 3]})),
        *(pd.Series([1, 2, 3], [7, 8, 9]), {"p": 1, "q": 2, "r": 3}, [np.array([1]), 2, "3"]),
    ],
)
def test_a_vector_is_a_row_or_a_column_of_any_kind(value):
    assert judged("type: array, answer: [1, 2, 3]", value).verdict == "correct"


def test_a_matrix_must_have_its_shape():
    part = "type: array, answer: [[1, 2, 3], [4, 5, 6]]"
    matrix = np.array([[1, 2, 3], [4, 5, 6]])
    verdicts = [judged(part, v).verdict for v in (pd.DataFrame(matrix), matrix.T, [[1], [2, 3]])]
    assert verdicts == ["correct", "unreadable", "unreadable"]


FORMULA = "type: expression, symbols: {n: [2, 30], s: [1, 4], lambda_: [1, 2], sigma2: [1, 3]}"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("(n - 1) / n * s**2", "(n-1)/n*s^2"),
        ("(n - 1) / n * s**2", "s**2 − s²/n"),
        ("2 * s", "2s"),
        ("n**2 - 1", "(n-1)(n+1)"),
        ("lambda_ * n", "lambda*n"),
        ("lambda_ * n", "λn"),
        ("sigma2 / n", "σ²/n"),
        ("sigma2 / n", "sigma^2 / n"),
        ("np.sqrt(n) / s", "np.sqrt(n)/s"),
        ("-s**2", "-s^2"),
        ("s / np.sqrt(n)", "s/√n"),
        ("np.log(n) / 2 + 1", "ln n / 2 + 1"),
        ("np.sqrt(sigma2 / n)", "σ / sqrt n"),
        ("2 * sigma2**2 / (n - 1)", "2σ⁴/(n-1)"),
        ("sigma2 / n", "n⁻¹ sigma_{2}"),
    ],
)
def test_a_formula_is_read_as_students_write_it(key, text):
    assert judged(f"{FORMULA}, answer: '{key}'", text).verdict == "correct"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("1/2n", "two ways"),
        ("log n^2", "two ways"),
        ("√2n", "two ways"),
        ("m*s", '"m" is not a symbol'),
        ("(n-1", "brackets"),
        ("__import__('os')", "cannot hold"),
        ("n.real", "cannot hold"),
        ("n+" * 300 + "n", "at most"),
    ],
)
def test_a_formula_that_cannot_be_read_gets_a_reason(text, says):
    judgement = judged(f"{FORMULA}, answer: n * s", text)
    assert judgement.verdict == "unreadable"
    assert says in judgement.note


def test_a_subscript_belongs_to_its_symbol():
    part = "type: expression, symbols: {sigma2_u: [1, 2], b1: [1, 2], b2: [1, 2]}"
    texts = "σ_u² b_2", "sigma2_u * b₂", "σ_u² b^2"
    verdicts = [judged(f"{part}, answer: sigma2_u * b2", text).verdict for text in texts]
    assert verdicts == ["correct", "correct", "unreadable"]


def test_a_formula_follows_through_when_a_later_part_leaves_a_drawn_symbol_out():
    variant = variant_from("""
        title: T
        draw: {s: 3}
        prompt: P
        parts:
          f: {ask: A, type: expression, symbols: {n: [2, 9], s: [1, 2]}, answer: s / n}
          at: {ask: A, answer: f(n=s + 1)}
    """)
    assert judge(variant, {"f": "s/(n+1)", "at": 0.6})["at"].verdict == "follow-through"


def test_an_option_may_be_named_like_a_function_that_the_answer_calls():
    part = """type: choice, options: {max: Top, min: Bottom}, answer: '"max" if max(1, 2) else 0'"""
    assert judged(part, "top").verdict == "correct"


def test_a_tower_of_powers_is_merely_wrong():
    assert judged(f"{FORMULA}, answer: n * s", "9^9^9^9^9").verdict == "wrong"


@pytest.mark.parametrize(
    "key", ["n - (s - 2) / -3", "(-2) ** 2 * n ** (s / 2) / (n * s)", "np.log(n) - 1"]
)
def test_a_key_written_out_as_a_formula_is_itself_correct(key):
    variant = variant_from(
        f"{{title: T, prompt: P, parts: {{x: {{ask: A, {FORMULA}, answer: '{key}'}}}}}}"
    )
    assert judge(variant, {"x": str(variant.parts["x"].key)})["x"].verdict == "correct"


scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**400), 10**400),
    st.floats(),
    st.text(max_size=12),
    st.text("n sigma2σλ²+-*/^().e19ABC,", max_size=25),
)


def containers(inner):
    lists = st.lists(inner, max_size=4)
    kinds = st.sampled_from(["array", "dict", "series", "frame", "calls", "error", "foreign"])
    fields = dict.fromkeys(("values", "labels", "columns"), lists)
    return lists | st.fixed_dictionaries({"type": kinds, "name": st.text(max_size=3), **fields})


@settings(max_examples=400)
@given(st.recursive(scalars, containers, max_leaves=10), st.floats(allow_nan=False))
def test_no_value_of_any_type_raises_in_the_marker(value, number):
    for answers in dict.fromkeys(EVERY_TYPE.parts, value), dict.fromkeys(EVERY_TYPE.parts, number):
        for part, judgement in judge(EVERY_TYPE, answers | {"shrunk": value}).items():
            assert 0 <= judgement.share <= 1
            if judgement.value is not None:
                assert "<" not in EVERY_TYPE.parts[part].show(judgement.value)


@pytest.mark.parametrize(
    ("part", "for_a_person", "for_nobody"),
    [
        ("answer: 0.13", ["2 or 3", (0, 13)], [np.nan, None, [0.1, 0.2, 0.3], object()]),
        ("type: boolean, answer: true", ["maybe"], [None, 0.03]),
        ("type: choice, options: {u: Up, d: Down}, answer: u", ["not B"], [None, np.nan]),
        ("type: array, answer: [1, 2]", ["1, 2 or 3"], [[1, 2, 3], [1, np.nan]]),
        (f"{FORMULA}, answer: n", ["1/2n"], [None, object()]),
        ("type: function, arguments: {v: '1'}, answer: v", [], ["text"]),
    ],
)
def test_only_what_a_person_might_read_needs_one(part, for_a_person, for_nobody):
    for value in for_a_person + for_nobody:
        judgement = judged(part, value)
        assert judgement.verdict == "unreadable"
        assert judgement.needs_person == (value in for_a_person)


def test_one_and_zero_are_true_and_false_unless_they_may_be_p_values():
    values = (1, np.int64(0), 0.0, 2)
    judgements = [judged("type: boolean, answer: true", value) for value in values]
    assert [each.verdict for each in judgements] == ["correct", "wrong", "unreadable", "unreadable"]
    assert [each.needs_person for each in judgements[2:]] == [True, False]


def test_sympy_values_are_read_as_what_they_stand_for():
    sympy = pytest.importorskip("sympy")
    n, s = sympy.symbols("n s")
    for part, value in {
        "answer: np.sqrt(2) / 2": 1 / sympy.sqrt(2),
        "type: boolean, answer: true": sympy.sqrt(2) > 1,
        "type: array, answer: [[0.5, 0], [0, 0.25]]": sympy.diag(2, 4).inv(),
        f"{FORMULA}, answer: abs(s) / np.sqrt(n)": sympy.Abs(s) / sympy.sqrt(n),
    }.items():
        assert judged(part, value).verdict == "correct"


@pytest.mark.parametrize(
    ("part", "value", "says"),
    [
        ("answer: 1", np.eye(3), "one number, but it is a 3 × 3 array."),
        ("answer: 1", pd.DataFrame(np.ones((5, 2))), "one number, but it is a 5 × 2 table."),
        ("answer: 1", pd.Series([1.0, 2.0]), "one number, but it is a list of 2 values."),
        ("answer: 1", (5, 187, 600), "a comma separates values"),
        ("answer: 1", "1,234", "1,234 could be 1234 or 1.234."),
        ("type: array, answer: [1, 2, 3]", np.eye(3), "3 numbers, but it is a 3 × 3 array."),
        ("type: array, answer: [1, 2]", [0, 13, 0, 9], "a comma separates values"),
        ("type: array, answer: [[1, 2, 3], [4, 5, 6]]", np.ones((3, 2)), "may be swapped"),
        (f"{FORMULA}, answer: n", None, "a formula in n, s, lambda, sigma2, in quotes"),
    ],
)
def test_a_refusal_says_what_was_wanted_and_what_was_given(part, value, says):
    assert says in judged(part, value).note
