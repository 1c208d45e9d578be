"""From a file's bytes to a notebook, or to what the file seems to be instead."""

import json
import re
from pathlib import PurePosixPath
from typing import Any

from econgrader.base.files import decode
from econgrader.submissions.notebook import Cell, Notebook, clean
from econgrader.submissions.scripts import script_cells

MAX_CODE_LINES = 200_000
MAX_CODE_MB = 20
LFS_POINTER = rb"version https://git-lfs"
_SIGNATURES = {
    rb"%PDF": "a PDF",
    rb"(?is).*(<!doctype html|<html)": "a saved web page",
    rb"(?s).*(\[InternetShortcut\]|<plist)|https?://": "a link",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": "an Office document",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "an archive other than a zip",
    LFS_POINTER: "a Git LFS pointer",
}
_NAMES = {
    "link.html": "a link",
    "text.html": "text typed into the LMS",
    "onlinetext.html": "text typed into the LMS",
    "receipt.txt": "only the LMS's receipt",
}


class Unreadable(Exception):
    """Why a file gives no notebook, as a clause: "it is empty"."""


def read_notebook(data: bytes, name: str) -> Notebook:
    """The content decides how a file is read: students rename .py to .ipynb and back."""
    text = decode(data).lstrip()
    if text.startswith("{") and not text.startswith("{\\rtf"):
        document = _json(text)
        cells = _json_cells(document)
        _check_size([cell.source for cell in cells if cell.kind == "code"])
        return Notebook.of(cells, _language(document))
    if text and "\0" not in text[:16] and not text.startswith(("<", "%PDF")):
        _check_size([text])
        notebook = Notebook.of(script_cells(text))
        if name.lower().endswith(".py") or notebook.stamp.student or notebook.answer_count:
            return notebook
    raise Unreadable(describe(data[:1024], name))


def describe(start: bytes, name: str) -> str:
    """What a file that is no notebook seems to be, from its first bytes and its name."""
    if not start.removeprefix(b"\xef\xbb\xbf").strip():
        return "it is empty"
    suffix = PurePosixPath(name).suffix.lower()
    kinds = (kind for pattern, kind in _SIGNATURES.items() if re.match(pattern, start))
    plain = "binary data" if b"\0" in start else "plain text"
    otherwise = f"a {suffix} file" if suffix not in ("", ".ipynb") else plain
    return f"it seems to be {_NAMES.get(name) or next(kinds, otherwise)}, not a notebook"


def _check_size(code: list[str]) -> None:
    """Outputs may be large, but code is scanned, which takes far longer than skipping them."""
    lines = sum(source.count("\n") + 1 for source in code)
    if lines > MAX_CODE_LINES or sum(map(len, code)) > MAX_CODE_MB * 2**20:
        raise Unreadable(
            f"its code is over the limit of {MAX_CODE_LINES:,} lines or {MAX_CODE_MB} MB"
        )


def _json(text: str) -> dict[str, Any]:
    try:
        return json.loads(text, strict=False)  # type: ignore[no-any-return]
    except json.JSONDecodeError as error:
        if "\n<<<<<<< " in text:
            raise Unreadable("it holds an unresolved Git merge conflict") from None
        if error.msg.startswith("Unterminated") or not text.rstrip().endswith("\n}"):
            raise Unreadable("it seems to be a notebook that was cut off") from None
        raise Unreadable(f"its JSON is damaged at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise Unreadable("its JSON is damaged") from None


def _language(document: dict[str, Any]) -> str:
    """The kernel's, unless that is Python. An editor with no kernel writes "plaintext"."""
    match document.get("metadata"):
        case {"kernelspec": {"language": str(name)}} | {"language_info": {"name": str(name)}}:
            return "" if re.search("(?i)python|text|markdown", name) else clean(name[:30])
    return ""


def _json_cells(document: dict[str, Any]) -> list[Cell]:
    sheets = document.get("worksheets")  # nbformat 3
    sheets = sheets if isinstance(sheets, list) and "cells" not in document else [document]
    lists = [sheet.get("cells") if isinstance(sheet, dict) else None for sheet in sheets]
    if not all(isinstance(cells, list) for cells in lists):
        raise Unreadable("it is JSON, but has no cells")
    return [_cell(cell) for cells in lists for cell in cells or () if isinstance(cell, dict)]


def _cell(cell: dict[str, object]) -> Cell:
    source = cell.get("source", cell.get("input"))
    if isinstance(source, list):
        source = "".join([line for line in source if isinstance(line, str)])
    text = clean(source) if isinstance(source, str) else ""
    return Cell("code" if cell.get("cell_type") == "code" else "markdown", text)
