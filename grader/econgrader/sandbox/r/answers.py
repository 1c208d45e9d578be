"""Noticing answers as statements set them, and sending them."""

import base64
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from econgrader.base.plain import Plain
from econgrader.base.value_text import value_at
from econgrader.sandbox.job import Failure, SourceLine
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.r.embedding import Embedded, RError
from econgrader.sandbox.r.errors import describe
from econgrader.sandbox.r.statements import Statement
from econgrader.sandbox.request import RunRequest
from econgrader.sandbox.shapes import DEEPEST
from econgrader.sandbox.stops import OverLimitError

# After any of these, a call may set a variable that it does not name.
_SETTING_UNSEEN = {
    "<<-", "assign", "eval", "source", "sys.source", "load", "list2env", "rm", "remove",
    "globalenv", ".GlobalEnv", "parent.frame", "parent.env", "environment", "topenv",
}  # fmt: skip


class Answers:
    def __init__(self, r: Embedded, request: RunRequest, journal: JournalWriter) -> None:
        self._r = r
        self._job = request.job
        self._journal = journal
        self._picture = os.path.abspath(".answer.png")
        self.room = request.limits.answer_kb * 1024, min(request.limits.answer_depth, DEEPEST)
        self._places: dict[str, SourceLine] = {}  # of those that have a value
        self._blamed: set[str] = set()
        # Figure parts that this cell set to something other than a plot, and by what statement.
        self._unplotted: dict[str, Statement] = {}
        self._plotted: set[str] = set()
        self._failure: Failure | None = None  # this cell's first, which may have cost it a plot
        self._names = set(self._job.answers)
        self._sets_unseen = False
        r("watch_answers", *self._job.answers)

    def collect(self, statement: Statement, cause: Failure | None) -> None:
        """`cause` is why a name that the statement reads has no value."""
        named = sorted(self._names & statement.binds)
        changed = self._r("changed_answers", *named) if self._may_change(statement) else []
        for name in changed:
            kind, *text = self._r("describe_answer", name, *self.room)
            if kind == "empty" and cause:  # arithmetic on the handout's NULL raises no error
                self._r("drop_answer", name)
            else:
                self._take(name, kind, text, statement)
        for name in statement.binds.intersection(self._job.figures):
            if name not in self._plotted or (name not in changed and statement.role != "blank"):
                self._unplotted[name] = statement

    def are_null(self, names: set[str]) -> bool:
        """A figure part's value is rightly NULL if it is that of `plot`."""
        return any(name not in self._places and name not in self._job.figures for name in names)

    def blame(self, names: set[str], cause: Failure) -> None:
        self._failure = self._failure or cause
        for name in self._job.answers:
            if name in names and name not in self._places and name not in self._blamed:
                self._blamed.add(name)
                self._journal.error(name, cause)

    def follow_pages(self, statement: Statement, figures: Iterable[str]) -> None:
        """For the figure parts that the statement's cell sets."""
        for name in figures:
            setter = self._unplotted.get(name)
            stays = setter is not None and setter is not statement and setter.role != "blank"
            self._r("follow_page", name, stays)

    def end_cell(self) -> None:
        """A figure part with no plot for its value means the plot that its cell drew."""
        for name, statement in self._unplotted.items():
            if self._r("follow_page", name, True):
                self._places[name] = statement.place
                self._draw(name, "page")
            elif self._failure:
                self.blame({name}, self._failure)
        self._unplotted.clear()
        self._failure = None
        self._r("begin_cell")

    def send(self, name: str, make: Callable[[], Plain]) -> None:
        try:
            self._journal.answer(name, self._places[name], make)
        except (RError, OSError, ValueError) as error:
            failure = Failure(*self._places[name], "exception", describe(str(error)))
            self._journal.error(name, failure)

    def _may_change(self, statement: Statement) -> bool:
        """Most statements are plain working, after which it is not worth looking."""
        self._sets_unseen |= not statement.mentions.isdisjoint(_SETTING_UNSEEN)
        is_working = statement.role == "assignment" and self._names.isdisjoint(
            statement.mentions | statement.binds
        )
        return self._sets_unseen or statement.ends_cell or not is_working

    def _take(self, name: str, kind: str, text: list[str], statement: Statement) -> None:
        self._places[name] = statement.place
        self._plotted.discard(name)
        if name in self._job.calls and kind == "function":
            self._journal.forget(name)  # the grader must hear of each definition
            self.send(name, lambda: {"type": "calls", "values": []})
        elif name in self._job.figures and kind == "plot":
            self._unplotted.pop(name, None)
            self._draw(name, "value")
        else:
            self.send(name, partial(plain_value, *text))

    def _draw(self, name: str, source: str) -> None:
        self._plotted.add(name)
        place = self._places[name]
        if stopped := self._journal.begin(f"draw:{name}:{place[0]}:{place[1]}", place):
            self._journal.error(name, stopped)
        else:
            self.send(name, partial(self._encoded, name, source))

    def _encoded(self, name: str, source: str) -> Plain:
        for error in self._r("save_picture", name, source, self._picture.replace("%", "%%")):
            raise RError(error)
        if not os.path.exists(self._picture):  # a page on which nothing was drawn
            return None
        png = Path(self._picture).read_bytes()
        os.unlink(self._picture)
        return {"type": "figure", "png": base64.b64encode(png).decode()}


def plain_value(limit: str, text: str) -> Plain:
    """From what `limited_text` returns."""
    if limit:
        raise OverLimitError(limit)
    return None if text == "..." else value_at(text, 0, 2 * DEEPEST)[0]
