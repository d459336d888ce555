"""How far a long command has come, on standard error."""

import sys
import time
from types import TracebackType
from typing import Self


class Progress:
    """A line that rewrites itself on a terminal, once a run has lasted half a second."""

    def __init__(self, total: int, unit: str) -> None:
        self._total, self._unit = total, unit
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._started = time.monotonic()
        self._due = self._started + 0.5
        self._shown = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.clear()

    def show(self, done: int) -> None:
        if not self._on_terminal or (now := time.monotonic()) < self._due or not done:
            return
        self._due = now + 0.1
        minutes, seconds = divmod(round((now - self._started) * (self._total - done) / done), 60)
        line = f"{done:,} of {self._total:,} {self._unit}, about {minutes}:{seconds:02} left"
        print("\r" + line.ljust(self._shown), end="", file=sys.stderr, flush=True)
        self._shown = max(self._shown, len(line))

    def clear(self) -> None:
        if self._shown:
            print("\r" + " " * self._shown + "\r", end="", file=sys.stderr, flush=True)
            self._shown = 0
