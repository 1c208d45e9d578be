"""Base R, in R Markdown."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from econgrader.base.part_name import PART_NAME
from econgrader.languages.language import Language, Posed, Shape, Sheet
from econgrader.languages.r.last_chunk import LAST_CHUNK, last_chunk
from econgrader.languages.r.literals import r_literal, r_name

# So that one failed line does not keep the sheet from being printed.
_KNIT_ON = 'if (isTRUE(getOption("knitr.in.progress"))) knitr::opts_chunk$set(error = TRUE)'
_SIGN = re.compile(rf"(?m)^(?:(?:{PART_NAME}|STUDENT_ID) *<- |library\(\w+\))")


def _statement(posed: Posed, variable: str, value: Any) -> str:
    if posed.is_code:  # only model code can solve it
        return f"{variable} <- function({', '.join(map(r_name, posed.arguments))}) NULL"
    return f"{variable} <- {'NULL' if value is None else r_literal(posed.typed(value))}"


def _rule(posed: Posed) -> str:
    from econgrader.answers.fields import Boxes, Options, Space  # which load NumPy

    match posed.field:
        case Boxes(shape) if shape:
            noun = "a vector of " * (len(shape) == 1) + posed.noun
            return f"{noun}, {posed.show_margin(posed.key)}"
        case Options(takes_several=True):
            return 'all the letters that apply, such as `c("A", "C")`'
        case Options(labels) if True in labels:
            return "`TRUE` or `FALSE`"
        case Space.PARAGRAPH:
            return 'your own words between `"` and `"`; a person marks this'
        case Space.DRAWING:
            how = "a ggplot, or draw a plot and then assign `recordPlot()` in the same chunk"
            return f"{how}; a person marks this"
    return posed.rule


def _last_cell(sheet: Sheet) -> str:
    marked = "A fresh run of your code" if sheet.is_rerun else "This sheet"
    values = {
        "heading": sheet.heading,
        "ending": f"# {marked} is what will be marked. If you change anything, knit again.",
        "file": f"{sheet.set_name}-answers.txt",
    }
    wanted = ",\n".join(
        f"  {name} = list({r_literal(words)}, {_shape(shape)})"
        for name, (words, shape) in sheet.wanted.items()
    )
    body = "\n".join([LANGUAGE.assignments(values), "wanted <- list(", wanted, ")", _printer()])
    comment = "# Run this chunk last. It prints your answer sheet, and saves it as a file."
    return f"{comment}\n{last_chunk(body)}"


def _shape(shape: Shape) -> str:
    return "NULL" if shape is None else r_literal(shape if isinstance(shape, str) else list(shape))


@cache
def _printer() -> str:
    here = Path(__file__).parent
    files = here.parents[1] / "sandbox/r/answer_text.R", here / "answer_sheet.R"
    lines = (line for each in files for line in each.read_text(encoding="utf-8").splitlines())
    return "\n".join(line for line in lines if line.strip()[:1] not in ("", "#"))


def _outline(code: str) -> str:
    from econgrader.languages.r.outline import outline  # only work in R needs its patterns

    return outline(code)


def _saved_error(kind: str, message: str) -> str:
    """Without the call that failed, which depends on the editor."""
    said = kind == "ERROR" and re.match(r"(?s)Error(?: in .*?)?:\s+(?:! )?(.*)", message[:2000])
    if not said:
        return ""
    syntax = re.search(r"<(?:text|input)>:\d+:\d+: (.*)", said[1])
    return f"Syntax error: {syntax[1]}" if syntax else f"Error: {' '.join(said[1].split())}"


LANGUAGE: Language = Language(
    software="r",
    name="R",
    arrow="<-",
    variable=r_name,
    literal=r_literal,
    statement=_statement,
    suffix=".Rmd",
    offer=(
        "R Markdown",
        "Open R Markdown in RStudio. Hand in the saved `.Rmd` and the page that it knits.",
    ),
    templates="rmarkdown",
    first_cell=lambda stamp: f"{LANGUAGE.assignments(stamp)}\n{_KNIT_ON}",
    given_heading="# Question {number}: given values. Run this chunk to get {names}.",
    rule=_rule,
    last_cell=_last_cell,
    is_last_cell=re.compile(rf"(?>#.*\n)*+{LAST_CHUNK.pattern}\s*").fullmatch,
    is_in=lambda code: "<-" in code and _SIGN.search(code),
    outline=_outline,
    script_suffix=".r",
    script_line=re.compile(r"(?m)^library\(\w"),
    chunk=re.compile(r"\{[rR] *[ ,}]|\{code-cell\} *i?[rR]\b"),
    plain_block=re.compile(r"[rR]\b"),
    chunk_code=partial(re.sub, r"\A(?:#\|.*+\n?)++", ""),  # knitr does not count options as code
    code_in_prose=partial(re.findall, r"`(?:r|\{r\}) ((?=[^`]{0,1000}(?:<-|->))[^`]++)`"),
    page_class=r"^(?:sourceCode |language-)?r\b(?!-)",
    # A page that shows no code is known by its sheet's last words.
    knitted=re.compile(r'<(?:pre|code) class="(?:sourceCode |language-)?r[ "]|, knit again\.'),
    saved_error=_saved_error,
    missing_name=re.compile(r"""(?:object '(?=[^']+' not found)|find function ")([^'"]+)"""),
    takes_drawn_plot=True,
    # A knitted page hides some chunks and splits others, so their numbers would mislead.
    cell_place="The code that starts `{first_line}`",
    above_code="In their code",
    failed_line="The line `{statement}` failed.",
    failed_unquoted="your code failed. Knit it, and read the error",
    code_field="r_code",
    routes_field="r_routes",
    sets=lambda code, name: re.search(rf"(?m)(?<![\w.$]){name}\s*<-|^{name} *=(?!=)", code),
    lacks_package='R lacks the package {package}. In R, run install.packages("{package}").',
    installer="ci/install-r.sh",
    shared_opening=lambda _: Path(__file__).with_name("between.R").read_text(encoding="utf-8"),
    keep="getOption('between')$keep('{point}')",
    restore="getOption('between')$restore('{point}')",
)
