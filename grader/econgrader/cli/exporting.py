"""The command that writes other tools' formats."""

from pathlib import Path
from typing import Any

import click

from econgrader import export as formats
from econgrader.cli.options import FILE, PATH, course_option, open_course, printable, set_argument


@click.command()
@set_argument
@click.option("--to", type=click.Choice(list(formats.FORMATS)), required=True)
@click.option("--out", type=PATH, required=True, help="The file or folder to write.")
@click.option("--from", "source", type=FILE, help="The gradebook file that the LMS gave you.")
@click.option("--column", help="The item to fill in it.  [default: the one titled like the set]")
@click.option("--missing-as-zero", is_flag=True, help="Upload 0 for missing or unreadable work.")
@click.option("--include-pending", is_flag=True, help="Upload scores that await a manual mark.")
@click.option("--variants", type=click.IntRange(1), help="For practice and moodle-xml.")
@course_option
def export(name: str, folder: Path | None, **options: Any) -> None:
    """Write the marks for an LMS, or the set in another format."""
    course = open_course(folder)
    exported = formats.export(formats.Request(course, course.set_name(name), **options))
    for line in (exported.summary, *exported.notes):
        click.echo(printable(line))
