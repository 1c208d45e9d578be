"""Comparing people's names, which each system spells and orders in its own way."""

import re
import unicodedata

from econgrader.students.student import Student


def name_words(name: str) -> list[str]:
    """A name without the case, accents and punctuation that systems drop from file names."""
    letters = re.sub(r"[^\w\s,]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"[^\W_]+", letters)


def name_forms(name: str) -> set[str]:
    """A name run together, starting from each word: some systems put the family name first."""
    words = name_words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def names_agree(name: str, student: Student) -> bool:
    """True if either has no name, or one is the other with a middle name left out."""
    if not name or student.name == student.id:
        return True
    theirs, ours = name_words(name), name_words(student.name)
    pairs = ((theirs, ours), (ours, theirs))
    return theirs == ours or any(len(a) > 1 and all(w in "".join(b) for w in a) for a, b in pairs)
