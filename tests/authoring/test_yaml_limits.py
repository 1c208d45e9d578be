import pytest

from econgrader.authoring.document import Document
from econgrader.base.errors import InputError
from submissions.handins import gather, save


def nested(level):
    return "a0: &a0 {x: y}\n" + "".join(
        f"a{n}: &a{n} {level.replace('*', f'*a{n - 1}')}\n" for n in range(1, 40)
    )


@pytest.mark.parametrize("read", [Document, lambda path: gather([path])], ids=["own", "gradescope"])
@pytest.mark.parametrize(
    ("text", "says"),
    [
        (nested("[*, *, *]"), r":\d+: aliases"),
        (nested("{<<: *, ? [*, *] : z}"), r":\d+: aliases"),
        (f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 1000}]", ":2: aliases"),
        ("a: 1\nb: &b [*b]", ":2: an alias refers to itself"),
        ("- " * 50_000, "nested more than 100 deep"),
    ],
    ids=range(5),
)
def test_yaml_that_would_be_huge_when_loaded_is_refused(tmp_path, read, text, says):
    with pytest.raises(InputError, match=says):
        read(*save(tmp_path, {"submission_metadata.yml": text}))


def test_ordinary_aliases_still_work(tmp_path):
    [path] = save(tmp_path, {"a.yaml": "a: &a {x: 1}\nb: *a\nc: {<<: *a, y: 2}"})
    assert Document(path).data == {"a": {"x": 1}, "b": {"x": 1}, "c": {"x": 1, "y": 2}}
