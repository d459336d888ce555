"""What commands print besides their results: complaints and progress, on standard error."""

import sys


class CommandError(Exception):
    """A command that was called rightly has failed: its lines are printed, and the exit status is 1."""


def complain(*lines: str) -> None:
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in lines)
    print("cardsuite:", "\n".join(printable), file=sys.stderr, flush=True)
