"""The small files that were handed in with a notebook: a helper module, data, its answer sheet."""

import base64
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from econgrader.base.files import decode
from econgrader.submissions.downloads import Found
from econgrader.submissions.entries import MB
from econgrader.submissions.notebook import Notebook
from econgrader.submissions.owners import Owners
from econgrader.submissions.reading import SCRIPTS, UnreadableFile, read_notebook
from econgrader.submissions.sheet_text import HEADING, cell_digest, read_sheet

MOST_FILES = 100
MOST_BYTES = 2 * MB  # of all one notebook's


class Companions:
    """Those of one folder or zip. What several students share a folder with is nobody's."""

    def __init__(self, listing: list[Found], owners: Owners) -> None:
        self._owners = owners
        self._below: defaultdict[object, list[Found]] = defaultdict(list)
        self._notebooks: defaultdict[object, int] = defaultdict(int)
        for found in listing:
            is_notebook = _is_notebook(found)
            for place in _places(found):
                self._notebooks[place] += is_notebook
                if not is_notebook and found.entry.size <= MOST_BYTES:
                    self._below[place].append(found)

    def added(self, found: Found, notebook: Notebook, read: Callable[[Found], bytes]) -> Notebook:
        """The notebook, with the files that its code names and any sheet that it lacks."""
        beside, files, sheets = self._beside(found), {}, list(notebook.sheets)
        code, room = ["\n".join(notebook.code)] if beside else [], MOST_BYTES
        while code:
            text = code.pop()
            for name, other in beside.items():
                if name not in files and other.entry.size <= room and _is_named(name, text):
                    with suppress(UnreadableFile):
                        files[name] = base64.b64encode(data := read(other)).decode()
                        room -= len(data)
                        code += [decode(data)] if name.lower().endswith(SCRIPTS) else []
        for name, other in () if sheets else beside.items():
            if name.lower().endswith((".txt", ".html", ".htm")):
                with suppress(UnreadableFile):
                    printed = read_notebook(read(other), name)
                    sheets += [
                        replace(each, is_knitted=False)
                        for each in printed.sheets
                        if _was_printed_by(notebook, each.text, printed.answer_count)
                    ]
        return replace(notebook, files=dict(sorted(files.items())), sheets=sheets)

    def _beside(self, found: Found) -> dict[str, Found]:
        """By their paths from the notebook's folder."""
        places, folder = _places(found), _path(found)[:-1]
        files = self._below[places[-1]] if places else []
        if not files or not (found.upload or self._is_one_students(found, places[-1])):
            return {}
        others = (each for each in files[:MOST_FILES] if each.entry != found.entry)
        return {"/".join(_path(each)[len(folder) :]): each for each in others}

    def _is_one_students(self, found: Found, place: object) -> bool:
        """Whether its folder has a student's id, or else holds nobody else's work."""
        if self._owners.of_path(_path(found)[:-1], None).student:
            return True
        files = self._below[place]
        if self._notebooks[place] > _is_notebook(found) or len(files) > MOST_FILES:
            return False
        own, *others = (self._owners.of_path(_path(each), None).student for each in (found, *files))
        return set(others) <= {None, own}


def _is_notebook(found: Found) -> bool:
    return found.name.lower().endswith((".ipynb", ".zip"))


def _path(found: Found) -> tuple[str, ...]:
    return found.own_names if found.upload else found.entry.parts


def _places(found: Found) -> list[object]:
    """Each folder that it is in, from the top. Files that are named one by one share none."""
    if not (upload := found.upload):
        return [_path(found)[:end] for end in range(1, len(_path(found)))]
    handing_in = upload.system, upload.key, upload.submitted, found.entry.parts[: found.level]
    return [(handing_in, _path(found)[:end]) for end in range(len(_path(found)))]


def _is_named(name: str, code: str) -> bool:
    path = PurePosixPath(name)
    if path.suffix != ".py":  # a pattern or an f-string may stand for the stem
        return path.name in code or any(f"{end}{path.suffix or '/'}" in code for end in "*}")
    module = path.parent.name if path.stem == "__init__" else path.stem
    loading = re.findall(r"(?:import|from|%run|open\() *+[^\n]*", code)
    return any(module in re.findall(r"\w+", line) for line in loading)


def _was_printed_by(notebook: Notebook, text: str, answer_count: int) -> bool:
    """R's console does not know what was run. Its sheet is never current, so a run comes first."""
    if not (heading := HEADING.search(text)):
        return False
    sheet, stamp = read_sheet(text), notebook.stamp
    whose = stamp.set_name, str(stamp.release), stamp.student
    is_theirs = sheet.is_printed and whose == tuple(map(str.strip, heading.groups()))
    may_be_edited_since = notebook.language.knitted and answer_count <= notebook.answer_count
    if is_theirs and (may_be_edited_since or not sheet.history):
        return True
    digests = {cell_digest(cell.source) for cell in notebook.cells}
    return bool(sheet.set_by) and set(sheet.set_by.values()) <= digests
