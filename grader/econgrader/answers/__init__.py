"""The answer types. A new one is a module here, and a line in `TYPES`."""

from econgrader.answers.array import ArrayPart
from econgrader.answers.boolean import BooleanPart
from econgrader.answers.choice import ChoicePart, ChoicesPart
from econgrader.answers.expression import ExpressionPart
from econgrader.answers.function import FunctionPart
from econgrader.answers.manual import FigurePart, TextPart
from econgrader.answers.number import IntegerPart, NumberPart
from econgrader.answers.part import Part

TYPES: dict[str, type[Part]] = {
    "number": NumberPart,
    "integer": IntegerPart,
    "boolean": BooleanPart,
    "choice": ChoicePart,
    "choices": ChoicesPart,
    "array": ArrayPart,
    "expression": ExpressionPart,
    "function": FunctionPart,
    "text": TextPart,
    "figure": FigurePart,
}


def type_name(fields: object) -> str:
    """That of a part as it is written, which may be faulty."""
    return str(fields.get("type") or "number") if isinstance(fields, dict) else "number"
