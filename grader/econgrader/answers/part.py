"""What every answer type provides: a `Part` as written, and its `PartVariant` in one variant.

The rest of econgrader knows only these two classes, and never asks which type it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from numpy.random import Generator
from pydantic import ConfigDict, Field, model_validator

from econgrader.answers.fields import AnswerField
from econgrader.answers.tolerance import Tolerance
from econgrader.authoring.expression import Condition, Expression
from econgrader.authoring.prose import Prose
from econgrader.authoring.schema import Model, Reusable, Several
from econgrader.authoring.snippet import Scope, SnippetError
from econgrader.base.plain import Plain

V = TypeVar("V")

Points = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Intervals = list[tuple[float, float]]

_THE_PARTS_OWN = Expression("")  # stands in until the part gives the mistake its own answer


def _answer_or_using(schema: dict[str, Any]) -> None:
    schema["anyOf"] = [{"required": ["like"]}]
    schema["anyOf"] += [{"required": ["name", key]} for key in ("answer", "using")]
    del schema["required"]


class Mistake(Reusable):
    model_config = ConfigDict(json_schema_extra=_answer_or_using)

    name: str = Field(description="Shown to the student and counted in the class report.")
    answer: Expression = Field(
        _THE_PARTS_OWN, description="What a student who makes this mistake gets."
    )
    using: dict[str, Expression] = Field(
        {}, description="What names from draw or let then are, here and in later parts."
    )
    feedback: Prose = Prose("")
    when: Condition | None = Field(None, description="The variants in which it applies.")
    credit: Share = Field(0, description="Its share of the part's points.")
    follow_through: bool | None = Field(
        None, description="false: it is a mistake even where earlier errors lead to it."
    )
    redraw: bool | None = Field(
        None, description="false: keep variants in which it passes as right, or as another mistake."
    )

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if "answer" not in self.model_fields_set and not self.using:
            raise ValueError('"answer" is missing.\nAdd it, or `using`.')
        return self

    def applies(self, values_and_keys: Scope) -> bool:
        return self.when is None or self.when(values_and_keys)


@dataclass(frozen=True)
class GenericMistake:
    """A mistake that any numeric part can recognise."""

    name: str
    feedback: str
    is_sure: bool = True  # or else the answer fits it, but so would too many others


class RubricItem(Model):
    points: Points
    text: Prose


class Part(Reusable):
    names_under: ClassVar[str] = ""  # its key in the file whose entries `answer` may name
    draws_under: ClassVar[str] = ""  # the same, if those entries are draw expressions
    is_figure: ClassVar[bool] = False  # the sandbox sends a picture of it
    is_prose: ClassVar[bool] = False  # typed, it may run over several lines
    is_decision: ClassVar[bool] = False  # one of a few outcomes, each of which should occur
    is_distinctive: ClassVar[bool] = False  # its key all but identifies a variant
    needs_model_code: ClassVar[bool] = False  # or else a solution may just write the key in
    takes_defaults: ClassVar[bool] = False  # the exercise's `tolerance` and `range`

    type: str = "number"
    ask: Prose
    points: Points = 1
    explain: Prose = Field(Prose(""), description="The worked solution.")
    where: dict[str, Expression] = Field({}, description="What some names stand for in this part.")

    @property
    def local_names(self) -> Collection[str]:
        """The names to which this part gives its own meaning, hiding the exercise's."""
        return ()

    @property
    def rubric_items(self) -> Sequence[RubricItem]:
        return ()

    @property
    def copy_tolerance(self) -> Tolerance | None:
        """How near a classmate's key its numbers must be to suggest copying, if they can."""
        return None

    def hidden_inputs(self, drawn: Plain) -> list[list[Plain]]:
        """If the sandbox is to call the answer, the arguments of each call."""
        return []

    def draw(self, scope: Scope, rng: Generator) -> Plain:
        """Whatever this type draws for one student, which the release stores."""
        return None

    def pose(self, scope: Scope, drawn: Plain) -> "PartVariant[Any]":
        raise NotImplementedError


class KeyedPart(Part):
    """A part that is marked against a key."""

    needs_model_code = True

    answer: Expression
    also: Several[Expression] = Field([], description="Further keys that are fully right.")
    mistakes: list[Mistake] = Field([])
    follow_through: bool | None = Field(
        None, description="false: errors in earlier parts earn nothing here."
    )

    @property
    def right_expressions(self) -> list[Expression]:
        return [self.answer, *self.also]

    @model_validator(mode="after")
    def _with_mistakes_answers(self) -> Self:
        for index, mistake in enumerate(self.mistakes):
            if "answer" not in mistake.model_fields_set:
                self.mistakes[index] = mistake.model_copy(update={"answer": self.answer})
        return self


class PartVariant(ABC, Generic[V]):
    """One part in one variant: how its answers, of type V, are read, compared and shown."""

    # With few possible values, redrawing until mistakes stand out would give the key away.
    is_discrete: ClassVar[bool] = False
    is_slow: ClassVar[bool] = False  # to compare, so `check` tries fewer guesses
    is_code: ClassVar[bool] = False  # so no value stands for it, and a solution shows code
    key: V
    arguments: Sequence[str] = ()  # of an answer that is code
    question: Iterable[str] = ("", "")  # the Markdown before this part, then its ask

    @property
    @abstractmethod
    def reader(self) -> partial[V]:
        """A module's function from a student's value to V. It raises only `Unreadable`.

        Practice notebooks carry its source and the `repr` of its arguments.
        """

    @property
    @abstractmethod
    def field(self) -> AnswerField: ...

    @property
    @abstractmethod
    def noun(self) -> str:
        """What it should be, in a few plain words: "one number"."""

    @property
    @abstractmethod
    def rule(self) -> str:
        """What the handout asks for, in Markdown."""

    @property
    def instruction(self) -> str:
        """What paper or a quiz asks for, with no Python: a sentence of Markdown, if one helps."""
        return ""

    @property
    def words_on_paper(self) -> dict[str, str]:
        """What paper and the answer page have for a shown value, where people would word it so."""
        return {}

    def read(self, answer: Plain) -> V:
        return self.reader(answer)

    @abstractmethod
    def show(self, value: V) -> str:
        """Markdown in which a student's value can do no harm."""

    def own_words(self, value: V) -> str:
        """What a page shows as plain text, beside `show`."""
        return ""

    def picture(self, value: V) -> str:
        """What a page shows as an image: PNG in base64."""
        return ""

    def show_key(self) -> str:
        return "" if self.is_code else self.show(self.key)

    def show_margin(self, target: V) -> str:
        """For a marker with a printed key: what else `accepts` allows."""
        return ""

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

    def intervals(self, target: V) -> Intervals:
        """What `accepts` allows for each of `numbers_in(target)`, for exports that mark without us.

        Where there are none, those compare by `==`.
        """
        return []

    @property
    def named_values(self) -> dict[str, list[float]]:
        """If it is a formula: each name that it may use, and what that alone is in `numbers_in`."""
        return {}

    def share(self, answer: V, target: V) -> float:
        """The partial credit for an answer that is not accepted."""
        return 0.0

    def credit(self, mistake: Mistake, wrong: V) -> float:
        """What a named mistake earns, where it gives `wrong`."""
        return mistake.credit

    def includes(self, answer: V, wrong: V) -> bool:
        """Whether an answer goes wrong wherever a mistake's answer does, and perhaps elsewhere."""
        return False

    def working(self, answer: V, target: V) -> str:
        """How `share` came about, in plain text that tells no more of the key than it does."""
        return ""

    @property
    def precision(self) -> str:
        """How exact its numbers must be, if they may be rounded: "at least 2 decimal places"."""
        return ""

    def near(self, target: V) -> Intervals:
        """Like `intervals`, for the answers that just miss."""
        return []

    def is_near(self, answer: V, target: V) -> bool:
        near = self.near(target)
        return bool(near) and is_within(numbers_in(answer), near)

    def generic_mistake(self, answer: V, target: V) -> GenericMistake | None:
        return None

    def generic_mistakes(self, target: V) -> list[tuple[V, Intervals]]:
        """The answers that `generic_mistake` names, where they can be listed beforehand."""
        return []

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
    def unordered_listing(self) -> list[str]:
        """What `listing` says, in a form that shuffling leaves alone."""
        return []

    def flaw(self) -> str:
        """Why this key cannot be marked soundly, for `check`."""
        return ""


def is_blank(answer: Plain) -> bool:
    return isinstance(answer, str) and answer.strip() in ("", "...")


def numbers_in(value: Any) -> list[float]:
    """Those of a value that has `intervals`: it is a float, or lists them as `flat`."""
    return [value] if isinstance(value, float) else value.flat


def is_within(numbers: list[float], intervals: Intervals) -> bool:
    pairs = zip(numbers, intervals, strict=False)
    return len(numbers) == len(intervals) and all(low <= x <= high for x, (low, high) in pairs)
