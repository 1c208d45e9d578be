"""An econometrics exercise bank and autograder. The Python API is `econgrader.api`."""

__version__ = "0.2.0"
