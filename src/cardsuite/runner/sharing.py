"""Which of a worker's background jobs fill its own child's idle time, and which go to a second child.

A second child with the same bots would be a quarter of the suite's memory, so it is for long work alone.
"""

from cardsuite.runner.jobs import decide, rest

LULL = 0.6
"""Seconds after any other job before one in the background begins, since bots move one after another."""
HOLD_UP = 1.5
"""Seconds for which a background job may keep another job waiting."""
BACKLOG, BREAK = 20.0, 1.0
"""Background work that lasts so many seconds, with no break of so many, is long."""
LINGER = 30.0
"""Seconds that an idle worker of low priority keeps its child, and so its memory."""


class Sharing:
    """Each method is given the time in seconds."""

    def __init__(self) -> None:
        self._began = self._ended = self._apart_until = float("-inf")

    def admits(self, function: object, now: float) -> bool:
        """Whether the next job runs in the first child. Once apart, work stays so until it rests."""
        if function not in (decide, rest):
            return False
        if now > self._ended + BREAK:
            self._began = now
        if now < self._apart_until or now > self._began + BACKLOG:
            self.part(now)
            return False
        return True

    def ended(self, now: float) -> None:
        self._ended = now

    def part(self, now: float) -> None:
        self._apart_until = now + LINGER
