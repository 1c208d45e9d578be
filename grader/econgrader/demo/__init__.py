"""A course with a simulated class, really generated and really graded."""

import itertools
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from econgrader.bank.draws import generator
from econgrader.course.course import Course
from econgrader.course.skeleton import init
from econgrader.demo.simulation import answer_cells, filled_in
from econgrader.errors import refusal
from econgrader.files import write
from econgrader.grading.grade import Graded, grade
from econgrader.progress import Progress, silent
from econgrader.release import handout
from econgrader.release.generate import generate
from econgrader.release.paper import Paper
from econgrader.release.record import Release
from econgrader.roster import write_roster
from econgrader.sandbox import can_confine
from econgrader.students import Student
from econgrader.templating import render

SET = "tour"

_FIRST_NAMES = ("Ada", "Bilal", "Chen", "Dara", "Emeka", "Farah", "Gus", "Hana", "Ivo", "Zoë")
_LAST_NAMES = ("Example", "Sample", "Placeholder", "Specimen")


@dataclass(frozen=True)
class Demo:
    graded: Graded
    files: dict[Path, str]  # those worth opening, and what each is


def run_demo(folder: Path, say: Callable[[str], None] = print, progress: Progress = silent) -> Demo:
    course = _course(folder)
    say(f"Generating a notebook for each of {len(course.students)} simulated students.")
    generate(course, SET)
    release = Release(course, SET)
    papers = [release.paper(student) for student in course.students]
    say("They hand in right answers, typical slips and one broken file. One is absent.")
    for name, content in _submissions(papers).items():
        write(course.root / "submissions" / SET / name, content)
    submissions = [course.root / "submissions" / SET]
    graded = grade(course, SET, submissions, confined=can_confine(), progress=progress)
    shown = max(graded.results, key=lambda r: sum(m.verdict == "follow-through" for m in r.marks))
    student = shown.student.id
    return Demo(
        graded,
        {
            release.handout(student): "what a student gets",
            graded.folder / "feedback" / f"{student}.html": "their feedback",
            graded.folder / "report.html": "the class report",
            graded.folder / "grades.csv": "the marks",
        },
    )


def _course(folder: Path) -> Course:
    if (folder / "sets" / f"{SET}.yaml").is_file():
        return Course(folder)
    if folder.exists() and any(folder.iterdir()):
        raise refusal("this folder is not empty.", "Name a new one: econgrader demo DIR", folder)
    names = map(" ".join, itertools.product(_FIRST_NAMES, _LAST_NAMES))
    students = [Student(f"s{n}", name, f"s{n}@example.edu") for n, name in enumerate(names, 1001)]
    with tempfile.TemporaryDirectory() as scratch:
        write_roster(Path(scratch, "roster.csv"), students)
        init(folder, Path(scratch, "roster.csv"))
    write(folder / "course.yaml", render("demo/course.yaml"))
    write(folder / "sets" / f"{SET}.yaml", render("demo/set.yaml"))
    return Course(folder)


def _submissions(papers: list[Paper]) -> dict[str, bytes]:
    rng = generator("demo")
    answers = {paper: answer_cells(paper, rng.beta(7, 2), rng) for paper in papers}
    absent, broken, copier, borrower, crashing, *others = papers[::-1]
    answers[copier] = answers[others[0]]
    answers[crashing][crashing.variables[0]] = f"{crashing.variables[0]} = np.mena([1, 2])"
    files = {
        paper: handout.notebook(filled_in(paper, answers[paper], figures=False))
        for paper in papers
        if paper is not absent
    }
    files[borrower] = files[others[1]]
    files[broken] = files[broken][:2000]
    stray = handout.notebook([handout.Cell("code", "rough", "print('rough work')")])
    return {f"{paper.student.id}.ipynb": file for paper, file in files.items()} | {
        "Untitled.ipynb": stray
    }
