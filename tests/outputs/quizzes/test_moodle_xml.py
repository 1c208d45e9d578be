import base64
import html
import io
import re
from xml.etree import ElementTree

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st

from econgrader.answers.tolerance import Tolerance
from econgrader.outputs.quizzes.cloze import _band
from outputs.cloze_grammar import Alternative, Gap, gaps
from support import Classroom


def exported(room, variants=2):
    out = room.root / "quiz.xml"
    said = room.run("export", "quiz", "--to", "moodle-xml", "--out", out, "--variants", variants)
    return said, ElementTree.parse(out).getroot()


def texts(quiz):
    return [each.findtext("questiontext/text") for each in quiz.findall("*[@type='cloze']")]


def test_variants_share_a_category_and_mark_as_the_exercise_says(tmp_path):
    _, quiz = exported(Classroom(tmp_path), variants=12)

    assert [each.text for each in quiz.findall("*/category/text")] == ["$course$/quiz/sums"]
    assert len(set(texts(quiz))) == 12
    for text in texts(quiz):
        a, b = map(int, re.search(r"a be (\d+) and b be (\d+)", text).groups())
        total, scaled = gaps(text)
        assert (total.weight, scaled.weight) == (1, 2)
        assert [total.response(a + b + off).share for off in (0, 0.01, -0.01, 0.011)] == [
            1,
            1,
            1,
            0,
        ]
        assert total.response(b - a).share == 0.5
        assert "You subtracted." in total.response(b - a).feedback
        assert scaled.response((a + b) * a).share == 1


def test_too_few_digits_earn_half_and_a_near_miss_is_told_so(tmp_path):
    exercise = """
    title: T
    prompt: P
    parts:
      one: {ask: A, answer: 0.2571, also: 4.321}
      two: {ask: A, type: array, answer: [1.5, 0.04567]}
    """
    _, quiz = exported(Classroom(tmp_path, exercise=exercise), variants=1)

    one, first, second = gaps(texts(quiz)[0])
    assert [one.response(x).share for x in (0.257, 0.26, 4.3, 0.3, 0.259)] == [1, 0.5, 0.5, 0, 0]
    assert "near" in one.response(0.259).feedback
    assert (first.response(1.5).share, second.response(0.046).share) == (1, 0.5)


def test_the_attached_data_give_the_keys_and_what_is_left_out_is_named(every_type):
    said, quiz = exported(every_type, variants=1)

    files = {each.get("name"): base64.b64decode(each.text) for each in quiz.iter("file")}
    (text,) = texts(quiz)
    assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', text)) == {"data.csv", "scatter.png"}
    assert files["scatter.png"].startswith(b"\x89PNG")
    params = smf.ols("y ~ x + z", pd.read_csv(io.BytesIO(files["data.csv"]))).fit().params
    ratio, *_, even, first, second, third, _ = gaps(text)
    cells = first, second, third
    assert [gap.response(round(x, 3)).share for gap, x in zip(cells, params, strict=True)] == [
        1
    ] * 3
    assert sum(gap.weight for gap in cells) == ratio.weight
    assert {each.answer.split()[-1] for each in even.alternatives if each.share} == {"Two", "Four"}
    assert re.findall(r"sums: (\w+) is left out", said) == ["shrunk", "total", "comment", "plot"]


def test_options_and_feedback_survive_the_signs_that_cloze_uses(tmp_path):
    exercise = r"""
    title: Signs ]]> & <b>
    draw: {n: "integer(1, 9)"}
    prompt: "A gap looks like {1:SA:=x}, << n >> times."
    parts:
      pick:
        ask: Which?
        type: choice
        options: {right: '`y ~ x # 1`', wrong: '$\{\hat{\beta}_1 < 2\}$', other: '=50% R&D &'}
        answer: right
        mistakes: [{name: hats, answer: wrong, feedback: 'Use $\frac{a}{b}$ ~ #2.'}]
    """
    _, quiz = exported(Classroom(tmp_path, exercise=exercise), variants=1)

    (gap,) = gaps(texts(quiz)[0].replace("&#123;", "(").replace("=x}", ""))
    shown = {html.unescape(re.sub("<.*?>", "", each.answer))[3:]: each for each in gap.alternatives}
    assert set(shown) == {"y ~ x # 1", r"\(\{\hat{\beta}_1 < 2\}\)", "=50% R&D &"}
    assert [text for text, each in shown.items() if each.share] == ["y ~ x # 1"]
    feedback = html.unescape(shown[r"\(\{\hat{\beta}_1 < 2\}\)"].feedback)
    assert feedback.endswith(r"Use \(\frac{a}{b}\) ~ #2.")
    assert "{1:SA" not in texts(quiz)[0]


@pytest.mark.parametrize("rule", [{"sigfigs": 3}, {"decimals": 2}, {"abs": 0.05}, {"rel": 0.01}])
@given(digits=st.integers(-9999, 9999), power=st.integers(-5, 3), steps=st.integers(-12, 12))
def test_moodle_accepts_the_typed_numbers_that_we_accept(rule, digits, power, steps):
    key, answer = (float(f"{n}e{power}") for n in (digits, digits + steps))
    tolerance = Tolerance(**rule)

    gap = Gap(1, "NUMERICAL", [Alternative(1, _band(*tolerance.interval(key)), "")])

    assert gap.response(answer).share == tolerance.accepts(answer, key)


def test_a_set_with_nothing_that_moodle_can_mark_is_refused(tmp_path):
    room = Classroom(tmp_path, exercise="title: T\nprompt: P\nparts: {why: {ask: A, type: text}}")

    said = room.run("export", "quiz", "--to", "moodle-xml", "--out", tmp_path / "x.xml", status=2)

    assert "why is left out" in said
    assert not (tmp_path / "x.xml").exists()
