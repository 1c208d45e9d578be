"""What R's error messages mean."""

import re

from econgrader.sandbox.shapes import LONGEST_MESSAGE

NOT_FOUND = re.compile(r"""object '([^']+)' not found|could not find function "([^"]+)\"""")
NO_PACKAGE = re.compile(r"(?i)Error\b.*?there is no package called ['‘]([\w.]+)['’]")
NO_RESOURCE = re.compile(
    r"(?i)Error\b.*(?:cannot open|unable to (?:open|load)|No such file|does not exist"
    r"|file\.choose\(\)|choose\.(?:files|dir)"
    r"|resolve host|download|is not an exported object|package or namespace load failed"
    r"|required by .* could not be found|not be loaded|unable to fork|cannot popen|socket)"
)
NO_MEMORY = re.compile(r"cannot allocate|memory exhausted|could not allocate memory|bad_alloc")


def describe(message: str) -> str:
    return f"Error: {' '.join(message[: 4 * LONGEST_MESSAGE].split())}"[:LONGEST_MESSAGE]
