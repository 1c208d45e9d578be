"""Brightspace: the grade export, and downloads named <user>-<folder> - <name> - <time>."""

import re
from pathlib import Path
from zoneinfo import ZoneInfo

from econgrader.base.tables import Row, Table
from econgrader.lms.system import Item, System, Upload, csv_text, local_time, points_text
from econgrader.students.student import Person

_NAMED = re.compile(
    r"(?P<user>\d+)-\d+ - (?P<name>.+?) ?- (?P<day>[^-]{3,20}\d{4}),? "
    r"(?P<hour>\d\d?)[:_]?(?P<minute>\d\d)(?P<half>\s?[AaPp]\.?[Mm]\.?)?(?: - (?P<original>.+))?"
)
_ITEM = re.compile(r"(.+) Points Grade(?: <(?:.*?MaxPoints:([\d.,]+))?.*>)?")
_END = "End-of-Line Indicator"


class Brightspace(System):
    name = "brightspace"
    gradebook = "the grades (Enter Grades > Export, with Points grade)"

    def recognises(self, table: Table) -> bool:
        return table.has(_END) and (table.has("OrgDefinedId") or table.has("Username"))

    def upload(self, name: str, timezone: ZoneInfo) -> Upload | None:
        if not (found := _NAMED.fullmatch(name)):
            return None
        clock = f"{found['hour']}:{found['minute']} {(found['half'] or '').strip()}"
        time = local_time(f"{found['day']} {clock}", timezone)
        handle, _, full_name = found["name"].rpartition(" - ")  # some sites put an id first
        keys = [{"sis_id": handle}, {"username": handle}] if handle else [{}]
        people = tuple(Person(full_name, keys=key) for key in keys)
        return Upload(self.name, found["user"], people, time, original=found["original"] or "")

    def items(self, table: Table) -> list[Item]:
        titles = map(_ITEM.fullmatch, table.header)
        return [Item(found[1], at, found[2] or "") for at, found in enumerate(titles) if found]

    def is_closed(self, table: Table, row: Row, item: Item) -> bool:
        return row[item.column].casefold() == "exempt"

    def filled(self, table: Table, item: Item, grades: list[tuple[Row, float]], out: Path) -> bytes:
        keys = [title for title in ("OrgDefinedId", "Username") if table.has(title)]
        kept = [table.column(title) for title in keys]
        rows = [[*keys, f"{item.title} Points Grade", _END]]
        rows += [[*(row[at] for at in kept), points_text(p, item), "#"] for row, p in grades]
        return csv_text(rows).encode()
