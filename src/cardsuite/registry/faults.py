"""Puts a failure in a plugin's code into one line."""

import sys
from pathlib import Path

_LONGEST = 400
_SUITE = Path(__file__).parents[1]


class PluginError(Exception):
    """A plugin breaks the contract. The message says how."""


def describe(error: BaseException) -> str:
    """The error and, where it was raised in a plugin, the place."""
    if isinstance(error, PluginError):
        return one_line(str(error))
    if isinstance(error, SystemExit):
        return one_line(f"it tried to exit the program with {error.code!r}") + _place(error)
    try:
        message = str(error)
    except Exception:
        message = ""
    return one_line(type(error).__name__ + (f": {message}" if message else "")) + _place(error)


def one_line(text: str) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * _LONGEST]).split())
    return line if len(line) <= _LONGEST else line[:_LONGEST] + "…"


def _place(error: BaseException) -> str:
    place, trace = "", error.__traceback__
    while trace:
        path = Path(trace.tb_frame.f_code.co_filename)
        package = str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]
        in_suite = path.is_relative_to(_SUITE) and not path.is_relative_to(_SUITE / "plugins")
        if not in_suite and package not in {"pluggy", *sys.stdlib_module_names} and path.suffix == ".py":
            place = f" ({path.parent.name}/{path.name}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return place
