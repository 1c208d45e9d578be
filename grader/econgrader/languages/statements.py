"""Finding where top-level statements start, in code that may not parse.

Students' code is scanned, never compiled, outside the sandbox; the scan takes linear time.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from econgrader.base.part_name import PART_NAME

# Repeated groups are atomic, (?>…)*+, because Python before 3.11.5 mismatches (?:…)*+.
_STRING = (
    r'"""(?>[^"\\]++|\\.|"(?!""))*+"""|' + r"'''(?>[^'\\]++|\\.|'(?!''))*+'''|"
    r'"(?>[^"\\\n]++|\\.)*+"?|' + r"'(?>[^'\\\n]++|\\.)*+'?"
)
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|#[^\n]*|\\.", re.DOTALL)
_TOKEN = re.compile(
    rf"{_STRING}|#[^\n]*|\\.|^@[^\n]*\n|^[ \t]*[!%][a-zA-Z%][^\n]*"
    r"|(?P<open>[(\[{])|(?P<close>[)\]}])"
    r"|(?P<line>\n(?=[^\s)\]}])(?!(?:else|elif|except|finally)\b))",
    re.DOTALL | re.MULTILINE,
)
_COMMENTS = re.compile(r"(?>\s*+#[^\n]*+)*+\n*+")
_CONTINUATION = re.compile(r"[ \t]++\S|(?:else|elif|except|finally)\b")
_PROMPT = re.compile(r"(?m)^[ \t]*+(?:In ?\[[\d *]*+\]:|\.\.\.++:) ?")
_OUTPUT = re.compile(r"(?m)^Out ?\[\d++\]:.*+(?>\n(?!In ?\[).++)*+")
# What word processors, PDFs and web pages put in place of a minus, a space and a quote.
_LOOKALIKES = str.maketrans(
    "−–—‐‑\u00a0\u2007\u2009\u202f\u3000“”‘’", "-----     \"\"''", "\u200b\ufeff"
)
_CODE_OR_TEXT = re.compile(rf"{_STRING}|#[^\n]*|(?P<code>[^\x00-\x7f]++)", re.DOTALL)
_PART = re.compile(rf"\b{PART_NAME}")
_BINDS_NEXT = re.compile(r"(?:\b(?:def|for|as|del|global|import) [\w ,(]*|\A\s*)\Z")
_ASSIGNS = re.compile(r"(?>[\w ,.*:)\]]|\[[^\]]*+\])*+[-+/@|&]?=(?!=)")
ANSWER = re.compile(rf"^[ \t]*(?:def +)?({PART_NAME}) *(?:=(?!=)|\(|:)", re.MULTILINE)


def statement_starts(code: str) -> list[int]:
    """Offsets of the lines that start a statement or a comment at the top level."""
    starts, brackets = [0], []
    comments_end, is_in_block = 0, False  # a comment with no indent can lie inside a function
    for token in _TOKEN.finditer(code):
        if token.lastgroup == "open":
            brackets.append(len(starts))
        elif token.lastgroup == "close" and brackets:
            del starts[brackets.pop() :]
        elif token.lastgroup == "line":
            at = token.end()
            if code[at] == "q" and ANSWER.match(code, at):
                brackets.clear()  # a bracket left open must not reach past the next answer
            if code[at] == "#" and at >= comments_end and (run := _COMMENTS.match(code, at)):
                comments_end = run.end()
                is_in_block = bool(_CONTINUATION.match(code, comments_end))
            if at >= comments_end or not is_in_block:
                starts.append(at)
    return starts


def statements_in(code: str) -> Iterator[tuple[slice, str]]:
    return _cut(code, statement_starts(code))


def paragraphs(script: str, outline: str) -> list[str]:
    """A script in pieces, cut at the blank lines between its statements."""
    lines = script.split("\n")
    starts = [at for at in statement_starts(outline) if outline.endswith("\n\n", 0, at)]
    return ["\n".join(lines[own]).strip("\n") for own, _ in _cut(outline, [0, *starts])]


def _cut(code: str, starts: list[int]) -> Iterator[tuple[slice, str]]:
    """The piece from each offset to the next: which of the code's lines it has, and its text."""
    first = 0
    for start, end in pairwise([*starts, len(code)]):
        last = first + code.count("\n", start, end) + (end == len(code))
        yield slice(first, last), code[start:end]
        first = last


def retyped(code: str) -> str:
    """Pasted code as it would have been typed. Strings and comments keep their characters."""
    if "In" in code and re.search(r"(?m)^[ \t]*+In ?\[[\d *]*+\]:", code):
        code = _PROMPT.sub("", _OUTPUT.sub("", code))
    if code.isascii():
        return code
    return _CODE_OR_TEXT.sub(lambda f: f[0].translate(_LOOKALIKES) if f["code"] else f[0], code)


def assigned_parts(code: str) -> set[str]:
    """The parts to which the code may give a value, or whose value it may change in place."""
    names = set()
    names_any = re.search(PART_NAME, code)  # through a cell of data, far quicker than `_PART`
    for line in without_text(code).split("\n") if names_any else ():
        for statement in line.split(";") if "q" in line else ():
            for name in _PART.finditer(statement[:1000]):
                before, after = statement[: name.start()], statement[name.end() : 1000]
                is_argument = re.search(r"\w\([^)]*\Z", before) and not after.startswith(" :=")
                opening = _BINDS_NEXT.search(before)
                if (_ASSIGNS.match(after) and not is_argument) or (
                    opening and (opening[0].strip() or re.match(r"\.\w+\(", after))
                ):
                    names.add(name[0])
    return names


def without_text(code: str) -> str:
    """The code with no comments, and its strings emptied."""
    return _STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else '""', code)
