"""R as students write it."""

import base64
import io

import pytest
from matplotlib.image import imread

from econgrader import sandbox
from econgrader.base.plain import encode
from econgrader.sandbox import Job
from support import needs_r, needs_r_packages

pytestmark = needs_r

GIVEN = "# Question 1: given values. Do not change them.\nx <- c(1, 2, 6)\ndf <- data.frame(x = x)"
HABITS = {
    "installing": "install.packages('AER', dependencies = TRUE); update.packages()",
    "installing if need be": "if (!require(splines)) install.packages('splines')",
    "a folder of their own": "setwd('C:/Users/ann/ps1'); setwd('~/Desktop'); setwd('/usr')",
    "asking RStudio": "setwd(dirname(rstudioapi::getActiveDocumentContext()$path))",
    "looking": "View(df); utils::View(df); fix(df); df <- edit(df)",
    "help": "?lm\nhelp(lm)",
    "leaving": "q()\nquit(save = 'no')",
    "pausing": "readline('Go on?')",
    "debugging": "f <- function() { browser(); 1 }; debug(f); f()",
    "warnings as errors": "options(warn = 2); y <- as.numeric('a')",
    "options": "options(OutDec = ',', scipen = -9, digits = 2, error = recover)",
    "a sink left open": "sink('C:/out/log.txt'); print(1)",
    "closing things": "closeAllConnections(); dev.off(); graphics.off(); cat('\\014')",
    "windows": "x11(); dev.new(); plot(x)",
    "saving": "png('D:/a/b.png'); plot(x); dev.off(); write.csv(df, '/home/ann/c.csv')",
    "saving R's way": "saveRDS(df, '~/x/a.rds'); save(df, file = 'E:/b.RData'); load('E:/b.RData')",
    "clearing": "rm(list = ls(all.names = TRUE)); gc()",
    "masking": "c <- t <- paste <- length <- sprintf <- identical <- get <- function(...) stop()",
    "cores": "parallel::mclapply(1:4, sqrt, mc.cores = parallel::detectCores())",
}


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_a_habit_costs_nothing(run_r, habit):
    result = run_r(GIVEN, "q1_a <- 0.5", habit, "q1_b <- q1_a + mean(df$x)")
    assert (result.answers, result.failures) == ({"q1_a": 0.5, "q1_b": 3.5}, [])


def test_every_way_to_assign_gives_an_answer_and_a_blank_takes_none_back(run_r):
    code = "1 -> q1_a; q1_b = 2; assign('q1_c', 3); (function() q1_d <<- 4)()"
    result = run_r(code, "q1_a <- NULL\nq1_e <- NULL\nq1_f <- function(x) NULL", "q1_g <- q1_a")
    assert result.answers == {"q1_a": 1, "q1_b": 2, "q1_c": 3, "q1_d": 4, "q1_g": 1}
    assert result.errors == {}


def test_a_line_whose_number_r_would_write_as_1e5_is_run(run_r):
    assert run_r("\n" * 99_999 + "q1_a <- 2").answers == {"q1_a": 2}


SETTERS = {
    "an outer assignment": "q1_a <<- 2",
    "by position": "{ place <- as.environment(1); place$q1_a <- 2 }",
    "a list": "list2env(list(q1_a = 2), parent.frame())",
}


@pytest.mark.parametrize("setter", SETTERS.values(), ids=SETTERS)
def test_an_answer_that_a_function_sets_is_seen_though_the_last_statement_names_none(run_r, setter):
    assert run_r(f"f <- function() {setter}", "working <- f()").answers == {"q1_a": 2}


def test_clearing_brings_back_the_given_values_and_no_others(run_r):
    cells = ['STUDENT_ID <- "s"', f"{GIVEN}\nx <- 0", "own <- 1; rm(list = ls())"]
    result = run_r(*cells, "q1_a <- sort(ls()); q1_b <- x")
    assert result.answers == {"q1_a": ["df", "STUDENT_ID", "x"], "q1_b": [1, 2, 6]}


SYNTAX_ERRORS = {
    "open bracket": "q1_b <- mean(c(1, 2)",
    "stray bracket": "q1_b <- 1)",
    "open quote": "q1_b <- 'B",
    "open brace": "for (i in 1:2) {\n  q1_b <- i",
    "inside a function": "q1_b <- function(x) {\n  x y\n  q1_a <- 9\n}",
    "Windows path": r"q1_b <- read.csv('C:\Users\a.csv')",
    "over lines": "q1_b <- c(1,\n  2 3,\n  4)",
    "prose": "q1_b <- the slope is 3",
}


@pytest.mark.parametrize("broken", SYNTAX_ERRORS.values(), ids=SYNTAX_ERRORS)
def test_a_syntax_error_costs_only_its_statement(run_r, broken):
    result = run_r(f"q1_a <- c(\n1)\n\n{broken}\nq1_c <- 3", "q1_d <- 4")
    assert result.answers == {"q1_a": 1, "q1_c": 3, "q1_d": 4}
    assert [(name, each.kind, each.line) for name, each in result.errors.items()] == [
        ("q1_b", "syntax", 4)
    ]


def test_a_lost_answer_is_traced_to_its_first_cause(run_r):
    result = run_r(
        "q1_a <- NULL; q1_b <- NULL\ndf <- log('a')\nq1_a <- df$x\nq1_b <- 2 * q1_a\nq1_c <- 1",
        "q1_d <- later\nlater <- 1\nq1_e <- list(a = 1)$b",
    )
    assert result.answers == {"q1_c": 1}
    assert {result.errors[name].statement for name in ("q1_a", "q1_b")} == {"df <- log('a')"}
    assert result.errors["q1_d"].kind == "out-of-order"
    assert "NULL" in result.errors["q1_e"].message


@pytest.mark.parametrize(
    "loading", ["library(absent)", "require('absent', quietly = TRUE)", "f <- absent::f"]
)
def test_a_missing_package_is_named_as_the_cause(run_r, loading):
    result = run_r(loading, "q1_a <- f(1)\nq1_b <- 2")
    assert result.answers == {"q1_b": 2}
    assert sandbox.missing_package(result.errors["q1_a"].message)[1] == "absent"
    assert not sandbox.is_installed_since(result.errors["q1_a"].message)
    assert sandbox.is_installed_since(result.errors["q1_a"].message.replace("absent", "stats"))


@pytest.mark.parametrize(
    ("code", "lacks"),
    [
        ("read.csv('C:/a.csv')", True),
        ("readRDS('a.rds')", True),
        ("source('a.R')", True),
        ("read.csv(file.choose())", True),
        ("solve(matrix(0))", False),
    ],
)
def test_a_missing_file_is_told_from_a_mistake(run_r, code, lacks):
    assert sandbox.lacks_something(run_r(f"q1_a <- {code}").errors["q1_a"].message) == lacks


def test_their_data_and_their_own_files_are_found_by_any_path(run_r):
    own = {"code/Helpers.R": base64.b64encode(b"twice <- function(x) 2 * x").decode()}
    result = run_r(
        "q1_a <- read.csv('C:\\\\Users\\\\ann\\\\Wages.csv')$w",
        "q1_b <- read.table(file.path('~/Downloads', 'wages.csv'), header = TRUE)$w",
        "source('/Users/ann/helpers.R'); q1_c <- twice(2); q1_d <- file.exists('../wages.csv')",
        files={"wages.csv": "w\n7\n"},
        own_files=own,
    )
    assert result.answers == {"q1_a": 7, "q1_b": 7, "q1_c": 4, "q1_d": True}
    chosen = run_r("q1_a <- read.csv(file.choose())$w", files={"wages.csv": "w\n7\n"})
    assert chosen.answers == {"q1_a": 7}


@needs_r_packages("haven", "readr", "foreign")
def test_packages_that_read_data_find_it_by_any_path_too(run_r):
    result = run_r(
        "foreign::write.dta(data.frame(w = 7), 'a.dta'); writeBin(readBin('a.dta', 'raw', 1e4), 'Z:/b.dta')",
        "q1_a <- haven::read_dta('C:/b.dta')$w; q1_b <- foreign::read.dta('C:/b.dta')$w",
        "q1_c <- readr::read_csv('C:/x/wages.csv')$w",
        files={"wages.csv": "w\n7\n"},
    )
    assert result.answers == {"q1_a": 7, "q1_b": 7, "q1_c": 7}


def test_random_numbers_depend_on_the_student_alone(run_r):
    code = "q1_a <- rnorm(2); rm(list = ls(all = TRUE)); q1_b <- runif(1); set.seed(1); q1_c <- rnorm(1)"
    first, again, other = (run_r(code, student=name).answers for name in "aab")
    assert first == again
    assert first["q1_a"] != other["q1_a"]
    assert first["q1_c"] == pytest.approx(-0.6264538107)  # as in any R since 1.7


@needs_r_packages("MASS")
def test_a_package_that_another_student_used_changes_nothing(run_r):
    code = "q1_a <- summary(structure(1, class = 'negbin')); q1_b <- isNamespaceLoaded('MASS')"
    before = run_r(code, "q1_c <- search(); q1_d <- ls(all.names = TRUE)").answers
    for loading in "library(MASS)", "MASS::ginv(1)":  # whose own method then fails on that value
        result = run_r(loading, code)
        assert (result.answers, list(result.errors)) == ({"q1_b": True}, ["q1_a"])
    after = run_r(code, "q1_c <- search(); q1_d <- ls(all.names = TRUE)").answers
    assert after == before
    assert not after["q1_b"]
    assert len(after["q1_c"]) == 9
    assert set(after["q1_d"]) == {".Random.seed", "q1_a", "q1_b", "q1_c"}


def test_text_sorts_as_on_a_laptop(run_r):
    assert run_r("q1_a <- levels(factor(c('B', 'a')))").answers == {"q1_a": ["a", "B"]}


def test_a_function_gets_matrices_and_the_values_of_its_own_question(run_r):
    import numpy as np

    X, y = np.array([[1.0, 2], [1, 3], [1, 7]]), np.array([1.0, 5, 4])
    result = run_r(
        f"{GIVEN}\nk <- 1",
        "q1_f <- function(X, y) k * inverse(t(X) %*% X) %*% t(X) %*% y",
        "inverse <- function(A) solve(A)",
        "# Question 2: given values.\nk <- 100",
        "q2_g <- function(x) if (x) stop('no') else k\nrm(list = ls())",
        calls={"q1_f": [encode([X, y])], "q2_g": [[True], [False]]},
    )
    assert result.answers["q1_f"]["values"] == [pytest.approx(np.linalg.lstsq(X, y)[0])]
    assert result.answers["q2_g"]["values"] == [{"type": "error", "message": "Error: no"}, 100]


def test_hidden_inputs_reach_no_other_answer(run_r):
    result = run_r(
        "q1_a <- 0; q1_f <- function(x) { q1_a <<- x; write(x, 'seen'); readline(); 1 }",
        "q1_b <- file.exists('seen')",
        calls={"q1_f": [[987654]]},
    )
    assert result.answers == {"q1_a": 0, "q1_b": False, "q1_f": {"type": "calls", "values": [1]}}
    assert result.notes == []


RED, BLUE = "plot(1, pch = 15, cex = 9, col = 'red')", "plot(1, pch = 15, cex = 9, col = 'blue')"
FIGURES = {
    "recorded": [BLUE, f"{RED}\nq1_p <- recordPlot()\n{BLUE}"],
    "recorded in the next cell": [RED, "q1_p <- recordPlot()"],
    "the value of plot": [f"{BLUE}\nq1_p <- plot(1)\npoints(1, pch = 15, cex = 9, col = 'red')\n{BLUE}"],
    "a histogram": ["q1_p <- hist(1:9, col = 'red')"],
    "left blank": [BLUE, f"q1_p <- NULL\n{RED}"],
    "saved to a file": [f"png('a.png')\n{RED}\nq1_p <- recordPlot()\ndev.off()"],
}  # fmt: skip


def colours(figure):
    pixels = imread(io.BytesIO(base64.b64decode(figure["png"])))[..., :3]
    named = {"red": (1, 0, 0), "blue": (0, 0, 1)}
    return [name for name, rgb in named.items() if (pixels == rgb).all(axis=2).sum() > 500]


@pytest.mark.parametrize("cells", FIGURES.values(), ids=FIGURES)
def test_a_figure_is_the_plot_that_was_meant(run_r, cells):
    assert colours(run_r(*cells, figures=["q1_p"]).answers["q1_p"]) == ["red"]


@needs_r_packages("lattice")
def test_a_lattice_plot_is_an_answer(run_r):
    code = "q1_p <- lattice::xyplot(1 ~ 1, pch = 15, cex = 9, col = 'red')"
    assert colours(run_r(code, figures=["q1_p"]).answers["q1_p"]) == ["red"]


@needs_r_packages("ggplot2")
def test_a_ggplot_is_an_answer_whether_named_or_recorded(run_r):
    plot = "ggplot() + annotate('point', 1, 1, size = 30, colour = '{}')".format
    cells = ["library(ggplot2)", f"q1_a <- {plot('red')}", f"{plot('blue')}\nq1_b <- recordPlot()"]
    answers = run_r(*cells, figures=["q1_a", "q1_b"]).answers
    assert (colours(answers["q1_a"]), colours(answers["q1_b"])) == (["red"], ["blue"])


def test_a_figure_left_blank_takes_no_plot_from_another_cell(run_r):
    result = run_r(RED, "q1_p <- NULL", BLUE, figures=["q1_p"])
    assert (result.answers, result.errors) == ({}, {})


def test_a_class_may_mix_languages(shared_runner):
    code = {"python": "a = len('py') + {}", "r": "a <- nchar('r') + {}"}
    jobs = [
        ((name, n), Job("s", [code[name].format(n)], ["a"], language=name))
        for n in range(9)
        for name in code
    ]
    results = {tag: result.answers["a"] for tag, result in shared_runner.run(jobs)}
    assert results == {(name, n): n + 1 + (name == "python") for (name, n), _ in jobs}


def test_it_runs_unconfined_too():
    cells = [f"{RED}; a <- recordPlot()", "setwd('/'); b <- length(dir())"]
    with sandbox.Runner(sandbox.limits.Limits(), confined=False) as runner:
        [(_, result)] = runner.run([(0, Job("s", cells, ["a", "b"], figures=["a"], language="r"))])
    assert (colours(result.answers["a"]), result.answers["b"]) == (["red"], 0)
