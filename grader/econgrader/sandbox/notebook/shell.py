"""What `get_ipython()` returns: enough of IPython's shell for what notebooks ask of it."""

import builtins
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from econgrader.sandbox.notebook.surroundings import Inert

_SHELL_MAGICS = ("pip", "conda", "mamba", "uv", "run", "sx", "system", "bash", "sh", "script", "R")


class Shell:
    def __init__(
        self,
        variables: dict[str, Any],
        note: Callable[[str], None],
        before_reset: Callable[[], None],
    ) -> None:
        self.user_ns = variables
        self._note = note
        self._before_reset = before_reset

    def install(self) -> None:
        vars(builtins)["get_ipython"] = lambda: self

    def __getattr__(self, name: str) -> Inert:
        return Inert(name)

    def system(self, command: str) -> None:
        self._note(f"Skipped: !{command}")

    def getoutput(self, command: str) -> list[str]:
        self.system(command)
        return []

    def magic(self, line: str) -> Any:
        name, _, rest = line.lstrip("%").partition(" ")
        return self.run_line_magic(name, rest)

    def run_line_magic(self, name: str, line: str) -> Any:
        """Magics not named here only affect what is shown."""
        if name == "time":
            return self._evaluate(line, sys._getframe(1).f_locals)
        if name == "reset" and not {"in", "out", "dhist", "array"} & set(line.split()):
            self._before_reset()
            for variable in [key for key in self.user_ns if not key.startswith("__")]:
                del self.user_ns[variable]
        elif name == "pylab":
            exec("import numpy, matplotlib\nfrom pylab import *", self.user_ns)
        elif name in _SHELL_MAGICS:
            self._note(f"Skipped: %{name} {line}")
        return None

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        if name in ("writefile", "file"):
            with open(line.split()[-1], "a" if "-a" in line.split() else "w") as file:
                file.write(body)
        elif name in ("time", "capture"):  # at the top level these are already unwrapped
            exec(body, self.user_ns)
        elif name not in ("html", "HTML", "markdown", "latex"):
            self._note(f"Skipped: the cell under %%{name}")

    def captured(self) -> SimpleNamespace:
        return SimpleNamespace(stdout="", stderr="", outputs=[], show=lambda: None)

    def _evaluate(self, source: str, local: dict[str, Any]) -> Any:
        try:
            code = compile(source, "<timed>", "eval")
        except SyntaxError:
            code = compile(source, "<timed>", "exec")
        return eval(code, self.user_ns, local)
