"""What a person must say of a file before it can count, or before its mark is final."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property

from econgrader.course.release import Release
from econgrader.grading import holds
from econgrader.grading.choosing import could_replace, counted
from econgrader.grading.counting import NO_CODE
from econgrader.grading.deadlines import Deadlines
from econgrader.grading.holds import Hold
from econgrader.grading.marked import MarkedAttempt
from econgrader.grading.store import Store
from econgrader.submissions import Notebook
from econgrader.submissions.reading import read_notebook


class Admission:
    def __init__(self, release: Release, store: Store, deadlines: Deadlines) -> None:
        self.release, self.store, self.deadlines = release, store, deadlines

    def barred(self, attempts: list[MarkedAttempt]) -> dict[MarkedAttempt, Hold]:
        """The attempts that do not count unless they are accepted."""
        barred = {}
        for each in attempts:
            if hold := None if each.decision.accepted else self._bar(each):
                barred[each] = hold
        own = [each for each in attempts if not each.attempt.is_assigned and each not in barred]
        for each in attempts if own else ():
            if each.attempt.is_assigned and each not in barred and not each.decision.accepted:
                before = counted(own)
                if counted([*own, each]).score < before.score:
                    detail = f"{each.attempt.source} would replace {before.attempt.source}."
                    barred[each] = Hold(holds.REPLACES_OWN, detail, each.attempt.id)
        return barred

    def doubts(self, chosen: MarkedAttempt) -> Iterator[Hold]:
        """About the attempt that counts."""
        attempt, source = chosen.attempt, chosen.attempt.source
        if chosen.run.fault:
            yield Hold(holds.NOT_RUN, f"{source}: {chosen.run.fault}")
        if self.deadlines.is_in_doubt(chosen.lateness) and chosen.most_possible:
            word = "how late it is" if attempt.late else "when it came"
            yield Hold(holds.LATENESS, f"{source}: the LMS does not say {word}.", attempt.id)
        if chosen.decision.accepted or chosen.why_unusable or not source:
            return
        if attempt.is_draft:
            yield Hold(holds.DRAFT, f"{source} is a draft that was never submitted.", attempt.id)
        if len(chosen.manual) == len(chosen.marks):
            return
        if language := chosen.run.stamp.language:
            detail = f"{source} is written in {language}, but was run as Python."
            yield Hold(holds.UNREAD_ANSWERS, detail, attempt.id)
        elif chosen.is_blank and not chosen.manual and not self._is_untouched(chosen):
            detail = f"{source} has work in it, but we found no answer."
            yield Hold(holds.UNREAD_ANSWERS, detail, attempt.id)
        elif (strays := chosen.run.saved.strays) and any(
            m.verdict == "blank" for m in chosen.marks
        ):
            detail = (
                f"{source} leaves a part blank, and has lines that name none: {'; '.join(strays)}"
            )
            yield Hold(holds.UNREAD_ANSWERS, detail, attempt.id)

    def _bar(self, marked: MarkedAttempt) -> Hold | None:
        attempt, student = marked.attempt, marked.paper.student.id
        if attempt.problem or marked.run.fault or not (marked.run.asked or marked.run.is_run):
            return None
        if marked.run.stamp.release != self.release.number and not marked.is_for_another_set:
            detail = f"{attempt.source} is not the notebook of this release of the set."
            return Hold(holds.EARLIER_RELEASE, detail, attempt.id)
        if student in self._first_feedback:
            time, files = self._first_feedback[student]
            time = time or self.deadlines.due(student)
            # Some LMSs give times to the minute.
            is_before = time and attempt.submitted and attempt.submitted < _minute(time)
            if attempt.id not in files and not is_before:
                detail = f"{attempt.source} reached us after their feedback was published."
                return Hold(holds.AFTER_FEEDBACK, detail, attempt.id)
        return None

    @cached_property
    def _first_feedback(self) -> dict[str, tuple[datetime | None, set[str]]]:
        """When each student's went out, and the files that we had by then."""
        first: dict[str, tuple[datetime | None, set[str]]] = {}
        for publication in reversed(self.store.publications()):
            first |= dict.fromkeys(publication.students, (publication.time, set(publication.files)))
        return first

    def _is_untouched(self, marked: MarkedAttempt) -> bool:
        """Only the handout itself is known to be blank. Anything more may be an answer."""
        path = self.release.handout(marked.paper.student.id)
        notebook = self.store.notebook(marked.attempt.digest)
        if notebook is None or not path.is_file():
            return False
        return _lines(notebook) <= _lines(read_notebook(path.read_bytes(), path.name))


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
            if answer and answer.failure == "pending":
                parts[answer.first_cause, answer.cause == NO_CODE].append(str(mark.variable))
        for (cause, lacks_code), names in parts.items():
            kind = holds.MAY_BE_OURS if cause else holds.NO_CODE if lacks_code else holds.NOT_RUN
            why = cause or ("no code came with it" if lacks_code else "it has not been run")
            detail = (
                f"{marked.attempt.source} has no value for {', '.join(names)}: {why.rstrip('.')}."
            )
            yield Hold(kind, detail, marked.attempt.id, cause, tuple(names) * (marked is chosen))


def _lines(notebook: Notebook) -> set[str]:
    return {"".join(line.split()) for cell in notebook.cells for line in cell.source.split("\n")}


def _minute(time: datetime) -> datetime:
    return time.replace(second=0, microsecond=0)
