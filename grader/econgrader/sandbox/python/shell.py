"""What `get_ipython()` returns: enough of IPython's shell for what notebooks ask of it."""

import builtins
import os
import re
import runpy
import shlex
import sys
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from econgrader.sandbox.python.environment import Dummy

_TIMEIT_OPTIONS = re.compile(r"(?:-[nrp] *\d+ +|-[oqtc]+ +)*")
_PYLAB = """
import numpy, matplotlib
from pylab import *
from IPython.core.pylabtools import figsize
"""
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
        self._outputs: dict[int, Any] = {}

    def install(self) -> None:
        vars(builtins).update(get_ipython=lambda: self, Out=self._outputs)

    def remember(self, count: int, value: Any) -> None:
        """A cell's output, under the names that IPython gives it."""
        self._outputs[count] = vars(builtins)[f"_{count}"] = value
        latest = reversed(self._outputs.values())
        vars(builtins).update(zip(("_", "__", "___"), latest, strict=False))

    def __getattr__(self, name: str) -> Dummy:
        return Dummy(name)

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
        match name:
            case "time":
                return self._evaluate(line, sys._getframe(1).f_locals)
            case "timeit" if "o" in (options := _TIMEIT_OPTIONS.findall(line)[0]):
                return self._timed(line.removeprefix(options), sys._getframe(1).f_locals)
            case "reset" if not {"in", "out", "dhist", "array"} & set(line.split()):
                self._before_reset()
                for variable in [key for key in self.user_ns if not key.startswith("__")]:
                    del self.user_ns[variable]
            case "pylab":
                exec(_PYLAB, self.user_ns)
            case "pwd":
                return os.getcwd()
            case "cd":
                os.chdir(os.path.expanduser(line.strip("'\" ") or "~"))
            case "env" | "set_env" if setting := re.fullmatch(r"(\w+)[= ]+(.*)", line):
                os.environ[setting[1]] = setting[2]
            case "run" if script := _own_script(line):
                given = self.user_ns if "-i" in line.split() else None
                made = runpy.run_path(script, given, "__main__")
                self.user_ns.update(item for item in made.items() if not item[0].startswith("__"))
            case _ if name in _SHELL_MAGICS:
                self._note(f"Skipped: %{name} {line}")
        return None

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        if name in ("writefile", "file"):
            with open(shlex.split(line)[-1], "a" if "-a" in line.split() else "w") as file:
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
        if local is self.user_ns:
            return eval(code, local)
        return eval(code, self.user_ns | local)  # a comprehension would not see locals

    def _timed(self, source: str, local: dict[str, Any]) -> SimpleNamespace:
        """What `%timeit -o` returns, from a single run."""
        began = time.perf_counter()
        self._evaluate(source, dict(local))
        took = time.perf_counter() - began
        return SimpleNamespace(
            average=took, best=took, worst=took, stdev=0.0, timings=[took], loops=1, repeat=1
        )


def _own_script(line: str) -> str | None:
    """The file that `%run` names, if the notebook wrote it."""
    names = (word.strip("'\"").removesuffix(".py") + ".py" for word in line.split())
    return next(filter(os.path.isfile, names), None)
