"""A course stored in format 1, which every later version must open and rescore alike.

Never regenerate it. A new format gets a second course beside it.
"""

import csv
import shutil

import pytest

from econgrader.grading.store import Store
from support import DATA, cli


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def rescored(tmp_path_factory):
    course = shutil.copytree(DATA / "frozen", tmp_path_factory.mktemp("old") / "course")
    for table in course.glob("results/quiz/*.csv"):
        table.unlink()
    ran = cli("grade", "quiz", "--reveal", "--course", course)
    assert ran.status == 0, ran.output
    return course


@pytest.mark.parametrize("table", ["grades.csv", "parts.csv"])
def test_it_rescores_alike(rescored, table):
    then, now = (rows(course / "results/quiz" / table) for course in (DATA / "frozen", rescored))
    assert [{column: row[column] for column in then[0]} for row in now] == then


def test_its_handouts_notebooks_and_unmatched_files_can_still_be_had(rescored):
    assert (
        "0 new notebooks, 5 already issued" in cli("generate", "quiz", "--course", rescored).output
    )
    store = Store(rescored / "results/quiz")
    assert [store.notebook(file.digest).code for file in store.unmatched()] == [["q1_ratio = 2"]]
