"""Filling in a gradebook for the class of four."""

from econgrader.lms.gradebook import fill_gradebook
from submissions.handins import ADA, CLASS, SAM, ZOE, save

SHARES = {ADA: 0.875, ZOE: 1 / 3, SAM: 0.0}


def fill(folder, system, text, roster=CLASS, shares=SHARES, column=None, out="out.csv"):
    [source] = save(folder, {"in.csv": text})
    titles = ["Testing restrictions", "week05"]
    return fill_gradebook(
        system, source, folder / out, titles=titles, column=column, shares=shares, roster=roster
    )


def written(folder):
    return (folder / "out.csv").read_text(encoding="utf-8").splitlines()
