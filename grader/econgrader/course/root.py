"""Finding the course that a command is meant for."""

from pathlib import Path

from econgrader.base.errors import refusal

SETTINGS = "course.yaml"


def find_root(named: Path | None = None) -> Path | None:
    """The folder that was named, or else the nearest one upward that holds a course."""
    if named is None:
        here = Path.cwd()
        return next((up for up in (here, *here.parents) if (up / SETTINGS).is_file()), None)
    if not (named / SETTINGS).is_file():
        raise refusal(f"there is no {SETTINGS} here.", "Name the folder that `init` made.", named)
    return named.resolve()
