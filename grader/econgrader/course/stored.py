"""The version of the files that we store, and opening one."""

from pathlib import Path
from typing import Any

from pydantic_core import from_json

from econgrader.base.errors import refusal

FORMAT = 2


def read_stored(path: Path) -> Any:
    try:
        stored = from_json(path.read_bytes())
        newer = stored.get("format", FORMAT) > FORMAT
    except (ValueError, AttributeError, TypeError) as error:
        raise refusal(f"this file is damaged: {error}.", "Restore it from git.", path) from None
    if newer:
        raise refusal("a newer econgrader wrote this.", "Upgrade econgrader.", path)
    return stored
