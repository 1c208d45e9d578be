"""R inside this process, through the C interface that "Writing R Extensions" describes."""

import ctypes
import os
from ctypes import c_char_p, c_int, c_void_p
from pathlib import Path
from typing import Any

from econgrader.sandbox.r.installation import shared_library

_CALL, _STRINGS, _UTF8 = 6, 16, 1
# With this much room a short notebook never collects garbage, which would copy the parent's pages.
_ARGUMENTS = ("R", "--vanilla", "--no-echo", "--no-readline", "--min-nsize=3M", "--min-vsize=128M")
_SIGNATURES = {
    "Rf_install": (c_void_p, c_char_p),
    "Rf_mkCharCE": (c_void_p, c_char_p, c_int),
    "Rf_ScalarString": (c_void_p, c_void_p),
    "Rf_ScalarLogical": (c_void_p, c_int),
    "Rf_ScalarReal": (c_void_p, ctypes.c_double),
    "Rf_allocVector": (c_void_p, c_int, ctypes.c_ssize_t),
    "Rf_protect": (c_void_p, c_void_p),
    "Rf_unprotect": (None, c_int),
    "Rf_length": (c_int, c_void_p),
    "R_PreserveObject": (None, c_void_p),
    "R_ParseEvalString": (c_void_p, c_char_p, c_void_p),
    "R_tryEvalSilent": (c_void_p, c_void_p, c_void_p, c_void_p),
    "R_curErrorBuf": (c_char_p,),
    "R_CHAR": (c_char_p, c_void_p),
    "CDR": (c_void_p, c_void_p),
    "SETCAR": (c_void_p, c_void_p, c_void_p),
    "STRING_ELT": (c_void_p, c_void_p, ctypes.c_ssize_t),
    "TYPEOF": (c_int, c_void_p),
}
# Our functions see base R and each other, and nothing on the search path leads to them.
_BOOT = """local({
  define <- function(code) eval(parse(text = code, keep.source = FALSE), parent.env(environment()))
  environment()
}, new.env(parent = baseenv()))"""


class RError(Exception):
    """One of our own R functions failed, as when a student's method for `length` does."""


class Embedded:
    """Calls the functions in this folder's R files. Each takes scalars, and may return strings."""

    def __init__(self, temporary_folder: str) -> None:
        library = shared_library(os.environ["R_HOME"])
        self._r = r = ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
        for name, (result, *arguments) in _SIGNATURES.items():
            getattr(r, name).restype, getattr(r, name).argtypes = result, arguments
        c_int.in_dll(r, "R_SignalHandlers").value = 0  # a crash must end the process
        self.use_temporary_folder(temporary_folder)
        r.Rf_initialize_R(len(_ARGUMENTS), (c_char_p * 8)(*map(str.encode, _ARGUMENTS)))
        c_int.in_dll(r, "R_Interactive").value = 0
        r.setup_Rmainloop()
        self._own = r.R_ParseEvalString(_BOOT.encode(), c_void_p.in_dll(r, "R_BaseEnv").value)
        r.R_PreserveObject(self._own)
        for file in sorted(Path(__file__).parent.glob("*.R")):
            self("define", file.read_text(encoding="utf-8"))

    def use_temporary_folder(self, folder: str) -> None:
        self._folder = os.fsencode(folder)  # R keeps only the pointer
        c_char_p.in_dll(self._r, "R_TempDir").value = self._folder

    def __call__(self, function: str, *arguments: str | int) -> list[str]:
        r, failed = self._r, c_int()
        place = call = r.Rf_protect(r.Rf_allocVector(_CALL, 1 + len(arguments)))
        r.SETCAR(call, r.Rf_install(function.encode()))
        for each in arguments:
            r.SETCAR(place := r.CDR(place), self._scalar(each))
        result = r.R_tryEvalSilent(call, self._own, ctypes.byref(failed))
        r.Rf_unprotect(1)
        if failed:
            raise RError(r.R_curErrorBuf().decode(errors="replace").strip())
        count = r.Rf_length(result) if r.TYPEOF(result) == _STRINGS else 0
        return [r.R_CHAR(r.STRING_ELT(result, at)).decode(errors="replace") for at in range(count)]

    def _scalar(self, value: str | int) -> Any:
        r = self._r
        if isinstance(value, int):
            return r.Rf_ScalarLogical(value) if isinstance(value, bool) else r.Rf_ScalarReal(value)
        text = value.replace("\0", "").encode(errors="replace")
        return r.Rf_ScalarString(r.Rf_mkCharCE(text, _UTF8))
