"""From files, folders and zips to each student's submissions."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from econgrader.sandbox.limits import Limits
from econgrader.students.student import Student
from econgrader.submissions.notebook import Notebook
from econgrader.submissions.owners import Owner, Owners
from econgrader.submissions.walking import File, Walk

# With no owner, these may still be someone's work. Any other file is taken for data.
_DOCUMENTS = (".pdf", ".html", ".htm", ".doc", ".docx", ".url", ".webloc", ".rar", ".7z", ".gz")


@dataclass(frozen=True)
class Submission:
    student: str
    source: str  # "download.zip/name.ipynb"
    digest: str
    submitted: datetime | None  # from the LMS only
    late: bool  # the LMS's own mark
    notebook: Notebook | None
    problem: str  # why there is no notebook, as a clause: "it is empty"
    lms: str


@dataclass(frozen=True)
class Unmatched:
    source: str
    digest: str
    reason: str
    notebook: Notebook | None
    submitted: datetime | None
    late: bool


def collect(
    paths: Iterable[Path], roster: Sequence[Student], *, timezone: ZoneInfo, limits: Limits
) -> Iterator[Submission | Unmatched]:
    """Everything handed in, read one file at a time and always in the same order."""
    owners = Owners(roster)
    files = Walk(owners, timezone, limits).files([Path(path) for path in paths])
    return _settled(_without_extras((file, _owner(file, owners)) for file in files))


def _owner(file: File, owners: Owners) -> Owner:
    found, inside = file.found, file.notebook.student if file.notebook else None
    if found.upload:
        return owners.of_upload(found.upload, found.own_names, inside, found.is_contested)
    top, *below = found.entry.parts
    if below and not top.lower().endswith(".zip"):
        return owners.of_path(below, inside, around=[top])
    return owners.of_path(found.entry.parts, inside, around=[found.entry.parent])


def _without_extras(files: Iterable[tuple[File, Owner]]) -> Iterator[tuple[File, Owner]]:
    """Drop the data, receipts, printouts and helper scripts that lie beside someone's work."""
    answers: dict[object, int] = {}  # the most in any notebook of each handing-in
    authors: dict[tuple[str, ...], set[str]] = defaultdict(set)  # by folder, and by file name
    extras: dict[object, tuple[File, Owner]] = {}
    for file, owner in files:
        batch = _batch(file, owner)
        if not file.is_work:
            if batch not in extras or _is_document(file) > _is_document(extras[batch][0]):
                extras[batch] = (file, owner)
            continue
        count = file.notebook.answer_count if file.notebook else -1
        folder, stem = _places(file)
        is_in_own_folder = not owner.student and len(folder) > 1 and len(authors[folder]) == 1
        if file.is_script and count <= answers.get(folder if is_in_own_folder else batch, -2):
            continue
        for group in (batch, folder):
            answers[group] = max(count, answers.get(group, -1))
        for place in (folder, stem):
            authors[place].add(owner.student.id if owner.student else file.found.entry.source)
        yield file, owner
    for batch, (file, owner) in extras.items():
        has_owner = file.found.upload or owner.student
        if batch not in answers if has_owner else _is_stray(file, authors):
            yield file, owner


def _is_stray(file: File, authors: dict[tuple[str, ...], set[str]]) -> bool:
    """Whether a file with no owner may be all that someone handed in."""
    folder, stem = _places(file)
    is_beside_work = stem in authors or (len(folder) > 1 and len(authors.get(folder, ())) == 1)
    return not is_beside_work and (_is_document(file) or file.found.entry.is_given)


def _batch(file: File, owner: Owner) -> object:
    """What the files of one handing-in have in common."""
    if upload := file.found.upload:
        return upload.key, upload.submitted
    return owner.student.id if owner.student else file.found.entry.parts


def _places(file: File) -> tuple[tuple[str, ...], tuple[str, ...]]:
    *folder, name = file.found.entry.parts
    return tuple(folder), (*folder, name.partition(".")[0] + ".*")


def _is_document(file: File) -> bool:
    name = file.found.name.lower()
    return name.endswith(_DOCUMENTS) and name != "index.html"  # Brightspace's list of contents


def _settled(files: Iterable[tuple[File, Owner]]) -> Iterator[Submission | Unmatched]:
    """Hold back each file that is a student's on its own word, in case of a rival uploader."""
    uploaders = defaultdict(set)
    claims = []
    for file, owner in files:
        if owner.student and (upload := file.found.upload):
            uploaders[owner.student.id, upload.system].add(upload.key)
        if owner.is_claim:
            claims.append((file, owner))
        else:
            yield _result(file, owner)
    for file, owner in claims:
        assert owner.student and file.found.upload
        if len(uploaders[owner.student.id, file.found.upload.system]) > 1:
            owner = Owner(None, f"it names {owner.student.id}, but so does another uploader's file")
        yield _result(file, owner)


def _result(file: File, owner: Owner) -> Submission | Unmatched:
    source, upload = file.found.entry.source, file.found.upload
    digest = file.digest or hashlib.sha256(f"{source} {file.problem}".encode()).hexdigest()
    time, late, lms = (
        (upload.submitted, upload.late, upload.system) if upload else (None, False, "")
    )
    if owner.student is None:
        reason = "; ".join(filter(None, (file.problem, owner.reason)))
        return Unmatched(source, digest, reason, file.notebook, time, late)
    return Submission(
        owner.student.id, source, digest, time, late, file.notebook, file.problem, lms
    )
