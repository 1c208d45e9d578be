"""Making the warm parent cheap to fork. Nothing here changes what a notebook computes."""

import atexit
import ctypes
import itertools
import os
import sys
import threading
from mmap import PROT_EXEC, PROT_READ, PROT_WRITE

_HUGE_PAGE = 2**21
_MADV_COLLAPSE = 25
_libc = ctypes.PyDLL(None)  # holds the interpreter's lock during calls

_kept: list[bytes] = []


def use_one_heap() -> None:
    """Has Python take its arenas from `malloc`, whose heap is in huge pages.

    Mapped one at a time, they end up between libraries. To hand one of those taken so far to
    `free` would be a crash, so a block is kept in each that has room and might become empty.
    """
    raw = (ctypes.c_void_p * 5)()
    ctypes.pythonapi.PyMem_GetAllocator(0, raw)
    context, malloc, _, _, free = raw
    ctypes.pythonapi.PyObject_SetArenaAllocator((ctypes.c_void_p * 3)(context, malloc, free))
    blocks = [bytes(400) for _ in range(8192)]  # about three arenas' worth
    _kept.extend(blocks[::512])
    atexit.register(os._exit, 1)  # after any error is told, but before Python frees everything


def fork() -> int:
    """Python's after-fork hooks dirty 200 pages. Only threads and Matplotlib's fonts need them."""
    if "matplotlib" in sys.modules or threading.active_count() > 1:
        return os.fork()
    pid: int = _libc.fork()
    if pid < 0:
        raise OSError("no process could be started")
    return pid


def start_fresh_page() -> None:
    """Has a child's heap grow into a huge page of its own, rather than copy ours piece by piece."""
    _libc.malloc(ctypes.c_size_t(_HUGE_PAGE))


def compact() -> None:
    """A fork pays for each mapping and each page. Where the kernel declines, it is just slower.

    A shared library has five mappings that differ only in protection, and two will do. That
    protection guards against running foreign code, which is what a child is for.
    """
    with open("/proc/self/maps") as file:
        mappings = [[*line.split(), ""] for line in file]
    for mapping, following in itertools.pairwise(mappings):
        start, end = (int(address, 16) for address in mapping[0].split("-"))
        access, name = mapping[1], mapping[5]
        if access == "r--p" and ".so" in name:
            before_data = following[1] == "rw-p" and following[5] == name
            protection = PROT_READ | (PROT_WRITE if before_data else PROT_EXEC)
            _libc.mprotect(ctypes.c_void_p(start), ctypes.c_size_t(end - start), protection)
        elif access == "rw-p" and name in ("", "[heap]"):
            for page in range(start + -start % _HUGE_PAGE, end - _HUGE_PAGE + 1, _HUGE_PAGE):
                _libc.madvise(ctypes.c_void_p(page), ctypes.c_size_t(_HUGE_PAGE), _MADV_COLLAPSE)
