"""docs/engine.md names every function, and its examples give the values, worked by hand, shown."""

import ast
import inspect
import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import econgrader_solutions as e

PAGE = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
CALLS = "".join(re.findall(r"^\| Call \|.*\n(?:\|.*\n)+", PAGE, re.MULTILINE))
ROWS = re.findall(r"^\| `(\w+)\((.*?)\)` \|.*?(?:`(\(.*\))` → `(.*)` )?\|$", CALLS, re.MULTILINE)


def test_every_function_has_a_row_with_its_parameters():
    documented = {name: re.findall(r"(?:^|, )\*?(\w+)", listed) for name, listed, _, _ in ROWS}
    functions = set(e.__all__) - {"EngineError"}

    assert documented == {
        name: list(inspect.signature(getattr(e, name)).parameters) for name in functions
    }
    assert "`EngineError`" in PAGE


@pytest.mark.parametrize(("call", "shown"), [(row[0] + row[2], row[3]) for row in ROWS if row[2]])
def test_an_example_gives_the_value_shown(call, shown):
    found, expected = eval(call, dict(vars(e))), ast.literal_eval(shown)

    if isinstance(expected, str | bool):
        assert found == expected
    else:
        decimals = max(map(len, re.findall(r"\.(\d+)", shown)), default=0)
        assert np.shape(found) == np.shape(expected)
        assert_allclose(found, expected, 0, 0.5 * 10**-decimals if decimals > 2 else 1e-12)


def test_the_code_examples_run():
    scope = {name: getattr(e, name) for name in e.__all__} | {"np": np}
    assert BLOCKS
    for block in BLOCKS:
        exec(block, scope)


def test_arithmetic_steps_keep_the_type_of_their_operands():
    assert e.expected_variance_estimate(Fraction(4), 10, 7) == Fraction(36, 7)
    assert e.f_from_ssr(Fraction(10), Fraction(7), 3, 1) == Fraction(1, 7)


def test_no_name_hides_one_that_exercises_need():
    taken = {"integer", "uniform", "normal", "choice", "sample", "read_csv", "rng", "scenarios"}
    assert not (taken | {"figures", "np", "pd", "stats"}) & set(e.__all__)
