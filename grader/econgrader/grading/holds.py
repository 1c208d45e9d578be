"""Why a mark waits for a person, and how they settle it. No upload carries a held mark."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Action = Literal["days-late", "accept", "set-aside", "rest-zero", "read"]  # buttons in `review`


class Kind(NamedTuple):
    name: str  # as a decision that accepts it has it
    title: str
    to_settle: str
    actions: tuple[Action, ...] = ()
    withholds_feedback: bool = False  # since they may be asked for their work again

    def advice(self, set_name: str) -> str:
        return self.to_settle.replace("SET", set_name)


LATENESS = Kind(
    "lateness",
    "Handed in at an unknown time",
    "Enter the days late in review, or with `grade SET --days-late ID=2` (`all=0` for everyone "
    "here).",
    ("days-late",),
)
MAY_BE_EXTENDED = Kind(
    "may-be-extended",
    "Late, unless they have an extension in the LMS",
    "Copy any extension to marks/SET/extensions.yaml, and accept the other files in review.",
    ("accept",),
)
DRAFT = Kind(
    "draft",
    "Drafts that were never submitted",
    "In review, accept the draft or set it aside.",
    ("accept", "set-aside"),
)
AFTER_FEEDBACK = Kind(
    "after-feedback",
    "Work that may have been done after feedback went out",
    "It does not count unless you accept it in review. If it should not count, set it aside.",
    ("accept", "set-aside"),
)
EARLIER_RELEASE = Kind(
    "earlier-release",
    "Work from before the set was reissued",
    "Ask for work on the new handout, or mark this one by hand in review. If you accept it, "
    "it is marked against the new numbers.",
    ("accept", "set-aside"),
    withholds_feedback=True,
)
REPLACES_OWN = Kind(
    "replaces-own",
    "Unmatched files that would lower their owner’s mark",
    "Check the owner under Flags in review. If it is right, accept the file or set it aside.",
    ("accept", "set-aside"),
)
UNREAD_ANSWERS = Kind(
    "unread-answers",
    "Work that we may have misread",
    "Read it in review, and mark it by hand. If nothing was missed, accept it. If it should "
    "not count, set it aside. If a package is missing, install it and run `grade SET` again.",
    ("accept", "set-aside"),
    withholds_feedback=True,
)
UNREAD_FILE = Kind(
    "unread-file",
    "Files that cannot be read, but may be the real work",
    "Ask for the file again and grade it, or open the file and mark it by hand. Then, or if it "
    "does not matter, set it aside in review.",
    ("set-aside",),
    withholds_feedback=True,
)
UNREAD_TEXT = Kind(
    "unread-text",
    "Answers that a person might read, though we cannot",
    "In review, say once how each is to be read. That settles everyone who wrote the same.",
    ("read",),
)
SEVERAL_FILES = Kind(
    "several-files",
    "Two files, either of which might count",
    "In review, open the student and set aside the one that should not count. To mark the other "
    "first, undo that afterwards: each answer keeps its own mark.",
)
PARTLY_MARKED = Kind(
    "partly-marked",
    "Marked by hand in part only",
    "In review, mark the other parts, or give them all 0.",
    ("rest-zero",),
)
UNCLEAR_MARK = Kind(
    "unclear-mark",
    "Marks that may be for another answer or part",
    "Open the student in review and save the mark again, or correct its file under marks/.",
)
MAY_BE_ELSEWHERE = Kind(
    "may-be-elsewhere",
    "Missing, but their work may be here under another name",
    "Under Flags in review, settle each unmatched file and each id that has left the roster.",
)
WHICH_GROUP = Kind(
    "which-group",
    "Students who may have worked with another group",
    'In marks/SET/groups.yaml, give each a line such as `"00123": Team B`, with a group, a '
    "partner's id or `alone`. `all: as issued` settles the rest.",
    withholds_feedback=True,
)
OTHER_NUMBERS = Kind(
    "other-numbers",
    "A group's work that may be on another group's numbers",
    "If the student changed group, say so in marks/SET/groups.yaml and grade the file again. In "
    "review, set this copy aside, or accept it as it is marked.",
    ("accept", "set-aside"),
    withholds_feedback=True,
)
LEFT_BEHIND = Kind(
    "left-behind",
    "Missing, but a file went to a group that its sender has since left",
    "If it is this group's work, grade the download again. If not, mark it 0 in review.",
    withholds_feedback=True,
)
RETAKE = Kind(
    "retake",
    "Retakes that are not final, and may raise the score",
    "Finish with the retake in its own review, then run `grade SET`.",
)
NOT_DOWNLOADED = Kind(
    "not-downloaded",
    "Handed in, the LMS says, but in no download",
    "Download the submissions again, and grade them. If there is nothing, mark it 0 in review.",
)
NOT_RUN = Kind(
    "not-run",
    "Not run, or the grader failed",
    "Run `grade SET` again, on Linux, in WSL2 or in CI. It needs no files: the code is stored. "
    "For work in R, install R first.",
)
MAY_BE_OURS = Kind(
    "may-be-ours",
    "Code that failed here, but may be right",
    "If a package is missing, install it beside econgrader, or in R. If the code went over a "
    "limit, raise that in course.yaml. Then run `grade SET` again. Otherwise mark these parts in "
    "review, or ask for the work with its answer sheet printed.",
    ("rest-zero",),
)
NO_CODE = Kind(
    "no-code",
    "Answers that need code, handed in without any",
    "Ask for their code and grade it, or mark these parts in review.",
    ("rest-zero",),
    withholds_feedback=True,
)


@dataclass(frozen=True, slots=True)
class Hold:
    kind: Kind
    detail: str
    about: str = ""  # an attempt's id, or the name of a reading or a retake
    cause: str = ""  # under which the report lists it with others
    parts: tuple[str, ...] = ()  # those that are pending because of it
