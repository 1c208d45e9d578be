"""This very copy of econgrader, in a form that another machine can install. It is not on PyPI."""

import base64
import hashlib
import json
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from econgrader import __version__
from econgrader.base.files import DATA, PACKAGE, zipped

WHEEL_NAME = f"econgrader-{__version__}-py3-none-any.whl"

# Students' code and the keys run on these, so marks are repeatable only if they stay put.
_NUMERICAL = ("numpy", "scipy", "pandas", "statsmodels", "matplotlib")
_WHEEL = "Wheel-Version: 1.0\nGenerator: econgrader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def remote_origin() -> str | None:
    """What pip can fetch this copy by, pinned; None if it came from this machine's own disk."""
    origin = json.loads(metadata.distribution("econgrader").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if not url.startswith("https://"):
        return None
    if vcs := origin.get("vcs_info"):
        return f"econgrader @ {vcs['vcs']}+{url}@{vcs['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"econgrader @ {url}#sha256={digest}" if digest else None


def numerical_pins() -> list[str]:
    return [f"{name}=={metadata.version(name)}" for name in _NUMERICAL]


def wheel() -> bytes:
    return zipped(wheel_contents())


def wheel_contents() -> dict[str, bytes]:
    """The files that are running now, under their names in a wheel."""
    engine = find_spec("econgrader_solutions")
    assert engine and engine.origin
    folders = {
        "econgrader": PACKAGE,
        "econgrader/data/exercises": DATA / "exercises",
        "econgrader/data/templates": DATA / "templates",
        "econgrader_solutions": Path(engine.origin).parent,
    }
    files = {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for name, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    installed, info = metadata.distribution("econgrader"), f"econgrader-{__version__}.dist-info"
    for name in "METADATA", "entry_points.txt", "licenses/LICENSE":
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    record = "".join(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    return files


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
