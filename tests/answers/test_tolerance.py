import math
import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from econgrader.answers.tolerance import Tolerance

sizes = st.builds(
    lambda digits, power: float(f"{digits}e{power}"), st.integers(1, 10**7), st.integers(-11, 3)
)
keys = st.builds(lambda size, sign: size * sign, sizes, st.sampled_from([1, -1]))
margins = st.sampled_from([0.0005, 0.005, 0.01, 0.25])
digit_rules = st.one_of(
    st.builds(Tolerance, sigfigs=st.integers(1, 6)),
    st.builds(Tolerance, decimals=st.integers(-2, 6)),
)
rules = st.one_of(
    digit_rules,
    st.builds(Tolerance, abs=margins),
    st.builds(Tolerance, rel=margins),
    st.builds(Tolerance, abs=margins, rel=margins),
)


def margin_promised(rule, key):
    """Read from the handout's words alone, in exact arithmetic."""
    if figures := re.fullmatch(r"at least (\d+) significant figures?", rule):
        return Fraction(10) ** (Decimal(repr(key)).adjusted() - int(figures[1]) + 1)
    if places := re.fullmatch(r"at least (\d+) decimal places?", rule):
        return Fraction(10) ** -int(places[1])
    if unit := re.fullmatch(r"to the nearest (\d+) or better", rule):
        return Fraction(unit[1])
    size = abs(Fraction(repr(key)))
    found = re.findall(r"([\d.]+)(%?)", rule)
    return max(Fraction(n) * (size / 100 if percent else 1) for n, percent in found)


@given(rules, keys, st.floats(-2, 2))
def test_the_rule_in_the_handout_is_the_rule_applied(tolerance, key, margins_away):
    assume(abs(abs(margins_away) - 1) > 0.01)
    margin = margin_promised(tolerance.rule(), key)
    assume(margin > abs(key) * 1e-11)
    answer = float(Fraction(repr(key)) + Fraction(margins_away) * margin)
    assert tolerance.accepts(answer, key) == (abs(margins_away) < 1)


@given(digit_rules, keys, st.sampled_from([ROUND_HALF_UP, ROUND_DOWN]))
def test_a_key_rounded_or_truncated_as_asked_always_passes(tolerance, key, rounding):
    unit = margin_promised(tolerance.rule(), key)
    unit = Decimal(unit.numerator) / unit.denominator
    answer = (Decimal(repr(key)) / unit).to_integral_value(rounding) * unit
    assert tolerance.accepts(float(answer), key)


@pytest.mark.parametrize("key", [0.3, 0.1 + 0.2, 0.7 - 0.4])
def test_a_whole_unit_away_fails_despite_floating_point(key):
    tolerance = Tolerance(decimals=2)
    verdicts = [tolerance.accepts(answer, key) for answer in (0.29, 0.291, 0.309, 0.31)]
    assert verdicts == [False, True, True, False]


def test_the_ends_of_a_margin_are_inside_it():
    assert Tolerance(abs=0.1).accepts(1.2, 1.1)
    assert Tolerance(rel=0.01).accepts(7 * 1.01, 7)


def test_zero_is_right_for_a_key_that_is_zero_but_for_floating_point():
    assert Tolerance(sigfigs=3).accepts(0, math.sin(math.pi))
