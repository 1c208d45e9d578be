import pytest

from econgrader.marking.verdicts import judge
from support import variant_from

# se = 3 / 7 = 0.428571, t = 0.9 / se = 2.1, and 2.1 > 1.96.
T_TEST = variant_from("""
    title: A t test
    draw: {sd: 3, n: 49, b: 0.9}
    prompt: P
    parts:
      se:
        ask: A
        answer: sd / n**0.5
        tolerance: {decimals: 2}
        range: [0, inf]
        mistakes:
          - {name: variance, answer: sd**2 / n**0.5, credit: 0.25}
      t:
        ask: A
        answer: b / se
        tolerance: {rel: 0.001}
        mistakes:
          - {name: inverted, answer: se / b, credit: 0.5}
      squared:
        ask: A
        answer: t**2
        tolerance: {rel: 0.0001}
      critical: {ask: A, answer: 1.96, also: 2.0106}
      reject: {ask: A, type: boolean, answer: t > critical}
""")


def verdicts(**answers):
    judged = judge(T_TEST, answers)
    return [judged[part].verdict for part in answers]


def test_going_on_from_an_accepted_rounding_is_correct():
    assert verdicts(se=0.43, t=2.093) == ["correct", "correct"]
    assert verdicts(se=0.43, t=2.1) == ["correct", "correct"]
    assert verdicts(t=2.093) == ["wrong"]


def test_another_convention_is_correct():
    assert verdicts(critical=2.01) == ["correct"]


def test_an_error_follows_through_a_chain_and_into_the_decision():
    answers = {"se": 0.6, "t": 1.5, "squared": 2.25, "critical": 1.96, "reject": False}
    assert verdicts(**answers) == ["wrong", *["follow-through"] * 2, "correct", "follow-through"]
    assert judge(T_TEST, answers)["reject"].carried == ("t",)


def test_a_student_may_go_on_from_the_unrounded_value_of_their_own_answer():
    exact = 0.9 / 0.7
    assert verdicts(se=0.7, t=1.286, squared=exact**2) == ["wrong", *["follow-through"] * 2]


def test_an_error_follows_through_a_part_left_blank():
    assert verdicts(se=9 / 7, squared=0.49) == ["mistake", "follow-through"]


def test_the_key_stays_right_after_an_error():
    assert verdicts(se=0.6, t=2.1) == ["wrong", "correct"]


@pytest.mark.parametrize("se", [1, -0.6, 900, 0.0001])
def test_nothing_follows_from_a_degenerate_answer(se):
    assert verdicts(se=se, t=0.9 / se)[1] == "wrong"


def test_a_zero_that_cannot_be_divided_by_is_merely_wrong():
    assert verdicts(se=0, t=5) == ["wrong", "wrong"]


def test_made_up_numbers_earn_no_decision():
    assert verdicts(t=1.2, critical=7, reject=False) == ["wrong", "wrong", "wrong"]
    assert verdicts(t=3, squared=9) == ["wrong", "wrong"]


def test_a_named_mistake_is_reason_enough_for_a_decision():
    assert verdicts(t=0.4762, reject=False) == ["mistake", "follow-through"]


def test_a_mistake_is_named_on_the_students_own_numbers_too():
    judged = judge(T_TEST, {"se": 0.6, "t": 0.6 / 0.9})["t"]
    assert (judged.mistake.name, judged.share, judged.carried) == ("inverted", 0.5, ("se",))


def test_a_set_can_give_a_share_for_following_through():
    assert judge(T_TEST, {"se": 0.6, "t": 1.5}, follow_through=0.5)["t"].share == 0.5


def test_a_wrong_formula_follows_through_into_its_value():
    variant = variant_from("""
        title: T
        draw: {n: 10, s2: 4}
        prompt: P
        parts:
          formula: {ask: A, type: expression, symbols: {n: [2, 30], s2: [1, 5]}, answer: (n - 1) / n * s2}
          value:
            ask: A
            answer: formula(n=n, s2=s2)
    """)
    assert judge(variant, {"value": 3.6})["value"].verdict == "correct"
    wrong = {"formula": "(n+2)/n*s2", "value": 4.8}
    assert judge(variant, wrong)["value"].verdict == "follow-through"
