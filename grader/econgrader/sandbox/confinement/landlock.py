"""Landlock: the files that a process may open. See landlock(7)."""

import os
import stat
import struct
from collections.abc import Iterable

from econgrader.sandbox.confinement.kernel import call, libc

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # on every architecture

WRITE_FILE, READ_FILE, READ_DIR = 1 << 1, 1 << 2, 1 << 3
_REMOVE, _MAKE_DIR, _MAKE_FILE, _REFER, _TRUNCATE = 3 << 4, 1 << 7, 1 << 8, 1 << 13, 1 << 14
READ = READ_FILE | READ_DIR
DEVICE = READ_FILE | WRITE_FILE | _TRUNCATE
SCRATCH = READ | DEVICE | _REMOVE | _MAKE_DIR | _MAKE_FILE | _REFER


def version() -> int:
    try:
        return call(libc.syscall, _CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def ruleset(rules: Iterable[tuple[str, int]]) -> int:
    """A descriptor for `restrict`. Sockets, signals and ioctls are left to seccomp."""
    handled = (1 << {1: 13, 2: 14}.get(version(), 15)) - 1
    descriptor = call(libc.syscall, _CREATE_RULESET, struct.pack("Q", handled), 8, 0)
    for path, rights in rules:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue
        possible = handled if stat.S_ISDIR(os.fstat(target).st_mode) else handled & DEVICE
        call(
            libc.syscall, _ADD_RULE, descriptor, 1, struct.pack("=Qi", rights & possible, target), 0
        )
        os.close(target)
    return descriptor


def restrict(descriptor: int) -> None:
    call(libc.syscall, _RESTRICT_SELF, descriptor, 0)
