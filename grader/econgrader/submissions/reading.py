"""From a file's bytes to a notebook, or to what the file seems to be instead."""

import base64
import json
import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from econgrader.base.files import decode
from econgrader.base.part_name import PART_NAME
from econgrader.base.software import LANGUAGES
from econgrader.languages import languages
from econgrader.languages.language import Language
from econgrader.languages.statements import paragraphs
from econgrader.submissions.markdown import markdown_notebook
from econgrader.submissions.notebook import (
    Notebook,
    PrintedSheet,
    SavedCell,
    clean,
    language_in,
    stamped,
)
from econgrader.submissions.sheet_text import HEADING

MAX_CODE_LINES = 200_000
MAX_CODE_MB = 20
_MOST_SHEETS = 5  # in one notebook, whose last cell may have been pasted about
_LARGEST_PICTURE = 2 * 2**20
LFS_POINTER = rb"version https://git-lfs"
_MARKDOWN = (".qmd", ".md", ".rmd")
SCRIPTS = tuple(each.script_suffix for each in languages())
AS_TEXT = (*_MARKDOWN, ".txt", ".html", ".htm")  # what may be work, or may just lie beside it
_ON_A_PAGE = re.compile("|".join(["Answer sheet for", *(each.page_class for each in languages())]))
_STAMPED = re.compile(r"(?m)^STUDENT_ID *(?:=|<-)")
_OPENS_CHUNK = re.compile(rf"\n```\{{(?:{'|'.join(LANGUAGES)})\b")
_ATTACHED = re.compile(rf"(?m)^({PART_NAME} = )data:image/png;base64,(.*)")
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


class UnreadableFile(Exception):
    """Why a file gives no notebook, as a clause: "it is empty"."""


def read_notebook(data: bytes, name: str) -> Notebook:
    """The content decides how a file is read: students rename .py to .ipynb and back."""
    text = decode(data).lstrip()
    if text.startswith("{") and not text.startswith("{\\rtf"):
        document = _json(text)
        return _notebook(_json_cells(document), _language(document))
    name = name.lower()
    if text.startswith("<") and not name.endswith(_MARKDOWN):
        knitted = next((e.name for e in languages() if e.knitted and e.knitted.search(text)), "")
        if knitted or _ON_A_PAGE.search(text):
            from econgrader.submissions.web_page import page_cells  # few classes need its parser

            _check_size([text])
            notebook = _notebook(page_cells(clean(text), bool(knitted)), knitted)
            if notebook.has_code or notebook.sheets:
                return _as_knitted(notebook) if knitted else notebook
    elif text and "\0" not in text[:16] and not text.startswith("%PDF"):
        _check_size([text])
        notebook = _from_text(clean(text), name)
        if name.endswith(SCRIPTS) or notebook.stamp.student or notebook.answer_count:
            return notebook
    raise UnreadableFile(describe(data[:1024], name))


def _as_knitted(page: Notebook) -> Notebook:
    """Knitting runs every chunk, so one that shows no error has worked."""
    cells = [replace(each, count=0) for each in page.cells]
    return replace(page, cells=cells, sheets=[replace(e, is_knitted=True) for e in page.sheets])


def _from_text(text: str, name: str) -> Notebook:
    if name.endswith(_MARKDOWN) or (not name.endswith(".py") and _OPENS_CHUNK.search(text)):
        return markdown_notebook(text)
    is_sheet = name.endswith(".txt") or (not name.endswith(SCRIPTS) and HEADING.search(text))
    script_lines = _STAMPED, *(each.script_line for each in languages())
    if is_sheet and not any(each.search(text) for each in script_lines):
        sheet = _with_attachments(text)
        return Notebook.of([SavedCell("markdown", sheet.text)], sheets=[sheet])
    language = _script_language(text, name)
    if language.script_cells:
        pieces = language.script_cells(text)
    else:  # so that one syntax error loses one piece
        pieces = [("code", each) for each in paragraphs(text, language.outline(text))]
    cells = [SavedCell(kind, clean(each).strip("\n")) for kind, each in pieces if each.strip()]
    return Notebook.of(cells, stamped(language))


def _script_language(text: str, name: str) -> Language:
    """Any sign of another outranks the default, whose suffix an editor may have chosen."""
    default, *others = languages()
    found = language_in(text)
    return next((e for e in others if name.endswith(e.script_suffix) or e.name == found), default)


def _with_attachments(text: str) -> PrintedSheet:
    """The answer page's pictures are in its text. A damaged one leaves its part to a person."""
    pictures = []

    def detached(line: re.Match[str]) -> str:
        pictures.append(_picture({"data": {"image/png": line[2]}}))
        return line[1] + ("<picture>" if pictures[-1] else "None")

    return PrintedSheet(_ATTACHED.sub(detached, text), pictures=list(filter(None, pictures)))


def describe(start: bytes, name: str) -> str:
    """What a file that is no notebook seems to be, from its first bytes and its name."""
    if not start.removeprefix(b"\xef\xbb\xbf").strip():
        return "it is empty"
    if b"<!-- econgrader answer page -->" in start:
        return "it is the answer page itself, not the .txt that its Save button writes"
    suffix = PurePosixPath(name).suffix.lower()
    kinds = (kind for pattern, kind in _SIGNATURES.items() if re.match(pattern, start))
    plain = "binary data" if b"\0" in start else "plain text"
    otherwise = f"a {suffix} file" if suffix not in ("", ".ipynb") else plain
    kind = _NAMES.get(name) or next(kinds, "")
    if suffix == ".txt" and not kind:
        return 'no line in it has a part and its answer, as "1(a) 0.08" or "q1_slope = 0.08" has'
    return f"it seems to be {kind or otherwise}, not a notebook or an answer sheet"


def _check_size(code: list[str]) -> None:
    """Outputs may be large, but code is scanned, which takes far longer than skipping them."""
    lines = sum(source.count("\n") + 1 for source in code)
    if lines > MAX_CODE_LINES or sum(map(len, code)) > MAX_CODE_MB * 2**20:
        raise UnreadableFile(
            f"its code is over the limit of {MAX_CODE_LINES:,} lines or {MAX_CODE_MB} MB"
        )


def _json(text: str) -> dict[str, Any]:
    try:
        return json.loads(text, strict=False)  # type: ignore[no-any-return]
    except json.JSONDecodeError as error:
        if "\n<<<<<<< " in text:
            raise UnreadableFile("it holds an unresolved Git merge conflict") from None
        if error.msg.startswith("Unterminated") or not text.rstrip().endswith("\n}"):
            raise UnreadableFile("it seems to be a notebook that was cut off") from None
        raise UnreadableFile(f"its JSON is damaged at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise UnreadableFile("its JSON is damaged") from None


def _language(document: dict[str, Any]) -> str:
    """The kernel's, unless that is Python. An editor with no kernel writes "plaintext"."""
    match document.get("metadata"):
        case {"kernelspec": {"language": str(name)}} | {"language_info": {"name": str(name)}}:
            if not re.search("(?i)python|text|markdown", name):
                return next((e.name for e in languages() if e.software == name), clean(name[:30]))
    return ""


def _json_cells(document: dict[str, Any]) -> list[dict[str, Any]]:
    sheets = document.get("worksheets")  # nbformat 3
    sheets = sheets if isinstance(sheets, list) and "cells" not in document else [document]
    lists = [sheet.get("cells") if isinstance(sheet, dict) else None for sheet in sheets]
    if not all(isinstance(cells, list) for cells in lists):
        raise UnreadableFile("it is JSON, but has no cells")
    return [cell for cells in lists for cell in cells or () if isinstance(cell, dict)]


def _notebook(json_cells: list[dict[str, Any]], language: str = "") -> Notebook:
    cells, sheets = [], []
    for cell in json_cells:
        source = _text(cell.get("source", cell.get("input")))
        if cell.get("cell_type") != "code":
            cells.append(SavedCell("markdown", source))
            continue
        outputs, count = cell.get("outputs"), cell.get("execution_count")
        outputs = [o for o in outputs if isinstance(o, dict)] if isinstance(outputs, list) else []
        count = count if type(count) is int and 0 < count < 10**9 else 0 if outputs else None
        errors = (_error(output) for output in outputs if "ename" in output)
        cells.append(SavedCell("code", source, count, next(errors, "")[:500]))
        sheets += _printed(outputs, count) if outputs else []
    _check_size([cell.source for cell in cells if cell.kind == "code"])
    return Notebook.of(cells, language, sheets[-_MOST_SHEETS:])


def _error(output: dict[str, Any]) -> str:
    """As our own run would word it."""
    kind, message = _text(output["ename"]), _text(output.get("evalue"))
    reworded = (each.saved_error(kind, message) for each in languages())
    return next(filter(None, reworded), f"{kind}: {message}")


def _printed(outputs: list[dict[str, Any]], count: int | None) -> list[PrintedSheet]:
    """A stream may be saved in pieces. A last line that was cut short is left out."""
    text = "".join([_text(each.get("text")) for each in outputs if each.get("name") == "stdout"])
    if "Answer sheet for" not in text or not (headings := list(HEADING.finditer(text))):
        return []
    sheet = text[headings[-1].start() : text.rfind("\n") + 1]
    _check_size([sheet])
    return [PrintedSheet(sheet, count, list(filter(None, map(_picture, outputs))))]


def _picture(output: dict[str, Any]) -> str:
    data = output.get("data")
    try:
        image = base64.b64decode(_text(data.get("image/png")) if isinstance(data, dict) else "")
    except ValueError:
        return ""
    is_usable = image.startswith(b"\x89PNG") and len(image) <= _LARGEST_PICTURE
    return base64.b64encode(image).decode() if is_usable else ""


def _text(lines: object) -> str:
    if isinstance(lines, list):
        lines = "".join([line for line in lines if isinstance(line, str)])
    return clean(lines) if isinstance(lines, str) else ""
