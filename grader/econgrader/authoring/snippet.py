"""What expressions, prose and plotting code have in common: a source, a place and names."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from pydantic import ValidationInfo
from pydantic_core import CoreSchema, core_schema

from econgrader.authoring.document import Placed
from econgrader.base.errors import Fault, InputError

Scope = dict[str, Any]  # an exercise's names; the shared ones are under "__builtins__"
WATCHER = "__watcher__"  # a shared function of this name is told what each snippet gives

T = TypeVar("T")


class SnippetError(InputError):
    """A snippet failed on one variant's values."""

    @property
    def is_numerical(self) -> bool:
        """Whether other values might do better, as after a division by zero."""
        usually = isinstance(self.__cause__, ArithmeticError | ValueError)
        return getattr(self.__cause__, "is_numerical", usually)


class Snippet(ABC):
    json_types: ClassVar[list[str]] = ["string", "number", "boolean"]

    def __init__(
        self, source: str, path: Path | None = None, line: int | None = None, like: str = ""
    ) -> None:
        self.source, self.path, self.line = source, path, line
        self.like = like  # the part or mistake that it was taken from, by a `like` on its line
        self.meanings: dict[str, Snippet] = {}  # what some of its names stand for

    @property
    @abstractmethod
    def written_names(self) -> frozenset[str]:
        """The names in its source that it does not define itself."""

    @cached_property
    def names(self) -> frozenset[str]:
        """The names that it needs from outside."""
        own = self.written_names.difference(self.meanings)
        return own.union(*(meaning.names for meaning in self.meanings.values()))

    @property
    def brief(self) -> str:
        return " ".join(self.source.split())[:80]

    @abstractmethod
    def __call__(self, scope: Scope) -> Any: ...

    def _watched(self, value: T, scope: Scope) -> T:
        if watcher := (shared := scope["__builtins__"]).get(WATCHER):
            watcher(self, value, shared)
        return value

    def where(self, meanings: Mapping[str, "Snippet"]) -> Self:
        """This snippet, with some of its names standing for others' values."""
        used = {name: each for name, each in meanings.items() if name in self.written_names}
        return self._with(used) if used else self

    def _with(self, meanings: dict[str, "Snippet"]) -> Self:
        snippet = type(self)(self.source, self.path, self.line, self.like)
        snippet.meanings = meanings
        return snippet

    def needing(self, name: str) -> "Snippet":
        """The snippet in which a needed name is written: this one, or one that it stands on."""
        inner = (each.needing(name) for each in self.meanings.values() if name in each.names)
        return next(inner, self)

    @abstractmethod
    def faults(self) -> list[Fault]:
        """What is wrong with it whatever the values."""

    def calls(self, name: str) -> bool:
        return bool(re.search(rf"\b{name}\s*\(", self.source))

    def fault(self, cause: str, fix: str = "", row: int = 1) -> Fault:
        """A fault on the snippet's own line `row`."""
        row = 1 if self.like else min(max(row, 1), len(self.source.splitlines()) or 1)
        return Fault(cause, fix, self.path, self.line and self.line + row - 1)

    @classmethod
    def source_of(cls, value: object) -> str:
        if isinstance(value, dict | list) or value is None:
            raise ValueError('this should be text.\nText that holds ": " belongs in a | block.')
        return str(value)

    @classmethod
    def validate(cls, value: object, info: ValidationInfo) -> Self:
        if not (isinstance(value, Placed) and info.context):
            return cls(cls.source_of(value), info.context and info.context.document.path)
        meanings, like = info.context.reused.get(value.location, ({}, ""))
        snippet = cls(cls.source_of(value), info.context.document.path, value.line, like)
        snippet = snippet.where(meanings)
        info.context.snippets.append((value.location, snippet))
        return snippet

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(cls.validate)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        return {"type": cls.json_types}
