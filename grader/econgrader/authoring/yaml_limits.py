"""Refusing YAML that is small as text, but too large or too deep to load."""

from pathlib import Path

import yaml

from econgrader.base.errors import refusal

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 100  # the C loader crashes on deep nesting
_REPEATED_MB = 2
_VALUE_BYTES = 10  # what each value counts as, besides its text


def refuse_oversized(text: str | bytes, path: Path | str) -> None:
    """Measure the YAML with its aliases written out, without building any of it."""
    size = repeated = 0
    anchors: dict[str | None, int | None] = {}  # the size of each, once it has ended
    unfinished: list[tuple[str | None, int]] = []  # each one's anchor, and the size before it
    for event in yaml.parse(text, LOADER):
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = length = _VALUE_BYTES + len(event.value)
            size += length
        elif isinstance(event, yaml.CollectionStartEvent):
            anchors[event.anchor] = None
            unfinished.append((event.anchor, size))
            size += _VALUE_BYTES
            if len(unfinished) > _DEEPEST:
                raise refusal(f"this is nested more than {_DEEPEST} deep.", "", path, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unfinished.pop()
            anchors[anchor] = size - before
        elif isinstance(event, yaml.AliasEvent):
            if (added := anchors.get(event.anchor, 0)) is None:
                raise refusal("an alias refers to itself.", "Write the value out.", path, line)
            size, repeated = size + added, repeated + added
            if repeated > _REPEATED_MB * 2**20:
                cause = f"aliases (*name) repeat more than {_REPEATED_MB} MB by here."
                raise refusal(cause, "Use fewer aliases within aliases.", path, line)
