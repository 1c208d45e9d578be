"""Least squares by QR, and the fit that it gives."""

import functools
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.design import Layout
from econgrader_solutions.core.inputs import Array, EngineError, numbers, require, vector
from econgrader_solutions.goodness import adjusted_rsquared, rsquared_from_ssr
from econgrader_solutions.inference import (
    confidence_interval,
    f_from_ssr,
    f_pvalue,
    t_pvalue,
    t_statistic,
)

# A column counts as collinear when the others leave less than this share of its length.
COLLINEAR = 1e-11


@dataclass(frozen=True, eq=False)
class Fit:
    """A least-squares fit with n rows and K columns, under statsmodels' names.

    With weights w, `Q` and `root` decompose √w·X, and sums of squares are weighted.
    """

    y: Array  # (n,)
    X: Array  # (n, K)
    b: Array  # (K,), `params` without labels
    Q: Array  # (n, K), an orthonormal basis of X
    root: Array  # (K, K), with root @ root.T the inverse of X'X
    root_weights: Array  # (n,)
    names: tuple[str, ...] | None = None
    layout: Layout | None = None
    index: Any = None  # row labels, if the data had them
    consecutive: bool = True  # no row was dropped between the first and the last

    def labelled(self, values: Array) -> Any:
        """A Series or DataFrame by coefficient; the array itself if X had no names."""
        if self.names is None:
            return values
        import pandas as pd

        labels = _labels(self.names).view()
        if values.ndim == 1:
            return pd.Series(values, labels)
        return pd.DataFrame(values, labels, labels)

    def _by_row(self, values: Array) -> Any:
        if self.index is None:
            return values
        import pandas as pd

        return pd.Series(values, self.index)

    @property
    def nobs(self) -> int:
        return len(self.y)

    @property
    def df_resid(self) -> int:
        return self.nobs - len(self.b)

    @property
    def df_model(self) -> int:
        return len(self.b) - self.has_constant

    @cached_property
    def has_constant(self) -> bool:
        """Whether the columns span a constant, as a full set of dummies does."""
        ones = self.root_weights
        return bool(np.linalg.norm(ones - self.Q @ (ones @ self.Q)) < 1e-10 * np.linalg.norm(ones))

    @cached_property
    def wresid(self) -> Array:
        """√w·û; for OLS, the residuals as a plain array."""
        y = self.root_weights * self.y
        return y - self.Q @ (y @ self.Q)

    @cached_property
    def resid(self) -> Any:
        return self._by_row(self.wresid / self.root_weights)

    @cached_property
    def fittedvalues(self) -> Any:
        return self._by_row(self.X @ self.b)

    @cached_property
    def leverage(self) -> Array:
        return np.asarray((self.Q**2).sum(axis=1))

    @cached_property
    def ssr(self) -> float:
        """The residual sum of squares."""
        return float(self.wresid @ self.wresid)

    @cached_property
    def centered_tss(self) -> float:
        weights, y = self.root_weights**2, self.y - self.y[0]  # a constant y gives exactly 0
        return float(weights @ (y - weights @ y / weights.sum()) ** 2)

    @property
    def uncentered_tss(self) -> float:
        return float(np.sum((self.root_weights * self.y) ** 2))

    @property
    def tss(self) -> float:
        """The total sum of squares behind R²: uncentred if the model has no constant."""
        return self.centered_tss if self.has_constant else self.uncentered_tss

    @property
    def ess(self) -> float:
        """The explained sum of squares."""
        return self.tss - self.ssr

    @property
    def scale(self) -> float:
        """s² = SSR/(n - K)."""
        require(self.df_resid > 0, "there are too few rows to estimate the error variance")
        return self.ssr / self.df_resid

    mse_resid = scale

    @property
    def sigma(self) -> float:
        return float(self.scale**0.5)

    @property
    def rsquared(self) -> float:
        return float(rsquared_from_ssr(self.ssr, self.tss))

    @property
    def rsquared_adj(self) -> float:
        k = self.df_model
        return float(adjusted_rsquared(self.rsquared, self.df_resid + k + 1, k))

    @property
    def fvalue(self) -> float:
        require(self.df_model > 0, "a model without slopes has no overall F")
        self.require_residuals()
        return float(f_from_ssr(self.tss, self.ssr, self.df_model, self.df_resid))

    @property
    def f_pvalue(self) -> float:
        return float(f_pvalue(self.fvalue, self.df_model, self.df_resid))

    @property
    def llf(self) -> float:
        """The normal log-likelihood at σ² = SSR/n."""
        self.require_residuals()
        unweighted = -self.nobs / 2 * (np.log(2 * np.pi * self.ssr / self.nobs) + 1)
        return float(unweighted + np.log(self.root_weights).sum())

    @property
    def aic(self) -> float:
        """-2 ln L + 2K. R counts σ² too, and so gives 2 more."""
        return -2 * self.llf + 2 * len(self.b)

    @property
    def bic(self) -> float:
        """-2 ln L + K ln n."""
        return float(-2 * self.llf + np.log(self.nobs) * len(self.b))

    @cached_property
    def se(self) -> Array:
        return np.asarray(self.sigma * np.linalg.norm(self.root, axis=1))

    @cached_property
    def t(self) -> Array:
        self.require_residuals()
        return np.asarray(t_statistic(self.b, self.se))

    @cached_property
    def params(self) -> Any:
        return self.labelled(self.b)

    @cached_property
    def bse(self) -> Any:
        return self.labelled(self.se)

    @cached_property
    def tvalues(self) -> Any:
        return self.labelled(self.t)

    @cached_property
    def pvalues(self) -> Any:
        return self.labelled(t_pvalue(self.t, self.df_resid))

    @property
    def normalized_cov_params(self) -> Any:
        """(X'X)⁻¹."""
        return self.labelled(self.root @ self.root.T)

    def cov_params(self) -> Any:
        """s²(X'X)⁻¹."""
        return self.labelled(self.scale * self.root @ self.root.T)

    def conf_int(self, alpha: float = 0.05) -> Any:
        """A row [lower, upper] for each coefficient."""
        ends = confidence_interval(self.b, self.se, self.df_resid, 1 - alpha)
        if self.names is None:
            return ends
        import pandas as pd

        return pd.DataFrame(ends, list(self.names))

    def rows(self, new: Any) -> Array:
        """Rows of X for new data: columns by name, or whole rows with their constant."""
        if hasattr(new, "keys"):
            columns = {name: np.atleast_1d(new[name]) for name in new.keys()}  # noqa: SIM118
            if self.layout:
                new = self.layout.matrix(columns)
            else:
                names = self.names or ()
                require(bool(names) and set(names) <= set(columns), "give a value for each column")
                new = np.column_stack([columns[name] for name in names])
        rows = np.atleast_2d(numbers(new, "the new data"))
        size = len(self.b)
        require(rows.shape[1] == size, f"a row needs {size} values, counting any constant")
        return rows

    def predict(self, new: Any) -> Array:
        return self.rows(new) @ self.b

    def require_residuals(self) -> None:
        exact = self.ssr <= 1e-28 * self.uncentered_tss
        require(not exact, "the fit is exact: its residuals are only rounding error")


@functools.lru_cache(maxsize=256)
def _labels(names: tuple[str, ...]) -> Any:
    import pandas as pd

    return pd.Index(names)


def least_squares(
    y: Array, X: Array, names: tuple[str, ...] | None = None, weights: ArrayLike | None = None
) -> Fit:
    n, size = X.shape
    require(n >= size, f"{n} complete rows are too few for {size} coefficients")
    root_weights = np.ones(n)
    if weights is not None:
        w = vector(weights, "weights", n)
        require(w > 0, "weights must be positive")
        root_weights = np.sqrt(w)
    weighted = X * root_weights[:, None]
    lengths = np.linalg.norm(weighted, axis=0)
    Q, R = np.linalg.qr(weighted / np.where(lengths > 0, lengths, 1))
    # The diagonal finds most collinearity; the inverse finds what cancellation hides from it.
    left = np.abs(np.diag(R))
    if left.min() > COLLINEAR:
        root = np.linalg.inv(R)
        left = 1 / np.linalg.norm(root, axis=1)
    if left.min() <= COLLINEAR:
        at = int(left.argmin())
        column = names[at] if names else f"column {at + 1}"
        raise EngineError(f"the design is singular: {column} is a combination of other columns")
    root = root / lengths[:, None]
    return Fit(y, X, root @ (root_weights * y @ Q), Q, root, root_weights, names)


def independent_columns(X: Array) -> list[int]:
    """The positions of the columns that are no combination of earlier ones."""
    basis, kept = np.empty((len(X), 0)), []
    for at, column in enumerate(X.T):
        rest = column - basis @ (column @ basis)
        rest -= basis @ (rest @ basis)  # a second pass removes the rounding error of the first
        length = np.linalg.norm(rest)
        if length > 100 * COLLINEAR * np.linalg.norm(column):
            basis = np.column_stack([basis, rest / length])
            kept.append(at)
    return kept
