"""LaTeX as it would be typed without it. A command that is not known stays, backslash and all."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from econgrader.answers.reading.values import Illegible

# As in Markdown, a closing $ has no space before it and no digit after, so prices are not maths.
_MATHS = re.compile(r"(?<![\\\d])\$\$?(?!\s)([^$]*[^$\s\\])\$\$?(?!\d)|^\$+\s([^$]*)\$+$")
_LATEX_TOKEN = re.compile(r"\\(?:begin|end)\{[a-zA-Z]+\}(?:\{[lcr]+\})?|\\[a-zA-Z]+|\\?.", re.S)
_POWER_THEN_INDEX = re.compile(r"(\^\d|\^\{\d\})(_\w|_\{\w+\})")
_COMMANDS = {
    **dict.fromkeys(["left", "right", "big", "Big", "displaystyle", "!", "(", ")", "[", "]"], ""),
    **dict.fromkeys([",", ";", ":", " ", "quad", "qquad"], " "),
    **{sign: sign for sign in "%$_{}"},
    **{name: f" {name} " for name in ("ln", "log", "exp")},
    "times": "×",
    "cdot": "·",
    "div": "/",
    "pm": "±",
    "approx": "≈",
    "in": "∈",
    "\\": ";",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "top": "T",
    "lvert": "|",
    "rvert": "|",
    "mid": "|",
    "ldots": "...",
    "dots": "...",
}
_STYLES = {"text", "textbf", "mathrm", "mathbf", "mathit", "mathbb", "boldsymbol", "boxed"}
_ACCENTS = {"hat": "hat", "widehat": "hat", "bar": "bar", "overline": "bar", "tilde": "tilde"}


def without_latex(text: str) -> str:
    text = _MATHS.sub(r"\1\2", text).replace("{,}", ",")
    if not re.search(r"\\|[_^]\{", text):
        return text
    tokens = iter(_LATEX_TOKEN.findall(_POWER_THEN_INDEX.sub(r"\2\1", text)))
    try:
        return "".join(_typed(token, tokens) for token in tokens)
    except RecursionError:
        raise Illegible("Its braces are nested too deeply.") from None


def _typed(token: str, rest: Iterator[str]) -> str:
    """One token, with the arguments that it takes from `rest`."""
    name = token[1:]
    if token == "{":
        return f"({_until('}', rest)})"
    if token == "_":
        return f"_{_argument(rest)}"
    if token == "^":
        power = next(rest, "")
        return f"^{_typed(power, rest)}"
    if not token.startswith("\\"):
        return " " if token == "&" else token
    if name in ("frac", "dfrac", "tfrac"):
        top, bottom = _argument(rest), _argument(rest)
        return f"({top}/{bottom})" if (top + bottom).isdecimal() else f"(({top})/({bottom}))"
    if name == "sqrt":
        inside = _argument(rest)
        if inside != "[":
            return f" sqrt({inside})"
        degree = _until("]", rest)
        return f"(({_argument(rest)})^(1/({degree})))"
    if name in _STYLES or name == "operatorname":
        return _argument(rest)
    if name in _ACCENTS:
        return f"{_argument(rest)}_{_ACCENTS[name]}"
    if re.match(r"(begin|end)\{([pb]?matrix|array)", name):
        return "[" if name.startswith("begin") else "]"
    with suppress(KeyError):
        letter = name.removeprefix("var").replace("ambda", "amda")  # Unicode's spelling
        return unicodedata.lookup(
            f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {letter}"
        )
    return _COMMANDS.get(name, f"{token} ")


def _argument(rest: Iterator[str]) -> str:
    token = next((token for token in rest if token != " "), "")
    return _until("}", rest).strip() if token == "{" else _typed(token, rest)


def _until(end: str, rest: Iterator[str]) -> str:
    typed: list[str] = []
    for token in rest:
        if token == end:
            return "".join(typed)
        typed.append(_typed(token, rest))
    raise Illegible(f'It lacks a "{end}".')
