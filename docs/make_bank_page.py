"""Prints docs/bank.md from the exercise files. `make docs` runs it, and a test compares."""

import itertools

from econgrader.exercises.catalogue import BANK, exercise_files, listings
from econgrader.exercises.engine import shared_names
from econgrader.exercises.exercise import Exercise, load_exercises

INTRODUCTION = """# The bank

{exercises} exercises for an eleven-week first course, with {parts} parts and {mistakes} named \
mistakes. `econgrader preview ID` shows one with its worked solution, and `init` puts each week's \
into a set. Simulated data are called simulated; real data are credited in the exercise that uses \
them. The exercises were written, and solved from their handouts, by language models; they have \
not yet been used with a class.

This page is generated from the files by `make docs`."""


def row(exercise: Exercise) -> str:
    spec = exercise.spec
    link = f"[`{exercise.id}`](../exercises/{exercise.path.relative_to(BANK).as_posix()})"
    types = ", ".join(dict.fromkeys(part.type for part in spec.parts.values()))
    points = sum(part.points for part in spec.parts.values())
    return f"| {link} | {spec.title} | {len(spec.parts)} | {points:g} | {types} |"


def page() -> str:
    bank = load_exercises(exercise_files().values(), shared_names())
    parts = sum(len(exercise.spec.parts) for exercise in bank.values())
    mistakes = sum(len(part.mistakes) for each in bank.values() for part in each.keyed.values())
    lines = [INTRODUCTION.format(exercises=len(bank), parts=parts, mistakes=mistakes)]
    for week, listed in itertools.groupby(listings(), lambda listing: listing.week):
        lines += ["", f"## Week {week}", "", "| Id | Title | Parts | Points | Answer types |"]
        lines += ["|---|---|--:|--:|---|", *(row(bank[each.id]) for each in listed)]
    return "\n".join(lines)


if __name__ == "__main__":
    print(page())
