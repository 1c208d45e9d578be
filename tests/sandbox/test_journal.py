"""Whatever a notebook's process writes, the grader gets a sound RunResult."""

import base64
import dataclasses
import io
import json
import math
import random

import numpy as np
import pydantic_core
import pytest
from PIL import Image

from econgrader.base import plain
from econgrader.sandbox import Job
from econgrader.sandbox.journal import read_journal
from econgrader.sandbox.limits import Limits

JOB = Job("s", ["", ""], ["a", "f", "p"], calls={"f": [[1], [2]]}, figures=["p"])


def small_png():
    image = io.BytesIO()
    Image.new("RGB", (2, 2)).save(image, "png")
    return base64.b64encode(image.getvalue()).decode()


SOUND = [
    ("answer a", {"type": "frame", "labels": [0], "columns": ["x"], "values": [[1.5]]}),
    ("answer a", {"type": "series", "labels": ["é"], "values": [None], "name": "x"}),
    ("answer a", [{"type": "array", "values": [[1]]}, {"type": "foreign", "name": "A"}]),
    ("answer f", {"type": "calls", "values": [1, {"type": "error", "message": "no"}]}),
    ("answer p", {"type": "figure", "png": small_png()}),
    ("error a", [1, 1, "x", "exception", "no"]),
    ("failure -", [1, 1, "x", "syntax", "no"]),
    ("step 1", [0, 1, "x"]),
    ("note -", "Skipped"),
]
ODD = [None, True, -1, 10**400, math.nan, "\ud800", "dict", "figure", [], {}, [[]], {"type": []}]


def read(data):
    return read_journal(io.BytesIO(data), JOB, Limits(answer_kb=64)).result


def damaged(value, rng):
    if rng.random() < 0.1:
        return rng.choice([*ODD, rng.choice(SOUND)[1]])
    if isinstance(value, list):
        return [damaged(item, rng) for item in value if rng.random() < 0.95]
    if isinstance(value, dict):
        return {key: damaged(item, rng) for key, item in value.items() if rng.random() < 0.95}
    return value


def assert_plain(value):
    if isinstance(value, list):
        for item in value:
            assert_plain(item)
    elif isinstance(value, dict):
        if value["type"] == "figure":
            Image.open(io.BytesIO(base64.b64decode(value["png"]))).verify()
        elif value["type"] in ("foreign", "error"):
            assert isinstance(value["name" if value["type"] == "foreign" else "message"], str)
        else:
            assert isinstance(value["values"], list)
            assert len(value.get("columns", value.get("labels", value["values"]))) == len(
                value["values"]
            )
            assert_plain(value["values"])
    elif isinstance(value, int):
        assert math.isfinite(value)


@pytest.mark.parametrize(("head", "value"), SOUND[:5])
def test_a_sound_answer_is_read_as_it_is(head, value):
    assert read(f"{head} {json.dumps(value)}\n".encode()).answers == {head[-1]: value}


def test_damaged_journals_give_sound_results(rounds=3000):
    rng = random.Random(0)
    for _ in range(rounds):
        lines = [
            f"{head} {json.dumps(damaged(body, rng))}\n" for head, body in rng.sample(SOUND, 5)
        ]
        data = bytearray("".join(lines).encode())
        for _ in range(rng.choice([0, 0, 1, 5])):
            data[rng.randrange(len(data))] = rng.randrange(256)
        result = read(bytes(data))
        json.dumps(dataclasses.asdict(result), ensure_ascii=False).encode()
        pydantic_core.to_json(result)
        assert_plain(list(result.answers.values()))
        assert {*result.answers, *result.errors} <= {"a", "f", "p"}
        assert all(each.cell in (0, 1) for each in [*result.failures, *result.errors.values()])


@pytest.mark.parametrize(
    "body",
    [b"[" * 30000 + b"]" * 30000, b"[" * 17 + b"]" * 17, b"9" * 5000, b'"%s"' % (b"x" * 66000)],
    ids=["very deep", "deep", "digits", "long"],
)
def test_an_answer_past_a_bound_is_an_error(body):
    result = read(b"answer a " + body + b"\n")
    assert (result.answers, list(result.errors)) == ({}, ["a"])


def test_what_lies_under_a_mask_is_not_sent_as_a_value():
    assert math.isnan(plain.encode(np.ma.masked))
