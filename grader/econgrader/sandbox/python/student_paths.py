"""File operations as on the student's own machine: their folders, and the set's files by any path.

This is a convenience. Confinement holds whatever happens here.
"""

import builtins
import errno
import io
import ntpath
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

# Colab's folders and a Mac's. A Windows path is a relative one here.
_ELSEWHERE = re.compile(r"/(?:content|Users)(?=/|$)")
_COPIES = ".copies"  # of the set's files, for paths that exist only on the student's machine
_open, _access = open, os.access
_replaced: list[tuple[Any, str, Any]] = []

Function = Callable[..., Any]


def install(files: dict[str, bytes], home: str) -> None:
    paths = _Paths(files, home)
    for module in (builtins, io, vars(np.lib)["_datasource"]):  # the last is behind `loadtxt`
        _wrap(module, "open", paths.opening)
    _wrap(os, "stat lstat remove unlink", _redirected(paths.to_read))
    _wrap(os, "open access listdir scandir rmdir", _redirected(paths.moved))
    _wrap(os, "mkdir", _redirected(paths.to_write))
    _wrap(os, "chdir", _redirected(paths.to_enter))
    _wrap(os, "utime", _redirected(paths.existing))
    _wrap(os, "rename replace", paths.renaming)
    _wrap(os, "truncate", lambda real: _truncate)


def remove() -> None:
    while _replaced:
        setattr(*_replaced.pop())


def _wrap(module: Any, names: str, wrapper: Callable[[Function], Function]) -> None:
    for name in names.split():
        _replaced.append((module, name, real := getattr(module, name)))
        setattr(module, name, wrapper(real))


def _redirected(redirect: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def wrapper(real: Function) -> Function:
        def redirected(path: Any = ".", *args: Any, **kwargs: Any) -> Any:
            is_plain = kwargs.get("dir_fd") is None
            return real(redirect(path) if is_plain else path, *args, **kwargs)

        return redirected

    return wrapper


def _truncate(path: Any, length: int) -> None:
    """The system call for a path is denied, since an older Landlock would not guard it."""
    with open(path, "r+b", closefd=not isinstance(path, int)) as file:
        file.truncate(length)


class _Paths:
    def __init__(self, files: dict[str, bytes], home: str) -> None:
        self._files = files
        self._names = {name.casefold(): name for name in files}
        self._home = home
        self._numbers: dict[str, int] = {}

    def opening(self, real: Function) -> Function:
        def opened(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            file = self.to_read(file) if "r" in mode else self.to_write(file)
            return real(file, mode, *args, **kwargs)

        return opened

    def renaming(self, real: Function) -> Function:
        def renamed(src: Any, dst: Any, **kwargs: Any) -> None:
            src, dst = self.to_read(src), self.to_write(dst)
            try:
                real(src, dst, **kwargs)
            except OSError as error:
                if error.errno != errno.EXDEV:  # the first Landlock lets nothing change folders
                    raise
                if os.path.isdir(src):
                    shutil.copytree(src, dst)
                    shutil.rmtree(src)
                else:
                    shutil.copyfile(src, dst)
                    os.unlink(src)

        return renamed

    def moved(self, path: Any) -> Any:
        text = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
        top = _ELSEWHERE.match(text)
        if not top or _access(top[0], os.F_OK):  # this machine may be a Mac too
            return path
        return self._home + text.removeprefix("/content")  # where Colab's notebooks start

    def to_read(self, path: Any) -> Any:
        """A file of the set is written to the scratch folder only when it is first asked for."""
        path = self.moved(path)
        if not self._names or not isinstance(path, str | os.PathLike):
            return path
        text = os.fsdecode(path)
        name = self._names.get(ntpath.basename(text).casefold())
        if name is None:
            return path
        whole = os.path.abspath(text)
        if self._is_inside(whole) and _access(whole, os.R_OK):
            return path
        copy = os.path.join(self._home, name)
        if copy != whole:  # one for each path, so that a file can be copied from one to another
            number = self._numbers.setdefault(whole, len(self._numbers))
            copy = os.path.join(self._home, _COPIES, f"{number}-{name}")
        if not _access(copy, os.R_OK):
            self._make_folder(os.path.dirname(copy))
            with _open(copy, "wb") as file:
                file.write(self._files[name])
        return copy

    def to_write(self, path: Any) -> Any:
        path = self.moved(path)
        if isinstance(path, str | os.PathLike):
            self._make_folder(os.path.dirname(os.path.abspath(path)))
        return path

    def to_enter(self, path: Any) -> Any:
        path = self.moved(path)
        if isinstance(path, str | os.PathLike):
            self._make_folder(os.path.abspath(path))
        return path

    def existing(self, path: Any) -> Any:
        """Setting a date is ignored, yet `Path.touch` needs it to fail where there is no file."""
        os.stat(path)
        return self.to_read(path)

    def _make_folder(self, folder: str) -> None:
        if self._is_inside(folder) and not _access(folder, os.F_OK):
            with suppress(OSError):  # what needed the folder will give the cause
                os.makedirs(folder)

    def _is_inside(self, path: str) -> bool:
        return path.startswith(self._home + os.sep)
