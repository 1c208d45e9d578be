import pytest

from econgrader.lms.canvas import Canvas
from submissions.handins import ADA, ZOE, ZONE, gather, notebook, owners, save, zipped


@pytest.mark.parametrize(
    ("name", "late", "original"),
    [
        ("de_la_cruzana_1001_90001_a.ipynb", False, "a.ipynb"),
        ("de_la_cruzana_LATE_1001_90001_ps_2_3_b.ipynb", True, "ps_2_3_b.ipynb"),
        ("ana__LATE_1001_text.html", True, "text.html"),
        ("team_2_LATE_1001_90001_a.zip", True, "a.zip"),
        ("ana_1001_90001_a_LATE_7_8_b.py", False, "a_LATE_7_8_b.py"),
    ],
)
def test_a_name_with_underscores_keeps_its_uploader_and_lateness(name, late, original):
    upload = Canvas().upload(name, ZONE)
    assert (upload.key, upload.late, upload.original) == ("1001", late, original)


def test_a_dated_name_is_not_canvass():
    assert Canvas().upload("my_week_2026_10_12_final.ipynb", ZONE) is None


def test_a_download_that_staff_named_like_an_upload_is_not_one(tmp_path):
    names = ["example_ada_1001_90001_a.ipynb", "osamplezoë_1002_90002_a.ipynb"]
    files = save(tmp_path, {"week_5_2027_all.zip": zipped(dict.fromkeys(names, notebook()))})
    assert owners(gather(files)) == [ADA, ZOE]
