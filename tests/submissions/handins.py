"""A small class, its handout, and the forms in which students hand it in."""

import io
import json
import zipfile
from zoneinfo import ZoneInfo

from econgrader.sandbox.limits import Limits
from econgrader.students.student import Student
from econgrader.submissions import collect

ZONE = ZoneInfo("America/New_York")
ADA, ZOE, SAM, OTHER_SAM = "00012345", "00012346", "00012347", "00012348"
CLASS = [
    Student(ADA, "Ada Example", "aexample@example.edu"),
    Student(ZOE, "Zoë O'Sample", "zosample@example.edu"),
    Student(SAM, "Sam Placeholder", "splace@example.edu"),
    Student(OTHER_SAM, "Sam Placeholder", "s_place2@example.edu"),
]


def first_cell(student):
    return (
        "import numpy as np\nimport pandas as pd\nfrom scipy import stats\n\n"
        f'STUDENT_ID = {json.dumps(student)}\nSTUDENT_NAME = "Zoë"\nPROBLEM_SET = "week05"'
    )


def notebook(student=None, *cells):
    sources = [first_cell(student)] * bool(student) + list(cells or ["q1_mean = 4.2"])
    cells = [
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": source.splitlines(True)}
        for source in sources
    ]
    document = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def zipped(entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def save(folder, entries):
    for name, content in entries.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return [folder / name for name in entries]


def gather(paths, roster=CLASS, **limits):
    return list(collect(paths, roster, timezone=ZONE, limits=Limits(**limits)))


def from_zip(folder, entries, roster=CLASS, **limits):
    return gather(save(folder, {"download.zip": zipped(entries)}), roster, **limits)


def owners(results):
    return [getattr(result, "student", None) for result in results]
