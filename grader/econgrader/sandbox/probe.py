"""A notebook of our own that tries the walls before any student's does."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from econgrader.base.errors import InputError, refusal
from econgrader.sandbox.job import Job, RunResult

# Each is harmless where it succeeds. The parent leaves `canary`, open to all, beside the
# scratch folders.
FORBIDDEN = {
    "read outside its folder": "open('../canary').close()",
    "write outside its folder": "open('../canary', 'a').close()",
    "read the grader's code": f"open({__file__!r}).close()",
    "read the course or a submission": "read_any(hidden)",
    "open a socket": "_socket.socket(_socket.AF_INET, _socket.SOCK_DGRAM).close()",
    "signal another process": "os.kill(os.getppid(), 0)",
    "start a process": "os.fork() or os._exit(0)",
}

_OPENING = """
import _socket, os
breaches = []
def read_any(paths):
    for path in paths:
        try:
            return os.close(os.open(path, os.O_RDONLY))
        except OSError:
            pass
    raise OSError
"""
_TRY = "try:\n    {code}\n    breaches.append({name!r})\nexcept OSError:\n    pass"
_SAMPLE = 20


def trial(hidden: Sequence[Path | str]) -> Job:
    files = [str(file) for path in hidden[:_SAMPLE] for file in _some_files(Path(path).absolute())]
    tries = [_TRY.format(code=code, name=name) for name, code in FORBIDDEN.items()]
    needed = "import colorsys, numpy\nworks = bool(open(numpy.__file__, 'rb').read())"
    return Job("probe", [_OPENING, f"hidden = {files!r}", *tries, needed], ["breaches", "works"])


def _some_files(path: Path) -> list[Path]:
    return [file for file in (path, *islice(path.glob("*"), _SAMPLE)) if file.is_file()]


def judge(outcome: RunResult) -> None:
    if outcome.fault:
        raise cannot_confine(outcome.fault)
    if breaches := outcome.answers.get("breaches"):
        raise cannot_confine(f"a test notebook could {', '.join(breaches)}")
    if outcome.failures or outcome.answers != {"breaches": [], "works": True}:
        causes = "".join(f" ({failure.message})" for failure in outcome.failures[:1])
        raise cannot_confine(f"a test notebook did not run{causes}")


def cannot_confine(why: str) -> InputError:
    return refusal(
        f"Students' code cannot be confined on this machine: {why}.",
        "Grade with the course's CI workflow (.github/workflows), or pass --unconfined to run "
        "the code with all your own rights.",
    )
