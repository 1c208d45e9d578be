"""Finding where top-level statements start, in code that may not parse.

Students' code is scanned, never compiled, outside the sandbox; the scan takes linear time.
"""

import re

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


def without_text(code: str) -> str:
    """The code with no comments, and its strings emptied."""
    return _STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else '""', code)
