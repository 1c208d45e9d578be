"""Steps: the pieces of work that are timed one by one, and left out once stopped."""

from typing import Any

from econgrader.sandbox.python.writer import Place, Writer


class Steps:
    def __init__(
        self, writer: Writer, limits: dict[str, Any], stopped: dict[str, tuple[str, str]]
    ) -> None:
        self.writer = writer
        self.limits = limits
        self._stopped = stopped

    def begin(self, name: str, place: Place) -> tuple[str, str] | None:
        """The kind of failure and its message, if an earlier attempt was stopped in this step."""
        name = ascii(name)[1:-1]
        if name not in self._stopped:
            self.writer.send("step", name, place)
        return self._stopped.get(name)
