"""The files of learning management systems. Each has a module here, and a line below.

Only their names are loaded with the package, so that `--help` can list them at no cost.
"""

# What each takes back. Canvas's file names are the least distinctive, so it is asked last.
TAKES = {
    "moodle": ("grades", "files"),
    "blackboard": ("grades",),
    "brightspace": ("grades",),
    "gradescope": (),
    "canvas": ("grades", "files"),
}


def taking(what: str) -> list[str]:
    return sorted(name for name, taken in TAKES.items() if what in taken)
