"""Which libraries the parent should have ready for a job, judged by the job's text."""

import re

from econgrader.sandbox.job import Job

# A line that only IPython can read: a magic, a shell line, a call for help or a pasted prompt.
IPYTHON_SYNTAX = re.compile(r"^[ \t]*(?:[%!?]|>>>|In \[)|=[ \t]*[%!]|^ *[^#\s]+\? *$", re.MULTILINE)

_SIGNS = {
    "scipy": ("scipy",),
    "pandas": ("pandas", "statsmodels", "seaborn"),
    "statsmodels": ("statsmodels",),
    "matplotlib": ("matplotlib", "seaborn", "pylab", ".plot", ".hist(", ".boxplot(", "graphics"),
    "IPython": ("IPython",),
    "pools": ("multiprocessing", "ProcessPool"),
}
_PANDAS_IMPORT = re.compile(r"^import pandas as pd$", re.MULTILINE)
_PD = re.compile(r"pd\b")


def prepare(job: Job) -> tuple[list[str], list[str]]:
    """The cells to run, and the names of the libraries that they seem to use."""
    cells, text = job.cells, "\n".join(job.cells)
    if text.count("pandas") == 1 and len(_PD.findall(text)) == 1:
        # Every handout imports pandas. Where nothing uses it, a parent without it forks faster.
        cells = [_without_pandas(cell) for cell in cells]
        text = "\n".join(cells)
    found = {name for name, signs in _SIGNS.items() if any(sign in text for sign in signs)}
    if any(_has_magic(cell) for cell in cells):
        found.add("IPython")
    if job.calls and re.search("'type': '(frame|series)'", repr(job.calls)):
        found.add("pandas")
    return cells, [name for name in _SIGNS if name in found]


def _without_pandas(cell: str) -> str:
    in_text = '"""' in cell or "'''" in cell
    return _PANDAS_IMPORT.sub("pass", cell) if "pandas" in cell and not in_text else cell


def _has_magic(cell: str) -> bool:
    return ("%" in cell or "!" in cell or "?" in cell) and bool(IPYTHON_SYNTAX.search(cell))
