"""One clock for every animation. It stops when nothing moves, so a waiting table costs nothing."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer

from cardsuite.api.frozen import Frozen

FRAME_MILLISECONDS = 16


class Pace(Frozen):
    """Seconds."""

    glide: float
    """For a card to cross the table."""
    beat: float
    """From one move to the next. Shorter than the glide, moves overlap."""
    pause: float
    """To read a trick."""
    deal: float
    """Over which the cards of a whole deal set off."""


PACES = {
    "fast": Pace(glide=0.2, beat=0.17, pause=0.45, deal=0.7),
    "medium": Pace(glide=0.34, beat=0.42, pause=0.8, deal=1.3),
    "slow": Pace(glide=0.5, beat=0.85, pause=1.5, deal=2.0),
}
FAST_UNATTENDED = Pace(glide=0.15, beat=0.085, pause=0.1, deal=0.55)
"""Fast under Auto Play, where nobody has to follow each trick."""


@dataclass
class _Tween:
    start: float
    seconds: float
    step: Callable[[float], None]


class Animator(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: dict[Hashable, _Tween] = {}
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return bool(self._tweens)

    def run(self, key: Hashable, seconds: float, step: Callable[[float], None], delay: float = 0) -> None:
        """Call `step` with the share of the time gone, last with exactly 1. It replaces `key`'s last."""
        self._tweens.pop(key, None)
        if seconds <= 0:
            step(1.0)
            return
        self._tweens[key] = _Tween(time.monotonic() + delay, seconds, step)
        if not self._timer.isActive():
            self._timer.start()

    def after(self, key: Hashable, seconds: float, then: Callable[[], None]) -> None:
        self.run(key, seconds, lambda share: then() if share == 1 else None)

    def finish(self) -> None:
        while self._tweens:
            self._tweens.pop(next(iter(self._tweens))).step(1.0)

    def abandon(self) -> None:
        self._tweens.clear()

    def _tick(self) -> None:
        now = time.monotonic()
        for key, tween in list(self._tweens.items()):
            if self._tweens.get(key) is not tween:  # An earlier step has replaced it.
                continue
            share = (now - tween.start) / tween.seconds
            if share >= 1:
                del self._tweens[key]
            if share >= 0:
                tween.step(min(share, 1.0))
        if not self._tweens:
            self._timer.stop()


def eased(share: float) -> float:
    """Sets off briskly and settles softly."""
    return 1 - (1 - share) ** 3
