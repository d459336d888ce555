"""When a shared table's bots may move, and for how long a person may keep the others waiting."""

import time
from collections import deque
from collections.abc import Callable
from random import SystemRandom

from cardsuite.play.bots import Answer, Bots
from cardsuite.runner.match import Match
from cardsuite.storage.store import Later


class Countdown:
    """Runs for as long as one and the same thing is awaited."""

    def __init__(self, later: Later) -> None:
        self._later = later
        self.awaited: object = None
        self._end: float | None = None
        self._run = 0

    @property
    def seconds_left(self) -> float | None:
        return None if self._end is None else max(0.0, self._end - time.monotonic())

    def watch(self, awaited: object, seconds: float, expired: Callable[[], object]) -> None:
        if awaited == self.awaited:
            return
        self.stop()
        self.awaited, self._end, run = awaited, time.monotonic() + seconds, self._run

        def ring() -> None:
            if run == self._run:
                self.stop()
                expired()

        self._later(seconds, ring)

    def stop(self) -> None:
        self.awaited = self._end = None
        self._run += 1


class PacedBots:
    """Bots that take at least `pause` seconds over a move, and as long over a forced one as over a choice."""

    def __init__(self, bots: Bots, pause: float, later: Later) -> None:
        self._bots, self._pause, self._delay = bots, pause, Countdown(later)
        self._thinking_times: deque[float] = deque([0.0], maxlen=12)

    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        if not self._pause or match.engine.early(match.view(seat)):  # All choose those at once.
            self._bots.ask(match, seat, level, answered)
            return
        asked, forced = time.monotonic(), match.only_move() is not None
        dealt = bool(match.record.steps) and match.record.steps[-1].actor == "chance"

        def thought(answer: Answer) -> None:
            taken = time.monotonic() - asked
            if not forced:
                self._thinking_times.append(taken)
            # A quick answer would tell the table that the bot had but one card of the suit.
            least = max(self._pause * (1 + dealt), SystemRandom().choice(self._thinking_times) * forced)
            self._delay.watch(answer, max(0.0, least - taken), lambda: answered(answer))

        self._bots.ask(match, seat, level, thought)

    def cancel(self) -> None:
        self._bots.cancel()
        self._delay.stop()
