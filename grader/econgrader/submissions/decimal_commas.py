"""Alone, 1,234 has two readings. The other numbers in a table or a sheet may show which it is."""

import re

from econgrader.base.plain import Plain

_NUMBER = re.compile(r"[-−+]?(?:\d++(?:[.,]\d++)*+|[.,]\d++)(?:[eE][-+]?\d++)?(?: ?%)?")
_BETWEEN_NUMBERS = re.compile(r"[\s;,\[\]()]*+")
_MAY_BE_THOUSANDS = re.compile(r"[-−+]?[1-9]\d{0,2}[.,]\d{3} ?%?")
_MAY_BE_A_PAIR = re.compile(r"[1-9]\d*,[1-9]\d{0,2}")  # as degrees of freedom are: 2,45


def _items(answer: Plain) -> list[Plain]:
    return (
        [each for item in answer for each in _items(item)] if isinstance(answer, list) else [answer]
    )


def _numerals(answer: Plain) -> list[str]:
    """As they are written. None from an answer that has more than numbers, such as words."""
    return [
        number
        for text in map(str, _items(answer))
        if _BETWEEN_NUMBERS.fullmatch(_NUMBER.sub("", text))
        for number in _NUMBER.findall(text)
    ]


def has_decimal_commas(answers: list[Plain]) -> bool:
    """Only a number that stands alone shows it: the comma of (2,45) may part two."""
    sure = [each for each in _numerals(answers) if not _MAY_BE_THOUSANDS.fullmatch(each)]
    alone = set(map(str, _items(answers))).intersection(sure)
    return any(each.count(",") == 1 for each in alone) and not any("." in each for each in sure)


def has_a_point(answer: Plain) -> bool:
    return any("." in each for each in _numerals(answer))


def with_points(answer: Plain) -> Plain:
    """An answer from someone who writes decimal commas. One with no doubt in it stays as typed."""
    if isinstance(answer, list):
        return list(map(with_points, answer))
    if isinstance(answer, str) and any(map(_MAY_BE_THOUSANDS.fullmatch, _numerals(answer))):
        return re.sub(r",(?=\d)", ".", answer)
    return answer


def sheet_with_points(values: dict[str, Plain]) -> dict[str, Plain]:
    """One student's numbers are few, so only those that leave no doubt are evidence."""
    sure = [each for each in values.values() if not _MAY_BE_A_PAIR.fullmatch(str(each))]
    if has_decimal_commas(sure) and not re.search(r"\.\d", str(sure)):
        return {name: with_points(value) for name, value in values.items()}
    return values
