"""The systems that are known, and telling which one a table came from."""

from collections.abc import Iterator
from pathlib import Path

from econgrader.base.errors import did_you_mean, refusal
from econgrader.base.tables import Table, read_sheets
from econgrader.lms.blackboard import Blackboard
from econgrader.lms.brightspace import Brightspace
from econgrader.lms.canvas import Canvas
from econgrader.lms.gradescope import Gradescope
from econgrader.lms.moodle import Moodle
from econgrader.lms.system import System

# Canvas's file names are the least distinctive, so it is asked last.
SYSTEMS = {s.name: s for s in (Moodle(), Blackboard(), Brightspace(), Gradescope(), Canvas())}
GRADEBOOKS = sorted(name for name, system in SYSTEMS.items() if system.gradebook)
_TITLE_ROWS = 30


def recognised(sheets: list[Table]) -> Iterator[tuple[System, Table]]:
    """Each row near the top of a sheet that could be a header, with the system that wrote it."""
    systems = (*SYSTEMS.values(), System())
    for sheet in sheets:
        for row in range(min(len(sheet.rows), _TITLE_ROWS)):
            table = sheet.below(row)
            if system := next((system for system in systems if system.recognises(table)), None):
                yield system, table


def read_gradebook(name: str, path: Path) -> tuple[System, Table]:
    if name not in GRADEBOOKS:
        fix = did_you_mean(name, GRADEBOOKS, f"Choose one of {', '.join(GRADEBOOKS)}.")
        raise refusal(f'there is no gradebook format "{name}".', fix)
    cause = f"is not the file that {name.title()} takes grades in."
    for system, table in recognised(read_sheets(path)):
        if system.name == name:
            return system, table
        if system.gradebook:
            cause = f"comes from {system.name.title()}, not {name.title()}."
    raise refusal(cause, f"Download {SYSTEMS[name].gradebook}.", path)
