"""Authors' Markdown and LaTeX as HTML with MathML, which needs no script and no network."""

import html
import re
from functools import lru_cache

import math_core
import pyromark
from markupsafe import Markup

from econgrader.text.wrapping import fitted

OPTIONS = pyromark.Options.ENABLE_MATH | pyromark.Options.ENABLE_TABLES

_MARKDOWN = pyromark.Markdown(options=OPTIONS)
LATEX = math_core.LatexToMathML(fancy_error=False)
_DISPLAY = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)
MATH = re.compile(r'<span class="math math-(inline|display)">(.*?)</span>', re.DOTALL)
_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
# A font's prime is raised already, and Chromium would shrink and raise it again.
_PRIMED = re.compile(r"<msup>(<mi>.</mi>|<mo[^>]*>.</mo>)<mo>′</mo></msup>")
_BESIDE = r"<mrow>\1<mtext>′</mtext></mrow>"
_CODE = re.compile(r"<code.*?</code>", re.DOTALL)
_STRAY = re.compile(r"(\\[A-Za-z]{2,}|\$(?!\d)).{0,30}")
_PERHAPS_MONEY = re.compile(r"\\\$|\$\d")
_PUNCTUATION = re.compile(r"([\\`*_\[\]#|$!~])")


def joined(markdown: str) -> str:
    """With each displayed formula on one line, where no "- x" in it can start a list."""
    return _DISPLAY.sub(lambda math: f"$${' '.join(math[1].split())}$$", markdown)


@lru_cache(maxsize=2048)
def to_html(markdown: str) -> Markup:
    """Never give this a student's text: HTML in it is kept."""
    return Markup(_html(markdown))


@lru_cache(maxsize=2048)
def to_inline_html(markdown: str) -> Markup:
    page = _html(markdown).strip()
    return Markup(page.removeprefix("<p>").removesuffix("</p>") if page.count("<p>") == 1 else page)


def escape(text: str) -> str:
    """Text that stays text inside Markdown."""
    return _PUNCTUATION.sub(r"\\\1", html.escape(" ".join(text.split()), quote=False))


@lru_cache(maxsize=2048)
def for_jupyter(markdown: str) -> str:
    """With each dollar sign that is money set apart, or Jupyter takes "$3 and $7" for a formula."""
    if not _PERHAPS_MONEY.search(markdown):
        return markdown
    source, money, is_literal = joined(markdown).encode(), set[int](), False
    for event, span in _MARKDOWN.events_with_range(source.decode()):
        match event:
            case {"Start": {"CodeBlock": _} | {"Image": _}}:
                is_literal = True
            case {"End": "CodeBlock" | "Image"}:
                is_literal = False
            case {"Text": str(text)} if "$" in text and not is_literal:
                money.update(range(span["start"], span["end"]))
    if not money:
        return markdown
    apart = rb"<span>\$</span>"
    return re.sub(rb"\\?\$", lambda m: apart if m.end() - 1 in money else m[0], source).decode()


@lru_cache(maxsize=2048)
def problems(markdown: str) -> tuple[str, ...]:
    """Why some of this would not show as its author meant."""
    page = _MARKDOWN.html(joined(markdown.replace(r"\$", "")))
    found = []
    for kind, escaped in MATH.findall(page):
        try:
            _convert(kind, escaped)
        except math_core.LatexError as error:
            found.append(f"the formula ${html.unescape(escaped)}$ does not render: {error}")
    if stray := _STRAY.search(text := _CODE.sub("", MATH.sub("…", page))):
        near = text[: stray.start()].rpartition("\n")[2][-30:] + stray[0]
        found.append(f'LaTeX is left as text near "{html.unescape(near)}"')
    return tuple(found)


def _html(markdown: str) -> str:
    """What may be too wide for a phone scrolls, and the keyboard can reach it."""
    page = MATH.sub(lambda math: _formula(*math.groups()), _MARKDOWN.html(joined(markdown)))
    page = _TABLE.sub(r'<div class="scroll" tabindex="0">\g<0></div>', page)
    return page.replace("<pre>", '<pre tabindex="0">')


def _convert(kind: str, escaped: str) -> str:
    return LATEX.convert_with_local_state(html.unescape(escaped), displaystyle=kind == "display")


@lru_cache(maxsize=8192)
def _formula(kind: str, escaped: str) -> str:
    try:
        return fitted(_PRIMED.sub(_BESIDE, _convert(kind, escaped)))
    except math_core.LatexError:  # `check` reports it; a student still gets to read it
        return f"<code>{escaped}</code>"
