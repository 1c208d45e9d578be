"""The bank's standard.yaml: its topics, and the parts and mistakes that `like` can name."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from econgrader.authoring.document import Document
from econgrader.base.files import DATA, write

STANDARD = DATA / "exercises" / "standard.yaml"

_COPY = "+standard.yaml"  # a data file's copy is never so named: `+` is escaped in those


class Standard:
    """With no path, it defines nothing."""

    def __init__(self, path: Path | None) -> None:
        self._document = Document(path) if path else None
        if self._document:
            self._document.refuse_if_faulty()

    def __getitem__(self, section: str) -> dict[str, Any]:
        return self._document.data.get(section, {}) if self._document else {}

    def excerpt(self, used: Collection[tuple[str, str]]) -> str:
        """A file with only these definitions (each a section and a name), word for word."""
        if not (self._document and used):
            return ""
        rows = self._document.text.splitlines()
        starts = [(line - 1, at) for at, line in self._document.lines.items() if len(at) in (1, 2)]
        ends = [start for start, _ in starts[1:]] + [len(rows)]
        wanted = {*used, *((section,) for section, _ in used)}
        return "".join(
            f"{row}\n"
            for (start, at), end in zip(starts, ends, strict=True)
            for row in (rows[start:end] if at in wanted else ())
        )


@cache
def current_standard() -> Standard:
    return Standard(STANDARD)


def save_standard(issued: Path, excerpt: str) -> None:
    """Keep an exercise's excerpt in its folder of a release, so that no upgrade changes it."""
    if excerpt:
        write(issued / _COPY, excerpt)
    else:
        (issued / _COPY).unlink(missing_ok=True)


def issued_standard(issued: Path) -> Standard:
    copy = issued / _COPY
    return Standard(copy if copy.is_file() else None)


def standard_has_changed(issued: Path) -> bool:
    """Whether any definition that an issued exercise uses is now different."""
    copy = issued_standard(issued)
    return any(
        current_standard()[section].get(name) != definition
        for section in ("parts", "mistakes")
        for name, definition in copy[section].items()
    )
