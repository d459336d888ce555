"""Shows the moves that have been made, beat by beat. The game itself never waits for it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible

from cardsuite.api import Beat, Table
from cardsuite.play.narration import changes_text, headlines
from cardsuite.shell.faults import contained
from cardsuite.shell.stage import Stage
from cardsuite.shell.table.input.offer import Offer
from cardsuite.widgets import announce


class _Cue(NamedTuple):
    beat: Beat
    table: Table
    narrated: bool
    """The game has put this move into words itself."""


class Director(QObject):
    settled = Signal()
    """Everything has been shown."""

    def __init__(
        self, stage: Stage, offer: Callable[[], Offer], fail: Callable[[BaseException], None]
    ) -> None:
        super().__init__()
        self.fail = fail
        self._stage, self._offer = stage, offer
        self._cues: deque[_Cue] = deque()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.go_on())
        self._last_said = ""
        self.unattended = False

    @property
    def busy(self) -> bool:
        return bool(self._cues) or self._timer.isActive()

    def add(self, beats: Iterable[Beat], final: Table, pause: float = 0) -> None:
        """Queue one step of the game, to end on `final` for at least `pause`."""
        beats = list(beats)
        last = beats.pop() if beats and beats[-1].table is None else Beat()
        beats.append(replace(last, pause=max(last.pause, pause)))
        narrated = any(beat.say for beat in beats)
        self._cues += (_Cue(beat, beat.table or final, narrated) for beat in beats)

    @contained
    def go_on(self) -> None:
        if self._timer.isActive():
            return
        while self._cues:
            if seconds := self._show(self._cues.popleft(), animated=True):
                self._timer.start(round(1000 * seconds))
                return
        self.settled.emit()

    @contained
    def skip(self) -> None:
        """Go straight to the latest table. Nothing that was to be said is dropped."""
        if self.busy:
            self._timer.stop()
            while self._cues:
                cue = self._cues.popleft()
                self._show(cue, animated=not self._cues)
            self.settled.emit()

    def stop(self) -> None:
        self._timer.stop()
        self._cues.clear()

    def announce_headlines(self, table: Table) -> None:
        self._say(". ".join(line for line in headlines(table) if line not in self._last_said))
        self._last_said = ""

    def _show(self, cue: _Cue, *, animated: bool) -> float:
        """Returns the seconds to stay."""
        stage, beat, offer = self._stage, cue.beat, self._offer()
        before, pace, motion = (
            stage.table.scene.table,
            stage.pace(self.unattended),
            stage.motion(self.unattended),
        )
        seconds = beat.pause * pace.pause
        if cue.table != before:
            seconds += stage.table.present(cue.table, offer, motion if animated else None)
            if not motion and cue.table.piles != before.piles:
                stage.sounds.play("card")
            if _moves_anything(before, cue.table):
                awaited = offer.legal and not self._cues and not beat.pause
                seconds += min(pace.beat, pace.glide / 2) if awaited else pace.beat
        if QAccessible.isActive():
            self._say(beat.say if cue.narrated else changes_text(before, cue.table))
            # The status of a table that the game rests on waits until the person is asked.
            styles = ("banner", "status") if beat.table else ("banner",)
            self._say(
                ". ".join(x.text for x in cue.table.labels if x.style in styles and x not in before.labels)
            )
        if beat.note:
            stage.table.say(beat.note)
        if beat.celebrate:
            stage.sounds.play("win")
            if motion:
                stage.table.scene.celebrate()
        return seconds

    def _say(self, text: str) -> None:
        if text:
            self._last_said = text
            announce(self._stage.table, text)


def _moves_anything(before: Table, after: Table) -> bool:
    def things(table: Table) -> object:
        return (
            [list(pile.cards) for pile in table.piles],
            [list(seat.facts) for seat in table.seats],
            list(table.chips),
        )

    return things(before) != things(after)
