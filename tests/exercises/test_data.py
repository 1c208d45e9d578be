import pytest

from econgrader.base.errors import InputError
from econgrader.exercises.data import read_data

CLEAN = "wage,educ,town\n10.5,12,Köln\n8.25,10,Bonn\n-0.3,9,Ulm\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "wages.csv").write_bytes(text.encode(encoding))
    return read_data(tmp_path / "wages.csv")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace(",", ";"), "utf-8"),
        (CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", " , ").replace("\n", ",,\n,,,,\n"), "utf-8"),
    ],
)
def test_a_table_is_the_same_however_it_was_saved(tmp_path, text, encoding):
    columns = {"wage": [10.5, 8.25, -0.3], "educ": [12, 10, 9], "town": ["Köln", "Bonn", "Ulm"]}
    assert repr(read(tmp_path, text, encoding).to_dict("list")) == repr(columns)


@pytest.mark.parametrize("missing", ["", "NA", "."])
def test_a_missing_value_leaves_its_column_numeric(tmp_path, missing):
    assert read(tmp_path, CLEAN.replace("12", missing)).educ.mean() == 9.5


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (CLEAN.replace("8.25", '"1,234"'), '3: "1,234" under "wage"'),
        ("share\n5%\n7%\n", '2: "5%" under "share"'),
        (CLEAN.replace(",Bonn", ""), "3: this row has 2 cells"),
        (CLEAN.replace("educ", "wage"), "1: this is not a row of different column names"),
        ("\n", "empty"),
    ],
)
def test_what_could_be_misread_is_refused_by_line(tmp_path, text, says):
    with pytest.raises(InputError, match=says):
        read(tmp_path, text)
