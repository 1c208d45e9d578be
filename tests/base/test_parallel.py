import os
import sys

import pytest

from econgrader.base.parallel import usable_cores


@pytest.mark.skipif(sys.platform != "linux", reason="needs CPU affinity")
def test_only_the_cores_that_we_may_run_on_are_counted():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        assert usable_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)
