"""`clock`: a time of day. It is a whole new answer type, and econgrader does not have it."""

import re
from functools import partial
from typing import Literal

from econgrader.answers.fields import Space
from econgrader.answers.part import KeyedPart, PartVariant
from econgrader.answers.reading.values import Unreadable, describe


class ClockPart(KeyedPart):
    type: Literal["clock"]

    def pose(self, scope, drawn):
        return ClockVariant()


class ClockVariant(PartVariant[int]):
    """A value is the minutes since midnight."""

    field = Space.LINE
    noun = "a time of day"
    rule = 'a time in quotes, such as `"13:05"`'
    instruction = "Give the time on a 24-hour clock."

    @property
    def reader(self):
        return partial(read_clock)

    def convert(self, value):
        return int(value)

    def typed(self, value):
        return f"{value // 60}:{value % 60:02}"

    def show(self, value):
        return self.typed(value)


def read_clock(answer):
    if not (isinstance(answer, str) and (time := re.fullmatch(r"(\d\d?)[:h](\d\d)", answer))):
        raise Unreadable(f"This should be a time such as 13:05, but it is {describe(answer)}.")
    return 60 * int(time[1]) + int(time[2])
