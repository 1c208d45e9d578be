"""The cells of a Quarto document, or of a notebook that Jupytext wrote as Markdown."""

import re
from collections.abc import Iterator

from econgrader.submissions.notebook import SavedCell

_FENCE = re.compile(r"(`{3,}+|~{3,}+) *+(.*)")
_CHUNK = re.compile(r"\{python\b|\{code-cell\}")
_PLAIN = re.compile(r"(?:i?python3?|py)\b")
_NOT_RUN = re.compile(r"(?im)\A.*\beval *= *f|^#\| *eval: *false")
_MYST_OPTIONS = re.compile(r"\A(?:---\n(?s:.*?)\n---\n|(?::[\w-]+:.*\n)+)")
IN_R = re.compile(r"(?m)^`{3,}+ *+\{r\b")


def markdown_cells(text: str) -> list[SavedCell]:
    """Where any block is a chunk in braces, a plain one is only for show."""
    blocks = list(_blocks(text))
    opens_code = _CHUNK if any(_CHUNK.match(info) for info, _ in blocks) else _PLAIN
    return [
        SavedCell("code", _MYST_OPTIONS.sub("", body).strip("\n"))
        if opens_code.match(info) and not _NOT_RUN.search(f"{info}\n{body}")
        else SavedCell("markdown", body.strip("\n"))
        for info, body in blocks
        if body.strip()
    ]


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    """Prose and fenced blocks in turn, each with what follows its opening fence."""
    closing, info, lines = "", "", []
    for line in text.split("\n"):
        fence = _FENCE.match(line)
        if closing and line.startswith(closing) and not (fence and fence[2]):
            opened = "", ""
        elif not closing and fence:
            opened = fence[1], fence[2]
        elif not closing and line.startswith("<!-- #region"):  # Jupytext's Markdown cell
            opened = "<!-- #endregion", ""
        else:
            lines.append(line)
            continue
        yield info, "\n".join(lines)
        (closing, info), lines = opened, []
    yield info, "\n".join(lines)
