"""What one submission may use. Each field is a key under `limits` in course.yaml."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Gt

Seconds = Annotated[float, Gt(0)]
Count = Annotated[int, Gt(0)]


@dataclass(frozen=True)
class Limits:
    statement_seconds: Seconds = 30
    notebook_seconds: Seconds = 300
    memory_mb: Count = 2048
    processes: Count = 32
    scratch_mb: Count = 256
    answer_kb: Count = 2048
    notebook_mb: Count = 100
    archive_mb: Count = 8192
    archive_depth: Count = 4
    answer_depth: Count = 16
