"""What a notebook's process is told."""

import json
from dataclasses import dataclass, field
from typing import IO, Self

from econgrader.sandbox.job import Job
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import Ending


@dataclass(frozen=True, eq=False)
class RunRequest:
    """One run of a notebook, from the top.

    Without `defined_in`, the job's calls have no inputs, and a function is answered by an empty
    list of results. With it, the job has one function: the run calls it, answers, and ends.
    """

    job: Job
    limits: Limits
    libraries: list[str]  # to load beforehand
    seconds: float  # of CPU time, that it may still take
    stopped: dict[str, str] = field(default_factory=dict)  # steps to leave out, and the causes
    defined_in: str | None = None  # the step that gave the function its last definition

    def encode(self) -> bytes:
        """As one line."""
        return json.dumps(self, default=vars).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> Self:
        fields = json.loads(line)
        return cls(**fields | {"job": Job(**fields["job"]), "limits": Limits(**fields["limits"])})


Ended = tuple[RunRequest, Ending, IO[bytes]]  # the file is the run's journal
