import io
import sys

from econgrader import api
from econgrader.cli.options import progress_bar
from support import Classroom


def test_each_long_job_reports_its_way_to_the_end_and_never_goes_back(tmp_path):
    room = Classroom(tmp_path)
    course = api.Course(room.root)

    def shares(job):
        seen = []
        job(lambda done, total: seen.append(done / total))
        assert seen == sorted(seen) and seen[-1] == 1
        return seen

    shares(lambda progress: api.generate(course, "quiz", progress=progress))
    for student in ("ann", "bob", "cat"):
        (room.inbox / f"{student}.txt").write_text(room.typed(student))
    grading = shares(lambda progress: api.grade(course, "quiz", [room.inbox], progress=progress))
    assert grading[2] == 0.5  # every file is read, and the scoring is still to do
    shares(lambda progress: api.publish(course, "quiz", closed=True, progress=progress))
    shares(lambda progress: api.gradebook(course, progress=progress))
    for to in ("otter", "practice", "practice-site", "moodle-xml"):
        out = tmp_path / to
        shares(
            lambda p, to=to, out=out: api.export(api.Request(course, "quiz", to, out, progress=p))
        )


def test_an_export_that_must_first_issue_the_set_shows_that_too(tmp_path):
    room, seen = Classroom(tmp_path, ["ann", "bob"]), []
    request = api.Request(
        api.Course(room.root),
        "quiz",
        "table",
        tmp_path / "a.xlsx",
        progress=lambda *at: seen.append(at),
    )
    api.export(request)
    assert seen[:2] == [(1, 2), (2, 2)]


def test_a_further_pass_gets_a_bar_of_its_own(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress_bar("Exporting") as progress:
        for step in [(1, 2), (2, 2), (1, 4), (4, 4)]:
            progress(*step)
    first, second = terminal.getvalue().split("\n")[:2]
    assert "100%" in first and "25%" in second
