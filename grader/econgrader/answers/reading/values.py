"""Looking into a student's plain value, and saying why it cannot be read."""

import json

from econgrader.base.plain import Plain


class Unreadable(Exception):
    """Not a value of this type. The message is plain text for the student.

    `detail` says more, but may show a hidden input, so it waits until the keys are revealed.
    `needs_person` says that a person might read the value where we cannot, as with any text.
    """

    def __init__(self, message: str, detail: str = "", *, needs_person: bool = False) -> None:
        super().__init__(message)
        self.detail, self.needs_person = detail, needs_person


class Illegible(Unreadable):
    """Text that we cannot read with no doubt. The message says why."""

    def __init__(self, message: str) -> None:
        super().__init__(message, needs_person=True)


class CodeFailed(Unreadable):
    """The answer is the student's code, and it raised."""


def single(answer: Plain) -> Plain:
    """The value inside a one-item list, array, Series or DataFrame."""
    while True:
        inside = answer.get("values") if _is_table(answer) else answer
        if not isinstance(inside, list):
            return inside
        if len(inside) != 1:
            return answer
        answer = inside[0]


def members(answer: Plain) -> Plain:
    """The values of an array or a Series; anything else as it is."""
    return answer.get("values") if _is_table(answer) else answer


def _is_table(answer: Plain) -> bool:
    return isinstance(answer, dict) and answer.get("type") in ("array", "series", "frame")


def _has_text(answer: Plain) -> bool:
    inside = answer.get("values") if isinstance(answer, dict) else answer
    return any(map(_has_text, inside)) if isinstance(inside, list) else isinstance(inside, str)


def unreadable_as(
    wanted: str, answer: Plain, cause: object = "", for_person: bool = False
) -> Unreadable:
    """Says what form was wanted, what was given, and why that will not do."""
    return Unreadable(
        f"This should be {wanted}, but it is {describe(answer)}. {cause}".strip(),
        needs_person=for_person or _has_text(answer),
    )


def _start(text: str) -> str:
    return text[:60] + "…" * (len(text) > 60)


def describe(answer: Plain) -> str:
    """A student's value in a few words of plain text."""
    if isinstance(answer, str):
        return f'the text "{_start(answer)}"'
    if isinstance(values := members(answer), list):
        if len(values) == 1 and not isinstance(members(values[0]), list):
            return f"a list that holds {describe(values[0])}"
        if _has_text(values):  # which is what a person must read
            return f"the list {_start(json.dumps(values, ensure_ascii=False))}"
        sizes = {len(row) if isinstance(row := members(item), list) else None for item in values}
        if len(sizes) != 1 or None in sizes:
            return f"a list of {len(values)} values" if values else "an empty list"
        if isinstance(answer, dict) and answer["type"] == "frame":  # stored by column
            return f"a {sizes.pop()} × {len(values)} table"
        return f"a {len(values)} × {sizes.pop()} array"
    if isinstance(answer, dict):
        return f"an object of type {str(answer.get('name', answer.get('type')))[:60]}"
    return "a huge number" if isinstance(answer, int) and abs(answer) > 1e60 else repr(answer)
