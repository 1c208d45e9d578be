"""Reading a file of the set by whatever path it had on the student's machine."""

import builtins
import io
import ntpath
import os
from collections.abc import Callable
from typing import Any

import numpy as np


def install(files: dict[str, str], home: str) -> None:
    names = {name.casefold(): name for name in files}
    real_open, real_stat = open, os.stat

    def exists(path: str) -> bool:
        return os.access(path, os.R_OK)

    def located(path: Any) -> Any:
        """A file is written to the scratch folder only when it is first asked for."""
        if not isinstance(path, str | os.PathLike):
            return path
        text = os.fsdecode(path)
        name = names.get(ntpath.basename(text).casefold())
        if name is None or (os.path.abspath(text).startswith(home + os.sep) and exists(text)):
            return path
        own = os.path.join(home, name)
        if not exists(own):
            with real_open(own, "w", encoding="utf-8", newline="") as file:
                file.write(files[name])
        return own

    def reading(opener: Callable[..., Any]) -> Callable[..., Any]:
        def opened(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            return opener(located(file) if "r" in mode else file, mode, *args, **kwargs)

        return opened

    def stat(path: Any, **kwargs: Any) -> os.stat_result:
        return real_stat(located(path), **kwargs)

    vars(builtins)["open"] = vars(io)["open"] = reading(real_open)
    vars(os)["stat"] = stat
    source = vars(np.lib)["_datasource"]  # behind `loadtxt` and `genfromtxt`
    source.open = reading(source.open)
