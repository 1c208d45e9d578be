"""How long jobs tell their caller how far they are."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # how many are done, of how many


def silent(done: int, total: int) -> None:
    pass
