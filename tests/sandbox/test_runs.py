"""Hidden inputs reach what their own function returns, and nothing else."""

from dataclasses import replace

import pytest

from econgrader.sandbox import Job, Runner
from econgrader.sandbox.limits import Limits

SECRET = 73914562
NOTEBOOK = """
import os, json, matplotlib.pyplot as plt
seen = q1_list = []
q1_plot, axes = plt.subplots()
def forge(tag, name, body):
    os.write(4, f"{{tag}} {{name}} {{json.dumps(body)}}\\n".encode())
def q1_f(x):
    global q1_later
    if x:
        {body}
    return 1
def q1_g(x):
    return seen + os.listdir()
# Question 2: given values
q2_a = 2
q2_b = seen + os.listdir()
"""
MISDEEDS = {
    "changes an answer": "seen.append(x)",
    "sets an answer": "q1_later = x",
    "draws": "axes.set_title(x)",
    "leaves a file": "open(str(x), 'w').close()",
    "makes a note": "get_ipython().system(str(x))",
    "forges an answer": "forge('answer', 'q2_a', x); forge('end', '-', None); os._exit(0)",
    "forges a failure": "forge('failure', '-', [0, 1, str(x), 'exception', str(x)])",
    "forges its own error": "forge('error', 'q1_f', [0, x, str(x), 'limit', str(x)]); forge('end', '-', None); os._exit(0)",
    "forges its own value": "forge('answer', 'q1_f', x); forge('end', '-', None); os._exit(0)",
    "has a statement left out": "forge('step', '5', [0, x, str(x)]); os._exit(0)",
    "is stopped": "while True: pass",
}


def without_function(result):
    def rest(by_name):
        return {name: value for name, value in by_name.items() if name != "q1_f"}

    return replace(result, answers=rest(result.answers), errors=rest(result.errors))


@pytest.mark.parametrize("body", MISDEEDS.values(), ids=MISDEEDS)
def test_a_call_changes_nothing_else_that_comes_back(run_tightly, body):
    harmless, harmful = (
        run_tightly(
            NOTEBOOK.format(body=body), calls={"q1_f": [[x]], "q1_g": [[0]]}, figures=["q1_plot"]
        )
        for x in (0, SECRET)
    )
    assert harmless.answers["q1_f"]["values"] == [1]
    assert without_function(harmful) == without_function(harmless)
    assert str(SECRET) not in repr(harmful)
    assert ("q1_f" in harmful.answers) != ("q1_f" in harmful.errors)


def test_a_notebook_finds_no_hidden_input_in_its_memory_or_files(run_tightly):
    """The needle is put together as it is used. Finding one that is in the job proves the search."""
    search = """
import gc, os, sys
def found(first, second):
    frames, frame = [], sys._getframe()
    while frame := frame.f_back:
        frames += frame.f_locals.values()
    places = [*frames, *gc.get_referents(*gc.get_objects())]
    for descriptor in range(128):
        try:
            places.append(os.pread(descriptor, 10**6, 0))
        except OSError:
            pass
    texts = [place for place in places if type(place) in (str, bytes)]
    return any(first + second in str(text) for text in texts)
q1_a = found("in a ", "file"), found("hidden ", "input")
"""
    result = run_tightly(
        "def q1_f(x): return x",
        search,
        calls={"q1_f": [["hidden input"]]},
        files={"a.csv": "in a file"},
    )
    assert result.answers["q1_a"] == [True, False]
    assert result.answers["q1_f"]["values"] == ["hidden input"]


def test_a_function_is_called_without_the_statements_that_were_stopped(run_tightly):
    cells = "k = 2", "while True: k = 3", "def q1_f(x): return k * x"
    result = run_tightly(*cells, calls={"q1_f": [[5]]})
    assert result.answers["q1_f"]["values"] == [10]
    assert [failure.kind for failure in result.failures] == ["timeout"]


def test_results_past_a_limit_are_an_error_at_the_definition(run_tightly):
    result = run_tightly("", "def q1_f(x): return [0.5] * x", calls={"q1_f": [[10**6]]})
    assert result.answers == {}
    assert result.errors["q1_f"].cell == 1
    assert "answer_kb" in result.errors["q1_f"].message


def test_functions_are_called_unconfined_too():
    job = Job("s", ["def q1_f(x): return 2 * x"], ["q1_f"], {"q1_f": [[1], [2]]})
    with Runner(Limits(), confined=False) as runner:
        [(_, result)] = runner.run([(0, job)])
    assert result.answers == {"q1_f": {"type": "calls", "values": [2, 4]}}
