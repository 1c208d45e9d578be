import copy
import shutil

import pytest

from review.marker import ESSAY, reviewing
from support import Classroom, notebook_of

HOSTILE = "</p><script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"


@pytest.fixture(scope="package")
def graded(tmp_path_factory):
    """Everyone's sums are right. Cat hands in nothing, and one file matches nobody."""
    room = Classroom(tmp_path_factory.mktemp("review"), ("ann", "bob", "cat", "dan", "eve"), ESSAY)
    room.edit("course.yaml", "seed: ", "seed: fixed  # ")
    room.run("generate", "quiz")
    room.hand_in("ann", why=repr("First, says Ann Example."))
    room.hand_in("bob", why=repr("Second. " + HOSTILE))
    room.hand_in("dan", why=repr("Third."))
    room.hand_in("eve", why=repr("Fourth."))
    (room.inbox / "rough.ipynb").write_text(notebook_of(f"q1_total = {sum(room.numbers('cat'))}"))
    room.run("grade", "quiz", room.inbox)
    return room


@pytest.fixture
def room(graded, tmp_path):
    room = copy.copy(graded)
    room.root, room.inbox = shutil.copytree(graded.root, tmp_path / "course"), tmp_path / "inbox"
    return room


@pytest.fixture
def marker(room):
    with reviewing(room.root) as marker:
        yield marker
