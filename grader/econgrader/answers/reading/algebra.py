"""Reading a formula that a student typed. It is parsed here and never run as Python."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping

from econgrader.answers.reading.values import Illegible

LONGEST = 400

FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": math.log,
    "ln": math.log,
    "abs": abs,
}
CONSTANTS = {"pi": math.pi, "e": math.e}
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "√": " sqrt "}
    | {"[": "(", "]": ")", "{": "(", "}": ")"}
)
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?:np\.|numpy\.|math\.)?(?P<name>[A-Za-z][A-Za-z0-9_]*)|(?P<sign>\*\*|[-+*/^()])|\S"
)
_GREEK = re.compile(r"([Α-ω])(_[A-Za-z0-9]+|[0-9]*)")
_RAISED = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_BRACED_SUBSCRIPT = re.compile(r"_\{(\w+)\}")

Evaluate = Callable[[Mapping[str, float]], float]


def parse(text: str, symbols: Collection[str]) -> Evaluate:
    """The formula as a function of its symbols' values."""
    if len(text) > LONGEST:
        raise Illegible(f"A formula can have at most {LONGEST} characters.")
    try:
        tree = ast.parse(" ".join(_words(text, symbols)), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise Illegible("It is incomplete: check its brackets and operators.") from None
    return _compile(tree)


def _words(text: str, symbols: Collection[str]) -> list[str]:
    """The formula's tokens as Python would write them, with each implied product spelt out."""
    words: list[str] = []
    after_value = dividing = after_bare_call = False
    depth: list[bool] = []
    for token in _TOKEN.finditer(_spelt(text)):
        if token["number"]:
            word = repr(min(float(token["number"]), 1e308))
        elif token["name"]:
            word = _known(token["name"], symbols)
        elif token["sign"]:
            word = token["sign"].replace("^", "**")
        else:
            raise Illegible(f'A formula cannot hold "{token[0]}". Use + - * / ^ and brackets.')
        is_product = after_value and (word == "(" or not token["sign"])
        # 1/2n may be n/2 or 1/(2n), and log n^2 may be log(n)^2 or log(n^2).
        if (is_product and (dividing or token["number"])) or (
            after_bare_call and (is_product or word == "**")
        ):
            raise Illegible("It can be read in two ways. Add * or brackets.")
        if is_product:
            words.append("*")
        if word == "(":
            depth.append(dividing)
        if word in ("(", "/", "*") or (word in ("+", "-") and after_value):
            dividing = word == "/"
        elif word == ")" and depth:
            dividing = depth.pop()
        after_value = word == ")" or not (token["sign"] or word in FUNCTIONS)
        after_bare_call = after_value and bool(words) and words[-1] in FUNCTIONS
        words.append(f"({word})" if after_bare_call else word)
    return words


def _spelt(text: str) -> str:
    """In ASCII: σ₁² is sigma1^2."""

    def name(letter: re.Match[str]) -> str:
        words = unicodedata.name(letter[1], "?").replace("LAMDA", "LAMBDA").split()
        return f" {words[-1].title() if 'CAPITAL' in words else words[-1].lower()}{letter[2]} "

    text = _RAISED.sub(r"^\g<0> ", _BRACED_SUBSCRIPT.sub(r"_\1", text))
    return _GREEK.sub(name, unicodedata.normalize("NFKC", text).translate(_SIGNS))


def _known(name: str, symbols: Collection[str]) -> str:
    """Symbols get a prefix, since some, such as lambda, are Python's own words."""
    if name in symbols:
        return f"_{name}"
    plain = name.replace("_", "")
    alike = [symbol for symbol in symbols if symbol.replace("_", "") == plain]
    if len(alike) == 1:
        return f"_{alike[0]}"
    if name in FUNCTIONS:
        return name
    # sigma is the root of sigma2, unless a sigma1 shows that the 2 is an index.
    squares = [s for s in symbols if "2" in s and s.replace("2", "1") not in symbols]
    roots = [square for square in squares if re.sub("[2_]", "", square) == plain]
    if len(roots) == 1:
        return f"sqrt(_{roots[0]})"
    if name in CONSTANTS:
        return repr(CONSTANTS[name])
    raise Illegible(
        f'"{name}" is not a symbol of this question. Use {", ".join(symbols)} and numbers, '
        "with * between symbols."
    )


def _compile(node: ast.expr) -> Evaluate:
    match node:
        case ast.Constant(value=float(number)):
            return lambda _: number
        case ast.Name(id=name) if name.startswith("_"):
            return lambda values: values[name[1:]]
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            first, second, combine = _compile(left), _compile(right), _OPERATORS[type(sign)]
            return lambda values: combine(first(values), second(values))
        case ast.UnaryOp(op=unary, operand=operand):
            only, apply = _compile(operand), _OPERATORS[type(unary)]
            return lambda values: apply(only(values))
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in FUNCTIONS:
            inside = _compile(argument)
            return lambda values: FUNCTIONS[name](inside(values))
    raise Illegible("This is not a formula. Use + - * / ^, sqrt( ), log( ) and exp( ).")
