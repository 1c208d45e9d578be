"""What a person must say of a file before it can count, or before its mark is final."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path

from econgrader.base.part_name import PART_NAME
from econgrader.course.paper import Paper
from econgrader.course.release import Release
from econgrader.grading import holds
from econgrader.grading.attempts.attempt import Attempt
from econgrader.grading.attempts.run import Run
from econgrader.grading.attempts.saved import NO_CODE
from econgrader.grading.attempts.store import Store
from econgrader.grading.holds import Hold
from econgrader.grading.scoring.choosing import could_replace, may_be_the_work, which_counts
from econgrader.grading.scoring.deadlines import Deadlines
from econgrader.grading.scoring.marked import MarkedAttempt
from econgrader.handouts import HANDOUTS
from econgrader.lms.systems import SYSTEMS
from econgrader.submissions import Notebook
from econgrader.submissions.reading import read_notebook
from econgrader.submissions.sheet_text import ON_PAPER

_NOT_RIGHT = ("wrong", "mistake", "partial", "unreadable", "error")
_ON_AN_EMPTY_SHEET = re.compile(rf"#Answersheetfor.*|{PART_NAME}=\.\.\.|")  # without its spaces


class Admission:
    def __init__(self, release: Release, store: Store, deadlines: Deadlines) -> None:
        self.release, self.store, self.deadlines = release, store, deadlines

    def is_from_earlier_release(self, paper: Paper, attempt: Attempt, run: Run) -> bool:
        is_read = not attempt.problem and (run.asked or run.is_run)
        if not is_read or not run.stamp.may_be_for(paper.set_name):
            return False
        if run.stamp.release != self.release.number:
            return True
        # Format 1 did not number its releases, so the notebook is compared with each.
        if self.release.number > 1 or not (
            earlier := self.release.earlier_handouts(paper.student.id)
        ):
            return False
        notebook = self.store.notebook(attempt.digest)
        own = _lines(notebook) if notebook else set()
        now = own & _handout_lines(self.release.handout(paper.student.id))
        return any(len(own & _handout_lines(path)) > len(now) for path in earlier)

    def barred(self, attempts: list[MarkedAttempt]) -> dict[MarkedAttempt, Hold]:
        """The attempts that do not count unless they are accepted."""
        barred = {}
        for each in attempts:
            if not each.decision.accepts(holds.AFTER_FEEDBACK) and self._is_after_feedback(each):
                detail = f"{each.attempt.source} reached us after their feedback was published."
                barred[each] = Hold(holds.AFTER_FEEDBACK, detail, each.attempt.id)
        own = [each for each in attempts if not each.attempt.is_unmatched and each not in barred]
        for each in attempts if own else ():
            if each in own or each in barred or each.decision.accepts(holds.REPLACES_OWN):
                continue
            before = which_counts(own)
            if which_counts([*own, each]).score < before.score:
                detail = f"{each.attempt.source} would replace {before.attempt.source}."
                barred[each] = Hold(holds.REPLACES_OWN, detail, each.attempt.id)
        return barred

    def holds_on(self, chosen: MarkedAttempt, admitted: list[MarkedAttempt]) -> Iterator[Hold]:
        """About the attempt that counts, and about others whose answers we may have missed."""
        attempt, source = chosen.attempt, chosen.attempt.source
        if chosen.run.fault:
            yield Hold(holds.NOT_RUN, f"{source}: {chosen.run.fault}")
        # Lateness decides both the penalty and which file counts.
        could_matter = any(each.most_possible for each in admitted)
        if self.deadlines.is_in_doubt(chosen.lateness) and could_matter:
            word = "how late it is" if attempt.late else "when it came"
            detail = f"{source}: the LMS does not say {word}."
            if own_due := self.deadlines.extensions.get(chosen.paper.student.id):
                detail += f" Their own due date is {own_due:%Y-%m-%d %H:%M}."
            advice = SYSTEMS[attempt.lms].untimed_advice if attempt.lms in SYSTEMS else ""
            to_settle = f"{holds.LATENESS.to_settle} {advice}".strip()
            yield Hold(holds.LATENESS._replace(to_settle=to_settle), detail, attempt.id)
        for each in filter(self._may_be_extended, admitted):
            detail = f"{each.attempt.source} is late, but the download does not list extensions."
            yield Hold(holds.MAY_BE_EXTENDED, detail, each.attempt.id)
        if attempt.is_draft and not chosen.decision.accepts(holds.DRAFT):
            yield Hold(holds.DRAFT, f"{source} is a draft that was never submitted.", attempt.id)
        if self._may_have_other_numbers(chosen):
            detail = (
                f"{source} was issued to {chosen.run.stamp.student}, perhaps with other numbers."
            )
            yield Hold(holds.OTHER_NUMBERS, detail, attempt.id)
        for each in admitted:
            if each is chosen:
                # Alone, a file that cannot be read has no score, and so needs no hold.
                is_open = not attempt.problem and len(chosen.manual) < len(chosen.marks)
            else:
                is_open = not chosen.attempt.problem and may_be_the_work(each, chosen)
            hold = is_open and self._missed_answers(each)
            if hold and not each.decision.accepts(hold.kind):
                yield hold

    def _may_be_extended(self, marked: MarkedAttempt) -> bool:
        """A penalty that format 1 made final stays so."""
        system = SYSTEMS.get(marked.attempt.lms)
        return (
            bool(system and system.needs_extension_to_upload and marked.lateness.penalty)
            and not marked.was_final
            and marked.paper.student.id not in self.deadlines.with_own_date
            and not marked.decision.accepts(holds.MAY_BE_EXTENDED)
            and any(mark.points or mark.awaits_person for mark in marked.marks)
        )

    def _may_have_other_numbers(self, marked: MarkedAttempt) -> bool:
        """One member's wrong file must not cost a whole group its mark."""
        paper, named = marked.paper, marked.run.stamp.student
        if not (paper.group and named) or marked.decision.accepts(holds.OTHER_NUMBERS):
            return False
        is_poor = sum(mark.points for mark in marked.marks) <= paper.points / 2
        return is_poor and not self.release.groups.has_numbers_of(paper.student.id, named)

    def _missed_answers(self, marked: MarkedAttempt) -> Hold | None:
        attempt, kind = marked.attempt, holds.UNREAD_ANSWERS
        if attempt.problem:
            kind, why = holds.UNREAD_FILE, f"was not marked: {attempt.problem}"
        elif marked.is_from_earlier_release:
            kind, why = holds.EARLIER_RELEASE, "is not the notebook of this release of the set"
        elif marked.why_unusable:
            return None
        elif marked.run.stamp.is_in_unknown_language:
            why = f"is written in {marked.run.stamp.language}, but was run as Python"
        elif marked.is_blank and not marked.manual and not self._is_untouched(marked):
            why = "has work in it, but we found no answer"
        elif (lines := marked.run.saved.unread_lines) and any(
            m.verdict == "blank" for m in marked.marks
        ):
            why = f"leaves a part blank, but also says: {'; '.join(lines)}"
        elif typed := _typed_but_not_run(marked):
            why = f"answers {', '.join(typed)} in a place where no code is run"
        elif spoiled := _spoiled_and_not_right(marked):
            cause = marked.run.spoiled[spoiled[0]].rstrip(".")
            why = f"loses marks in {', '.join(spoiled)}, but our run may be at fault: {cause}"
        else:
            return None
        return Hold(kind, f"{attempt.source} {why}.", attempt.id)

    def _is_after_feedback(self, marked: MarkedAttempt) -> bool:
        attempt, student = marked.attempt, marked.paper.student.id
        first = self._first_feedback.get(self.release.groups.numbers_owner(student))
        if not first or attempt.row:  # staff may correct their typing
            return False
        time, files = first
        time = time or self.deadlines.due(student)
        # Some LMSs give times to the minute.
        is_before = time and attempt.submitted and attempt.submitted < _minute(time)
        return files.isdisjoint(attempt.ids) and not is_before

    @cached_property
    def _first_feedback(self) -> dict[str, tuple[datetime | None, set[str]]]:
        """By whose numbers it was on: when it went out, and the files that we had by then."""
        first: dict[str, tuple[datetime | None, set[str]]] = {}
        for publication in reversed(self.store.publications()):
            told = map(self.release.groups.numbers_owner, publication.students)
            first |= dict.fromkeys(told, (publication.time, set(publication.files)))
        return first

    def _is_untouched(self, marked: MarkedAttempt) -> bool:
        """Only the handout or an empty sheet is known to be blank. More may be an answer."""
        notebook = self.store.notebook(marked.attempt.digest)
        if notebook and all(map(_ON_AN_EMPTY_SHEET.fullmatch, _lines(notebook))):
            return True
        suffix = HANDOUTS[marked.run.stamp.software].suffix
        members = self.release.groups.members(marked.paper.student.id)
        handouts = (_handout_lines(self.release.handout(id, suffix=suffix)) for id in members)
        deadlines = set(map(_unspaced, self.release.due_lines))
        return notebook is not None and any(_lines(notebook) - deadlines <= e for e in handouts)


def unknown_values(chosen: MarkedAttempt, admitted: list[MarkedAttempt]) -> Iterator[Hold]:
    """The parts that have no value through no known fault of theirs, in any file that may count."""
    for marked in admitted:
        is_replaced = chosen.attempt.is_after(marked.attempt) and not chosen.lateness.is_late
        is_out = (is_replaced and chosen.answered) or not could_replace(marked, chosen)
        if marked.why_unusable or (marked is not chosen and is_out):
            continue
        parts = defaultdict(list)
        for mark in marked.marks:
            answer = marked.sheet.answers.get(mark.variable) if mark.is_pending else None
            if answer and answer.failure == "pending" and answer.value != ON_PAPER:
                parts[answer.first_cause, answer.cause == NO_CODE].append(str(mark.variable))
        for (cause, lacks_code), names in parts.items():
            kind = holds.MAY_BE_OURS if cause else holds.NO_CODE if lacks_code else holds.NOT_RUN
            why = cause or ("no code came with it" if lacks_code else "it has not been run")
            detail = (
                f"{marked.attempt.source} has no value for {', '.join(names)}: {why.rstrip('.')}."
            )
            yield Hold(kind, detail, marked.attempt.id, cause, tuple(names) * (marked is chosen))


def _typed_but_not_run(marked: MarkedAttempt) -> list[str]:
    """Format 1 only flagged these, and a mark that it made final stays so."""
    typed = [] if marked.was_final else marked.run.typed_but_not_run()
    return [
        mark.variable
        for mark in marked.marks
        if mark.variable in typed and mark.verdict == "blank" and mark.max_points
    ]


def _spoiled_and_not_right(marked: MarkedAttempt) -> list[str]:
    return [
        mark.variable
        for mark in marked.marks
        if mark.variable in marked.run.spoiled and mark.verdict in _NOT_RIGHT and mark.max_points
    ]


def _lines(notebook: Notebook) -> set[str]:
    return {_unspaced(line) for cell in notebook.cells for line in cell.source.split("\n")}


def _unspaced(line: str) -> str:
    return "".join(line.split())


def _handout_lines(path: Path) -> set[str]:
    return _lines(read_notebook(path.read_bytes(), path.name)) if path.is_file() else set()


def _minute(time: datetime) -> datetime:
    return time.replace(second=0, microsecond=0)
