"""Which exercises there are. A course's own override the bank's of the same id."""

from dataclasses import dataclass
from pathlib import Path

from econgrader.authoring.document import Document
from econgrader.base.errors import did_you_mean, refusal
from econgrader.exercises.standard import STANDARD, current_standard

BANK = STANDARD.parent


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    week: int | None
    topics: list[str]

    def is_on(self, topic: str) -> bool:
        """Whether it has this topic, or one that covers it."""
        word = topic.lower()
        covering = [name for name, words in current_standard()["topics"].items() if word in words]
        return not {word, *covering}.isdisjoint(map(str.lower, self.topics))


def is_in_bank(path: Path) -> bool:
    return path.resolve().is_relative_to(BANK.resolve())


def check_topics(document: Document, topics: list[str]) -> None:
    """The bank keeps to one list. A course's own exercises may have any topic."""
    if is_in_bank(document.path):
        known = current_standard()["topics"]
        for index, topic in enumerate(topics):
            if topic not in known:
                fix = did_you_mean(topic, known, f"The bank's topics are: {', '.join(known)}.")
                document.fault(("topics", index), f'the bank has no topic "{topic}".', fix)


def exercise_files(course: Path | None = None) -> dict[str, Path]:
    return _files(BANK) | (_files(course / "exercises") if course else {})


def find_exercise(name: str, course: Path | None = None) -> Path:
    """An exercise's file, from its id or its path."""
    if Path(name).is_file():
        return Path(name)
    files = exercise_files(course)
    if name not in files:
        fix = did_you_mean(Path(name).stem, files, "`econgrader list` shows them all.")
        raise refusal(f'there is no exercise or file "{name}".', fix)
    return files[name]


def listings(course: Path | None = None) -> list[Listing]:
    """Every exercise, by week. Only the headings are read, so this is quick."""
    found = []
    for exercise_id, path in exercise_files(course).items():
        data = Document(path).data
        fields = data if isinstance(data, dict) else {}
        week, topics = fields.get("week"), fields.get("topics") or []
        found.append(
            Listing(
                exercise_id,
                str(fields.get("title", "")),
                week if isinstance(week, int) else None,
                [str(topic) for topic in (topics if isinstance(topics, list) else [topics])],
            )
        )
    return sorted(found, key=lambda each: (each.week is None, each.week, each.id))


def _files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(folder.rglob("*.y*ml")):
        hidden = any(step.startswith(".") for step in path.relative_to(folder).parts)
        if hidden or path == STANDARD or path.suffix not in (".yaml", ".yml"):
            continue
        if path.stem in files:
            raise refusal(f"this has the same id as {files[path.stem]}.", "Rename one.", path)
        files[path.stem] = path
    return files
