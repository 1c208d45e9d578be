import contextlib

import pytest

from econgrader.sandbox import Runner
from econgrader.sandbox.limits import Limits


@pytest.fixture(scope="package")
def _runner():
    with Runner(Limits(), jobs=1) as runner:
        yield runner


@pytest.fixture
def warm(_runner, monkeypatch):
    """The real sandbox, started once and not by each `grade`."""
    monkeypatch.setattr("econgrader.sandbox.Runner", lambda *_: contextlib.nullcontext(_runner))
