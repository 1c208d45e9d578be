"""The files of learning management systems. Each has a module, listed in `systems.py`."""

from econgrader.lms.bulk import Packed, canvas_zip, moodle_zip
from econgrader.lms.gradebook import Filled, fill_gradebook
from econgrader.lms.systems import GRADEBOOKS

__all__ = ["GRADEBOOKS", "Filled", "Packed", "canvas_zip", "fill_gradebook", "moodle_zip"]
