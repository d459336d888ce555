"""Keeps an exception from ending the suite, and keeps a note of it."""

import logging
from collections.abc import Callable
from functools import wraps
from io import TextIOWrapper
from pathlib import Path
from typing import Concatenate, ParamSpec, Protocol, TypeVar

LARGEST_LOG = 1 << 20

P = ParamSpec("P")
R = TypeVar("R")


class Fallible(Protocol):
    def fail(self, error: BaseException) -> None: ...


Owner = TypeVar("Owner", bound=Fallible)


def contained(method: Callable[Concatenate[Owner, P], R]) -> Callable[Concatenate[Owner, P], R | None]:
    """For a method that runs a game's code: whatever that raises goes to the owner's `fail`."""

    @wraps(method)
    def guarded(owner: Owner, /, *arguments: P.args, **keywords: P.kwargs) -> R | None:
        try:
            return method(owner, *arguments, **keywords)
        except (Exception, SystemExit) as error:
            logging.getLogger(__name__).exception("A game has failed")
            owner.fail(error)
            return None

    return guarded


class LogFile(logging.FileHandler):
    """Touches the disk only when there is something to write, and never fails for that."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, encoding="utf-8", errors="backslashreplace", delay=True)
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def _open(self) -> TextIOWrapper:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and self.path.stat().st_size > LARGEST_LOG:
            self.path.replace(self.path.with_suffix(".old.log"))
        return super()._open()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            super().emit(record)
        except OSError:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:
        if logging.lastResort:
            logging.lastResort.handle(record)
