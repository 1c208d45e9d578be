"""Input without a right answer is refused with its cause."""

import numpy as np
import pytest

import econgrader_solutions as e

DATA = {
    "y": [1, 3, 2, 6, 4, 9],
    "x": [0, 1, 2, 3, 5, 8],
    "gap": [1, 2, None, 5, 3, 4],
    "g": list("aabbcc"),
    "only": [0, 0, 0, 0, 0, 1],
}
NAMES = vars(e) | {"np": np, "data": DATA, "fit": e.ols("y ~ x", DATA)}


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("y ~ x + I(2*x)", "singular"),
        ("y ~ I(0*x)", "singular"),
        ("y ~ I(x/7 + 1e7) + I(gap/3 + 1e7) + I(x/7 - gap/3)", "singular"),
        ("y ~ g*x*gap", "too few"),
        ("y ~ np.log(x)", "infinite"),
        ("y ~ x**2", r"inside I\("),
        ("y ~ x/gap", r"inside I\("),
        ("y - x ~ gap", "left side"),
        ("y ~ x + 2", "number 2"),
        ("y ~ wage", "'wage' is not a column"),
        ("y ~ Q('wage')", "no column 'wage'"),
        ("y ~ C(g, Treatment('d'))", "not among the levels"),
        ("y ~ C(g, levels=['a'])", "cannot evaluate"),
        ("g ~ x", "must be numeric"),
        ("y ~ (x", "brackets"),
        ("y ~ np.log(x", "brackets"),
        ("y ~ x gap", "brackets"),
        ("y ~ 0", "no regressor"),
        ("y + x", "needs a ~"),
    ],
)
def test_a_bad_formula_is_refused(formula, cause):
    with pytest.raises(e.EngineError, match=cause):
        e.ols(formula, DATA)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("ols([1, np.nan, 2], [1, 2, 3])", "missing"),
        ("ols('y ~ x', {'y': [1, 2, 3], 'x': [1, 2]})", "differ in length"),
        ("ols([1, 2], [[1, 0], [1, 1]]).bse", "too few"),
        ("ols('I(2*x + 1) ~ x', data).tvalues", "exact"),
        ("ols('I(0*x + 0.1) ~ x', data).rsquared", "total sum of squares"),
        ("wls('y ~ x', data, data['x'])", "positive"),
        ("robust_se(ols('y ~ x + only', data), 'HC3')", "leverage 1"),
        ("robust_se(fit, 'HC9')", "one of"),
        ("hac_se(ols('y ~ gap', data), 1)", "gap"),
        ("hac_se(fit, 6)", "too few"),
        ("breusch_godfrey(fit, 4)", "too few"),
        ("white(ols('y ~ x + gap', data))", "too few"),
        ("f_test(fit, ['x', 'x'])", "follows from"),
        ("f_test(fit, 'z')", "not among"),
        ("predict_at(fit, [3])", "constant"),
        ("predict_at(ols('y ~ g', data), {'g': 'd'})", "never saw"),
        ("cochrane_orcutt(fit, 1)", "not stationary"),
        ("ar1(0, 1, 1)", "not stationary"),
        ("ar2(0, 0.7, 0.3)", "not stationary"),
        ("ar2(0, 2, -1)", "not stationary"),
        ("ardl_long_run([1.1], [1])", "not stationary"),
        ("joint_table([1, 2], [1, 2], [[0.3, 0.2], [0.2, 0.29]])", "sum to 0.99"),
        ("joint_table([1, 2], [1, 2], [[0.5, 0], [0.5, 0]]).conditional", "condition"),
        ("discrete_mean([1, 2], [1.2, -0.2])", "negative"),
        ("t_critical(5, 10)", "between 0 and 1"),
        ("t_pvalue(2, 0)", "df"),
        ("rejects(np.nan, 2)", "missing"),
        ("sd_from_variance(-1)", "negative"),
        ("sample_correlation([0.1] * 3, [1, 2, 4])", "positive"),
        ("inverse_quadratic_form([1, 2], [[1, 2], [2, 4]])", "singular"),
        ("difference([1, 2, 3], 0)", "1 or more"),
        ("net_returns([1, 2, 3], 0)", "1 or more"),
        ("ar_fit([1, 2, 3], -1)", "0 or more"),
        ("ols('y ~ x.shift(6)', data)", "no row is complete"),
        ("cochrane_orcutt(wls('y ~ x', data, data['y']))", "unweighted"),
        ("log_returns([1, 0, 2])", "positive"),
    ],
)
def test_a_call_without_a_right_answer_is_refused(call, cause):
    with pytest.raises(e.EngineError, match=cause):
        eval(call, NAMES)
