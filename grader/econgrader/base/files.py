"""Where the package's data lives, and writing files so that none is ever half written."""

import csv
import io
import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel holds the data inside the package; a checkout holds it two levels up.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[1]

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, making its folder. An unchanged file is left alone."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if path.read_bytes() == data:
            return
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except BaseException as error:
        draft.unlink(missing_ok=True)
        if isinstance(error, OSError):
            error.filename = path
        raise


def sweep(folder: Path) -> None:
    """Remove the drafts that a killed run left. Only for whoever holds the folder's lock."""
    for draft in folder.rglob(".*.draft"):
        draft.unlink()


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table in which a spreadsheet will take no text for a formula."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(header)
    table.writerows([defuse(cell) for cell in row] for row in rows)
    write(path, text.getvalue())


def zipped(entries: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """A zip with no dates in it, so that equal entries give equal bytes."""
    import zipfile  # most commands never need it

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts
            entry.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def defuse(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def undefuse(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
