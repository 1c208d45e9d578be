"""The unconfined child."""

import os
import sys
import threading

from econgrader.sandbox import scratch, warming
from econgrader.sandbox.python import surroundings
from econgrader.sandbox.python.execution import run_notebook


def main() -> None:
    folder, size, *libraries = sys.argv[1:]
    payload = sys.stdin.buffer.read(int(size))
    os.mkdir(folder, 0o700)
    os.mkdir(os.path.join(folder, "scratch"))
    os.chdir(os.path.join(folder, "scratch"))
    os.environ["MPLCONFIGDIR"] = os.path.join(folder, "matplotlib")
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_leave_with_grader, args=(pipe, folder), daemon=True).start()

    surroundings.install()
    warming.load(libraries)
    with open(os.path.join(folder, "journal"), "wb") as journal:
        run_notebook(payload, journal.fileno())
    os._exit(0)


def _leave_with_grader(pipe: int, folder: str) -> None:
    os.read(pipe, 1)
    scratch.remove(folder)
    os._exit(1)
