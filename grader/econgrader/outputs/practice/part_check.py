"""The check of one answer. It runs in the student's own kernel, as an excerpt."""

import html
import sys
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from econgrader.answers.part import Intervals, is_blank, is_within, numbers_in
from econgrader.answers.reading.values import Unreadable
from econgrader.base.plain import Plain, decode, encode


class NotYet(Exception):
    """otter shows its message as HTML, and does not wrap it."""

    def __init__(self, fault: str) -> None:
        super().__init__(html.escape(textwrap.fill(fault, 90), quote=False))


@dataclass
class PartCheck:
    read: Callable[[Plain], Any]
    inputs: list[list[Plain]]  # if the answer is to be called
    # An answer's intervals, or else how it is typed; and the name and advice of a mistake.
    foreseen: list[tuple[Intervals, Plain, str, str]]

    def fault_in(self, variables: dict[str, Any], name: str) -> str:
        """Nothing, if the answer is right."""
        answer = variables.get(name, ...)
        if answer is ... or is_blank(answer):
            return "Not answered yet."
        try:
            value = self.read(self._plain(answer))
        except Unreadable as error:
            return f"{error} {error.detail}".strip()
        except Exception as error:
            return f"Your code failed with {type(error).__name__}: {error}"
        for intervals, typed, mistake, advice in self.foreseen:
            if is_within(numbers_in(value), intervals) if intervals else value == self.read(typed):
                return mistake and f"Mistake: {mistake}. {_advise(name, advice)}"
        return "Not right. Check any earlier answer that it builds on first."

    def _plain(self, answer: Any) -> Plain:
        if self.inputs and callable(answer):
            results = [encode(answer(*decode(arguments))) for arguments in self.inputs]
            return {"type": "calls", "values": results}
        return encode(answer)


def _advise(name: str, advice: str) -> str:
    """Notebooks can typeset the advice; elsewhere it goes into the message."""
    ipython = sys.modules.get("IPython")
    if not (advice and ipython and ipython.get_ipython()):
        return advice
    from IPython.display import Markdown, display

    display(Markdown(f"`{name}`: {advice}"))  # type: ignore[no-untyped-call]
    return ""
