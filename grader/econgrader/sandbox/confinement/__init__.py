"""What confines a notebook's process on Linux."""

import os
import sys


def can_confine() -> bool:
    """Whether this machine has the means. The runner still probes that they work."""
    if sys.platform != "linux":
        return False
    from econgrader.sandbox.confinement import landlock, seccomp

    return seccomp.available() and (landlock.version() > 0 or os.geteuid() == 0)
