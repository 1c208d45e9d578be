"""Holding untrusted JSON to the shapes that `econgrader.base.plain` describes.

Each function returns a clean copy, or raises ValueError, TypeError or OverLimitError.
"""

import base64
import struct
import zlib
from typing import Any

from econgrader.sandbox.job import Job
from econgrader.sandbox.stops import OverLimitError

INTEGER_BITS = 1023  # so that every integer converts to a float
LONGEST_MESSAGE = 500
DEEPEST = 64  # whatever the course allows: JSON libraries have limits of their own
_LARGEST_SIDE = 4096
_PNG = b"\x89PNG\r\n\x1a\n"
_FIELDS = {
    "array": {"values"},
    "dict": {"labels", "values"},
    "series": {"labels", "values", "name"},
    "frame": {"labels", "columns", "values"},
    "foreign": {"name"},
}


def answer(data: Any, name: str, job: Job, depth: int) -> Any:
    depth = min(depth, DEEPEST)
    match data:
        case {"type": "figure", "png": str(png)} if name in job.figures:
            return {"type": "figure", "png": _png(png)}
        case {"type": "calls", "values": list(values)} if name in job.calls:
            _require(len(values) == len(job.calls[name]))
            calls = {"type": "calls", "values": [_returned(value, depth) for value in values]}
            return calls | {"is_chained": True} if data.get("is_chained") is True else calls
    return _value(data, depth)


def short_text(data: Any) -> str:
    _require(type(data) is str)
    return _text(data[:LONGEST_MESSAGE])


def _returned(data: Any, depth: int) -> Any:
    match data:
        case {"type": "error", "message": message}:
            return {"type": "error", "message": short_text(message)}
    return _value(data, depth)


def _value(data: Any, depth: int) -> Any:
    kind = type(data)
    if kind is str:
        return _text(data)
    if kind is list:
        return _items(data, depth)
    if kind is dict:
        return _tagged(data, depth)
    if kind is int and data.bit_length() > INTEGER_BITS:
        raise OverLimitError("digits")
    return data


def _items(data: Any, depth: int) -> list[Any]:
    _require(type(data) is list)
    if depth <= 0:
        raise OverLimitError("depth")
    return [item if type(item) is float else _value(item, depth - 1) for item in data]


def _tagged(data: dict[str, Any], depth: int) -> dict[str, Any]:
    tag = data.get("type")
    _require(tag in _FIELDS and data.keys() == {"type", *_FIELDS[tag]})
    if tag == "foreign":
        return {"type": tag, "name": short_text(data["name"])}
    lists = [key for key in ("labels", "columns", "values") if key in data]
    clean: dict[str, Any] = {"type": tag} | {key: _items(data[key], depth) for key in lists}
    if tag == "series":
        clean["name"] = _value(data["name"], depth - 1)
    if tag == "frame":
        rows = len(clean["labels"])
        _require(len(clean["columns"]) == len(clean["values"]))
        _require(all(type(column) is list and len(column) == rows for column in clean["values"]))
    elif "labels" in clean:
        _require(len(clean["labels"]) == len(clean["values"]))
    return clean


def _text(text: str) -> str:
    return text if text.isascii() else text.encode(errors="replace").decode()


def _png(text: str) -> str:
    image = base64.b64decode(text, validate=True)
    _require(image.startswith(_PNG))
    kinds, start = [], len(_PNG)
    while start < len(image):
        end = start + 8 + int.from_bytes(image[start : start + 4])
        _require(image[end : end + 4] == zlib.crc32(image[start + 4 : end]).to_bytes(4))
        kinds.append(image[start + 4 : start + 8])
        start = end + 4
    _require(kinds[:1] == [b"IHDR"] and b"IDAT" in kinds and kinds[-1] == b"IEND")
    _require(all(0 < side <= _LARGEST_SIDE for side in struct.unpack(">II", image[16:24])))
    return base64.b64encode(image).decode()


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
