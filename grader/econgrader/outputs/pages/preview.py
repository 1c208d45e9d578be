"""One variant of an exercise with its worked solution, as a page for its author."""

from pathlib import Path

from econgrader.course.paper import Question
from econgrader.exercises.drawing import draw_variant
from econgrader.exercises.draws import generator
from econgrader.exercises.engine import course_names
from econgrader.exercises.exercise import load_exercise
from econgrader.text.templates import render


def preview_page(path: Path, seed: str = "1", course: Path | None = None) -> str:
    exercise = load_exercise(path, course_names(course))
    variant = draw_variant(exercise, generator("preview", exercise.id, seed))
    return render("pages/preview.html", question=Question(1, variant), variant=variant)
