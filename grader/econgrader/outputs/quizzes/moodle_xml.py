"""`moodle-xml`: each exercise as a category of cloze questions, one for each variant."""

import base64
import math
from dataclasses import dataclass
from fractions import Fraction

from econgrader.base.errors import refusal, short
from econgrader.base.files import write
from econgrader.base.parallel import each_done
from econgrader.course.paper import Question
from econgrader.course.sets import Entry
from econgrader.exercises.variant import Variant
from econgrader.exercises.wording import FIGURE
from econgrader.outputs import Exported, Request
from econgrader.outputs.offline.fresh import Supply
from econgrader.outputs.offline.outcomes import outcomes
from econgrader.outputs.paper.sheet import givens, instruction
from econgrader.outputs.quizzes import cloze
from econgrader.text.templates import counted, render

VARIANTS = 30


@dataclass(frozen=True)
class _Category:
    xml: str
    size: int
    notes: list[str]


def export(request: Request) -> Exported:
    supply = Supply(request.course, request.name, "moodle")
    if supply.is_open:
        supply.avoid_issued()
    count = request.variants or VARIANTS
    entries = [(each, entry) for entry in supply.spec.exercises for each in entry.ids]
    categories = list(each_done(lambda pair: _category(supply, *pair, count), entries))
    notes = [note for category in categories for note in category.notes]
    if not (total := sum(category.size for category in categories)):
        raise refusal(f"nothing in {request.name} can be a Moodle question.", "\n  ".join(notes))
    body = "".join(category.xml for category in categories)
    write(request.out, f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n{body}</quiz>\n')
    exercises = counted(sum(category.size > 0 for category in categories), "exercise")
    summary = f"Wrote {counted(total, 'question')}, from {exercises}, to {short(request.out)}."
    return Exported(summary, [*notes, "Moodle marks each gap alone: no error follows through."])


def _category(supply: Supply, exercise: str, entry: Entry, count: int) -> _Category:
    variants = supply.variants(exercise, count)
    if not variants:
        return _Category("", 0, [f"{exercise} is left out: students have every variant of it."])
    questions = [Question(1, variant, entry) for variant in variants]
    left_out = _left_out(questions)
    parts = [part for part in questions[0].weights if part not in left_out]
    notes = [f"{exercise}: {part} is left out, since {why}." for part, why in left_out.items()]
    if not parts:
        return _Category("", 0, notes)
    if len(variants) < count:
        notes.append(f"{exercise} has only {counted(len(variants), 'variant')} to offer.")
    notes += _differences(supply, questions, parts)
    may_be_empty = {
        part for part in parts if any(each.parts[part].key == frozenset() for each in variants)
    }
    xml = render(
        "export/moodle.xml",
        path=[supply.name, exercise],
        questions=[_question(each, parts, may_be_empty) for each in questions],
    )
    return _Category(xml, len(questions), notes)


def _left_out(questions: list[Question]) -> dict[str, str]:
    """By part, with the reason. Every variant in a category must ask the same."""
    reasons = {}
    for question in questions:
        for part, posed in question.variant.parts.items():
            if why := cloze.obstacle(posed) if question.weights[part] else "it is worth no points":
                reasons[part] = why
    return reasons


def _differences(supply: Supply, questions: list[Question], parts: list[str]) -> list[str]:
    exercise, notes = questions[0].exercise.id, []
    for part in parts:
        is_several = questions[0].variant.parts[part].form == "choices"
        if is_several and any(len(outcomes(each, part)) > 1 for each in questions):
            notes.append(
                f"{exercise}: {part} is marked pick by pick against its key, without its named "
                "mistakes or other right answers."
            )
    if supply.is_open and supply.release.is_issued:
        notes += [
            f"{exercise}: {part} has the same answer in the notebooks, which are still open. "
            "Keep the quiz's review options off until they are due."
            for part in supply.fixed_parts(exercise)
            if part in parts
        ]
    return notes


def _question(question: Question, parts: list[str], may_be_empty: set[str]) -> dict[str, object]:
    wording, posed_parts = question.wording, question.variant.parts
    given, weights = givens(question, most_rows=0), _weights(question.variant, parts)
    links = [f"`{name}` is in [{name}.csv](@@PLUGINFILE@@/{name}.csv)." for name in given.files]
    text = [cloze.prose("\n\n".join([wording.prompt, *given.shown, *links]))]
    solution = []
    for part, posed in posed_parts.items():
        ask = f"**{question.label(part)}** {wording.ask(part)}"
        if part in parts:
            text.append(cloze.prose(f"{ask}\n\n{_slanted(instruction(posed))}"))
            text.append(cloze.answer_area(question, part, weights[part], part in may_be_empty))
        else:  # later parts may build on it
            text.append(cloze.prose(f"{ask}\n\n{posed.listing}\n\n*Not marked in this quiz.*"))
        has_key = part in question.exercise.keyed and posed.form != "function"
        key = posed.show(posed.key) if has_key else ""
        solution.append(f"**{question.label(part)}** {key}\n\n{wording.explain(part)}")
    asked = "".join([wording.prompt, *map(wording.ask, posed_parts)])
    data = {f"{name}.csv": csv.encode() for name, csv in given.files.items()}
    return {
        "title": question.variant.spec.title,
        "text": "".join(text),
        "files": _attached(question, asked, data),
        "solution": cloze.prose("\n\n".join(solution)),
        "solution_files": _attached(question, "".join(solution), {}),
    }


def _slanted(text: str) -> str:
    return text and f"*{text}*"


def _weights(variant: Variant, parts: list[str]) -> dict[str, int]:
    """Each gap's, as the smallest whole numbers in proportion to the parts' points."""
    shares = {
        part: Fraction(variant.spec.parts[part].points).limit_denominator(100)
        / cloze.gap_count(variant.parts[part])
        for part in parts
    }
    scale = math.lcm(*(share.denominator for share in shares.values()))
    return {part: int(share * scale) for part, share in shares.items()}


def _attached(question: Question, markdown: str, files: dict[str, bytes]) -> dict[str, str]:
    figures = {
        f"{name}.png": question.wording.picture(name) for _, name in FIGURE.findall(markdown)
    }
    return {name: base64.b64encode(content).decode() for name, content in (files | figures).items()}
