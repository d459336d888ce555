"""The `cardsuite` command. Each command's module is imported only when it runs."""

import io
import os
import sys
from collections.abc import Sequence

from cardsuite.api import OptionError, UsageError
from cardsuite.cli.output import CommandError, is_closed_pipe, is_unheard, report_failure
from cardsuite.cli.parser import run

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 for success, 1 for a failure or a failed check, 2 for a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name in another script must not stop a command in an ASCII or Windows code page.
        sys.stdout.reconfigure(errors="backslashreplace")
    # The bots' matrices are small, so NumPy's threads would only spin and slow a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = run(list(sys.argv[1:] if arguments is None else arguments))
        if sys.stdout:
            sys.stdout.flush()
    except (UsageError, OptionError) as error:
        report_failure(str(error))
        return 2
    except CommandError as error:
        report_failure(*error.args)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _drop_output()
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        reason = error.strerror or str(error)
        report_failure(f"{error.filename}: {reason}" if error.filename else reason)
        return 1
    except Exception as error:
        if not is_unheard():
            raise
        import traceback

        report_failure(*"".join(traceback.format_exception(error, limit=-1)).splitlines()[1:])
        return 1
    return status


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would complain of the same failure again."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
