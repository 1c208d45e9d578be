"""The unconfined child."""

import os
import sys
import threading

from econgrader.sandbox import scratch
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.language import Interpreter
from econgrader.sandbox.request import RunRequest


def main(interpreter: Interpreter) -> None:
    folder = sys.argv[1]
    request = RunRequest.decode(sys.stdin.buffer.readline())
    os.mkdir(folder, 0o700)
    os.mkdir(os.path.join(folder, "scratch"))
    os.chdir(os.path.join(folder, "scratch"))
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_leave_with_grader, args=(pipe, folder), daemon=True).start()

    interpreter.start(folder)
    interpreter.load(request.libraries)
    with open(os.path.join(folder, "journal"), "wb") as file:
        journal = JournalWriter(file.fileno(), request)
        interpreter.run(request, journal)
        journal.end()


def _leave_with_grader(pipe: int, folder: str) -> None:
    os.read(pipe, 1)  # returns when the grader has ended
    scratch.remove(folder)
    os._exit(1)
