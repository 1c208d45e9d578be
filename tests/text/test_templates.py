import pytest

from econgrader.text.templates import in_words

NAMES = {
    "first-stage-R-squared": "first stage R-squared",
    "one-sided-p-value-doubled": "one-sided p-value doubled",
    "error-squared": "error squared",
    "step-value": "step value",
}


@pytest.mark.parametrize("name", NAMES)
def test_a_mistakes_name_keeps_the_hyphens_of_its_terms(name):
    assert in_words(name) == NAMES[name]
