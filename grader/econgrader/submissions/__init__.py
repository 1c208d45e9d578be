"""Reading what students hand in, and finding whose it is. No code of theirs is run here."""

from econgrader.submissions.collecting import Listing, Submission, collect
from econgrader.submissions.notebook import Cell, Notebook, Stamp
from econgrader.submissions.repair import Given, answers_in_markdown, restore

__all__ = [
    "Cell",
    "Given",
    "Listing",
    "Notebook",
    "Stamp",
    "Submission",
    "answers_in_markdown",
    "collect",
    "restore",
]
