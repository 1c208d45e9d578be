"""Paths that worked on the student's machine: the set's files, and folders to save work in."""

import builtins
import io
import ntpath
import os
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

# Colab's folders and a Mac's. A Windows path is a relative one here.
_ELSEWHERE = re.compile(r"/(?:content|Users)(?=/|$)")
_PLACES = [
    (builtins, "open"),
    (io, "open"),
    (vars(np.lib)["_datasource"], "open"),  # behind `loadtxt` and `genfromtxt`
    (os, "stat"),
    (os, "mkdir"),
    (os, "chdir"),
]
_REAL = {(module, name): getattr(module, name) for module, name in _PLACES}
_open, _stat, _mkdir, _chdir = open, os.stat, os.mkdir, os.chdir


def install(files: dict[str, str], home: str) -> None:
    paths = _Paths(files, home)
    for (module, name), real in _REAL.items():
        setattr(module, name, paths.opening(real) if name == "open" else getattr(paths, name))


def remove() -> None:
    for (module, name), real in _REAL.items():
        setattr(module, name, real)


class _Paths:
    def __init__(self, files: dict[str, str], home: str) -> None:
        self._files = files
        self._names = {name.casefold(): name for name in files}
        self._home = home

    def opening(self, opener: Callable[..., Any]) -> Callable[..., Any]:
        def opened(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            file = self._to_read(file) if "r" in mode else self._to_write(file)
            return opener(file, mode, *args, **kwargs)

        return opened

    def stat(self, path: Any, **kwargs: Any) -> os.stat_result:
        return _stat(self._to_read(path), **kwargs)

    def mkdir(self, path: Any, *args: Any, **kwargs: Any) -> None:
        _mkdir(self._to_write(path), *args, **kwargs)

    def chdir(self, path: Any) -> None:
        path = self._moved(path)
        if isinstance(path, str | os.PathLike):
            self._make_folder(os.path.abspath(path))
        _chdir(path)

    def _to_read(self, path: Any) -> Any:
        """A file of the set is written to the scratch folder only when it is first asked for."""
        path = self._moved(path)
        if not self._names or not isinstance(path, str | os.PathLike):
            return path
        text = os.fsdecode(path)
        name = self._names.get(ntpath.basename(text).casefold())
        if name is None or (self._is_inside(os.path.abspath(text)) and os.access(text, os.R_OK)):
            return path
        own = os.path.join(self._home, name)
        if not os.access(own, os.R_OK):
            with _open(own, "w", encoding="utf-8", newline="") as file:
                file.write(self._files[name])
        return own

    def _to_write(self, path: Any) -> Any:
        path = self._moved(path)
        if isinstance(path, str | os.PathLike):
            self._make_folder(os.path.dirname(os.path.abspath(path)))
        return path

    def _moved(self, path: Any) -> Any:
        text = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
        top = _ELSEWHERE.match(text)
        if not top or os.access(top[0], os.F_OK):  # this machine may be a Mac too
            return path
        return self._home + text.removeprefix("/content")  # where Colab's notebooks start

    def _make_folder(self, folder: str) -> None:
        if self._is_inside(folder) and not os.access(folder, os.F_OK):
            with suppress(OSError):  # what needed the folder will give the cause
                os.makedirs(folder)

    def _is_inside(self, path: str) -> bool:
        return path.startswith(self._home + os.sep)
