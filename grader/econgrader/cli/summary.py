"""What `grade` says in the terminal."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median

import click

from econgrader.base.errors import short
from econgrader.cli.options import printable
from econgrader.commands.grade import Graded, Move
from econgrader.exercises.catalogue import BANK
from econgrader.outputs.pages.items import items_of
from econgrader.text.templates import counted, points

_MOST_NAMED = 10


def print_summary(graded: Graded, dry_run: bool = False) -> None:
    for line in (*_scores(graded), *_changes(graded, dry_run), *_attention(graded)):
        click.echo(printable(line))
    click.echo("Dry run: nothing was written." if dry_run else f"Results: {short(graded.folder)}")


def _scores(graded: Graded) -> Iterator[str]:
    captured, results = graded.captured, graded.results
    source = f" from {', '.join(sorted(captured.systems)).title()}" if captured.systems else ""
    unchanged = f" ({captured.unchanged} unchanged, not run again)" if captured.unchanged else ""
    statuses = Counter(result.status for result in results).most_common()
    yield f"Ran {counted(captured.ran, 'notebook')}{source}{unchanged}."
    yield f"{graded.name}: {', '.join(f'{count} {status}' for status, count in statuses)}."
    if scores := [result.score for result in results if result.score is not None]:
        most = points(max(result.max_score for result in results))
        yield f"Mean {points(fmean(scores))}, median {points(median(scores))}, out of {most}."


def _changes(graded: Graded, dry_run: bool) -> Iterator[str]:
    captured = graded.captured
    if resubmitted := [r for r in graded.results if r.student.id in captured.resubmitted]:
        yield f"{counted(len(resubmitted), 'student')} handed in again:"
        for result in resubmitted:
            is_newer = result.digest in captured.resubmitted[result.student.id]
            fate = "replaces the earlier file" if is_newer else "still counts, not the newer file"
            yield f"  {result.student.id}: {result.source} {fate}"
    if graded.moves:
        yield f"{counted(len(graded.moves), 'score')} {'would move' if dry_run else 'moved'}:"
        yield from map(_move, graded.moves)
        if len(graded.moves) > _MOST_NAMED:
            changes = [move.after[0] - move.before[0] for move in graded.moves]
            up, down = sum(each > 0 for each in changes), sum(each < 0 for each in changes)
            yield f"In all, {up} up and {down} down."
    elif graded.is_compared and not captured.changed:
        yield "No score would move." if dry_run else "No score moved."
    elif dry_run:
        yield "There is no earlier grades.csv here to compare with."
    for path in graded.edited:
        what = f"The bank's {path.stem}" if path.is_relative_to(BANK) else short(path)
        yield f"{what} differs from the issued copy, which was used. --update-key adopts it."


def _move(move: Move) -> str:
    before, after = ("/".join(map(points, side)) for side in (move.before, move.after))
    student, change = move.result.student, round(move.after[0] - move.before[0], 2)
    return f"  {student.id} {student.name}: {before} -> {after} ({change + 0.0:+g})"


def _attention(graded: Graded) -> Iterator[str]:
    for item in items_of(graded.results):
        if item.doubt:
            yield f"Check the key of {item.exercise}: {item.part}. {item.doubt}"
    failed = [result for result in graded.results if result.status in ("unreadable", "fault")]
    lines = [f"{r.student.id} is {r.status}: {r.source}: {r.cause}" for r in failed]
    lines += [f"Unmatched: {flag.detail}" for flag in graded.flags if flag.kind == "unmatched-file"]
    yield from lines[:_MOST_NAMED]
    if len(lines) > _MOST_NAMED:
        yield f"And {len(lines) - _MOST_NAMED} more, in report.html."
    if pending := sum(result.pending for result in graded.results):
        yield f"{counted(pending, 'answer')} to mark by hand: econgrader review {graded.name}"
    if kinds := Counter(flag.kind for flag in graded.flags).most_common():
        yield f"Flags: {', '.join(f'{count} {kind}' for kind, count in kinds)}."
