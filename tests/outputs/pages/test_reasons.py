import pytest

from econgrader.course.paper import lone_paper
from econgrader.marking.judgement import Judgement
from econgrader.marking.verdicts import judge
from econgrader.outputs.pages.reasons import reasons
from support import variant_from

# a = 4.321, b = 10 / a = 2.31428, and twice = 4.62856.
VARIANT = variant_from("""
    title: T
    draw: {c: 10}
    prompt: P
    parts:
      a:
        ask: A
        answer: 4.321
        range: [0, inf]
        mistakes: [{name: doubled, answer: 8.642, credit: 0.25}]
      b: {ask: A, answer: c / a}
      twice: {ask: A, answer: 2 * b}
      same: {ask: A, answer: c * a, follow_through: false}
      pair: {ask: A, type: array, answer: [1.234, 5.678, 9.876]}
""")
(QUESTION,) = lone_paper(VARIANT, "someone").questions


def told(**answers):
    *_, part = answers
    return " ".join(reasons(QUESTION, part, judge(VARIANT, answers, 0.8)[part]))


@pytest.mark.parametrize(
    ("answers", "phrases"),
    [
        ({"a": 8.642}, ["earns 25% of the points"]),
        ({"a": 4.3}, ["at least 3 significant figures", "earns half"]),
        ({"a": 4.35}, ["near, but not near enough", "at least 3 significant figures"]),
        ({"a": 5, "b": 2}, ["Right method", "(a)", "earns 80% of the points"]),
        ({"a": 7, "b": 1.4}, ["earns half", "(a) carried forward", "earns 80% of that"]),
        ({"a": -5, "b": -2}, ["Nothing follows through", "(a)", "could have that value"]),
        ({"a": 1, "b": 10}, ["Nothing follows through", "too little to work out"]),
        ({"b": 3, "twice": 6}, ["agrees with your answer to (b)", "no method"]),
        ({"a": 5, "same": 50}, ["agrees with your answer to (a)", "the very point"]),
        ({"pair": [1.23, 5.7, 3]}, ["3 numbers", "1 right, and 1 with too few digits"]),
    ],
)
def test_feedback_says_how_a_mark_came_about_and_shows_no_key(answers, phrases):
    text = told(**answers)
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert not any(key in text for key in ("4.32", "2.31", "4.62", "43.2", "5.67", "9.87"))


def test_a_right_answer_or_a_persons_mark_needs_no_reason():
    assert told(a=4.32) == ""
    assert reasons(QUESTION, "b", Judgement("manual", 1, carried=("a",))) == []
