import pytest

from econgrader.checking.advice import advice
from econgrader.exercises.drawing import draw_variant
from econgrader.exercises.draws import generator
from support import cli, exercise_from

RESCALED = """
title: T
draw:
  old: uniform(1, 3)
  slope: uniform(20, 40)
prompt: << old >> << slope >>
parts:
  se:
    ask: A
    answer: old * 5
    mistakes: [{name: old-units, answer: old}]
  t:
    ask: A
    answer: slope / se
    %s
    mistakes: [{name: inverted, answer: se / slope}, {name: old-se, answer: slope / old, %s}]
"""

CRITICAL = """
title: T
draw:
  df: integer(20, 100)
prompt: P
parts:
  critical:
    ask: A
    answer: stats.t.ppf(0.975, df)
    tolerance: {decimals: 2}
    mistakes: [%s]
"""


def causes(text):
    exercise = exercise_from(text)
    variants = [draw_variant(exercise, generator(seed)) for seed in range(12)]
    return [each.cause for each in advice(variants)]


def test_a_mistake_that_follow_through_pays_for_is_pointed_out():
    assert causes(RESCALED % ("", "")) == [
        '"old-se" earns the marks of t as follow-through, after "old-units" in se.'
    ]


@pytest.mark.parametrize("answer", ["follow_through: false", "follow_through: true"])
def test_either_answer_on_the_part_or_the_mistake_ends_the_advice(answer):
    assert causes(RESCALED % (answer, "")) == causes(RESCALED % ("", answer)) == []


def test_a_threshold_that_hides_a_mistake_is_pointed_out():
    (cause,) = causes(CRITICAL % "{name: normal, answer: 1.96, when: df <= 40}")
    assert cause.startswith('`when` hides "normal"') and cause.endswith("is told wrong.")


def test_a_hidden_mistake_that_gets_another_name_is_pointed_out():
    both = "{name: other, answer: 1.645}, {name: one-tail, answer: 1.6449, when: df < 0}"
    (cause,) = causes(CRITICAL % both)
    assert cause.endswith('in 12 of 12 variants, a student who makes it is told "other".')


@pytest.mark.parametrize(
    "keys", ["redraw: false", "when: df <= 40, redraw: true", "when: df % 2 == 0"]
)
def test_no_advice_where_nothing_is_hidden_or_the_author_has_answered(keys):
    assert causes(CRITICAL % f"{{name: normal, answer: 1.96, {keys}}}") == []


def test_advice_is_printed_and_fails_nothing(tmp_path):
    (path := tmp_path / "rescaled.yaml").write_text(RESCALED % ("", ""))
    ran = cli("check", path, "--variants", 4)
    assert ran.status == 0
    assert "Advice: " in ran.output and "rescaled.yaml:16" in ran.output
