"""Importing and exercising libraries in the parent, so that no child pays for a first use."""

import importlib
import inspect
import io
import warnings
from collections.abc import Callable

from econgrader.sandbox.python import environment, figures
from econgrader.sandbox.python.statements import parse_cell

# Short, and like what most students write.
NOTEBOOK = [
    "import numpy as np\nfrom scipy import stats",
    "# Question 1: given values\nn = 9\nX = np.array([[2.0, 1], [1, 3]])\nd = ...",
    "a = stats.t.sf(stats.t.ppf(0.9, n), n) + stats.norm.cdf(stats.norm.ppf(0.9))\na",
    "b = stats.f.sf(stats.f.ppf(0.9, 2, n), 2, n) < stats.chi2.ppf(0.9, n)\nprint(b)",
    "c = np.linalg.inv(X.T @ X) * np.sqrt(X.mean())",
]


def _scipy() -> None:
    """SciPy spends a third of its import on rewriting its help, and does without as under -OO."""
    getdoc, inspect.getdoc = inspect.getdoc, lambda object: None
    try:
        importlib.import_module("scipy.stats")
    finally:
        inspect.getdoc = getdoc


def _pandas() -> None:
    import pandas as pd

    # A folder that the student had is made when a file in it is opened, which comes after this.
    vars(importlib.import_module("pandas.io.common"))["check_parent_directory"] = lambda path: None
    data = pd.read_csv(io.StringIO("x,y\n1,2.5\n2,3.5"))
    str(data.assign(z=data.x * data["y"]).describe())


def _statsmodels() -> None:
    import numpy as np
    import pandas as pd
    import statsmodels.api as sm
    import statsmodels.formula.api as smf

    importlib.import_module("statsmodels.stats.api")
    data = pd.DataFrame(np.random.default_rng(0).uniform(1, 2, (40, 3)), columns=["x", "y", "z"])
    with warnings.catch_warnings(action="ignore"):
        str(smf.ols("np.log(y) ~ x + I(z**2)", data).fit(cov_type="HC1").summary())
        str(sm.OLS(data.y, sm.add_constant(data[["x", "z"]])).fit().summary())
        smf.ols("y ~ x + z", data).fit().f_test("x = 0, z = 0")


def _matplotlib() -> None:
    import matplotlib.pyplot as plt

    figures.show_as_notebooks_do()
    figure, axes = plt.subplots()
    axes.scatter([0, 1], [0, 1])
    axes.plot([0, 1], label="line")
    axes.hist([0, 1])
    axes.legend()
    figures.png(figure)
    plt.close("all")


def _ipython() -> None:
    parse_cell(0, "%time x = 1")
    importlib.import_module("IPython.display")


LOADERS: dict[str, Callable[[], None]] = {
    "scipy": _scipy,
    "pandas": _pandas,
    "statsmodels": _statsmodels,
    "matplotlib": _matplotlib,
    "IPython": _ipython,
    "pools": environment.run_pools_in_a_thread,
}
