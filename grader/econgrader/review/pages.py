"""What each address of `review` shows, and what its form does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response

from econgrader.grading.capture import NOBODY
from econgrader.grading.resolutions import Resolutions, flag_name
from econgrader.grading.results import Mark
from econgrader.outputs.pages.writing import feedback_path
from econgrader.review.answer import Answer, NotSaved, Work
from econgrader.review.desk import Desk, Place
from econgrader.text.templates import render

Page = Callable[..., Response]


@dataclass(frozen=True)
class Visit:
    desk: Desk
    home: str  # the path that every address starts with
    query: QueryParams
    form: QueryParams | None  # None for a GET

    def page(self, template: str, problem: str = "", **values: Any) -> Response:
        common = {"release": self.desk.release, "home": self.home, "problem": problem}
        html = render(f"review/{template}.html", **common, **values)
        return HTMLResponse(html.encode(errors="replace"), 400 if problem else 200)

    def go(self, path: str) -> Response:
        return RedirectResponse(self.home + path, 303)

    def work(self, student: str | None) -> Work:
        if student not in self.desk.results or student not in self.desk.scorer.issued:
            raise HTTPException(404, "No such student was issued this set.")
        return Work(self.desk.scorer, self.desk.results[student].student)

    @property
    def share(self) -> tuple[int, int]:
        """Which marker this is, of how many."""
        marker, markers = (self.query.get(name, "1") for name in ("marker", "of"))
        if not all(each.isdecimal() and len(each) < 4 for each in (marker, markers)):
            raise HTTPException(400, "Markers are counted in whole numbers.")
        if not 1 <= int(marker) <= int(markers):
            raise HTTPException(400, f"There is no marker {marker} of {markers}.")
        return int(marker), int(markers)

    @property
    def keep_share(self) -> str:
        marker, markers = self.share
        return "?" + urlencode({"marker": marker, "of": markers}) if markers > 1 else ""


def overview(visit: Visit) -> Response:
    desk = visit.desk
    parts = [
        (exercise, part, len(queue), sum(mark.verdict == "manual" for _, mark in queue))
        for exercise in desk.release.exercises.values()
        for part in exercise.spec.parts
        if part not in exercise.keyed and (queue := desk.queue((exercise.id, part), *visit.share))
    ]
    flags = [flag for flag in desk.flags if not flag.resolved]
    return visit.page("overview", visit=visit, parts=parts, flags=flags, results=desk.results)


def marking(visit: Visit, exercise: str, part: str, alias: str = "") -> Response:
    """One part across the class, with names hidden."""
    queue = visit.desk.queue((exercise, part), *visit.share)
    aliases = [each for each, _ in queue]

    def address(alias: str) -> str:
        return f"mark/{quote(exercise)}/{quote(part)}/{alias}{visit.keep_share}"

    if alias not in aliases:
        first = _first_pending(queue) or next(iter(aliases), None)
        return visit.go(address(first) if first else visit.keep_share)
    at = aliases.index(alias)
    work = visit.work(visit.desk.aliases[alias])
    following = _first_pending(queue[at + 1 :] + queue[:at])
    return _answer_page(
        visit,
        work.answers[f"q{queue[at][1].question}_{part}"],
        address(following) if following else visit.keep_share,
        address(alias),
        queue={
            "at": at + 1,
            "size": len(queue),
            "marked": sum(mark.verdict == "manual" for _, mark in queue),
            "previous": address(aliases[at - 1]),
            "next": address(aliases[(at + 1) % len(aliases)]),
        },
    )


def override(visit: Visit, id: str, variable: str) -> Response:
    answer = visit.work(id).answers.get(variable)
    if answer is None:
        raise HTTPException(404, "This paper has no such part.")
    back = f"students/{quote(id)}#{quote(variable)}"
    return _answer_page(visit, answer, back, back, queue=None)


def student(visit: Visit, id: str) -> Response:
    flags = [flag for flag in visit.desk.flags if flag.student == id]
    return visit.page("student", work=visit.work(id), flags=flags)


def flags(visit: Visit) -> Response:
    desk, problem = visit.desk, ""
    named = {flag_name(flag): flag for flag in desk.flags if flag.kind != "unmatched-file"}
    if visit.form is not None:
        resolutions = Resolutions(desk.scorer.marks.folder)
        flag, note = named.get(visit.form.get("flag", "")), visit.form.get("note", "").strip()
        if flag is None:
            problem = "That flag is no longer raised."
        elif "reopen" in visit.form:
            resolutions.reopen(flag)
        elif note:
            resolutions.resolve(flag, note)
        else:
            problem = "Say what you found, for whoever looks next."
        if not problem:
            return visit.go("flags")
    strays = desk.scorer.store.strays()
    return visit.page("flags", problem, flags=named, strays=strays, results=desk.results)


def unmatched(visit: Visit, index: int, digest: str) -> Response:
    desk, problem = visit.desk, ""
    strays = desk.scorer.store.strays()
    if index >= len(strays) or strays[index].digest != digest:
        return visit.go("flags")
    stray = strays[index]
    students = {id: r.student for id, r in desk.results.items() if id in desk.scorer.issued}
    if visit.form is not None:
        owner = NOBODY if "nobody" in visit.form else visit.form.get("owner", "").strip()
        if owner in students or "nobody" in visit.form:
            desk.claim(stray, owner)
            return visit.go(f"students/{quote(owner)}" if owner in students else "flags")
        problem = f'No student with the id "{owner}" was issued this set.'
    notebook = desk.scorer.store.notebook(digest)
    cells = [(cell.kind, cell.source) for cell in notebook.cells] if notebook else []
    return visit.page("unmatched", problem, stray=stray, cells=cells, students=students)


def report(visit: Visit) -> Response:
    release = visit.desk.release
    return FileResponse(release.course.results_folder(release.name) / "report.html")


def feedback(visit: Visit, id: str) -> Response:
    if id not in visit.desk.results:
        raise HTTPException(404, "There is no such student.")
    return FileResponse(feedback_path(visit.desk.release, id))


PAGES: dict[str, Page] = {
    "": overview,
    "mark/{exercise}/{part}": marking,
    "mark/{exercise}/{part}/{alias}": marking,
    "students/{id}": student,
    "students/{id}/{variable}": override,
    "flags": flags,
    "unmatched/{index:int}/{digest}": unmatched,
    "report.html": report,
    "feedback/{id}.html": feedback,
}


def _first_pending(queue: list[tuple[str, Mark]]) -> str | None:
    return next((alias for alias, mark in queue if mark.verdict == "pending"), None)


def _answer_page(visit: Visit, answer: Answer, saved: str, removed: str, queue: object) -> Response:
    """`saved` and `removed` are where to go afterwards."""
    form, problem = visit.form, ""
    if form is not None:
        if "remove" in form:
            answer.remove()
            return visit.go(removed)
        typed = {name: form.get(name, "") for name in ("seen", "points", "comment", "reason")}
        try:
            answer.save(rubric=form.getlist("rubric"), **typed)
            return visit.go(saved)
        except NotSaved as error:
            problem = str(error)
    place: Place = answer.question.exercise.id, answer.part
    comments = visit.desk.comments(place)
    return visit.page("answer", problem, answer=answer, form=form, comments=comments, queue=queue)
