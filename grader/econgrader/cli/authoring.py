"""Commands for choosing and writing exercises."""

import json
import sys
from collections import Counter
from pathlib import Path

import click

from econgrader.base.errors import short
from econgrader.cli.options import PATH, course_option, open_course, progress_bar
from econgrader.course.root import find_root


@click.command("list")
@click.option("--week", type=int, help="Only this week's.")
@click.option("--topic", help="Only those on this topic.")
@click.option("--search", metavar="TEXT", help="In titles, prose, topics and textbook chapters.")
@click.option("--json", "as_json", is_flag=True, help="For programs.")
@course_option
def list_exercises(
    week: int | None, topic: str | None, search: str | None, as_json: bool, folder: Path | None
) -> None:
    """List the bank's exercises and the course's own."""
    from econgrader.exercises.catalogue import listings

    every = listings(find_root(folder))
    found = [e for e in every if week in (None, e.week) and (not topic or e.is_on(topic))]
    found = [each for each in found if not search or each.mentions(search)]
    if as_json:
        fields = "id", "title", "week", "topics", "chapters"
        click.echo(json.dumps([{f: getattr(each, f) for f in fields} for each in found], indent=1))
    elif not found:
        topics = sorted({each for listing in every for each in listing.topics})
        click.echo(f"No exercise matches. The topics are: {', '.join(topics)}.")
    else:
        width = max(len(each.id) for each in found)
        click.echo(f"week  {'id':{width}}  title")
        for each in found:
            click.echo(f"{each.week or '':>4}  {each.id:{width}}  {each.title}")


@click.command()
@click.argument("names", metavar="[ID, FILE or SET]...", nargs=-1)
@click.option("--seed", default="1", help="Another seed gives another variant.")
@click.option(
    "--out", type=PATH, help="The page, or a folder for several.  [default: NAME.html, or gallery/]"
)
@course_option
def preview(names: tuple[str, ...], seed: str, out: Path | None, folder: Path | None) -> None:
    """Write an exercise or a set as a page, with its solution.

    With none named, write a gallery of all the exercises, to search and filter.
    """
    from econgrader.commands import choosing

    with progress_bar("Writing") as progress:
        pages = choosing.preview(names, find_root(folder), seed=seed, out=out, progress=progress)
    for page in pages:
        click.echo(f"Open {short(page)}")


@click.command()
@click.argument("exercise", metavar="ID")
@course_option
def copy(exercise: str, folder: Path | None) -> None:
    """Copy an exercise from the bank to the course, to edit."""
    from econgrader.commands.choosing import copy_exercise

    for path in copy_exercise(open_course(folder), exercise):
        click.echo(f"Wrote {short(path)}")
    click.echo("Your sets now use this copy. Rename it to keep the bank's as well.")


@click.command()
@click.argument("names", metavar="[ID, FILE or SET]...", nargs=-1)
@click.option("--variants", type=click.IntRange(1), default=50, show_default=True, help="Of each.")
@course_option
def check(names: tuple[str, ...], variants: int, folder: Path | None) -> None:
    """Test exercises on many variants.

    With none named, test them all.

    \b
    distinct   how many of the variants differ from each other
    redrawn    the share of draws that were rejected
    classmate  the share of the points that a classmate's answers would earn
    guess      the share that the best fixed answers would earn
    """
    from econgrader.checking import check as checking

    root = find_root(folder)
    paths = checking.named_files(names, root)
    width = max(len("exercise"), *(len(path.stem) for path in paths)) + 2
    click.echo(f"{'exercise':{width}}result  distinct  redrawn  classmate  guess")
    done = []
    for each in checking.check(paths, variants, root, _until_next_row):
        done.append(each)
        row = f"{each.id:{width}}{'FAULT' if each.faults else 'ok':6}"
        if each.variants:
            row += f"{f'{each.distinct}/{each.variants}':>10}{each.redraw_rate:9.0%}"
            row += f"{each.classmate_share:11.0%}{each.guess_share:7.0%}"
        advice = [f"Advice: {item}" for item in each.advice]
        click.echo("\n".join([row.rstrip(), *map(str, each.faults), *advice]))
    faulty = sum(bool(each.faults) for each in done)
    if len(done) > 1 and (points := sum(each.points for each in done)):
        classmate = sum(each.classmate_share * each.points for each in done) / points
        guess = sum(each.guess_share * each.points for each in done) / points
        click.echo(f"{'all, by points':{width + 25}}{classmate:11.0%}{guess:7.0%}")
    not_run = Counter(item for each in done for item in each.not_run.items())
    for (field, why), count in sorted(not_run.items()):
        click.echo(f"The {field} of {count} of {len(done)} was not checked: {why}")
    click.echo(f"{len(done) - faulty} passed, {faulty} with faults.")
    sys.exit(1 if faulty else 0)


def _until_next_row(done: int, total: int) -> None:
    """A bar would be broken up by the table, whose next row overwrites this."""
    if sys.stderr.isatty():
        click.echo(f"Checking {done / total:4.0%}\r", nl=False, err=True)


@click.command()
@click.argument("kind", type=click.Choice(["exercise", "set", "course"]), default="exercise")
def schema(kind: str) -> None:
    """Print a JSON Schema, for your editor to check files with."""
    from econgrader.course.schemas import json_schema

    click.echo(json_schema(kind))
