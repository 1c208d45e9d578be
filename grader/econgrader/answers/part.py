"""What every answer type provides: a `Part` as written, and its `PartVariant` in one variant."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from numpy.random import Generator
from pydantic import Field

from econgrader.authoring.expression import Condition, Expression
from econgrader.authoring.prose import Prose
from econgrader.authoring.schema import Model, Several
from econgrader.authoring.snippet import Scope, SnippetError
from econgrader.base.plain import Plain

V = TypeVar("V")

Points = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]


class Unreadable(Exception):
    """Not a value of this type. The message is plain text for the student."""


class Mistake(Model):
    name: str = Field(description="Shown to the student and counted in the class report.")
    answer: Expression = Field(description="What a student who makes this mistake gets.")
    feedback: Prose = Prose("")
    when: Condition | None = Field(None, description="The variants in which it applies.")
    credit: Share = Field(0, description="Its share of the part's points.")


@dataclass(frozen=True)
class GenericMistake:
    """A mistake that any numeric part can recognise."""

    name: str
    feedback: str


class Part(Model):
    type: str = "number"
    ask: Prose
    points: Points = 1
    explain: Prose = Field(Prose(""), description="The worked solution.")

    def draw(self, scope: Scope, rng: Generator) -> Plain:
        """Whatever this type draws for one student, which the release stores."""
        return None

    def pose(self, scope: Scope, drawn: Plain) -> "PartVariant[Any]":
        raise NotImplementedError


class KeyedPart(Part):
    """A part that is marked against a key."""

    answer: Expression
    also: Several[Expression] = Field([], description="Further keys that are fully right.")
    mistakes: list[Mistake] = Field([])


class PartVariant(ABC, Generic[V]):
    """One part in one variant: how its answers, of type V, are read, compared and shown."""

    form: ClassVar[str]  # what the handout's last cell checks for
    # With few possible values, redrawing until mistakes stand out would give the key away.
    is_discrete: ClassVar[bool] = False
    key: V

    @property
    @abstractmethod
    def rule(self) -> str:
        """What the handout asks for, in Markdown."""

    @abstractmethod
    def read(self, answer: Plain) -> V:
        """A student's value as V. Raises `Unreadable`, and nothing else."""

    @abstractmethod
    def show(self, value: V) -> str:
        """Markdown in which a student's value can do no harm."""

    def convert(self, value: Any) -> V:
        """An author's value as V. ValueError asks for another draw; TypeError is a fault."""
        raise NotImplementedError

    def target(self, expression: Expression, scope: Scope) -> V:
        """What `expression` gives: the key, another right answer or a mistake."""
        return self.checked(expression, expression(scope))

    def checked(self, expression: Expression, value: Any) -> V:
        try:
            return self.convert(value)
        except (TypeError, ValueError, ArithmeticError) as error:
            raise SnippetError(expression.fault(f"`{expression.source}` {error}")) from error

    def accepts(self, answer: V, target: V) -> bool:
        return answer == target

    def intervals(self, target: V) -> list[tuple[float, float]]:
        """What `accepts` allows for each number in `target`, for formats that mark without us."""
        return []

    def share(self, answer: V, target: V) -> float:
        """The partial credit for an answer that is not accepted."""
        return 0.0

    def generic_mistake(self, answer: V) -> GenericMistake | None:
        return None

    def carry(self, value: V) -> Any:
        """The value as later parts' expressions see it."""
        return value

    def is_impossible(self, answer: V) -> bool:
        """Whether nothing can follow through from this answer, however it was reached."""
        return False

    def is_degenerate(self, answer: V) -> bool:
        """Whether this wrong answer is so far off, or so convenient, that nothing should follow."""
        return False

    def is_zero(self, value: V) -> bool:
        return False

    def rounded(self, value: V) -> V:
        """The value with no more digits than the handout asks for."""
        return value

    def stored(self, value: V) -> Plain:
        """The value as the release keeps it, to notice drift."""
        return value

    def typed(self, value: V) -> Plain:
        """The value as a student would hand it in."""
        return value

    def copied(self, other: "PartVariant[V]") -> Plain:
        """What a student hands in here who copies a classmate's right answer."""
        return other.typed(other.key)

    def statement(self, variable: str, value: V | None = None) -> str:
        """Python that gives this answer, or the handout's blank."""
        return f"{variable} = {'...' if value is None else repr(self.typed(value))}"

    @property
    def listing(self) -> str:
        """Markdown that follows the ask, such as the options."""
        return ""

    @property
    def expected(self) -> Plain:
        """What the last cell needs to check the form. It must say nothing of the key."""
        return None

    def flaw(self) -> str:
        """Why this key cannot be marked soundly, for `check`."""
        return ""


def single(answer: Plain) -> Plain:
    """The value inside a one-item list, array, Series or DataFrame."""
    while True:
        inside = answer.get("values") if _is_table(answer) else answer
        if not isinstance(inside, list):
            return inside
        if len(inside) != 1:
            return answer
        answer = inside[0]


def members(answer: Plain) -> Plain:
    """The values of an array or a Series; anything else as it is."""
    return answer.get("values") if _is_table(answer) else answer


def _is_table(answer: Plain) -> bool:
    return isinstance(answer, dict) and answer.get("type") in ("array", "series", "frame")


def describe(answer: Plain) -> str:
    """A student's value in a few words of plain text."""
    if isinstance(answer, str):
        return f'the text "{answer[:60]}{"…" * (len(answer) > 60)}"'
    if isinstance(values := members(answer), list):
        is_frame = isinstance(answer, dict) and answer["type"] == "frame"
        return "a table" if is_frame else f"{len(values)} values"
    if isinstance(answer, dict):
        return f"an object of type {str(answer.get('name', answer.get('type')))[:60]}"
    return "a huge number" if isinstance(answer, int) and abs(answer) > 1e60 else repr(answer)
