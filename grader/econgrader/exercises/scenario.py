"""Scenarios: records of prose and facts that a variant draws."""

from collections.abc import Iterator, Mapping
from typing import Any

from econgrader.authoring.document import Location
from econgrader.authoring.prose import SHOWN, Prose
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain


class Scenario(Mapping[str, Any]):
    """Its fields are attributes too, and their text is filled in from the variant.

    A release stores where a scenario is, not what it says, so that a wrong answer in one can
    be corrected like any other key.
    """

    def __init__(self, fields: dict[str, Any], location: Location, scope: Scope) -> None:
        self._fields, self._location, self._scope = fields, location, scope

    def __getattribute__(self, name: str) -> Any:
        # Before the methods, so that a field may be called "values" or "items".
        if not name.startswith("_") and name in self._fields:
            return self[name]
        return super().__getattribute__(name)

    def __getitem__(self, name: str) -> Any:
        return bound(self._fields[name], self._scope, (*self._location, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return f"<scenario with {', '.join(self._fields)}>"


def bound(data: Any, scope: Scope, location: Location = ()) -> Any:
    """Scenario data as one variant sees it."""
    if isinstance(data, Prose):
        return data(scope | {SHOWN: None})
    if isinstance(data, list):
        return [bound(item, scope, (*location, index)) for index, item in enumerate(data)]
    return Scenario(data, location, scope) if isinstance(data, dict) else data


def reference(value: object) -> Plain:
    if not isinstance(value, Scenario):
        raise TypeError(f"a {type(value).__name__} is not plain data")
    return {"type": "scenario", "place": list(value._location)}


def referent(stored: Mapping[str, Any], scenarios: Any, scope: Scope) -> Any:
    for step in stored["place"]:
        scenarios = scenarios[step]
    return bound(scenarios, scope, tuple(stored["place"]))
