import pytest

from support import DATA, Classroom


@pytest.fixture
def every_type(tmp_path):
    """`quiz` holds every answer type. It is closed, and not yet issued."""
    room = Classroom(tmp_path, exercise=(DATA / "every-type.yaml").read_text(encoding="utf-8"))
    room.write("sets/quiz.yaml", "title: Quiz\ndue: 2020-01-01\nexercises: [sums]\n")
    room.write("marks/quiz/closed.txt", "")
    return room
