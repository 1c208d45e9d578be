import json

import jsonschema
import pytest

from econgrader.authoring.document import Document
from econgrader.base.errors import InputError
from econgrader.exercises.catalogue import exercise_files
from econgrader.exercises.wording import Wording
from support import DATA, SUMS, cli, exercise_from, variant_from


def faults(text):
    with pytest.raises(InputError) as refused:
        exercise_from(text)
    return [(fault.line, f"{fault.cause} {fault.mend}") for fault in refused.value.faults]


def test_every_fault_is_reported_at_once_with_its_line_and_a_suggestion():
    found = faults(r"""
        title: Faulty
        draw:
          sigma: uniform(1, 2)
          n: integer(5, 9)
          n: integer(5, 8)
        prompt: "Find $\beta$."
        parts:
          variance:
            ask: |
              First line.
              Then << sigmaa >> and << n | nmu >>.
            answer: sigma^2
            tolerence: {rel: 0.01}
          other:
            ask: "Find $\sigma$."
            type: numbr
            answer: 1
          last:
            ask: |
              First line.
              Then << sigmaa >>.
            answer: varience / n
    """)
    expected = [
        (5, "given twice"),
        (6, "single quotes"),
        (11, 'Did you mean "num"'),
        (12, 'Write "**"'),
        (13, 'Did you mean "tolerance"'),
        (14, 'Did you mean "number"'),
        (15, "single quotes"),
        (21, 'Did you mean "sigma"'),
        (22, 'Did you mean "variance"'),
    ]
    assert [line for line, _ in found] == [line for line, _ in expected]
    for (_, text), (_, words) in zip(found, expected, strict=True):
        assert words in text


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("prompt:", "promt:", 'Did you mean "prompt"'),
        ("Add them.", "It is << total >>.", "before keys are revealed"),
        ("You subtracted.", "It is << total >>.", "before keys are revealed"),
        ("answer: a + b", "answer: scaled / a", "not defined yet"),
        ("answer: a + b", "answer: a +", "not valid Python"),
        ("answer: a + b", "answer: uniform(0, 1)", "only under `draw`"),
        ("Add them.", "Hint: add them.", "| block"),
        ("Add them.", "Add << a", "not valid Jinja"),
        ("Add them.", "Add << a[:, 0] >>", "cannot slice"),
        ("points: 2", "points: two", "Write a number"),
        ("{abs: 0.01}\n    points", "{abs: 0.01, sigfigs: 2}\n    points", "exactly one rule"),
        ("title: Sums", "title: Sums\ngiven: [c]", "cannot be given"),
        ("  scaled:", "  a:", "already under draw"),
        ("integer(11, 49)", 'read_csv("absent.csv")', "no file"),
    ],
)
def test_a_fault_gets_one_clear_message(old, new, says):
    ((_, message),) = faults(SUMS.replace(old, new))
    assert says in message


@pytest.mark.parametrize(
    "text", ["", "- a list", "just words", "parts: [a]", "parts: {a: 1}\ndraw: 3"]
)
def test_a_file_that_is_no_exercise_is_refused(text):
    assert faults(text)


def test_expressions_are_python_and_yaml_does_not_reinterpret_them():
    variant = variant_from("""
        title: T
        draw: {tiny: 1e-7, square: -3**2}
        let:
          pair: [max(1, 2), "a"]
        prompt: <<tiny>> <<square>> <<pair>> \\frac{<< 0.1 + 0.2 >>}{2}
        parts: {x: {ask: A, answer: square, tolerance: {abs: 1e-7}}}
    """)
    assert Wording(variant).prompt == r"0.0000001 -9 [2, 'a'] \frac{0.3}{2}"


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "a.yaml").write_text(SUMS)
    (tmp_path / "b.yaml").write_bytes(SUMS.replace("\n", "\r\n").encode("utf-8-sig"))
    assert Document(tmp_path / "a.yaml").data == Document(tmp_path / "b.yaml").data


def test_the_json_schema_accepts_the_bank_and_catches_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").output))
    for path in [*exercise_files().values(), DATA / "every-type.yaml"]:
        assert not [error.message for error in validator.iter_errors(Document(path).data)], path
    misspelt = {"title": "T", "prompt": "P", "parts": {"x": {"ask": "A", "answer": 1, "point": 2}}}
    assert not validator.is_valid(misspelt)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("using: {keptt: data}", 'cannot change "keptt". Did you mean "kept"?'),
        ("using: {kept: first}", '"first"'),
        ("feedback: F", '"answer" is missing'),
    ],
)
def test_a_mistake_needs_an_answer_or_values_that_it_can_change(keys, said):
    ((line, fault),) = faults(f"""
        title: T
        draw: {{data: 5}}
        let: {{kept: data - 1}}
        prompt: P
        parts:
          first: {{ask: A, answer: 1}}
          n:
            ask: A
            answer: kept
            mistakes:
              - {{name: m, {keys}}}
    """)
    assert line == 11 and said in fault
