"""What a confined notebook may read: its language and libraries, less what is hidden.

Landlock can only allow, so a folder that holds something hidden is allowed entry by entry.
"""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from econgrader.sandbox.launch import PACKAGE

DEVICES = ("/dev/null", "/dev/zero", "/dev/urandom")
_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
_DATA = ("/etc/ld.so.cache", "/usr/share/zoneinfo")


@dataclass(frozen=True)
class Readable:
    language: list[str]  # with all below them
    system: list[str]  # likewise
    listed: list[str]  # folders that can only be listed


def readable(language_folders: list[str], hidden: Iterable[Path | str]) -> Readable:
    installed = _resolved(language_folders)
    system = _resolved([*_SYSTEM, *_DATA, os.path.join(sys.base_prefix, "lib")])
    secret = _resolved([*hidden, *_ours(installed, system)])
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

    return Readable(
        # The language itself may lie inside the course, so a root is not held to `is_secret`.
        language=[path for root in sorted(installed) for path in allowed(root)],
        system=[path for root in sorted(system) for path in allowed(root)],
        listed=sorted(installed & above),
    )


def _ours(installed: set[str], system: set[str]) -> Iterator[Path | str]:
    """This installation, its checkout if it has one, and any other Python's copy."""
    yield PACKAGE
    if (PACKAGE.parents[1] / "pyproject.toml").exists():
        yield PACKAGE.parents[1]
    if engine := find_spec("econgrader_solutions"):
        yield from engine.submodule_search_locations or ()
    for folder in installed | system:
        for pattern in ("", "*-packages/", "python*/*-packages/"):
            yield from glob.glob(f"{glob.escape(folder)}/{pattern}*econgrader*")


def _resolved(paths: Iterable[Path | str]) -> set[str]:
    return {os.path.realpath(path) for path in paths if os.path.exists(path)}
