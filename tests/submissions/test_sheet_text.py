import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from econgrader.languages.statements import assigned_parts
from econgrader.submissions.sheet_text import read_sheet

LABELLED = {"type": "dict", "labels": ["Intercept", "x"], "values": [1, 0.5]}


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("q1_a = 0.08123456789", 0.08123456789),
        ("  q1_a=-1e-3  # my note", -0.001),
        ("q1_a: inf", math.inf),
        ("- q1_a <- 3", 3),
        ("q1_a\t3", 3),
        ("q1_a = B", "B"),
        ("\x1b[1mq1_a = B\x1b[0m", "B"),
        ("q1_a = “B”", "B"),
        ("q1_a = [-0.213,\n1.875]", [-0.213, 1.875]),
        ("q1_a = {Intercept: 1, 'x': .5}", LABELLED),
        ('q1_a = """one\nq1_b = two"""', "one\nq1_b = two"),
        ("q1_a = one\n   two\nQuestion 2", "one\ntwo"),
        ("q1_a =\n\nq1_b = 2", ""),
        ("q1_a =\nQuestion 2\nq2_b = 2", ""),
        ("q1_a =\n0.3\nq1_b = 2", "0.3"),
        ("> q1_a\n[1] 0.3", "[1] 0.3"),
        ("q1_a =  educ\n0.0812", "educ\n0.0812"),
        ("q1_a = 1 2\n3 4\n\n5", "1 2\n3 4"),
        ("q1_a = 0.1\n0.2", "0.1\n0.2"),
        ("q1_a = 0.1\n2.\nq2_a = 3", 0.1),
        ("q1_b = 2, q1_a = 3", 3),
        ("q1_a -3", -3),
        ("q1_a -> 3", 3),
        ("q1_a ≈ 3", 3),
        ("1. **q1_a** = 3", 3),
        ("•\tq1_a = 3", 3),
        ("(b) q1_a = Yes", "Yes"),
        ("q1_a = 7 // 2", "7 // 2"),
        ("q1_a =\n---\ny | Coef.\n---+---\nx | .08\n---\n", "---\ny | Coef.\n---+---\nx | .08"),
        ("q1_a =\n\n0.3\n\nThank you", "0.3"),
        ("q1_a =\n25.\nq2_a = 3", "25."),
        ("q1_a =\n\n2. A test\nq2_a = 3", ""),
        ("q1_a =\n\n-----\nq2_a = 3", ""),
        ("q1_a - 3\nq1_b -\nq1_c - -2", 3),
    ],
)
def test_a_line_is_read_as_people_type_it(line, value):
    assert read_sheet(line).values["q1_a"] == value


@pytest.mark.parametrize(
    "text", ["0,13", "5,087", "[5,087]", "3.3%", "1 or 2", "[1, 2", "2 * 3", "exit(1)", "[" * 9999]
)
def test_anything_else_stays_text_for_its_part_to_read(text):
    assert read_sheet(f"q1_a = {text}\n").values == {"q1_a": text}


@pytest.mark.parametrize(
    "text",
    [
        "Question 1. A line by hand\n(a) 5\n(b) -6\n\nQuestion 2. A test\n(a) 7",
        "1.\na. 5\nb. -6\n2. A test\na. 7",
        "Problem 1\n  a) 5\n  b) -6\n=== Q2 ===\n  a) 7",
        "1(a) 5\n(b) -6\n2(a) 7",
        "1(a) - 5\n(b) - -6\n2(a) - 7",
        "1a 5\n1b -6\n2a 7",
        "1.a = 5\nQ1 part b: -6\n2a\t7",
        "1(a) - 5\n1(b) - -6\n2(a) – 7",
    ],
)
def test_parts_may_be_lettered_as_on_paper(text):
    sheet = read_sheet(text)
    assert (sheet.values, sheet.unread_lines) == ({"1(a)": 5, "1(b)": -6, "2(a)": 7}, [])


@pytest.mark.parametrize(
    ("text", "values", "unread"),
    [
        ("Q1\n(a) 5\nFrage 2\n(a) 6", {}, ["(a) 5", "(a) 6"]),
        ("Q1\n(a) 5\n2. A reason\n(b) 7", {}, ["(a) 5", "(b) 7"]),
        ("Q1\n(a) 5\nQ2\n1. First I ran it\n(a) 7", {}, ["(a) 5", "(a) 7"]),
        ("Q1\n(a) 5\n2b = 0.4\n(c) 7", {}, ["(a) 5", "2b = 0.4", "(c) 7"]),
        ("1(a)\n(b) 5", {"1(a)": "(b) 5"}, ["(b) 5"]),
        ("Q1\n(a)\nC. Reject", {}, ["(a)", "C. Reject"]),
        ("1(a) 5\n1(b) 6\n2b = 0.4\n(c) 7", {"1(a)": 5, "1(b)": 6}, ["2b = 0.4", "(c) 7"]),
        ("Q1\n(a) 5\nquestion 3 has it\n(b) 7", {}, ["(a) 5", "(b) 7"]),
        ("Q1\n(a) 5\n(i) First\n(b) 7", {"1(a)": 5, "1(b)": 7}, ["(i) First"]),
        ("Comments:\na) I am late", {}, ["a) I am late"]),
        ("1(a) 5\n1(b) - 6", {"1(a)": 5}, ["1(b) - 6"]),
        ("1(a)\n5\n**1(b)** - 6", {"1(a)": "5"}, ["**1(b)** - 6"]),
        ("1(a) - 5\n2(a) - 6", {}, ["1(a) - 5", "2(a) - 6"]),
        (
            "q1_a - 5\nq1_b - 6\nq1_c - 7\n**q1_d** 8",
            {"q1_d": 8},
            ["q1_a - 5", "q1_b - 6", "q1_c - 7"],
        ),
    ],
)
def test_a_doubtful_letter_or_dash_is_not_guessed(text, values, unread):
    sheet = read_sheet(text)
    assert (sheet.values, sheet.unread_lines) == (values, unread)


@pytest.mark.parametrize(
    "answer",
    [
        *("B. Reject the null", "(B)", "(b)", "a: 1\nb: 2", "We know that\n2b = 0.4"),
        *(
            "Two reasons:\n(a) bias\n(b) noise",
            "As in the paper by\nJ. Smith",
            "As in\n1a it is big",
        ),
    ],
)
def test_a_letter_inside_an_answer_is_no_part(answer):
    sheet = read_sheet(f"1(a) 5\n2(a)\n{answer}\n3(a) 7", prose=["2(a)"])
    assert sheet.values == {"1(a)": 5, "2(a)": answer, "3(a)": 7}


def test_typed_prose_runs_on_to_the_next_part():
    sheet = read_sheet("q1_why = 2\nreasons.\n\nFirst, b = 0.\nq1_a = 1\nb = 2", prose=["q1_why"])
    assert sheet.values == {"q1_why": "2\nreasons.\n\nFirst, b = 0.", "q1_a": 1}
    assert sheet.unread_lines == ["b = 2"]


PIECES = ["q1_a = ", "\n", "DataFrame(", "Series(", "set(", "<x>", '"\\ud800"', *'{}[]),:"1 x#\\']


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_no_text_raises_or_gives_a_value_that_cannot_be_stored(text):
    values = read_sheet(f"q1_a = {text}").values
    assert str(values).encode() and "\\ud800'" not in str(values).replace("\\\\ud", "")


@pytest.mark.parametrize(
    "code",
    [
        *("q1_a = 1", "x, q1_a = f(y)", "(q1_a, x) = y", "x = q1_a = 1", "q1_a: float = 1"),
        *(
            "q1_a *= 2",
            "q1_a.loc['x'] = 1",
            "q1_a.append(1)",
            "if f(x): q1_a = 1",
            "x = 1; q1_a = 2",
        ),
        *("def q1_a(x):\n    pass", "for x, q1_a in y: pass", "print(q1_a := 1)", "%time q1_a = 1"),
    ],
)
def test_every_way_of_setting_a_part_is_seen(code):
    assert assigned_parts(code) == {"q1_a"}


@pytest.mark.parametrize(
    "code",
    ["q1_a", "x = q1_a + 1", "round(q1_a, ndigits=2)", "q1_a == 2", "# q1_a = 1", "'q1_a = 1'"],
)
def test_reading_a_part_does_not_set_it(code):
    assert assigned_parts(code) == set()
