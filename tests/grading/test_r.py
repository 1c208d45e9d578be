"""A class that works in R. Real knitr and a real IRkernel make what it hands in."""

import json
import re
import shutil
import subprocess

import nbformat
import pytest
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpec
from nbclient import NotebookClient

from econgrader.submissions.reading import read_notebook
from support import Classroom

pytestmark = pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")

LINE = """
title: A line
draw:
  a: integer(11, 49)
  b: integer(2, 9)
let:
  data: "pd.DataFrame({'x': np.arange(300.0), 'y': a + b * np.arange(300.0) + np.tile([1, -2, 1], 100)})"
given: [a, data]
figures:
  points: {alt: The points, code: "ax.plot(data.x, data.y)"}
prompt: |
  Let a be << a >> and b be << b >>. << figures.points >>
parts:
  fit:
    ask: Regress y on x, with << software(python="statsmodels", r="`lm`") >>.
    type: array
    answer: "pd.Series([a, b], ['Intercept', 'x'])"
  double: {ask: Twice a?, answer: 2 * a}
  rises: {ask: Does it rise?, type: boolean, answer: true}
  square: {ask: Square x., type: function, arguments: {x: "uniform(1, 9)"}, answer: x**2}
  plot: {ask: Plot it., type: figure}
"""
RIGHT = {
    "fit": "q1_fit <- coef(lm(y ~ x, data))",
    "double": "q1_double <- 2 * a",
    "rises": "q1_rises <- q1_fit['x'] > 0",
    "square": "q1_square <- function(x) x^2",
    "plot": "plot(y ~ x, data)\nq1_plot <- recordPlot()",
}
NO_FUNCTION = {"square": "q1_square <- function(x) NULL"}
AT_HOME = "if (!file.exists('at-home')) library(notinstalled)\n"


def rmd(**answers):
    def edit(text):
        for part, code in (RIGHT | answers).items():
            text = re.sub(rf"(?m)^q1_{part} <- .*NULL$", lambda _, code=code: code, text)
        return text

    return edit


def with_options(text):
    text = rmd(double="#| echo: true\nq1_double = 2 * a  # é", **NO_FUNCTION)(text)
    return text.replace("```{r}\nq1_fit", "```{r my-fit, echo=FALSE, warning=F}\nq1_fit")


def with_setup(code, **answers):
    chunk = f"```{{r setup, include=FALSE}}\n{code}\n```\n\n## Question"
    return lambda text: rmd(**answers)(text).replace("## Question", chunk)


def with_chunk_skipped(text):
    text = rmd(rises="q1_rises <- FALSE")(text)
    return text.replace("{r}\nq1_double", "{r, eval=F}\nq1_double")


def as_script(text):
    chunks = re.findall(r"(?ms)^```\{r.*?\}\n(.*?)^```$", text)
    return "\n".join(chunks).replace("q1_rises <- q1_fit['x'] > 0", "q1_fit['x'] >\n0 -> q1_rises")


# By student: how they fill the handout in, and which files they hand in.
WORK = {
    "both": (rmd(**NO_FUNCTION), "Rmd html txt"),
    "page": (rmd(**NO_FUNCTION), "html"),
    "options": (with_options, "Rmd html"),
    "function": (rmd(), "html"),
    "hidden": (lambda t: rmd()(t).replace("{r}\nq1_square", "{r echo=FALSE}\nq1_square"), "html"),
    "failed": (rmd(double="q1_double <- 2 * nothing", **NO_FUNCTION), "html"),
    "edited": (
        rmd(fit=f"n <- 5\n```\n\n```{{r}}\n{RIGHT['fit']}", double="q1_double <- n * a"),
        "Rmd html",
    ),
    "cleared": (rmd(plot=f"{RIGHT['plot']}\nrm(list = ls())"), "Rmd html"),
    "console": (rmd(double=f"{AT_HOME}q1_double <- twice(a)"), "Rmd txt"),
    "setup": (with_setup("1", plot="plot(y ~ x, data)\nq1_plot <- NULL"), "Rmd html"),
    "no-code": (with_setup("knitr::opts_chunk$set(echo = FALSE)"), "html"),
    "prompts": (with_setup("knitr::opts_chunk$set(prompt = TRUE)"), "html"),
    "helper": (
        with_setup("raise <- function(x) x^2", square="q1_square <- function(x) raise(x)"),
        "html",
    ),
    "helped-plot": (
        with_setup(
            "draw <- plot", double="q1_double <- data$twice", plot="draw(1:3)\nq1_plot <- NULL"
        ),
        "html",
    ),
    "corrected": (
        rmd(double=f"{AT_HOME}q1_double <- 2 * a * file.exists('at-home')", rises="q1_rises <- F"),
        "Rmd html",
    ),
    "split": (rmd(plot="plot(y ~ x, data)\nq1_plot <- NULL"), "html"),
    "tidied": (rmd(double="rm(list = ls())\nq1_double <- 2 * a"), "html"),
    "renamed": (rmd(), "Rmd.txt"),
    "undrawn": (rmd(plot="par(mfrow = c(1, 2))\nplot(nothing)\nq1_plot <- recordPlot()"), "Rmd"),
    "knock-on": (
        rmd(
            fit="fit <- lm(y ~ z, data)\nq1_fit <- coef(fit)",
            square="q1_square <- function(x) diag(2) %*% diag(3)",
        ),
        "Rmd",
    ),
    "replaced": (rmd(double="q1_double <- 1\nq1_double <- notinstalled::twice(a)"), "Rmd"),
    "untouched": (str, "Rmd html"),
    "source": (rmd(), "Rmd"),
    "quarto": (rmd(), "qmd"),
    "script": (lambda text: as_script(rmd(double="q1_double <- 2 a")(text)), "R"),
    "skipped": (with_chunk_skipped, "Rmd html"),
    "inline": (rmd(double="```\n\nIt is `r (q1_double <- 2 * a)`.\n\n```{r}"), "Rmd"),
    "bare": (lambda text: "\n\n".join(RIGHT.values()), "R"),
    "package": (rmd(double=f"{AT_HOME}q1_double <- twice(a)"), "Rmd"),
    "windows": (rmd(double="q1_double <- 2 * scan(choose.files())"), "Rmd"),
    "kernel": (rmd(double="q1_double <- 2 * (a"), "ipynb"),
}
AFTER_KNITTING = {
    "edited": (b"n <- 5", b"n <- 2"),
    "corrected": (b"q1_rises <- F", b"q1_rises <- T"),
    "skipped": (b"q1_rises <- FALSE", b"q1_rises <- TRUE"),
}
KNIT = """
for (folder in commandArgs(TRUE)) {
  setwd(folder)
  if (basename(folder) == "console") {
    twice <- function(x) 2 * x
    source(knitr::purl("quiz.Rmd", tempfile(), quiet = TRUE))
    rm(a, data)  # or the students who follow would see them
  } else {
    light <- list(theme = NULL, mathjax = NULL, highlight = if (basename(folder) == "page") "tango")
    rmarkdown::render("quiz.Rmd", envir = new.env(), quiet = TRUE,
                      output_options = if (basename(folder) != "function") light)
  }
}
"""


class RKernel(KernelManager):
    @property
    def kernel_spec(self):
        return KernelSpec(argv=["R", "-s", "-e", "IRkernel::main()", "--args", "{connection_file}"])


def run_in_jupyter(folder):
    code = read_notebook((folder / "quiz.Rmd").read_bytes(), "quiz.Rmd").code
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, code)))
    client = NotebookClient(notebook, km=RKernel(), allow_errors=True)
    client.execute(cwd=folder, cleanup_kc=True)
    nbformat.write(notebook, folder / "quiz.ipynb")


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("r")
    room = Classroom(home, WORK, LINE)
    room.edit("course.yaml", "[python]", "[python, r]")
    room.run("generate", "quiz")
    for student, (edit, _) in WORK.items():
        (home / student).mkdir()
        (home / student / "at-home").touch()
        text = edit(room.handout(student).with_suffix(".Rmd").read_text("utf-8"))
        for suffix in "Rmd", "qmd", "R", *["Rmd.txt"] * (student == "renamed"):
            (home / student / f"quiz.{suffix}").write_text(text, "utf-8", newline="\r\n")
    knitted = [home / id for id, (_, files) in WORK.items() if re.search("html| txt", files)]
    subprocess.run(["Rscript", "-e", KNIT, *knitted], check=True, capture_output=True)
    run_in_jupyter(home / "kernel")
    for student, (old, new) in AFTER_KNITTING.items():
        edited = home / student / "quiz.Rmd"
        edited.write_bytes(edited.read_bytes().replace(old, new))
    for student, (_, files) in WORK.items():
        (room.inbox / student).mkdir()
        for suffix in files.split():
            shutil.copy(next((home / student).glob(f"quiz*.{suffix}")), room.inbox / student)
    room.run("grade", "quiz", room.inbox)
    return room


def verdicts(room, student):
    rows = [row for row in room.table("parts.csv") if row["student_id"] == student]
    return " ".join(row["verdict"] for row in rows)


def was_run(room, student):
    work = json.loads((room.root / f"results/quiz/answers/{student}.json").read_text("utf-8"))
    return any(run.get("is_run", True) for run in work["content"]["runs"].values())


@pytest.mark.parametrize("student", ["both", "page", "options"])
def test_a_knitted_sheet_is_marked_with_its_picture_and_no_run(room, student):
    assert verdicts(room, student) == "correct correct correct blank pending"
    assert not was_run(room, student)
    assert room.feedback(student).count("data:image/png") >= 1
    assert "run" not in room.row(student)["held"]


@pytest.mark.parametrize(
    "student",
    [
        "function",
        "edited",
        "corrected",
        "cleared",
        "console",
        "source",
        "quarto",
        "inline",
        "bare",
        "setup",
        "split",
        "tidied",
        "renamed",
    ],
)
def test_right_work_earns_its_marks_whatever_the_file_and_the_habit(room, student):
    assert verdicts(room, student) == "correct correct correct correct pending"
    assert was_run(room, student)


def test_the_untouched_handout_knits_and_is_blank(room):
    assert room.grades()["untouched"] == ("blank", "0")
    page = (room.root.parent / "untouched/quiz.html").read_text("utf-8")
    assert "0 of 5 answers are in" in page
    assert "Error" not in page
    assert re.search(r'<img [^>]*src="data:image/png[^>]*alt="The points"', page)


@pytest.mark.parametrize("student", ["script", "kernel"])
def test_an_error_of_their_own_costs_only_its_part(room, student):
    assert verdicts(room, student) == "correct error correct correct pending"
    assert "q1_double" not in room.row(student)["held"]


def test_an_error_in_a_knitted_page_is_told_back_with_no_run(room):
    assert verdicts(room, "failed") == "correct error correct blank pending"
    assert "nothing&#39; not found" in room.feedback("failed")
    assert "The code that starts `q1_double &lt;- 2 * nothing` failed" in room.feedback("failed")
    assert not was_run(room, "failed")


def test_a_failure_is_told_once_in_rs_words_with_no_cell_number(room):
    feedback = room.feedback("knock-on")
    assert "The line `fit &lt;- lm(y ~ z, data)` failed." in feedback
    assert "fit&#39; not found" not in feedback
    assert "is a `t()` missing? It is given x as a number." in feedback
    assert "Code cell" not in feedback


def test_a_plot_with_nothing_on_it_goes_to_a_marker_as_such(room):
    assert "holds no picture" in room.feedback("undrawn")
    assert "Errno" not in room.feedback("undrawn") + room.row("undrawn")["held"]


def test_an_earlier_value_does_not_stand_in_for_one_that_needs_a_package_we_lack(room):
    assert verdicts(room, "replaced") == "correct pending correct correct pending"


def test_an_answer_in_a_chunk_that_is_not_run_is_pointed_out(room):
    assert verdicts(room, "skipped") == "correct blank correct correct pending"
    assert "a chunk with eval=FALSE" in room.feedback("skipped")


def test_what_we_cannot_know_is_held(room):
    assert verdicts(room, "hidden") == "correct correct correct pending pending"
    assert verdicts(room, "package") == "correct pending correct correct pending"
    assert verdicts(room, "windows") == "correct pending correct correct pending"
    assert "notinstalled" in room.row("package")["held"]


@pytest.mark.parametrize("student", ["no-code", "prompts"])
def test_a_page_whose_code_we_cannot_read_is_marked_by_its_sheet(room, student):
    assert verdicts(room, student) == "correct correct correct pending pending"


def test_work_that_needs_a_chunk_which_the_page_hides_is_held(room):
    assert "a chunk which the page hides" in room.row("helper")["held"]
    assert 'q1_plot: Error: could not find function "draw"' in room.row("helped-plot")["held"]


def test_an_answer_that_was_null_for_the_student_too_is_not_held(room):
    assert verdicts(room, "helped-plot") == "correct error correct correct pending"


def test_feedback_is_worded_for_r(room):
    assert "<code>lm</code>" in room.feedback("both")
    assert "statsmodels" not in room.feedback("both")
    assert "statsmodels" in room.handout("both").read_text("utf-8")


def test_the_last_chunk_is_not_scanned(room):
    handout = room.handout("both").with_suffix(".Rmd")
    notebook = read_notebook(handout.read_bytes(), handout.name)
    assert "q1_fit" in notebook.code[-1]
    assert "q1_fit" not in notebook.outlines[-1]


def test_no_line_of_code_is_too_long_for_rs_console(room):
    handout = room.handout("both").with_suffix(".Rmd")
    code = "\n".join(read_notebook(handout.read_bytes(), handout.name).code)
    assert max(len(line.encode()) for line in code.split("\n")) < 250
