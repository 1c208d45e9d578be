"""What a notebook's code leaves as answers."""

import base64
import io

import pytest
from PIL import Image

from econgrader.sandbox import Job

ROW = [n / 8 for n in range(-200, 200)]
SCRIPT = "%%writefile mine.py\nx = open('my own.txt').read()"

ANSWERS = {
    "the last assignment counts": (["q1_a = 1", "q1_a = 2"], 2),
    "a loop": (["for i in range(4):\n    if i < 3:\n        q1_a = i"], 2),
    "a global": (["def f():\n    global q1_a\n    q1_a = 2\nf()"], 2),
    "lines that only look like assignments": (["q1_a = '''\nx = 1\ny = '''"], "\nx = 1\ny = "),
    "a call with a keyword on each line": (["q1_a = dict(\nx=1,\ny=2)['y']"], 2),
    "two on a line": (["x = 1 / 0; q1_a = 2"], 2),
    "unpacking": (["x, q1_a = 1, 2"], 2),
    "changed in place": (["q1_a = [0]", "q1_a[0] = 2\nq1_a.append(3)"], [2, 3]),
    "changed under another name": (["x = q1_a = []", "x.append(2)"], [2]),
    "an untouched duplicate": (["q1_x = 1", "q1_x = ...", "q1_a = q1_x * 2"], 2),
    "del": (["q1_a = 2", "del q1_a"], 2),
    "reset": (["q1_a = 2\nx = 1", "%reset -f", "q1_a = x"], 2),
    "a failed statement": (["q1_a = 2", "if True:\n    q1_a = 0\n    1 / 0"], 2),
    "after an exception": (["1 / 0\nimport absent\ninput()\nq1_a = 2"], 2),
    "after exits": (["import sys\nsys.exit()\nexit()\nquit()\nq1_a = 2"], 2),
    "after a syntax error": (["x = = 1", "\0", "(" * 500, "q1_a = 2"], 2),
    "after closing the output": (["import sys\nsys.stdout.close()\nq1_a = print(1) or 2"], 2),
    "a table printed to a file": (
        [
            "import io, contextlib, pandas as pd\nrow, file = pd.Series([7]), io.StringIO()",
            "print(row)\nprint(row, file=file)\nwith contextlib.redirect_stdout(file): print(row)",
            "q1_a = file.getvalue().count('7')",
        ],
        2,
    ),
    "none": (["q1_a = None"], None),
    "shadowed names": (["t = f = json = print = float = len = type = 1\nq1_a = [t + f]"], [2]),
    "equal to everything": (
        ["class A:\n    __eq__ = lambda *_: True\nq1_a = A()"],
        {"type": "foreign", "name": "A"},
    ),
    "a lone surrogate": (["q1_a = 'a\\ud800'"], "a?"),
    "the last output": (["1 + 1", "q1_a = _"], 2),
    "earlier outputs": (["1", "", "3", "5;", "q1_a = [__, _, Out[1], _2]"], [1, 3, 1, 3]),
    "lazy annotations": (
        ["from __future__ import division, annotations", "def f(x: Absent): return 2\nq1_a = f(1)"],
        2,
    ),
    "beside a missing package": (["import absent, math as m\nq1_a = m.sqrt(4)"], 2),
    "beside a missing name": (["from math import absent, sqrt\nq1_a = sqrt(4)"], 2),
    "tried with a missing package": (
        [
            "try:\n    import absent\n    import math\nexcept ImportError: ...",
            "q1_a = math.sqrt(4)",
        ],
        2,
    ),
    "a fallback import": (
        ["try:\n    import absent, cmath as m\nexcept ImportError:\n    m = 2", "q1_a = m"],
        2,
    ),
    "deep recursion": (["def f(n):\n    return f(n - 1) if n else 2\nq1_a = f(2500)"], 2),
    "a progress bar": (["from tqdm import trange\nfor q1_a in trange(3): pass"], 2),
    "a notebook's progress bar": (["from tqdm.notebook import tqdm\nq1_a = sum(tqdm([2]))"], 2),
    "a display handle": (["if True:\n    display(1, display_id=True).update(0)\n    q1_a = 2"], 2),
    "await": (["import asyncio\nq1_a = await asyncio.sleep(0, 2)"], 2),
    "an indented cell": (["  x = 1\n  q1_a = x + 1"], 2),
    "indented under a comment": (["# so\n  x = 1\n  q1_a = x + 1"], 2),
    "under an indented comment": (["  # so\n%precision 3\nif True:\n  q1_a = 2"], 2),
    "a variable named like a magic": (["%precision 3\ncd = 2\nq1_a = cd"], 2),
    "prose that starts like a magic": (["%precision 3\nq1_a = '''\ntime flies'''"], "\ntime flies"),
    "a magic without its sign": (["time q1_a = 2"], 2),
    "help on an item": (["x = [2]\nx[0]?\nq1_a = x[0]"], 2),
    "time in a function": (
        ["def f(k):\n    r = %time [k * j for j in [2]]\n    return r\nq1_a = f(1)"],
        [2],
    ),
    "timeit's result": (["t = %timeit -n1 -r 1 -o abs(1)\nq1_a = t.best >= 0"], True),
    "prun": (["%prun -q -s cumtime q1_a = 2"], 2),
    "env": (["%env K=2\nimport os\nq1_a = os.environ['K']"], "2"),
    "run": (["%%writefile 'my own.txt'\n2", SCRIPT, "%run mine.py\nq1_a = x"], "2\n"),
    "cd": (["%mkdir out\n%cd out\nhere = %pwd\nq1_a = here[-3:]"], "out"),
    "a module written after cd": (
        ["%cd work", "%%writefile mine.py\nx = 2", "from mine import x as q1_a"],
        2,
    ),
    "CRLF": (["%time x = 1\r\nq1_a = x + 1\r\n"], 2),
    "time": (["%%time\n1 / 0\nq1_a = 2"], 2),
    "time in merged cells": (["x = 1\n%%time\nq1_a = x + 1"], 2),
    "time as a value": (["q1_a = %time 1 + 1"], 2),
    "capture": (["%%capture out\nx = 2", "out.show()\nq1_a = x"], 2),
    "writefile": (["%%writefile mine.py\nx = 2", "from mine import x as q1_a"], 2),
    "a magic inside a string": (["%matplotlib inline\nq1_a = '''\n!x'''"], "\n!x"),
    "a long list": ([f"x = {{'a': {ROW}}}\nq1_a = x['a']"], ROW),
    "a long list inside a string": ([f"q1_a = '{ROW}'"], str(ROW)),
    "pickle": (["import pickle\nclass A: x = 2\nq1_a = pickle.loads(pickle.dumps(A())).x"], 2),
    "threads": (
        ["import concurrent.futures as c\nq1_a = [*c.ThreadPoolExecutor(4).map(abs, [-2])]"],
        [2],
    ),
    "a pool": (
        ["import multiprocessing as m\nwith m.Pool(2) as p:\n    q1_a = p.map(abs, [-2])"],
        [2],
    ),
}


@pytest.mark.parametrize(("cells", "expected"), ANSWERS.values(), ids=ANSWERS)
def test_an_answer_is_the_value_that_the_notebook_leaves(run, cells, expected):
    result = run(*cells)
    assert result.answers.get("q1_a", result) == expected
    assert not result.errors


@pytest.mark.parametrize(
    "cell",
    [
        "q1_a = ...",
        "q1_a = [..., ...]",
        "def q1_a(x): ...",
        "def q1_a(x):\n    'Say what it does.'\n    pass",
        "def q1_a(x):\n    return ...",
    ],
)
def test_a_placeholder_is_blank(run, cell):
    result = run(cell, calls={"q1_a": [[1]]})
    assert (result.answers, result.errors, result.failures) == ({}, {}, [])


def test_notebook_habits_fail_nothing_and_shell_lines_are_noted(run):
    result = run(
        "import otter\ngrader = otter.Notebook('a.ipynb')\ngrader.check('q1')\ngrader.export()",
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "!pip install x\n%pip install y\n%matplotlib inline\n%load_ext autoreload\nlen?",
        "pip install z",
        "from IPython import get_ipython, embed",
        "from google.colab.data_table import DataTable",
        "import openpyxl, sqlite3\nopenpyxl.Workbook().save('a.xlsx')",
        "sqlite3.connect('a.db').execute('create table t (x)')",
        "get_ipython().run_line_magic('matplotlib', 'inline')\ndisplay(1)",
        "from IPython.display import display, Markdown\ndisplay(Markdown('a'))",
        "import warnings\nwarnings.warn('careful')",
    )
    assert result.failures == []
    assert result.notes == [
        f"Skipped: {x}" for x in ("!pip install x", "%pip install y", "%pip install z")
    ]


def test_an_error_gives_the_first_cause(run):
    result = run(
        "q1_b = ...",
        "x = 1\nfit = x / 0\nse = fit.bse",
        "q1_a = se * 2\nq1_b = se",
        "q1_c = q1_b * 2",
        "def f():\n    global q1_d\n    q1_d = se\nf()",
    )
    assert set(result.errors) == {"q1_a", "q1_b", "q1_c", "q1_d"}
    assert set(result.errors.values()) == {result.failures[0]}
    first = result.failures[0]
    assert (first.cell, first.line, first.statement) == (1, 2, "fit = x / 0")
    assert first.message == "ZeroDivisionError: division by zero"


def test_a_syntax_error_loses_its_cell_and_is_blamed_for_what_needed_it(run):
    result = run("\n%%time\nx = 1\nq1_a = 2 +\nq1_c = ...", "q1_b = x")
    assert {name: (e.kind, e.line) for name, e in result.errors.items()} == {
        "q1_a": ("syntax", 4),
        "q1_b": ("syntax", 4),
    }


def test_only_a_name_defined_later_is_out_of_order(run):
    errors = run("q1_a = late", "q1_b = never", "q1_c = q1_c + 1", "late = 1").errors
    assert [errors[name].kind for name in sorted(errors)] == ["out-of-order", *["exception"] * 2]


GIVEN = "# Question 2: given values\n"
FUNCTION = ["k = 2", "def q1_f(x):\n    return helper(x)", "def helper(x):\n    return k * x"]
LAYOUTS = {
    "as issued": [*FUNCTION, GIVEN + "k = 100", "q2_a = k"],
    "no comments": [*FUNCTION, "k = 100", "q2_a = k"],
    "merged": ["\n".join([*FUNCTION, "k = 100", "q2_a = k"])],
    "corrected in its question": ["k = 0", *FUNCTION[1:], "k = 2", GIVEN + "k = 100", "q2_a = k"],
    "corrected in its cell": ["k = 0", FUNCTION[2], FUNCTION[1] + "\nk = 2", "k = 100", "q2_a = k"],
    "corrected last": ["q0_a = k = 0", *FUNCTION[1:], "k = 2"],
    "helper at the end": [*FUNCTION[:2], GIVEN + "m = 1", "q2_a = m", FUNCTION[2]],
    "stub again": [*FUNCTION, "def q1_f(x): ..."],
    "defined again": [*FUNCTION, "def q1_f(x): return 0", FUNCTION[1]],
    "changed in place later": ["import numpy\nk = numpy.array(2)", *FUNCTION[1:], GIVEN + "k *= 9"],
    "reset": [*FUNCTION, "%reset -f"],
    "helper deleted": [*FUNCTION, "del helper"],
}


@pytest.mark.parametrize("cells", LAYOUTS.values(), ids=LAYOUTS)
def test_a_function_is_called_with_its_own_questions_values(run, cells):
    answers = run(*cells, calls={"q1_f": [[1], [5]]}).answers
    assert answers["q1_f"] == {"type": "calls", "values": [2, 10]}


def test_each_call_gets_fresh_arguments_and_its_own_error(run):
    array = {"type": "array", "values": [1, 2]}
    cases = [[array], [None], [array]]
    code = "def q1_f(x):\n    x *= 2\n    return x.sum()\nq1_g = 3"
    answers = run(code, calls={"q1_f": cases, "q1_g": cases}).answers
    first, second, third = answers["q1_f"]["values"]
    assert (first, third, answers["q1_g"]) == (6, 6, 3)
    assert second["message"].startswith("TypeError")


RED = "[0, 1], color='#ff0000', lw=9"


@pytest.mark.parametrize(
    "cells",
    [
        [f"q1_p = plt.plot({RED})\nplt.show()\nplt.plot([1, 0])"],
        [f"q1_p, ax = plt.subplots(figsize=(30, 20))\nax.plot({RED})"],
        ["_, q1_p = plt.subplots(1, 2)", f"q1_p[1].plot({RED})"],
        [f"plt.plot({RED})\nplt.show()\nq1_p = plt.gcf()"],
        [f"plt.plot({RED})\nq1_p = plt.gca()\nplt.savefig('a.png')\nplt.clf()"],
    ],
)
def test_a_figure_is_sent_with_what_was_drawn_on_it(run, cells):
    result = run("import matplotlib.pyplot as plt", *cells, figures=["q1_p"])
    assert not result.failures
    image = Image.open(io.BytesIO(base64.b64decode(result.answers["q1_p"]["png"])))
    assert max(image.size) <= 900
    assert (255, 0, 0) in {color for _, color in image.convert("RGB").getcolors(2**20)}


def test_a_known_file_is_found_by_any_path_and_scratch_works(run):
    result = run(
        "import os, pathlib, shutil, numpy as np, pandas as pd",
        r"data = pd.read_csv(r'C:\Users\me\Wage.csv')",
        "q1_a = np.loadtxt('/content/drive/wage.csv', skiprows=1)[1]",
        "q1_b = pathlib.Path('~/wage.csv').read_text(), os.path.exists('data/wage.csv')",
        "(data * 2).to_csv('out.csv')\nshutil.copy2('out.csv', 'copy.csv')",
        "q1_c = pd.read_csv('copy.csv').x.sum()",
        files={"wage.csv": "x\n1\n2\n"},
    )
    assert result.answers == {"q1_a": 2, "q1_b": ["x\n1\n2\n", True], "q1_c": 6}


@pytest.mark.parametrize(
    "folder", ["results/week 5", "/content/drive/MyDrive", "/Users/me", "C:/Users/me"]
)
def test_saving_in_a_folder_that_only_the_student_has_loses_nothing(run, folder):
    result = run(
        "import os, numpy as np, pandas as pd, matplotlib.pyplot as plt",
        f"plt.savefig('{folder}/plots/a.png')\nnp.savetxt('{folder}/text/a.txt', [1])",
        f"pd.DataFrame({{'x': [2]}}).to_csv('{folder}/a.csv')",
        f"os.chdir('{folder}')\nq1_a = pd.read_csv('a.csv').x[0]",
    )
    assert (result.failures, result.answers) == ([], {"q1_a": 2})


@pytest.mark.parametrize("folder", ["/content/drive/MyDrive", "/Users/me", "data"])
def test_files_are_managed_in_a_folder_that_only_the_student_has(run, folder):
    result = run(
        "import os, shutil, pathlib",
        f"shutil.copy2('{folder}/wage.csv', 'wage.csv')",
        f"shutil.copy2('wage.csv', '{folder}/a')\nos.rename('{folder}/a', '{folder}/old/b')",
        f"shutil.copytree('{folder}/old', '{folder}/new')\nshutil.rmtree('{folder}/old')",
        f"pathlib.Path('{folder}/new/c').touch()\nos.remove('{folder}/new/b')",
        f"q1_a = os.listdir('{folder}'), [p.name for p in pathlib.Path('{folder}').glob('*/*')]",
        files={"wage.csv": "x\n1\n"},
    )
    assert (result.failures, result.answers) == ([], {"q1_a": [["new"], ["c"]]})


def test_colabs_content_folder_is_where_the_notebook_starts(run):
    result = run("open('a', 'w').write('2')", "q1_a = open('/content/a').read()")
    assert result.answers == {"q1_a": "2"}


def test_statsmodels_fits_in_the_sandbox(run):
    result = run(
        "import pandas as pd\nimport statsmodels.formula.api as smf",
        "fit = smf.ols('y ~ x', pd.DataFrame({'x': [0, 1, 2], 'y': [1, 2, 6]})).fit()",
        "q1_a = fit.params",
    )
    assert result.answers["q1_a"]["labels"] == ["Intercept", "x"]
    assert result.answers["q1_a"]["values"] == pytest.approx([0.5, 2.5])


def test_random_draws_depend_on_the_student_alone(shared_runner):
    code = """import random, numpy as np
from scipy import stats
a = [random.random(), random.Random().random(), np.random.rand(), stats.norm.rvs()]
a += [np.random.default_rng().random() for _ in range(2)] + [np.random.RandomState().rand()]
np.random.seed(); random.seed()
a += [np.random.rand(), random.random()]
h = hash('text')"""
    jobs = [(n, Job(student, [code], ["a", "h"])) for n, student in enumerate("xyx")]
    answers = {n: result.answers for n, result in shared_runner.run(jobs)}
    assert answers[0] == answers[2]
    assert len({*answers[0]["a"], *answers[1]["a"]}) == 18
