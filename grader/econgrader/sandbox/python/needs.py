"""What the grader judges from a job's text, without running it."""

import re
from dataclasses import replace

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


def prepare(job: Job) -> tuple[Job, list[str]]:
    """The job to run, and the names of the libraries that they seem to use."""
    cells, text = job.cells, "\n".join(job.cells)
    if text.count("pandas") == 1 and len(_PD.findall(text)) == 1:
        # Every handout imports pandas. Where nothing uses it, a parent without it forks faster.
        cells = [_without_pandas(cell) for cell in cells]
        text = "\n".join(cells)
    found = {name for name, signs in _SIGNS.items() if any(sign in text for sign in signs)}
    if IPYTHON_SYNTAX.search(text):
        found.add("IPython")
    if job.calls and re.search("'type': '(frame|series)'", repr(job.calls)):
        found.add("pandas")
    return replace(job, cells=cells), [name for name in _SIGNS if name in found]


def attempted(job: Job) -> list[str]:
    """The answers that the code names, other than in a string or to set them to `...`."""
    code = "\n".join(job.cells)
    after = r"""\b(?!['"]|\s*=\s*\.\.\.)"""
    return [name for name in job.answers if re.search(rf"\b{re.escape(name)}{after}", code)]


def _without_pandas(cell: str) -> str:
    in_text = '"""' in cell or "'''" in cell
    return _PANDAS_IMPORT.sub("pass", cell) if "pandas" in cell and not in_text else cell
