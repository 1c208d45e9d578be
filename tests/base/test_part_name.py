import json
import pickle

import pytest

from econgrader.base.part_name import PartName


def test_a_name_is_its_text_and_knows_its_question_and_part():
    name = PartName.of(12, "se_educ")

    assert name == "q12_se_educ" == PartName("q12_se_educ")
    assert (name.question, name.part) == (12, "se_educ")
    assert json.dumps({name: 1}) == '{"q12_se_educ": 1}'
    assert pickle.loads(pickle.dumps(name)).part == "se_educ"


@pytest.mark.parametrize("text", ["slope", "q_slope", "q1_", "Q1_gap", "q1_gap.yaml", "q1_a\n"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="not the name of a part"):
        PartName(text)
