"""What commands print besides their results: complaints, on standard error or in a box."""

import errno
import os
import stat
import sys
from pathlib import PurePath


class CommandError(Exception):
    """A command that was called rightly has failed: its lines are printed, and the exit status is 1."""


def complain(*lines: str) -> None:
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in lines)
    print("cardsuite:", "\n".join(printable), file=sys.stderr, flush=True)


def report_failure(*lines: str) -> None:
    """Complain of what ends the program, in a box too if nobody would see standard error."""
    complain(*lines)
    if is_unheard():
        from cardsuite.cli.message_box import show

        show("cardsuite cannot go on: " + "\n".join(lines))


def is_closed_pipe(error: Exception) -> bool:
    """Whether the reader of standard output has gone. Windows has no better word for it than EINVAL."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL and sys.stdout:
        return not error.filename and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def is_unheard() -> bool:
    """Whether this is `cardsuite-gui`, started from a menu or an icon."""
    if sys.platform == "win32":
        return sys.stderr is None
    return PurePath(sys.argv[0]).name == "cardsuite-gui" and not (sys.stderr and sys.stderr.isatty())
