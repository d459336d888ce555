"""How a check fails, and how a game that never answers is made to."""

import _thread
import signal
import threading
import time
from types import TracebackType
from typing import Any, Self


class ConformanceError(AssertionError):
    """A game breaks the contract. The message names the rules, the seed, the move and the cause."""

    def __init__(self, message: str, preset: str = "", seed: int = 0) -> None:
        super().__init__(message)
        self.preset, self.seed = preset, seed


class BreachError(Exception):
    """A failed check, before its place in the game is known."""


class Watchdog:
    """Interrupts the main thread, as Ctrl+C does, when `feed` has not been called for a while."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._fed = time.monotonic()
        self._barked = False
        self._handler: Any = None
        self._done = threading.Event()

    def feed(self) -> None:
        self._fed = time.monotonic()

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            # A job in a shell's background ignores Ctrl+C, and so would ignore the watchdog.
            self._handler = signal.signal(signal.SIGINT, signal.default_int_handler)
            threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._done.set()
        if self._handler is not None:
            signal.signal(signal.SIGINT, self._handler)
        if self._barked and isinstance(error, KeyboardInterrupt):
            raise BreachError(f"the game's code did not return within {self._seconds:g} seconds") from error

    def _watch(self) -> None:
        while not self._done.wait(self._seconds / 10):
            if time.monotonic() - self._fed > self._seconds:
                self._barked = True
                _thread.interrupt_main()
                return
