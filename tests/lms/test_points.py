import csv

import pytest

from econgrader.base.errors import InputError
from lms.filling import fill, written
from submissions.handins import ADA

SHEETS = {
    "moodle": 'Identifier,ID number,Maximum grade,Last modified (grade),Grade\nP 1,{id},"{most}",-,',
    "canvas": 'Student,ID,SIS User ID,Week 5 (1)\nPoints Possible,,,"{most}"\nA,1,{id},"{grade}"',
    "blackboard": 'Username,Student ID,"Week 5 [Total Pts: {most} Score] |8"\na,{id},"{grade}"',
    "brightspace": 'OrgDefinedId,"Week 5 Points Grade <Numeric MaxPoints:{most} Weight:5>",'
    'End-of-Line Indicator\n{id},"{grade}",#',
}


def uploaded(folder, system, maximum, share=1, grade=""):
    fill(
        folder,
        system,
        SHEETS[system].format(id=ADA, most=maximum, grade=grade),
        shares={ADA: share},
    )
    *_, row = csv.reader(written(folder))
    return row[-2 if system == "brightspace" else -1]


@pytest.mark.parametrize("system", SHEETS)
@pytest.mark.parametrize(
    ("maximum", "full_marks"),
    [
        *[("3.125", "3.125"), ("10.000", "10.00"), ("20", "20.00"), ("0,125", "0,125")],
        *[("12,5", "12,50"), ("1000.000", "1000.00"), ("7.33750", "7.3375")],
    ],
)
def test_full_marks_are_the_maximum_as_written(tmp_path, system, maximum, full_marks):
    assert uploaded(tmp_path, system, maximum) == full_marks


@pytest.mark.parametrize(
    ("system", "maximum", "grade", "half_marks"),
    [
        ("moodle", "10,000", "", "5,00"),  # it never groups thousands
        ("canvas", "1,000.00", "", "500.00"),
        ("canvas", "1 000,00", "", "500,00"),
        ("blackboard", "1,000", "87.50", "500.00"),
        ("brightspace", "1.000", "87,5", "500,00"),
    ],
)
def test_thousands_are_told_from_decimals(tmp_path, system, maximum, grade, half_marks):
    assert uploaded(tmp_path, system, maximum, 0.5, grade) == half_marks


def test_a_maximum_that_nothing_explains_is_refused_with_a_fix_that_works(tmp_path):
    with pytest.raises(InputError, match=r"(?s)could be 3.125 or 3125\..*as 3,1250 or as 3125"):
        uploaded(tmp_path, "blackboard", "3,125")
    assert uploaded(tmp_path, "blackboard", "3,1250") == "3,125"


@pytest.mark.parametrize("maximum", ["", "0", "1.2.3", "12,34.5", "-5"])
def test_what_is_no_maximum_is_refused(tmp_path, maximum):
    with pytest.raises(InputError, match="no maximum"):
        uploaded(tmp_path, "canvas", maximum)
