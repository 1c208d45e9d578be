"""What the commands share."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from econgrader.base.progress import Progress

if TYPE_CHECKING:
    from econgrader.course.course import Course

PATH = click.Path(path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _before_or_after(context: click.Context, _: object, folder: Path | None) -> Path | None:
    return folder or context.find_root().params.get("folder")


course_option = click.option(
    "--course",
    "folder",
    type=PATH,
    metavar="DIR",
    callback=_before_or_after,
    help="The course, if you are not inside it.",
)
set_argument = click.argument("name", metavar="SET")
closed_option = click.option(
    "--closed", is_flag=True, help="No more work is taken, except under extensions."
)
reveal_option = click.option(
    "--reveal/--no-reveal",
    default=None,
    help="Show keys and worked solutions in the feedback from now on, or stop.",
)


def open_course(folder: Path | None) -> "Course":
    from econgrader.course.course import Course

    return Course(folder)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    with ExitStack() as stack:
        bars: list[Any] = []

        def advance(done: int, total: int) -> None:
            if not bars or 1000 * done // total < bars[-1].pos == 1000:  # the job's next pass
                stack.close()
                hidden = not sys.stderr.isatty()
                bar = click.progressbar(length=1000, label=label, file=sys.stderr, hidden=hidden)
                bars.append(stack.enter_context(bar))
            bars[-1].update(1000 * done // total - bars[-1].pos)

        yield advance


def say(*lines: str) -> None:
    """Print lines in which a student's text cannot move the cursor or recolour the terminal."""
    for line in lines:
        click.echo("".join(letter if letter.isprintable() else " " for letter in line))
