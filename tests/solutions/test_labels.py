"""Values are never paired against their pandas labels."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

import econgrader_solutions as e
from econgrader.base.errors import InputError
from econgrader_solutions.core.labels import by_position
from support import Classroom, variant_from

rng = np.random.default_rng(0)
DATA = pd.DataFrame(rng.uniform(1, 2, (30, 4)), rng.permutation(30), ["y", "x", "z", "w"])
FIT = e.ols("y ~ x + z", DATA)
NAMES = vars(e) | dict(DATA.items()) | {"data": DATA, "fit": FIT, "pd": pd, "np": np}
NAMES |= {"b": FIT.params, "V": FIT.cov_params(), "a": pd.Series([1.0, 2, 4], FIT.params.index)}

# Each holds `moved(...)` around the argument whose labels are disturbed.
OBSERVATIONS = [
    "ols(moved(y), data[['x', 'z']]).b",
    "ols(y, moved(x)).b",
    "ols(moved(y), add_constant(x, z)).b",
    "add_constant(x, moved(z))",
    "ols('y ~ x', {'y': y, 'x': moved(x)}).b",
    "ols('y ~ Q(\"a b\")', {'y': y, 'a b': moved(x)}).b",
    "wls('y ~ x', data, moved(w)).b",
    "wls('y ~ x.shift(1)', {'y': y, 'x': x}, moved(w)).b",
    "wls(y, x.to_numpy(), moved(w)).b",
    "fit.predict({'x': x, 'z': moved(z)})",
    "breusch_pagan(fit, moved(w)).statistic",
    "breusch_pagan(ols(y, add_constant(x)), moved(w)).statistic",
    "breusch_pagan(ols('y ~ x.shift(1)', data), moved(w.iloc[1:])).statistic",
    "breusch_pagan(ar_fit(y, 2), moved(w.iloc[2:])).statistic",
    "breusch_pagan(trend_fit(y), moved(w)).statistic",
    "breusch_pagan(cochrane_orcutt(fit), moved(w.iloc[1:])).statistic",
    "breusch_pagan(factor_model(y, {'x': x}), moved(w)).statistic",
    "factor_model(moved(y), data[['x']]).b",
    "factor_model(y, {'x': x}, moved(w)).b",
    "event_study(y, x, moved(w), {'EVT': [1, 1.5]}).b",
    "ardl_path(y, moved(x), [0.5], [1])",
    "sum_of_products(x, moved(y))",
    "sample_covariance(x, moved(y))",
    "sample_correlation(x, moved(y))",
    "replicated_slopes(moved(x), data[['y', 'z']].T)",
    "replicated_slopes(moved(data), data**2)",
    "interval_around(y, moved(w), 2)",
    "confidence_interval(y, moved(w), 10)",
    "t_statistic(y, moved(w), x.tolist())",
]
ENTRIES = [
    "dot_product(a, moved(b))",
    "fitted_values(V, moved(b))",
    "solve_normal_equations(V, moved(b))",
    "standard_errors(moved(V))",
    "transformed_covariance(moved(a), V)",
    "contrast_variance(moved(a), V)",
    "inverse_quadratic_form(moved(a), V)",
    "sandwich_covariance(V, moved(moved(V).T))",
    "restriction_gap(b, moved(a))",
    "restriction_gap(b, V, moved(a))",
    "wald_statistic(moved(b), V, [0, 1, 0])",
    "restriction_matrix(fit, [moved(a)])",
    "restriction_matrix(fit, moved(V).T)",
    "t_test(fit, moved(a)).statistic",
    "t_test(fit, 'x', cov=moved(moved(V).T)).statistic",
    "f_test(fit, ['x', 'z'], cov=moved(moved(V).T)).statistic",
    "f_test(fit, ['x', 'z'], moved(a[['x', 'z']])).statistic",
    "restricted_ssr(fit, ['x', 'z'], moved(a[['x', 'z']]))",
    "long_run_test(fit, 'x', 'z', moved(moved(V).T)).se",
    "discrete_mean(b, moved(a / 7))",
    "cumulative_abnormal_return(b, moved(a))",
    "ar_variance(a / 10, moved(a / 10), 1)",
]


def run(call, moved):
    return eval(call, NAMES | {"moved": moved})


@pytest.mark.parametrize("call", OBSERVATIONS + ENTRIES)
def test_labels_in_another_order_are_refused_and_agreeing_ones_change_nothing(call):
    with pytest.raises(e.EngineError, match="have different"):
        run(call, lambda values: values.iloc[::-1])

    assert_allclose(run(call, lambda v: v), run(call, lambda v: np.asarray(v)), 1e-12)


@pytest.mark.parametrize("call", OBSERVATIONS)
def test_other_rows_of_the_same_number_are_refused(call):
    with pytest.raises(e.EngineError, match="different row labels"):
        run(call, lambda values: values.rename(index={values.index[3]: 99}))


def test_coefficients_under_other_names_are_paired_by_position():
    assert_allclose(
        e.fitted_values(sm.add_constant(DATA[["x", "z"]]), FIT.params), FIT.fittedvalues
    )


def test_arithmetic_matches_series_by_label():
    assert_allclose(e.t_statistic(FIT.params, FIT.bse[::-1])[list(FIT.names)], FIT.t)


def test_a_column_that_the_formula_does_not_use_may_have_any_labels():
    assert_allclose(e.ols("y ~ x + z", dict(DATA.items()) | {"w": DATA.w[::-1]}).b, FIT.b)


def test_a_categorical_column_stays_with_its_rows():
    data = DATA.assign(g=pd.Categorical(np.where(DATA.w > 1.5, "a", "b")))
    formula = "y ~ I((g == 'a') * (x - x.mean()))"

    assert_allclose(e.ols(formula, data).b, smf.ols(formula, data).fit().params)


def test_a_frame_of_restrictions_is_read_as_its_rows():
    R = pd.DataFrame([[0, 1, -1]], columns=FIT.params.index)

    assert_allclose(e.f_test(FIT, R).fvalue, smf.ols("y ~ x + z", DATA).fit().f_test(R).fvalue)


def test_add_constant_gives_a_matrix_like_any_other():
    X = e.add_constant(DATA.x, DATA.z)

    assert type(X.T @ X) is type(2 * X) is np.ndarray
    assert isinstance(X.sum(), float) and isinstance(X[:, 1].mean(), float)
    assert type(e.ols(DATA.y, X).resid) is np.ndarray
    assert_allclose(e.ols(DATA.y.iloc[::-1], X[::-1]).b, FIT.b)


def test_the_check_is_lifted_for_one_call_only():
    later, earlier = DATA.y.iloc[1:], DATA.y.iloc[:-1]

    assert_allclose(by_position(e.sample_correlation, later, earlier), DATA.y.autocorr())
    with pytest.raises(e.EngineError):
        e.sample_correlation(later, earlier)


LAGGED = """
title: Lag
draw:
  a: integer(11, 49)
let:
  y: pd.Series([1, 2, a])
prompt: The series is 1, 2, << a >>.
parts:
  slope:
    ask: Regress it on its lag.
    answer: ols(y[1:].to_numpy(), add_constant(y[:-1])).b[1]
    tolerance: {abs: 0.01}
"""


def test_an_accepted_answer_with_labels_that_disagree_is_reported_not_dropped():
    with pytest.raises(InputError, match="different row labels"):
        variant_from(LAGGED + "    also: ['sample_covariance(y[1:], y[:-1])']")


def test_a_set_issued_with_labels_that_disagree_keeps_its_keys_but_no_new_one_is_issued(tmp_path):
    room = Classroom(tmp_path, ["ann"], LAGGED)
    room.run("generate", "quiz")
    for copy in "exercises/sums.yaml", "releases/quiz/record/exercises/sums.yaml":
        room.edit(copy, ".to_numpy()", "")  # as an earlier version would have issued it
    handout = room.handout("ann").read_text()
    a = int(re.search(r"1, 2, (\d+)", handout)[1])
    (room.inbox / "ann.ipynb").write_text(handout.replace("q1_slope = ...", f"q1_slope = {a - 2}"))

    room.run("grade", "quiz", room.inbox)

    assert room.grades() == {"ann": ("graded", "1")}
    room.write("sets/next.yaml", "exercises: [sums]")
    assert "different row labels" in room.run("generate", "next", status=2)
