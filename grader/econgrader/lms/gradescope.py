"""Gradescope: an export's submission_metadata.yml, and an autograder's submission_metadata.json."""

import json
from typing import Any
from zoneinfo import ZoneInfo

from econgrader.base.errors import refusal
from econgrader.base.tables import Table
from econgrader.lms.system import System, Upload, local_time
from econgrader.students.student import Person

_DEEPEST = 100


class Gradescope(System):
    name = "gradescope"

    def recognises(self, table: Table) -> bool:
        return table.has("SID", "Email")

    def is_index(self, name: str, start: bytes) -> bool:
        return name in ("submission_metadata.yml", "submission_metadata.json")

    def index(self, data: bytes, source: str, timezone: ZoneInfo) -> dict[str, Upload]:
        import yaml

        try:
            if source.endswith(".json"):
                record = json.loads(data)
                upload = self._upload("submission", record["users"], record["created_at"])
                return {"": upload, "submission": upload}
            loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            depth = 0
            for event in yaml.parse(data, loader):  # the C loader crashes on deep nesting
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > _DEEPEST:
                    raise RecursionError
            records = yaml.load(data, loader)
            return {
                key: self._upload(key, record[":submitters"], record[":created_at"])
                for key, record in records.items()
            }
        except (yaml.YAMLError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            cause = "is not metadata as Gradescope writes it."
            raise refusal(cause, "Export the submissions again.", source) from None

    def _upload(self, key: str, users: list[dict[str, Any]] | None, created: str) -> Upload:
        time = local_time(created, ZoneInfo("UTC"))
        people = tuple(map(_person, users or ()))
        return Upload(self.name, key, people, time, is_group=True)


def _person(user: dict[str, Any]) -> Person:
    facts = {
        key.lstrip(":"): str(value) for key, value in user.items() if isinstance(value, str | int)
    }
    facts = {key: value.encode(errors="replace").decode() for key, value in facts.items()}
    keys = {"sis_id": facts["sid"]} if facts.get("sid") else {}
    return Person(facts.get("name", ""), facts.get("email", ""), keys)
