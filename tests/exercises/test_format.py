import json

import jsonschema

from econgrader.marking.verdicts import judge
from support import cli, variant_from

DEFAULTS = """
title: Defaults
draw: {x: 100, level: 5, q: 1}
prompt: Defaults.
tolerance: {rel: 0.05}
range: [0, inf]
parts:
  number: {ask: A, answer: x}
  array: {ask: A, answer: [x, x], type: array}
  own: {ask: A, answer: x, tolerance: {abs: 1}}
  whole: {ask: A, answer: x, type: integer}
  critical: {like: chi2-critical-value}
  twice: {ask: A, answer: number + x}
"""


def test_an_exercises_tolerance_is_for_the_numbers_and_arrays_that_have_none():
    answers = {"number": 104, "array": [104, 96], "own": 104, "whole": 104, "critical": 3.9}
    judged = judge(variant_from(DEFAULTS), answers)
    assert [part for part in answers if judged[part].verdict == "correct"] == ["number", "array"]


def test_nothing_follows_through_from_outside_an_exercises_range():
    variant = variant_from(DEFAULTS)
    verdicts = [judge(variant, {"number": x, "twice": x + 100})["twice"].verdict for x in (30, -30)]
    assert verdicts == ["follow-through", "wrong"]


def test_the_schema_asks_for_keys_only_without_like_and_offers_the_standard_names():
    schema = json.loads(cli("schema").output)

    def is_valid(part):
        exercise = {"title": "T", "prompt": "P", "parts": {"x": part}}
        return jsonschema.Draft202012Validator(schema).is_valid(exercise)

    assert is_valid({"like": "t-decision", "where": {"side": "s"}, "mistakes": [{"like": "m"}]})
    assert not is_valid({"where": {"side": "s"}})
    assert not is_valid({"like": "t-decision", "mistakes": [{"name": "m"}]})
    assert not is_valid({"like": "t-decision", "were": {}})
    assert "t-decision" in schema["$defs"]["BooleanPart"]["properties"]["like"]["examples"]
    assert "null-of-zero" in schema["$defs"]["Mistake"]["properties"]["like"]["examples"]
