"""seccomp: the system calls that a process may make. See seccomp(2).

Whatever is not listed fails, so there are no sockets, processes, signals to others, or calls
that a later kernel adds. Nothing here relies on a recent Landlock.
"""

import ctypes
import errno
import os
import struct
import sys

from econgrader.sandbox.confinement import syscalls
from econgrader.sandbox.confinement.kernel import prctl

_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
_GET_SECCOMP, _SET_SECCOMP, _FILTER_MODE = 21, 22, 2
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _ERRNO = 0x7FFF0000, 0x00050000
_NAMELESS = 0o20000000  # the bit that O_TMPFILE adds
_CLONE_THREAD, _CLONE_NAMESPACES = 0x10000, 0x7E020000

Code = list[tuple[int, int, int, int]]  # operation, jump if true, jump if false, operand


def available() -> bool:
    try:
        prctl(_GET_SECCOMP)
    except OSError:
        return False
    return os.uname().machine in _ARCHITECTURES and sys.maxsize > 2**32


class Filter:
    def __init__(self) -> None:
        code = program(os.uname().machine)
        self._code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *i) for i in code))
        self._header = struct.pack("HP", len(code), ctypes.addressof(self._code))

    def install(self) -> None:
        prctl(_SET_SECCOMP, _FILTER_MODE, self._header)


def program(machine: str) -> Code:
    rules: dict[int, Code] = {}
    for table, code in (
        (syscalls.ALLOWED, _verdict(_ALLOW)),
        (syscalls.IGNORED, _fail(0)),
        (syscalls.UNSUPPORTED, _fail(errno.ENOTSUP)),
    ):
        rules |= dict.fromkeys(syscalls.numbers(table, machine).values(), code)
    conditions = _conditions()
    for name, number in syscalls.numbers(syscalls.CONDITIONAL, machine).items():
        rules[number] = conditions[name]
    ranges: list[tuple[int, Code]] = []
    for number in range(max(rules) + 2):
        code = rules.get(number, _fail(errno.EPERM))
        if not ranges or ranges[-1][1] != code:
            ranges.append((number, code))
    check = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _ARCHITECTURES[machine]), *_fail(errno.EPERM)]
    return [*check, (_LOAD, 0, 0, 0), *_search(ranges)]


def _conditions() -> dict[str, Code]:
    def opening(flags: int) -> Code:
        """Before its third version, Landlock let O_TRUNC empty a file opened only to read.

        A file without a name would escape the count of scratch space.
        """
        truncating = [os.O_TRUNC | os.O_WRONLY, os.O_TRUNC | os.O_RDWR]
        return _allow_if(flags, [0, 1, 2, *truncating], mask=os.O_ACCMODE | os.O_TRUNC | _NAMELESS)

    no_new_limit = [(_LOAD, 0, 0, 36), (_IF_EQUAL, 1, 0, 0), *_fail(errno.EPERM)]
    return {
        "open": opening(1),
        "openat": opening(2),
        "clone": _allow_if(0, [_CLONE_THREAD], mask=_CLONE_THREAD | _CLONE_NAMESPACES),
        "clone3": _fail(errno.ENOSYS),  # its flags cannot be seen; the C library then uses clone
        # Copying, flags and locks. Not F_SETOWN, which would signal another process.
        "fcntl": _allow_if(1, [*range(7), 1030]),
        "ioctl": _allow_if(1, [0x5421, 0x5450, 0x5451], errno.ENOTTY),  # FIONBIO, FIO(N)CLEX
        "prlimit64": [*no_new_limit, *_allow_if(2, [0])],  # both halves of the pointer are null
        "socketpair": _allow_if(1, [1], mask=0xF),  # asyncio's: a stream reaches only its twin
    }


def _allow_if(
    argument: int, values: list[int], otherwise: int = errno.EPERM, mask: int = 0xFFFFFFFF
) -> Code:
    """Tests the argument's low 32 bits."""
    tests = [(_IF_EQUAL, len(values) - at, 0, value) for at, value in enumerate(values)]
    load = [(_LOAD, 0, 0, 16 + 8 * argument), (_AND, 0, 0, mask)]
    return [*load, *tests, *_fail(otherwise), *_verdict(_ALLOW)]


def _search(ranges: list[tuple[int, Code]]) -> Code:
    """A binary search for the range that holds the call's number."""
    if len(ranges) == 1:
        return ranges[0][1]
    middle = len(ranges) // 2
    lower = _search(ranges[:middle])
    return [(_IF_AT_LEAST, len(lower), 0, ranges[middle][0]), *lower, *_search(ranges[middle:])]


def _fail(number: int) -> Code:
    return _verdict(_ERRNO | number)


def _verdict(action: int) -> Code:
    return [(_RETURN, 0, 0, action)]
