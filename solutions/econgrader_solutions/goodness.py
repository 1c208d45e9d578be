"""Goodness of fit and model choice, on plain numbers. `k` counts slopes, not the intercept."""

import numpy as np
from numpy.typing import ArrayLike

from econgrader_solutions.core.inputs import Value, elementwise, one_of, positive, root, vector


@elementwise
def residual_df(n: Value, k: Value) -> Value:
    """n - k - 1."""
    return positive(n - k - 1, "the residual degrees of freedom, n - k - 1,")


@elementwise
def nobs_from_df(df: Value, k: Value) -> Value:
    """df + k + 1."""
    return df + k + 1


@elementwise
def rsquared_from_ssr(ssr: Value, sst: Value) -> Value:
    """1 - SSR/SST, where SSR is the residual sum of squares."""
    return 1 - ssr / positive(sst, "the total sum of squares")


@elementwise
def ssr_from_rsquared(rsquared: Value, sst: Value) -> Value:
    """(1 - R²)·SST."""
    return (1 - rsquared) * sst


@elementwise
def adjusted_rsquared(rsquared: Value, n: Value, k: Value) -> Value:
    """1 - (1 - R²)(n - 1)/(n - k - 1)."""
    return 1 - (1 - rsquared) * (n - 1) / residual_df(n, k)


@elementwise
def error_variance(ssr: Value, df: Value) -> Value:
    """s² = SSR/df."""
    return ssr / positive(df, "df")


def regression_se(ssr: Value, df: Value) -> Value:
    """s = √(SSR/df), the standard error of the regression."""
    return root(error_variance(ssr, df), "SSR")


@elementwise
def ssr_from_sigma(sigma: Value, df: Value) -> Value:
    """s²·df."""
    return sigma**2 * df


@elementwise
def information_criterion(ssr: Value, n: Value, k: Value, kind: str = "aic") -> Value:
    """ln SSR + k·p/n, with p = 2 ("aic"), 2 ln ln n ("hq") or ln n ("bic"). Smaller is better.

    On the same rows this ranks models as a fit's `aic` and `bic` do.
    """
    one_of(kind, "kind", "aic", "hq", "bic")
    residual_df(n, k)
    penalty = {"aic": 2, "hq": 2 * np.log(np.log(n)), "bic": np.log(n)}[kind]
    return np.log(positive(ssr, "SSR")) + k * penalty / n


def best_model(scores: ArrayLike, largest: bool = False) -> int:
    """The position, from 0, of the smallest score, or the largest; the first if tied."""
    values = vector(scores, "scores")
    return int(values.argmax() if largest else values.argmin())
