import json

import pytest

from econgrader.base.errors import InputError
from econgrader.exercises import catalogue
from econgrader.exercises.engine import shared_names
from econgrader.exercises.exercise import load_exercise
from support import SUMS, cli


def listed(topic):
    return {each["id"] for each in json.loads(cli("list", "--topic", topic, "--json").output)}


def test_a_topic_is_found_by_its_name_and_by_the_words_that_it_covers():
    assert "wald-test" in listed("f-test") == listed("Wald-Test")
    assert {"t-test", "white-test", "p-values"} <= listed("testing")
    assert "t-test" not in listed("f-test")


def test_only_the_bank_must_keep_to_its_topics(tmp_path, monkeypatch):
    path = tmp_path / "sums.yaml"
    path.write_text(SUMS.replace("title: Sums", "title: Sums\ntopics: [ols, dumies]").lstrip())
    assert load_exercise(path, shared_names()).spec.topics == ["ols", "dumies"]
    monkeypatch.setattr(catalogue, "BANK", tmp_path)
    with pytest.raises(InputError, match=r'sums.yaml:2: .*"dumies".\n.*mean "dummies"'):
        load_exercise(path, shared_names())
