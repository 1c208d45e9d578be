"""The systems that are known, and telling which one a table came from."""

import importlib
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from econgrader import lms
from econgrader.base.errors import did_you_mean, refusal
from econgrader.base.tables import Table, read_sheets
from econgrader.lms.system import System

SYSTEMS: dict[str, System] = {
    name: getattr(importlib.import_module(f"{lms.__name__}.{name}"), name.title())()
    for name in lms.TAKES
}
# The keys of a roster that hold a system's own number for a student, such as canvas_id.
LMS_IDS = [f"{name}_id" for name, system in SYSTEMS.items() if f"{name}_id" in system.facts]


class Typed(System):
    """A spreadsheet that someone typed."""

    facts: ClassVar = System.facts | {key: (key, key.replace("_", " user ")) for key in LMS_IDS}


def recognised(sheets: list[Table]) -> Iterator[tuple[System, Table]]:
    """Each row near the top of a sheet that could be a header, with the system that wrote it."""
    systems = (*SYSTEMS.values(), Typed())
    for sheet in sheets:
        for table in sheet.headed():
            if system := next((system for system in systems if system.recognises(table)), None):
                yield system, table


def read_gradebook(name: str, path: Path) -> tuple[System, Table]:
    if name not in (known := lms.taking("grades")):
        fix = did_you_mean(name, known, f"Choose one of {', '.join(known)}.")
        raise refusal(f'there is no gradebook format "{name}".', fix)
    cause = f"is not the file that {name.title()} takes grades in."
    for system, table in recognised(read_sheets(path)):
        if system.name == name:
            return system, table
        if system.gradebook:
            cause = f"comes from {system.name.title()}, not {name.title()}."
    raise refusal(cause, f"Download {SYSTEMS[name].gradebook}.", path)
