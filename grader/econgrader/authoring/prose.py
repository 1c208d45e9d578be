"""Markdown with values in it: Jinja with `<< >>` and `<% %>`, which LaTeX never uses."""

import re
from functools import cached_property
from typing import get_args

import jinja2
import jinja2.meta
from jinja2.runtime import Context

from econgrader.authoring.snippet import Scope, Snippet, SnippetError
from econgrader.base.errors import Fault, did_you_mean
from econgrader.base.software import Software
from econgrader.text.filters import FILTERS, show

SHOWN = "__shown__"  # a list under this name collects every value that the prose shows

_TAG = re.compile("<[<%#]")
_TAG_ALONE_ON_A_LINE = re.compile(r"^[ \t]*(<%(?:(?!%>).)*?)(-?%>)[ \t]*\n", re.MULTILINE)


class Rendered(str):
    """Prose inside prose. Its own values are collected, and its words are not one of them."""


def words_for(software: Software, /, **words: str) -> Rendered:
    """`software(python="`stats.t`", r="`qt`", other="a table")`. `other` fills in for the rest."""
    if unknown := words.keys() - set(get_args(Software)):
        raise ValueError(f'"{min(unknown)}" is not one of {", ".join(get_args(Software))}')
    return Rendered(words.get(software, words.get("other", "")))


@jinja2.pass_context
def _finalize(context: Context, value: object) -> str:
    text = show(value)
    if (shown := context.parent.get(SHOWN)) is not None and not isinstance(value, Rendered):
        shown.append(text)
    return text


_JINJA = jinja2.Environment(
    variable_start_string="<<",
    variable_end_string=">>",
    block_start_string="<%",
    block_end_string="%>",
    comment_start_string="<#",
    comment_end_string="#>",
    undefined=jinja2.StrictUndefined,
    finalize=_finalize,
    optimized=False,
)
_JINJA.filters.update(FILTERS)


class Prose(Snippet):
    @cached_property
    def _tree(self) -> jinja2.nodes.Template:
        # A tag alone on its line leaves no blank line; the break moves inside it, so that
        # line numbers hold.
        return _JINJA.parse(_TAG_ALONE_ON_A_LINE.sub("\\1\n\\2", self.source))

    @cached_property
    def _template(self) -> jinja2.Template | None:
        return _JINJA.from_string(self._tree) if _TAG.search(self.source) else None

    @cached_property
    def written_names(self) -> frozenset[str]:
        if self.faults() or not _TAG.search(self.source):
            return frozenset()
        return frozenset(jinja2.meta.find_undeclared_variables(self._tree))

    @cached_property
    def _looked_up(self) -> set[str]:
        return {SHOWN, *(node.name for node in self._tree.find_all(jinja2.nodes.Name))}

    def faults(self) -> list[Fault]:
        if not _TAG.search(self.source):
            return []
        try:
            used = self._tree.find_all((jinja2.nodes.Filter, jinja2.nodes.Test))
        except jinja2.TemplateSyntaxError as error:
            fix = "Values go in << >>, logic in <% %>. What Jinja lacks, like @, goes in `let`."
            return [self.fault(f"not valid Jinja: {error.message}", fix, error.lineno)]
        for indices in self._tree.find_all(jinja2.nodes.Tuple):
            # Jinja parses X[:, 0], but compiles it to invalid Python.
            if any(isinstance(index, jinja2.nodes.Slice) for index in indices.items):
                cause = "Jinja cannot slice along several axes, as in X[:, 0]."
                return [self.fault(cause, "Take the slice under `let`.", indices.lineno)]
        known = _JINJA.filters | _JINJA.tests
        return [
            self.fault(f'unknown filter "{name}".', did_you_mean(name, known), node.lineno)
            for node in used
            if (name := getattr(node, "name", "")) not in known
        ]

    def __call__(self, scope: Scope) -> str:
        if self._template is None:
            return self.source.strip()
        layers = _JINJA.globals, scope["__builtins__"], scope
        names = {name: each[name] for each in layers for name in self._looked_up if name in each}
        for name, each in self.meanings.items():
            names[name] = Rendered(each(scope)) if isinstance(each, Prose) else each(scope)
        try:
            context = Context(_JINJA, names, None, self._template.blocks)
            return self._watched("".join(self._template.root_render_func(context)).strip(), scope)
        except SnippetError:
            raise
        except Exception as error:
            cause = f"this text failed with {type(error).__name__}: {error}"
            raise SnippetError(self.fault(cause)) from error
