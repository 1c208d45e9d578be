"""Python's `Interpreter`."""

import os
from contextlib import suppress

from econgrader.sandbox.job import Job
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.language import Interpreter
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.python import environment, warming
from econgrader.sandbox.python.execution import Execution
from econgrader.sandbox.request import RunRequest


class PythonInterpreter(Interpreter):
    def __init__(self) -> None:
        self._loaded: set[str] = set()

    def start(self, folder: str) -> None:
        os.environ.update(MPLBACKEND="agg", MPL_IGNORE_SYSTEM_FONTS="1", JOBLIB_MULTIPROCESSING="0")
        os.environ["MPLCONFIGDIR"] = os.path.join(folder, "matplotlib")
        environment.install()
        self.load(["scipy"])  # every handout imports it

    def load(self, libraries: list[str]) -> bool:
        new = [name for name in libraries if name not in self._loaded]
        self._loaded.update(new)
        for name in new:
            with suppress(Exception):  # the notebook that needs it will meet the same error
                warming.LOADERS[name]()
        return bool(new)

    def warm_up(self, limits: Limits) -> None:
        """Python rewrites code during its first runs, and in a child each rewrite copies a page."""
        line = RunRequest(Job("", warming.NOTEBOOK, ["a", "b", "c", "d"]), limits, [], 0).encode()
        with open(os.devnull, "wb") as null:
            for _ in range(10):
                request = RunRequest.decode(line)
                self.run(request, JournalWriter(null.fileno(), request))
                environment.leave()

    def run(self, request: RunRequest, journal: JournalWriter) -> None:
        Execution(request, journal).run()


interpreter = PythonInterpreter()
