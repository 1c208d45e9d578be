"""Matplotlib as in a notebook, except that only answers are ever rasterized."""

import base64
import io
import sys
from types import ModuleType
from typing import Any

import numpy as np

_PIXELS = 900  # the longer side, at most
_shown: list[Any] = []  # the figures that this cell's `plt.show()` closed


def show_as_notebooks_do() -> None:
    def show(*args: Any, **kwargs: Any) -> None:
        if pyplot.get_fignums():
            _shown[:] = [pyplot.gcf()]
            pyplot.close("all")

    pyplot: Any = sys.modules["matplotlib.pyplot"]
    pyplot.show = show


def end_cell() -> None:
    """The next cell starts a new figure."""
    _shown.clear()
    if (pyplot := sys.modules.get("matplotlib.pyplot")) and pyplot.get_fignums():
        pyplot.close("all")


class Drawing:
    def __init__(self, figure: Any) -> None:
        self._figure = figure
        self._shown = _shown[:]  # after `plt.show()`, `plt.gcf()` is a new and empty figure
        self._drawn = False

    def has_changed(self) -> bool:
        """Clearing a figure does not erase the answer."""
        return not self._drawn or bool(self._figure.stale and self._figure.axes)

    def encode(self) -> dict[str, str]:
        self._drawn = True
        is_empty = not any(axes.has_data() for axes in self._figure.axes)
        image = png(self._shown[0] if is_empty and self._shown else self._figure)
        self._figure.stale = False
        return {"type": "figure", "png": base64.b64encode(image).decode()}


def drawing_of(value: Any, depth: int = 3) -> Drawing | None:
    """Takes a figure, whatever belongs to one, or a collection of such things."""
    module = sys.modules.get("matplotlib.figure")
    if module is None or depth < 0:
        return None
    if isinstance(value, list | tuple | np.ndarray):
        items = value.ravel() if isinstance(value, np.ndarray) else value
        return next(filter(None, (drawing_of(item, depth - 1) for item in items[:8])), None)
    try:
        figure = value.gcf() if isinstance(value, ModuleType) else value.figure
        figure = figure.figure  # a subfigure's is the whole figure
    except Exception:
        return None
    return Drawing(figure) if isinstance(figure, module.Figure) else None


def png(figure: Any) -> bytes:
    image = io.BytesIO()
    dpi = min(100, _PIXELS / max(figure.get_size_inches()))
    # Tight, as a notebook shows it: otherwise labels can fall off the edge.
    figure.savefig(image, format="png", dpi=dpi, bbox_inches="tight", metadata={"Software": None})
    return image.getvalue()
