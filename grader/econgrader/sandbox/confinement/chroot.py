"""For root without Landlock: a tree that holds only what may be read, to `chroot` into.

Another user id alone would leave readable whatever is open to all, and /tmp writable. Files
are hard links where possible, and no permission outside the tree changes.
"""

import os
import shutil
import stat
from contextlib import suppress

from econgrader.sandbox.confinement.paths import DEVICES, Readable


def build(root: str, readable: Readable) -> None:
    mask = os.umask(0o066)  # folders on the way can be passed through, not listed
    # Of the system's gigabytes, only shared libraries that lie beside those already in use.
    with open("/proc/self/maps") as maps:
        in_use = {os.path.dirname(line.split(None, 5)[-1]) for line in maps if ".so" in line}
    beside = [
        entry.path for folder in in_use if os.path.isdir(folder) for entry in os.scandir(folder)
    ]
    allowed = tuple(path + "/" for path in readable.system)
    libraries = [path for path in beside if ".so" in path and (path + "/").startswith(allowed)]
    data = [path for path in readable.system if path.startswith(("/etc/", "/usr/share/"))]
    for path in dict.fromkeys([*readable.language, *filter(os.path.isfile, libraries), *data]):
        os.makedirs(root + os.path.dirname(path), exist_ok=True)
        _mirror(os.path.realpath(path), root + path)
    for path in readable.listed:
        os.makedirs(root + path, exist_ok=True)
        os.chmod(root + path, 0o755)
    for path in ("/lib", "/lib64"):
        if os.path.islink(path) and not os.path.lexists(root + path):
            os.symlink(os.readlink(path), root + path)
    os.makedirs(root + "/dev")
    for device in DEVICES:
        with suppress(OSError):  # few notebooks open one
            os.mknod(root + device, stat.S_IFCHR, os.stat(device).st_rdev)
            os.chmod(root + device, 0o666)
    os.umask(mask)


def _mirror(source: str, target: str) -> None:
    try:
        mode = os.lstat(source).st_mode
        if stat.S_ISDIR(mode):
            os.makedirs(target, exist_ok=True)
            os.chmod(target, 0o755)
            for name in os.listdir(source):
                if name not in ("tests", "test", "site-packages"):
                    _mirror(f"{source}/{name}", f"{target}/{name}")
        elif stat.S_ISLNK(mode):
            os.symlink(os.readlink(source), target)
        elif stat.S_ISREG(mode) and not os.path.lexists(target):
            _place(source, target, mode)
    except (FileExistsError, FileNotFoundError):
        pass


def _place(source: str, target: str, mode: int) -> None:
    if mode & (stat.S_IROTH | stat.S_IWOTH) == stat.S_IROTH:
        with suppress(OSError):
            return os.link(source, target)
    shutil.copy2(source, target)  # with its date, or Python would ignore the compiled copy
    os.chmod(target, 0o644)
