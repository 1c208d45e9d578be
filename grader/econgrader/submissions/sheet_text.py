"""The answer sheet as text, printed by a handout or typed by a person. It is never executed.

docs/answer-sheet.md gives the syntax. What fits none of it stays text, for its part to read.
"""

import re
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from econgrader.base.part_name import PART_NAME
from econgrader.base.plain import Plain
from econgrader.base.tables import label
from econgrader.base.value_text import value_at

PICTURE = {"type": "foreign", "name": "picture"}  # shown beside the sheet
ON_PAPER = {"type": "foreign", "name": "on paper"}  # for a person to mark from there
HEADING = re.compile(
    r"(?im)^[ \t#]*+Answer sheet for ([^\n]{1,200}?), release (\d{1,9}), student ([^\n]{1,200})$"
)

_HISTORY = re.compile(r"(?m)^[ \t]*+# Cells run: ([0-9a-f ]*+)/([-0-9a-f ]*+)$")
_SPACE = r"[^\S\n]*+"
_SIGN = r"(?:[-=]>|:?==?|<-|[:≈]|(?<=\t))"
_QUESTION = r"(?:q|question |problem |exercise )"
_DASH = r" ++[-–—](?: ++|$)"
_NUMBERED = r"(?:q|question )?\d\d?[ .]{0,2}(?:\(?[a-z]\)|[a-z](?=[.:]\s))"
# q1_slope, Q1 slope, Q1a or 1(a), but not the 2b of "2b = 0.4", which may be working.
_NAME = re.compile(
    rf"(?i)({_SPACE})"
    r"(?:[-*•>][ \t]|(?:\d\d?[.)]|\d{0,2}\(?[a-z]\))[ \t](?=[*`]*+q\d))?[*`]{0,2}"
    rf"({PART_NAME}(?=[*`]{{0,2}}{_SPACE}(?:{_SIGN}|\n|\Z|[-−+\[(]?\.?\d))"
    rf"|q\d\d?[ .-]?[a-z]\w*+(?={_SPACE}{_SIGN})|{_NUMBERED})"
    rf"(?:\.(?=\s))?[*`]{{0,2}}(?=(?P<may_be_minus>{_DASH}\.?\d)?){_SPACE}{_SIGN}?{_SPACE}"
)
_DASHED = re.compile(rf"(?i)^({_SPACE}(?:{PART_NAME}|{_NUMBERED})){_DASH}")
# 2b, or a (b) without its question: a name only on a sheet that is lettered so throughout.
_LETTER = re.compile(
    rf"(?i){_SPACE}(?:{_QUESTION}?(?P<number>\d\d?)[ .:)]{{0,2}}(?:part )?)?"
    r"(?P<before>\(?)(?P<letter>[a-t])"
    r"(?:(?P<after>\)|\.(?=\s))|:(?=\s)"
    r"|(?(number)(?<![^t] .)(?=[\s=])|(?!)))"  # not the A of "2. A test"
)
_HEADS_A_QUESTION = re.compile(rf"(?i)[\W_]*+({_QUESTION})?(\d\d?)(?(1)\b|[.)](?:\s*+$| +[^\W\d]))")
_NEXT_ON_ITS_LINE = re.compile(rf"(?i)[,;] *+(?={PART_NAME} *+=)")
# A further row of numbers, as software prints them, but not the "2." that numbers a question.
_MORE_NUMBERS = re.compile(
    r"(?![^\S\n]*+\d\d?[.)] *+$)(?=.*\d)(?:[-−+\d.,;\[\]()\t ]|(?<=\d)[eE])++$", re.MULTILINE
)
_RULE_OR_COMMENT = re.compile(r"\s*+(?:#|[-=_]{3})")
_RULE_OR_GAP = re.compile(r"\s*+(?:[-=_]{3,}+\s*+)?")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")  # as copied from a terminal
_LIKE_AN_ANSWER = re.compile(rf"(?i)=|{PART_NAME}")
_LINE = re.compile(r"[^\n]*+\n?")
_LINE_END = re.compile(r"[^\S\n]*+(?:#[^\n]*+)?(?:\n|\Z)")


@dataclass(frozen=True)
class TextSheet:
    values: dict[str, Plain]  # by each name as it was written; "..." where there is no answer
    unread_lines: list[str] = field(
        default_factory=list
    )  # lines that look like answers, but give none
    history: list[str] = field(default_factory=list)  # the digest of each cell run, in order
    set_by: dict[str, str] = field(default_factory=dict)  # that of the last to assign each part
    is_printed: bool = False  # by a handout, and not typed


def cell_digest(source: str) -> str:
    """As the handout's last cell computes it. Blank lines and trailing spaces do not count."""
    text = "".join(map(str.rstrip, source.strip().splitlines()))
    return f"{zlib.crc32(text.encode()) >> 8:06x}"


def loosely(name: str) -> str:
    """One spelling for q1_slope and Q1 Slope, and one for Q1a and 1(a)."""
    return re.sub("^q(?:uestion)?", "", label(name))


def read_sheet(text: str, prose: Collection[str] = ()) -> TextSheet:
    """A typed answer to a part in `prose` runs on to the next part's line."""
    text, values, unread_lines, at = _COLOUR.sub("", text), {}, [], 0
    if not (history := _HISTORY.search(text)):
        text = "".join(_without_dashes(_with_question_numbers(list(_lines(text, 0)))))
    while at < len(text):
        if (named := _NAME.match(text, at)) and not named["may_be_minus"]:
            is_prose = not history and loosely(named[2]) in map(loosely, prose)
            values[named[2]], at = _answer(text, named, is_prose)
            if _is_first_letter(named[2]):  # its answer may have run over a (b) that is a part
                below = text[named.end() : at].splitlines()[1:]
                unread_lines += [line.strip() for line in below if _LETTER.match(line)]
        else:
            line = next(_lines(text, at))
            at += len(line)
            is_like_one = named or _LIKE_AN_ANSWER.search(line) or _LETTER.match(line)
            if is_like_one and not _RULE_OR_COMMENT.match(line):
                unread_lines.append(line.strip())
    if not history:
        return TextSheet(values, unread_lines)
    last = zip(values, history[2].split(), strict=False)
    return TextSheet(
        values, unread_lines, history[1].split(), {n: by for n, by in last if by != "-"}, True
    )


def _is_first_letter(name: str) -> bool:
    return "_" not in name and bool(re.fullmatch(r"\d+a", loosely(name)))


def _without_dashes(lines: list[str]) -> list[str]:
    """The dash of "1(a) - 0.3" is no minus sign if all answers have one, and not just two."""
    dashed = [_DASHED.match(line) for line in lines if _DASHED.match(line) or _NAME.match(line)]
    is_habit = len(dashed) > 2 and all(dashed)
    return [_DASHED.sub(r"\1 = ", line) for line in lines] if is_habit else lines


def _with_question_numbers(lines: list[str]) -> list[str]:
    """Spells out the (b) under "Question 2" as 2(b), if all letters are in order and of one style.

    Otherwise any of them may be an option, a list's item or working, and none is taken for a part.
    """
    if not all(_is_first_letter(found[2]) for found in map(_NAME.match, lines) if found):
        return lines
    spelt, styles = list(lines), set()
    question, letter, heading, above = 0, "z", None, ""
    for at, line in enumerate(lines):
        part = _LETTER.match(line)
        if not part or (line.lstrip(" \t(").startswith("i)") and letter < "h"):  # or (i) of a list
            heading = _HEADS_A_QUESTION.match(line) or heading
        else:
            number = part["number"] or (heading[2] if heading else question)
            place = int(number), part["letter"].lower()
            styles.add((part["before"], part["letter"].islower(), part["after"]))
            if place <= (question, letter) or len(styles) > 1:
                return lines
            # The heading may be prose, or the letter may be the option that answers the name above.
            if not part["number"] and (place[1] > letter if heading else _NAME.fullmatch(above)):
                return lines
            (question, letter), heading = place, None
            spelt[at] = f"{question}({letter}){line[part.end() :]}"
        above = line.strip() or above
    return spelt


def _answer(text: str, named: re.Match[str], is_prose: bool) -> tuple[Plain, int]:
    """The value that follows a name, and where it ends."""
    start = named.end()
    try:
        if not _LINE_END.match(text, start):
            value, at = value_at(text, start)
            end = _LINE_END.match(text, at) or _NEXT_ON_ITS_LINE.match(text, at)
            is_whole = isinstance(value, str) or value == ON_PAPER
            if end and (is_whole or not (is_prose or _MORE_NUMBERS.match(text, end.end()))):
                return value, end.end()
    except ValueError:
        pass
    lines = _lines(text, start)
    own = [next(lines, "")]
    is_below = bool(_LINE_END.match(text, start))  # the answer is on the lines under its name
    for line in lines:
        is_gap = own[-1].strip() and not line.strip()
        is_below &= not (is_gap or line.lstrip().startswith("#") or _heads_the_next(line, named[2]))
        is_indented = line.strip() and len(line) - len(line.lstrip()) > len(named[1])
        if _NAME.match(line) or not (
            is_prose or is_indented or is_below or _MORE_NUMBERS.match(line)
        ):
            break
        own.append(line)
    while len(own) > 1 and _RULE_OR_GAP.fullmatch(own[-1]):
        own.pop()
    comment = r"(?m)^[ \t]*+#.*" if is_prose else r"(?<!\S)#.*"
    words = re.sub(comment, "", "".join(own)).strip()
    return "\n".join(line.strip() for line in words.split("\n")), start + sum(map(len, own))


def _heads_the_next(line: str, name: str) -> bool:
    """Under a part of question 1, "2." is a heading, but "25." is an answer."""
    heading, own = _HEADS_A_QUESTION.match(line), re.search(r"\d+", name)
    return bool(heading and (heading[1] or (own and int(heading[2]) == int(own[0]) + 1)))


def _lines(text: str, at: int) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text, at) if line[0])
