"""LaTeX as Typst's math, by way of the MathML that pages show, so that the two cannot differ.

Every character is written by its code, so nothing in a formula is ever Typst's syntax.
"""

import html
import re
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import math_core

from econgrader.text.markup import LATEX

_ACCENTS = {"ˆ": "\u0302", "˜": "\u0303", "¯": "\u0304", "˙": "\u0307", "¨": "\u0308"}
_BRACES = {"⏟": "underbrace", "⏞": "overbrace"}
_LINES = ("\u0332", "‾", "_")
_FENCES = set("()[]{}|‖⟨⟩⌊⌋⌈⌉")
_INVISIBLE = "\u2061\u2062\u2063\u2064"
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt"}
_LIMITS = {"munder": "b", "mover": "t", "munderover": "bt"}


def quoted(text: str) -> str:
    """A string literal."""
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda sign: _coded(sign[0]), text) + '"'


@lru_cache(maxsize=8192)
def formula(latex: str, is_display: bool) -> str:
    try:
        mathml = LATEX.convert_with_local_state(latex, displaystyle=is_display)
    except math_core.LatexError:  # `check` reports it; a student still gets to read it
        return f"#raw({quoted(latex)});"
    mathml = re.sub(r"&[A-Z]\w+;", lambda entity: html.unescape(entity[0]), mathml)
    body = _row(ElementTree.fromstring(mathml))
    return f"#displayed(${body}$);" if is_display else f"${body}$"


def _coded(text: str) -> str:
    return "".join(f"\\u{{{ord(character):x}}}" for character in text)


def _row(node: Element) -> str:
    return "".join(map(_node, node)) or '""'


def _node(node: Element) -> str:
    text, tag = node.text or "", node.tag
    if tag == "mi" and len(text) == 1:
        return f"upright({_coded(text)})" if node.get("mathvariant") else _coded(text)
    if tag in ("mi", "mn", "mtext"):
        return quoted(text)
    if tag == "mo":
        return _operator(node)
    if tag == "mspace":
        return _space(node.get("width", ""))
    if tag == "mtable":
        return _table(node)
    if tag in _SCRIPTS or tag in _LIMITS:
        return _attached(node)
    if tag in ("mfrac", "mroot"):
        first, second = (_node(child) or '""' for child in node)
        if tag == "mroot":
            return f"root({second},{first})"
        if node.get("linethickness") == "0":
            return f"mat(delim:#none,{first};{second})"
        style = {"true": "display", "false": "inline"}.get(node.get("displaystyle", ""))
        return f"{style}(frac({first},{second}))" if style else f"frac({first},{second})"
    wrapper = {"msqrt": "sqrt", "mphantom": "std.hide"}.get(tag)
    if len(node) > 1 and (_stretches(node[0]) or _stretches(node[-1])):
        return f"{wrapper}(lr({_row(node)}))" if wrapper else f"lr({_row(node)})"
    return f"{wrapper}({_row(node)})" if wrapper else _row(node)


def _operator(node: Element) -> str:
    text = node.text or ""
    if text in _INVISIBLE:
        return _space(node.get("lspace", ""))
    if len(text) > 1 and text[:2].isalpha():
        return f"op({quoted(text)})"
    if size := node.get("minsize"):
        return f"stretch({_coded(text)},size:#{size})"
    is_tight = node.get("rspace") == "0" and (node.get("lspace") == "0" or text == ",")
    return f'class("normal",{_coded(text)})' if is_tight else _coded(text)


def _space(width: str) -> str:
    return f"std.h(#({width}))" if width.endswith(("em", "pt")) else ""


def _stretches(node: Element) -> bool:
    is_free = node.get("stretchy") != "false" and not node.get("minsize")
    return node.tag == "mo" and node.text in _FENCES and is_free


def _attached(node: Element) -> str:
    base, *scripts = (_node(child) or '""' for child in node)
    mark = (node[1].text or "") if node.tag in _LIMITS and len(node) == 2 else ""
    if mark in _BRACES:
        return f"{_BRACES[mark]}({base})"
    if mark in _LINES:
        return f"{'overline' if node.tag == 'mover' else 'underline'}({base})"
    if mark and node.get("accent"):
        return f"accent({base},{_coded(_ACCENTS.get(mark, mark))})"
    # The limits of a sum go beside it in a line of text.
    if node.tag in _LIMITS and node[0].text not in ("∑", "∏"):
        base = f"limits({base})"
    places = zip((_SCRIPTS | _LIMITS)[node.tag], scripts, strict=True)
    return f"attach({base},{','.join(f'{place}:{script}' for place, script in places)})"


def _table(node: Element) -> str:
    rows = [[_row(cell) for cell in row] for row in node]
    style = node[0][0].get("style", "") if rows and rows[0] else ""
    if "text-align: right" in style and node.get("displaystyle") == "true":  # aligned
        return " \\ ".join("&".join(row) for row in rows)
    side = "left" if "text-align: left" in style else "center"
    cells = ";".join(",".join(row) for row in rows)
    return f"mat(delim:#none,column-gap:#0.9em,align:#{side},{cells})"
