import ast
import io
import zipfile

import nbformat
import pytest

from econgrader.base.errors import InputError
from econgrader.lms.bulk import zip_of_folders, zip_of_replies
from lms.exports import MOODLE
from submissions.handins import ADA, CLASS, OTHER_SAM, SAM, ZOE, save

CELL = nbformat.v4.new_markdown_cell("# Feedback\n\n1 < 2, so well done.")
FEEDBACK = nbformat.writes(nbformat.v4.new_notebook(cells=[CELL])).encode()


def members(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def reply(folder, **sources):
    notebooks = dict.fromkeys(sources, FEEDBACK)
    packed = zip_of_replies("canvas", folder / "o.zip", notebooks=notebooks, sources=sources)
    return packed, members(folder / "o.zip")


def test_a_moodle_zip_addresses_namesakes_by_participant_number(tmp_path):
    [worksheet] = save(tmp_path, {"w.csv": MOODLE})
    contents = {id: {"feedback.html": id.encode()} for id in (SAM, OTHER_SAM, "9")}
    out = tmp_path / "o.zip"
    packed = zip_of_folders("moodle", worksheet, out, contents=contents, roster=CLASS)
    assert members(out) == {
        "Sam Placeholder_53_assignsubmission_file_/feedback.html": SAM.encode(),
        "Sam Placeholder_54_assignsubmission_file_/feedback.html": OTHER_SAM.encode(),
    }
    assert packed.notes[0] == "Left out (not in w.csv): 9."
    assert "while their grade is hidden" in packed.notes[1]


def test_a_zip_that_would_reach_nobody_is_refused(tmp_path):
    [worksheet] = save(tmp_path, {"w.csv": MOODLE.split("Participant 52")[0]})
    with pytest.raises(InputError, match="no row for any student"):
        zip_of_folders("moodle", worksheet, tmp_path / "o.zip", contents={ZOE: {}}, roster=CLASS)
    with pytest.raises(InputError, match="came from Canvas"):
        reply(tmp_path, ada=f"{ADA}.ipynb")
    assert not (tmp_path / "o.zip").exists()


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("d.zip/ada_1_90001_a.ipynb", "ada_1_90001_a.ipynb"),
        ("week_5_2027_all.zip/de_ada_1_901_a.ipynb", "de_ada_1_901_a.ipynb"),
        ("d.zip/ada_1_90001_a.zip/zoe_2_90002_b.ipynb", "ada_1_90001_a.zip"),
        ("d/ada_1_90001_a/b.ipynb", "ada_1_90001_a.zip"),
        ("LATE_anon_x9Yz1_90001_a.py", "LATE_anon_x9Yz1_90001_a.py"),
        ("ada_1_90001_a_linked.ipynb", "ada_1_90001_a_Linked.ipynb"),
    ],
)
def test_a_canvas_reply_is_named_after_the_download(tmp_path, source, name):
    assert list(reply(tmp_path, ada=source)[1]) == [name]


def test_a_canvas_reply_opens_under_the_students_own_file_name(tmp_path):
    suffixes = ("ipynb", "zip", "py", "html", "pdf")
    sources = {suffix: f"ada_1_90001_a.{suffix}" for suffix in suffixes}
    packed, files = reply(tmp_path, **sources, typed="ada_1_text.html")
    assert files[sources["ipynb"]] == FEEDBACK
    assert members(io.BytesIO(files[sources["zip"]])) == {"feedback.ipynb": FEEDBACK}
    assert b"so well done" in files[sources["py"]]
    assert ast.parse(files[sources["py"]]).body == []
    assert b"1 &lt; 2" in files[sources["html"]]
    assert packed.packed == ["ipynb", "zip", "py", "html"]
    assert [note.rpartition(": ")[2] for note in packed.notes[:2]] == ["typed.", "pdf."]
