import subprocess
import sys

import pytest

SWITCHING = """
from econgrader.sandbox import memory

def make_and_drop():
    [bytes(400) for _ in range(20_000)]

make_and_drop()
memory.use_one_heap()
make_and_drop()
make_and_drop()
raise SystemExit("the cause")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its sandboxes")
def test_a_parent_frees_none_of_its_first_arenas_so_its_last_words_are_its_own():
    ended = subprocess.run([sys.executable, "-c", SWITCHING], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, "the cause\n")
