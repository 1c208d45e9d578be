"""The Jinja templates of pages, notebooks and new courses. HTML ones escape every value."""

import base64
import re
from collections.abc import Collection
from functools import cache, lru_cache

import jinja2

from econgrader.base.files import DATA
from econgrader.text import filters, markup

TEMPLATES = DATA / "templates"
_HYPHEN = re.compile(r"\b((?:R|chi)-squared|p-values?|(?:one|two)-(?:sided|tailed))\b|-")


@lru_cache(maxsize=256)
def points(value: float) -> str:
    return filters.show(round(value, 2))


def counted(number: float, noun: str) -> str:
    return f"{points(number)} {noun}" + "s" * (round(number, 2) != 1)


def some_of(ids: Collection[str], most: int = 10) -> str:
    """As "ann, bob and 30 more"."""
    return ", ".join(sorted(ids)[:most]) + f" and {len(ids) - most} more" * (len(ids) > most)


def in_words(name: str) -> str:
    """A mistake's name, as in "uncentred R-squared"."""
    return _HYPHEN.sub(lambda found: found[1] or " ", name)


@cache
def brackets_font() -> str:
    return base64.b64encode((TEMPLATES / "pages/font/brackets.woff2").read_bytes()).decode()


_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    autoescape=jinja2.select_autoescape(("html", "xml")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_JINJA.filters.update(
    markdown=markup.to_html,
    inline=markup.to_inline_html,
    literally=markup.escape,
    points=points,
    counted=counted,
    in_words=in_words,
)
_JINJA.globals.update(brackets_font=brackets_font)


def render(template: str, /, **values: object) -> str:
    return _JINJA.get_template(template).render(values)


@cache
def verbatim(template: str) -> str:
    return (TEMPLATES / template).read_text(encoding="utf-8")
