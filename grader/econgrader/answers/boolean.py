"""`boolean`: a decision."""

from functools import partial
from typing import Any, Literal

from econgrader.answers.fields import Options
from econgrader.answers.part import KeyedPart, PartVariant, Unreadable, describe, has_text, single
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain, encode

WORDS = {"true": True, "yes": True, "false": False, "no": False}


class BooleanPart(KeyedPart):
    is_decision = True

    type: Literal["boolean"]

    def pose(self, scope: Scope, drawn: Plain) -> "BooleanVariant":
        return BooleanVariant()


class BooleanVariant(PartVariant[bool]):
    field = Options({True: "True", False: "False"})
    noun = "True or False"
    rule = "`True` or `False`"
    is_discrete = True

    @property
    def reader(self) -> partial[bool]:
        return partial(read_boolean)

    def convert(self, value: Any) -> bool:
        plain = single(encode(value))
        if not isinstance(plain, bool):
            raise TypeError(f"gives {describe(plain)}, not True or False.")
        return plain

    def show(self, value: bool) -> str:
        return str(value)


def read_boolean(answer: Plain) -> bool:
    value = single(answer)
    if isinstance(value, str):
        value = WORDS.get(value.strip(" \t\n.").lower())
    if not isinstance(value, bool):
        raise Unreadable(
            f"This should be True or False, but it is {describe(answer)}.",
            needs_person=has_text(answer),
        )
    return value
