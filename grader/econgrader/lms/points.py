"""Reading a gradebook's maximum, and writing points the way that the gradebook does."""

import re
from dataclasses import dataclass
from decimal import Decimal

from econgrader.base.errors import refusal
from econgrader.base.tables import Table
from econgrader.lms.system import GradebookColumn, System

# By decimal mark: a number, whose thousands may be grouped by the other mark or by spaces.
_NUMBER = {
    mark: re.compile(rf"(?P<whole>\d+|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)(?:[{mark}](\d+))?")
    for mark, group in (".,", ",.")
}


@dataclass(frozen=True)
class Scale:
    maximum: Decimal
    decimal_mark: str

    def points(self, share: float) -> str:
        """Two decimals, or as many as full marks need."""
        decimals = max(2, len(f"{self.maximum:f}".partition(".")[2].rstrip("0")))
        return f"{share * float(self.maximum):.{decimals}f}".replace(".", self.decimal_mark)


def read_scale(system: System, table: Table, column: GradebookColumn) -> Scale:
    name = f'"{column.title}"' if column.title else "the assignment"
    readings = _readings(column.maximum, system)
    if not any(readings.values()):
        cause = f'{name} has no maximum in points (found "{column.maximum}").'
        fix = f"Have {system.name.title()} grade and show it in points, then download it again."
        raise refusal(cause, fix, table.path)
    mark = next(iter(readings)) if len(readings) == 1 else _decimal_mark(system, table)
    if mark is None and len(values := sorted(set(readings.values()))) > 1:
        small, large = values
        cause = (
            f'the maximum of {name}, "{column.maximum}", could be {small.normalize():f} or {large}.'
        )
        fix = f"In this file, write it as {column.maximum}0 or as {large}."
        raise refusal(cause, fix, table.path)
    return Scale(readings[mark or "."], mark or ".")


def _readings(text: str, system: System) -> dict[str, Decimal]:
    """What a number is under each decimal mark that fits it."""
    return {
        mark: Decimal(re.sub(r"\D", "", found["whole"]) + "." + (found[2] or ""))
        for mark, number in _NUMBER.items()
        if (found := number.fullmatch(text))
        and (system.groups_thousands or found["whole"].isdigit())
    }


def _decimal_mark(system: System, table: Table) -> str | None:
    """The one that the gradebook's other numbers show, if they agree."""
    columns = system.columns(table)
    numbers = {column.maximum for column in columns}
    numbers |= {row[column.position] for row in table.rows for column in columns}
    fitting = [_readings(number, system) for number in numbers]
    if marks := {mark for readings in fitting if len(readings) == 1 for mark in readings}:
        return marks.pop() if len(marks) == 1 else None
    # Semicolons, or a comma within a number, may be the signs of a decimal comma.
    return None if table.delimiter == ";" or any("," in each for each in numbers) else "."
