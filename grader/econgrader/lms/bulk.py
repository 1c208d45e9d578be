"""Zips that give each student a file of their own through the LMS."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from econgrader.base import files
from econgrader.lms.gradebook import match_rows, refuse_overwriting
from econgrader.lms.moodle import participant
from econgrader.lms.systems import SYSTEMS, read_gradebook
from econgrader.students.student import Student


@dataclass(frozen=True)
class Packed:
    packed: list[str]  # student ids
    not_found: list[str]  # have a file, but the LMS gave nothing to address it by


def moodle_zip(
    worksheet: Path,
    out: Path,
    *,
    contents: Mapping[str, Mapping[str, bytes]],
    roster: Sequence[Student],
) -> Packed:
    """For "Upload multiple feedback files in a zip". `contents` is id -> file name -> bytes."""
    moodle, table = read_gradebook("moodle", worksheet)
    refuse_overwriting(worksheet, out)
    rows, _ = match_rows(moodle.people(table), roster)
    name_column = table.column("Full name")
    entries: dict[str, bytes] = {}
    for id in contents.keys() & rows.keys():
        # Moodle splits the folder's name on "_", and skips one that starts with "." or "~".
        name = re.sub(r"[^\w' -]|_", " ", rows[id][name_column]).strip() or "Participant"
        folder = f"{name}_{participant(rows[id])}_assignsubmission_file_"
        entries |= {f"{folder}/{file}": data for file, data in contents[id].items()}
    _write_zip(out, entries)
    return Packed([id for id in contents if id in rows], [id for id in contents if id not in rows])


def canvas_name(source: str) -> str | None:
    """The name under which Canvas gave out the file at a submission's `source`."""
    for part in source.split("/"):
        upload = SYSTEMS["canvas"].upload(part, ZoneInfo("UTC"))
        is_attachment = re.search(r"_\d+_\d+_|anon_\w{5}_\d+_", part)
        if upload and is_attachment:
            return part
    return None


def canvas_zip(out: Path, *, contents: Mapping[str, bytes], sources: Mapping[str, str]) -> Packed:
    """For "Re-Upload Submissions". Each student's content goes under their download's own name.

    Canvas may show it under the name of the student's file, so it should be a notebook.
    """
    names = {id: name for id in contents if (name := canvas_name(sources.get(id, "")))}
    entries = {name.removesuffix(Path(name).suffix) + ".ipynb": id for id, name in names.items()}
    _write_zip(out, {name: contents[id] for name, id in entries.items()})
    return Packed(list(names), [id for id in contents if id not in names])


def _write_zip(out: Path, entries: Mapping[str, bytes]) -> None:
    files.write(out, files.zipped(dict(sorted(entries.items()))))
