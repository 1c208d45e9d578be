"""What a confined notebook may read: Python, its libraries and the system's, less what is hidden.

Landlock can only allow, so a folder that holds something hidden is allowed entry by entry.
"""

import glob
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from econgrader.sandbox.launch import PACKAGE, library_folders

_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_DATA = ("/etc/ld.so.cache", "/usr/share/zoneinfo")


def readable(hidden: Iterable[Path | str]) -> dict[str, list[str]]:
    """`python` and `system` are readable with all below them; `listed` can only be listed."""
    standard = sysconfig.get_path("stdlib")
    imports = _resolved([standard, *library_folders()])
    system = _resolved([*_SYSTEM, *_DATA, os.path.join(sys.base_prefix, "lib")])
    secret = _resolved([*hidden, *_ours(imports, system)])
    above = {str(folder) for path in secret for folder in Path(path).parents}

    def is_secret(path: str) -> bool:
        return path in secret or any(str(folder) in secret for folder in Path(path).parents)

    def allowed(path: str) -> Iterator[str]:
        if path in above:
            for entry in os.scandir(path):
                if not entry.is_symlink():
                    yield from allowed(entry.path)
                elif (real := os.path.realpath(entry)) not in above and not is_secret(real):
                    yield entry.path
        elif path not in secret:
            yield path

    return {
        # Python itself may lie inside the course, so a root is not held to `is_secret`.
        "python": [path for root in sorted(imports) for path in allowed(root)],
        "system": [path for root in sorted(system) for path in allowed(root)],
        "listed": sorted(imports & above),
    }


def _ours(imports: set[str], system: set[str]) -> Iterator[Path | str]:
    """This installation, its checkout if it has one, and any other Python's copy."""
    yield PACKAGE
    if (PACKAGE.parents[1] / "pyproject.toml").exists():
        yield PACKAGE.parents[1]
    if engine := find_spec("econgrader_solutions"):
        yield from engine.submodule_search_locations or ()
    for folder in imports | system:
        for pattern in ("", "*-packages/", "python*/*-packages/"):
            yield from glob.glob(f"{glob.escape(folder)}/{pattern}*econgrader*")


def _resolved(paths: Iterable[Path | str]) -> set[str]:
    return {os.path.realpath(path) for path in paths if os.path.exists(path)}
