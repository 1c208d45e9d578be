"""Importing and exercising libraries in the parent, so that no child pays for a first use."""

import gc
import importlib
import io
import warnings
from collections.abc import Callable
from contextlib import suppress

from econgrader.sandbox.notebook import figures, surroundings
from econgrader.sandbox.notebook.statements import parse_notebook

_loaded: set[str] = set()


def start() -> None:
    """What every handout imports."""
    surroundings.install()
    load(["scipy"])


def load(libraries: list[str]) -> bool:
    """Whether any of them was new."""
    if _loaded.issuperset(libraries):
        return False
    for name in libraries:
        if name not in _loaded:
            _loaded.add(name)
            with suppress(Exception):  # the notebook that needs it will meet the same error
                _WARMERS[name]()
    gc.freeze()
    return True


def _scipy() -> None:
    import numpy as np
    from scipy import stats

    for _ in range(8):  # Python specializes code that has run a few times, which writes to it
        for family, shape in ((stats.norm, ()), (stats.t, (9,)), (stats.f, (2, 9))):
            family.sf(family.ppf(0.9, *shape), *shape) + family.cdf(1, *shape)
        np.linalg.inv(np.eye(3) @ np.eye(3)).mean()
        parse_notebook(["x = f(1)\nprint(x)"])


def _pandas() -> None:
    import pandas as pd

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
    parse_notebook(["%time x = 1"])
    importlib.import_module("IPython.display")


_WARMERS: dict[str, Callable[[], None]] = {
    "scipy": _scipy,
    "pandas": _pandas,
    "statsmodels": _statsmodels,
    "matplotlib": _matplotlib,
    "IPython": _ipython,
}
