"""Flags that staff have dealt with: one file each, holding their note, so that git merges them.

marks/week05/flags/<student id>-<kind>-<digest of the detail>.txt
"""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from econgrader.base.files import write
from econgrader.grading.results import Flag


def flag_name(flag: Flag) -> str:
    """A flag that comes to say something new is a new flag."""
    digest = hashlib.sha256(flag.detail.encode(errors="replace")).hexdigest()[:8]
    return "-".join(filter(None, (flag.student, flag.kind, digest)))


class Resolutions:
    def __init__(self, marks_folder: Path) -> None:
        self.folder = marks_folder / "flags"

    def applied(self, flags: Iterable[Flag]) -> list[Flag]:
        notes = {
            path.stem: path.read_text("utf-8-sig", "replace").strip() or "Resolved."
            for path in self.folder.glob("*.txt")
        }
        return [replace(flag, resolved=notes.get(flag_name(flag), "")) for flag in flags]

    def resolve(self, flag: Flag, note: str) -> None:
        write(self._path(flag), note + "\n")

    def reopen(self, flag: Flag) -> None:
        self._path(flag).unlink(missing_ok=True)

    def _path(self, flag: Flag) -> Path:
        return self.folder / f"{flag_name(flag)}.txt"
