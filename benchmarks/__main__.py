"""The benchmark's command line."""

import compileall
import os
import platform
import re
import sys
import sysconfig
import tempfile
import time
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks.commands import commands
from benchmarks.earlier import earlier
from benchmarks.figures import HEADER
from benchmarks.peers import NBGRADER_VERSION, SHARED_PACKAGES
from benchmarks.sizes import Sizes
from benchmarks.targets import (
    cores,
    finished,
    generate,
    peers,
    r,
    rescore,
    scale,
    scale_week,
    startup,
)
from benchmarks.timing import Failed
from benchmarks.weeks import weeks, weeks_api
from econgrader.base.parallel import usable_cores
from econgrader.sandbox import unavailable

_USUAL = finished, peers, r, earlier
_FURTHER = cores, rescore, generate, startup, scale, scale_week, commands, weeks, weeks_api
_SECTIONS = {section.__name__: section for section in (*_USUAL, *_FURTHER)}
_SIZE_OPTIONS: list[click.Parameter] = [
    click.Option(
        [f"--{size.name}"],
        type=click.IntRange(size.metadata["least"]),
        default=size.default,
        show_default=True,
        help=size.metadata["help"],
    )
    for size in fields(Sizes)
    if size.metadata
]


@click.command(params=_SIZE_OPTIONS)
@click.argument("sections", nargs=-1, type=click.Choice(list(_SECTIONS)))
@click.option("--keep", type=Path, metavar="DIR", help="Leave the courses and submissions here.")
@click.option(
    "--set",
    "sets",
    multiple=True,
    type=click.Choice(Sizes.sets),
    default=Sizes.sets,
    help="Only this set, in the sections that time both.",
)
def main(
    sections: tuple[str, ...], keep: Path | None, sets: tuple[str, ...], **numbers: int
) -> None:
    """Time econgrader, in the first four sections or those named, and print Markdown tables."""
    sizes = Sizes(**numbers, sets=sets)
    names = dict.fromkeys(sections or (section.__name__ for section in _USUAL))
    if not sections and (why := unavailable("r")):
        click.echo(f"The section r is left out. {why}")
        del names["r"]
    if keep and (taken := [keep / name for name in names if (keep / name).exists()]):
        raise click.UsageError(f"{taken[0]} exists. Remove it, or keep this run elsewhere.")
    click.echo(_machine())
    if sizes != Sizes(sets=sets):
        click.echo("\nThese are not the sizes for which the targets were set.")
    _compile_bytecode()
    with tempfile.TemporaryDirectory(prefix="econgrader-bench-") as scratch:
        # The user's own kernels and start-up files must not run under the peers.
        for variable in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
            os.environ[variable] = os.path.join(scratch, variable)
        folder = (keep or Path(scratch)).resolve()
        worked = [_print_section(name, folder / name, sizes) for name in names]
    sys.exit(not all(worked))


def _print_section(name: str, folder: Path, sizes: Sizes) -> bool:
    """Whether every command worked, whatever its speed."""
    section, worked, start = _SECTIONS[name], True, time.perf_counter()
    click.echo(f"\n## {section.__doc__}\n\n{HEADER}")
    try:
        for figure in section(folder, sizes):
            click.echo(figure.row())
            worked &= figure.value is not None
    except Failed as failure:
        click.echo(f"\n**Failed:** {failure}")
        return False
    click.echo(f"\nThis section took {time.perf_counter() - start:.0f} s.")
    return worked


def _compile_bytecode() -> None:
    """As an installer would. An editable install has none, and may be forbidden to write it."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    project = Path(__file__).parents[1]
    for folder in (project / "grader", project / "solutions", sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)


def _machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    packages = (
        f"{name} {version(name)}" for name in ("econgrader", "otter-grader", *SHARED_PACKAGES)
    )
    return (
        f"{model[1] if model else platform.machine()}, {usable_cores()} cores, "
        f"{memory:.0f} GiB, Linux {platform.release()}, load {os.getloadavg()[0]:.1f}.\n"
        f"Python {platform.python_version()}, nbgrader {NBGRADER_VERSION}, {', '.join(packages)}."
    )


if __name__ == "__main__":
    main()
