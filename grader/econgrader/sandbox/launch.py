"""Starting a Python that knows nothing of the grader's environment."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

_KEPT = ("LD_LIBRARY_PATH", "SYSTEMROOT")  # without these, some Pythons do not start
_SETTINGS = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TZ": "UTC",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
    # One arena, or each thread reserves 64 MB of the memory limit. The rest saves page faults.
    "GLIBC_TUNABLES": "glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=8388608"
    ":glibc.malloc.trim_threshold=33554432:glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216",
}

# Our package is loaded and then forgotten, so that a notebook cannot import it.
_BOOT = """
import sys
sys.path += [{source!r}, *{libraries!r}]
from econgrader.sandbox.{module} import main
sys.path.remove({source!r})
ours = [sys.modules.pop(name) for name in list(sys.modules) if name.startswith("econgrader")]
main()
"""


def command(module: str, *arguments: object) -> list[str]:
    """Runs `main` in one of this package's modules."""
    boot = _BOOT.format(source=str(PACKAGE.parent), libraries=library_folders(), module=module)
    # On Windows a virtual environment's Python only starts another, whose time we could not see.
    python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
    return [python, "-S", "-P", "-c", boot, *map(str, arguments)]


def environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _KEPT if name in os.environ} | _SETTINGS


def library_folders() -> list[str]:
    """Where installed packages are. Editable ones, such as ours, live elsewhere."""
    folders = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    if (numpy := find_spec("numpy")) and numpy.origin:
        folders.append(str(Path(numpy.origin).parents[1]))
    return list(dict.fromkeys(os.path.realpath(path) for path in folders if os.path.isdir(path)))
