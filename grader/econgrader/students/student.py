"""A student on the roster, and a person in an outside file who may be one."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    email: str = ""
    keys: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Person:
    """Someone as an outside file describes them. Any field may be empty."""

    name: str = ""
    email: str = ""
    keys: dict[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        handle = self.email or next(iter(self.keys.values()), "")
        return f"{self.name} ({handle})" if self.name and handle else self.name or handle
