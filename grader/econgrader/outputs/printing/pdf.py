"""`pdf`: each student's own paper with room for answers, and its key, typeset by Typst."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from econgrader.answers.fields import Space
from econgrader.base.errors import refusal, short
from econgrader.base.files import write
from econgrader.base.parallel import each_done, usable_cores
from econgrader.course.paper import Paper
from econgrader.course.release import Release
from econgrader.grading.decisions.folder import Decisions
from econgrader.grading.decisions.rubrics import with_rubrics
from econgrader.handouts.givens import givens
from econgrader.handouts.issuing import issue_to_the_rest
from econgrader.outputs import Exported, Request
from econgrader.outputs.pages.figures import reuse_figures
from econgrader.outputs.printing.pictures import as_pdf
from econgrader.outputs.printing.pieces import data_file, opening, question_pieces, short_key
from econgrader.outputs.printing.typst_math import quoted
from econgrader.students.student import Student
from econgrader.text.templates import TEMPLATES, counted

MOST_ROWS = 60  # of a table that is printed
MOST_IN_A_VOLUME = 500  # students in one file to print, which is made in memory

# Students in one document share its fonts. But Typst keeps its last ten documents in memory,
# at about 250 bytes for each byte of their pieces.
_MOST_AT_ONCE, _MOST_BYTES = 6, 120_000
_MOST_THREADS = 4  # each holds a document in memory
_PICTURE = re.compile(r'#picture\("(.+?)\.pdf"\)')
_VOLUME = re.compile(r"(all-papers|short-keys)(-\d+)?\.pdf")


def export(request: Request) -> Exported:
    if not (find_spec("typst") and find_spec("pypdfium2")):
        fix = 'Run `pip install typst==0.15.2 "pypdfium2>=5"` where econgrader is installed.'
        raise refusal("PDFs need Typst and pypdfium2, which are not both installed.", fix)
    notes = issue_to_the_rest(request.course, request.name, request.progress)
    release = Release(request.course, request.name)
    students, steps, out = release.students, count(1), request.out
    for earlier in out.glob("*.pdf"):  # whose names differ if the class had another size
        if _VOLUME.fullmatch(earlier.name):
            earlier.unlink()

    def step() -> None:
        request.progress(next(steps), 3 * len(students))

    to_print = []
    for number, start in enumerate(range(0, len(students), MOST_IN_A_VOLUME), 1):
        volume = students[start : start + MOST_IN_A_VOLUME]
        ending = f"-{number}.pdf" if len(students) > MOST_IN_A_VOLUME else ".pdf"
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            shutil.copy(TEMPLATES / "paper" / "style.typ", root)
            # All the forking ends before Typst starts work.
            for own_notes in _prepare_each(release, volume, root, out):
                notes += [note for note in own_notes if note not in notes]
                step()
            papers, sheets, keys = _write_each(volume, release.title, root, out, step)
        write(out / f"all-papers{ending}", papers)
        write(out / f"short-keys{ending}", keys)
        sides = f"two-sided ({counted(sheets, 'sheet')})"
        to_print.append(f"Print all-papers{ending} {sides}, and short-keys{ending}.")
    summary = f"Wrote {counted(len(students), 'paper')} and their keys to {short(out)}."
    return Exported(summary, [*to_print, *notes])


def _prepare_each(
    release: Release, students: Sequence[Student], root: Path, out: Path
) -> Iterator[list[str]]:
    rubrics = Decisions(release).rubrics
    software = release.software[0] if len(release.software) == 1 else "other"

    def prepare(at: int) -> list[str]:
        paper = with_rubrics(release.paper(students[at]), rubrics).in_software(software)
        reuse_figures(release, paper)
        return _prepare(paper, root / str(at), out)

    return each_done(prepare, range(len(students)))


def _prepare(paper: Paper, folder: Path, out: Path) -> list[str]:
    """Write the student's pieces of Typst, figures and data. Returns notes for the user."""
    pieces = {"papers": opening(paper, solved=False), "keys": opening(paper, solved=True)}
    notes = []
    for question in paper.questions:
        given, exercise = givens(question, MOST_ROWS), question.exercise.id
        for name, csv in given.files.items():
            write(out / "data" / paper.student.id / data_file(question, name), csv)
        notes += [
            f"{exercise}: `{name}` is too large to print. Give each student their own file, "
            f"from {short(out / 'data')}."
            for name in given.unshown
        ]
        notes += [
            f"{exercise}: {part} asks for code, which cannot be run on paper. Mark it by hand, or "
            f"add it to `drop` in sets/{paper.set_name}.yaml and run `generate --reissue`."
            for part, posed in question.parts.items()
            if posed.field is Space.CODE and question.weights[part]
        ]
        place = f'#picture("{folder.name}/q{question.number}-'
        for kind, own in pieces.items():
            for piece in question_pieces(question, given, solved=kind == "keys"):
                own.append(piece.replace('#picture("', place))
                for name in _PICTURE.findall(piece):
                    picture = as_pdf(question.wording.picture(name))
                    write(folder / f"q{question.number}-{name}.pdf", picture)
    for kind, own in (pieces | {"short-keys": [short_key(paper)]}).items():
        write(folder / f"{kind}.json", json.dumps(own, ensure_ascii=False))
    return notes


def _write_each(
    students: Sequence[Student], title: str, root: Path, out: Path, step: Callable[[], None]
) -> tuple[bytes, int, bytes]:
    """Write each one's paper and key. Returns all the papers, their sheets and the short keys."""
    from econgrader.outputs.printing.binding import Binder, split

    longest = max(path.stat().st_size for path in root.glob("*/keys.json"))
    at_once = min(_MOST_AT_ONCE, _MOST_BYTES // longest) or 1
    everyone = range(len(students))
    jobs = [
        (kind, everyone[start : start + at_once])
        for start in everyone[::at_once]
        for kind in ("papers", "keys")  # together, while Typst still has their figures
    ]
    sources = [_source(root, "short-keys", everyone, f"short-keys.with({quoted(title)})")]
    sources += [_source(root, kind, batch, "booklets") for kind, batch in jobs]
    papers, documents = Binder(), _typeset(sources)
    short_keys = next(documents)
    for (kind, batch), pdf in zip(jobs, documents, strict=True):
        for at, own in zip(batch, split(pdf), strict=True):
            write(out / kind / f"{students[at].id}.pdf", own)
            step()
        if kind == "papers":
            papers.add(pdf)
    return *papers.finish(), short_keys


def _source(root: Path, kind: str, batch: range, layout: str) -> Path:
    files = ", ".join(f'"{at}/{kind}.json"' for at in batch)
    write(
        source := root / f"{kind}-{batch.start}.typ",
        f'#import "style.typ"\n#show: style.{layout}\n#style.pieces(dictionary(style), {files})',
    )
    return source


def _typeset(sources: Sequence[Path]) -> Iterator[bytes]:
    import typst

    fonts = typst.Fonts()  # the system's too, for names in other scripts

    def typeset(source: Path) -> bytes:
        try:
            # Tags, of no use in print, would more than double the size.
            pdf = typst.compile(source, font_paths=fonts, pdf_tags=False)
        except typst.TypstError as error:
            cause = f"Typst could not set a paper: {error}."
            raise refusal(cause, "Simplify the formula or table that it names.") from None
        assert isinstance(pdf, bytes)
        return pdf

    with ThreadPoolExecutor(min(_MOST_THREADS, usable_cores())) as pool:
        yield from pool.map(typeset, sources)
