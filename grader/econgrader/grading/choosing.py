"""Which of a student's attempts counts, and what staff should know about them."""

from collections.abc import Iterator

from econgrader.grading.script import Script, describe_failure


def counted(scripts: list[Script]) -> Script:
    """Real work for this set is never displaced by a blank, a broken file or another week's."""
    if len(scripts) == 1:
        return scripts[0]
    best = max(map(_standing, scripts))
    scripts = [script for script in scripts if _standing(script) == best]
    last_run = max(script.attempt.run for script in scripts)
    timed = [script for script in scripts if script.attempt.submitted]
    if any(script.attempt.run == last_run for script in timed):
        in_order = sorted(timed, key=lambda s: (s.attempt.submitted, s.answered))
        late = [script for script in in_order if script.lateness.days]
    else:
        in_order = sorted(scripts, key=lambda s: (s.attempt.run, s.answered))
        late = [s for s in in_order if s.lateness.days and s.attempt.run == last_run]
    # The last one on time, unless a late one scores higher after its penalty.
    on_time = [script for script in in_order if not script.lateness.days]
    return max(on_time[-1:] + late, key=lambda s: round(s.raw_score * (1 - s.lateness.penalty), 9))


def why_unusable(script: Script) -> str:
    """Another week's notebook counts only if it plainly holds this week's answers."""
    attempt = script.attempt
    if attempt.problem:
        return f"The file could not be read: {attempt.problem}."
    if attempt.outcome.fault:
        return attempt.outcome.fault
    if script.is_for_another_set and script.raw_score <= script.paper.points / 2:
        return f"This is the notebook for {attempt.named_set}, not for {script.paper.set_name}."
    return ""


def concerns(chosen: Script, scripts: list[Script]) -> Iterator[tuple[str, str]]:
    """Flags, as kind and detail."""
    attempt, outcome = chosen.attempt, chosen.attempt.outcome
    if attempt.named_student not in (None, chosen.paper.student.id):
        yield "other-students-notebook", f"{attempt.source} was issued to {attempt.named_student}."
    for kind, failures in ("timeout", {"timeout"}), ("limit", {"memory", "crash", "limit"}):
        if failure := next((f for f in outcome.failures if f.kind in failures), None):
            yield kind, describe_failure(failure)
    if lost := [name for name, failure in outcome.errors.items() if failure.kind == "out-of-order"]:
        yield "out-of-order", f"{', '.join(lost)} worked only with cells run out of order."
    if typed := [name for name in attempt.in_markdown if name not in outcome.answers]:
        yield "answer-in-markdown", f"{', '.join(typed)} typed in a Markdown cell, so not marked."
    if not chosen.lateness.is_timed:
        days = "one day late" if chosen.lateness.days else "within its extension"
        yield "late-without-time", f"The LMS calls this late but gives no time. Taken as {days}."
    for script in scripts:
        yield from _about_file(script, chosen)


def _about_file(script: Script, chosen: Script) -> Iterator[tuple[str, str]]:
    other, graded = script.attempt, chosen.attempt
    if script.is_for_another_set:
        yield "other-set", f"{other.source} is a notebook for {other.named_set}."
    elif script is chosen or other.run < graded.run:
        return
    elif _standing(script) < _standing(chosen):
        why = why_unusable(script) or "It has no answers."
        yield "file-not-graded", f"Graded {graded.source}, not {other.source}. {why}"
    elif other.submitted == graded.submitted or not other.submitted:
        yield "several-files", f"{graded.source} was graded: it has {chosen.answered} answers."
        yield "several-files", f"{other.source} was not graded: it has {script.answered} answers."


def _standing(script: Script) -> int:
    if script.attempt.outcome.fault:
        return 5  # it may be the one that counts, so no other mark can stand meanwhile
    if why_unusable(script):
        return 0
    if not script.answered:
        return 1 if script.is_blank else 2
    return 3 if script.is_for_another_set else 4
