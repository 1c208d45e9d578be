from datetime import datetime

import pytest

from econgrader.course.sets import ProblemSet


def due(text):
    return ProblemSet(due=text, exercises=["sums"]).due


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-05 9:00",
        "2027/03/05 09:00",
        "5 March 2027 9am",
        "Mar 5th, 2027 9:00 AM",
        "05-Mar-2027 09:00",
        "Friday, 5 March 2027, 9:00",
    ],
)
def test_a_date_that_has_one_reading_is_read(text):
    assert due(text) == datetime(2027, 3, 5, 9)


@pytest.mark.parametrize("text", ["2027-03-05", "2027.3.5", "5 March 2027"])
def test_a_day_alone_lasts_to_its_end(text):
    assert due(text) == datetime(2027, 3, 5, 23, 59)


@pytest.mark.parametrize(
    "text",
    [
        "03/05/2027",
        "5.3.2027 9:00",
        "5 March",
        "March 2027",
        "2027-03-05 9:00 XYZ",
        "2027-13-05",
        "2027-03-05 17",
    ],
)
def test_any_other_date_is_refused(text):
    with pytest.raises(ValueError, match="2027-03-05 17:00"):
        due(text)
