"""Running exported notebooks in this process, on the real otter."""

import contextlib
import io
import json


def cells_of(path):
    return {cell["id"]: cell for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]}


def prose_of(path):
    return "\n".join(c["source"] for c in cells_of(path).values() if c["cell_type"] == "markdown")


def run(path, variables=None):
    """The notebook's variables, after all its code cells."""
    variables = {} if variables is None else variables
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in cells_of(path).values():
            if cell["cell_type"] == "code":
                exec(cell["source"], variables)
    return variables


def failures(variables, question="q1"):
    """The message of each failed case, by the last word of its name."""
    results = variables["grader"].check(question, variables).test_case_results
    return {r.test_case.name.split()[-1]: r.message for r in results if not r.passed}
