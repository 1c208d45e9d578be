import pytest

from econgrader.submissions.decimal_commas import sheet_with_points


@pytest.mark.parametrize(
    "others",
    [
        *([], [7], ["2,45"], ["(2,45)"], ["1,2; 3,4"], ["In 2019,2020 it fell"]),
        *(["0,5", 1.234], ["0,5", "b = 0.31"]),
    ],
)
def test_a_sheet_without_plain_evidence_keeps_its_comma(others):
    values = {"q1_a": "1,234", **dict(enumerate(others))}
    assert sheet_with_points(values) == values


def test_words_keep_their_commas():
    values = {"q1_a": "1,234", "q1_b": "0,5", "q1_why": "It rose by 1,234 units."}
    assert sheet_with_points(values) == values | {"q1_a": "1.234"}
