"""A connected guest: follows the table from one seat, and sends that seat's frames."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from cardsuite.api import Context, HandOrder
from cardsuite.net.server import Line
from cardsuite.net.wire import FrameWriter
from cardsuite.play.frames import Frame, Viewer
from cardsuite.play.table import CardTable


class Guest:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.viewer: Viewer | None = None
        """From the start of play."""
        self.last_spoke = float("-inf")
        self._aspect = 1.6
        self._order: HandOrder = "ascending"
        self._writer = FrameWriter()
        self._shown: Frame | None = None

    def follow(
        self,
        table: CardTable,
        seat: int,
        shared: Callable[[], Context],
        portraits: Callable[[], Mapping[int, str]],
    ) -> None:
        """`shared` gives what is the same for everyone, such as the names."""

        def context() -> Context:
            return replace(shared(), aspect=self._aspect, hand_order=self._order)

        self.viewer = _GuestViewer(table, seat, context, self._show, portraits=portraits)

    def stop_following(self, table: CardTable) -> None:
        if self.viewer:
            table.listeners.remove(self.viewer)
        self.viewer = None

    def set_screen(self, message: Mapping[str, Any]) -> None:
        """Take the shape of the guest's screen and the order of the hand, where a message gives them."""
        if isinstance(aspect := message.get("aspect"), int | float) and 0 < aspect < 100:
            self._aspect = max(0.5, aspect) if aspect < 1 else min(2.0, max(1.2, aspect))
        if message.get("order") in get_args(HandOrder):
            self._order = message["order"]

    def redraw(self) -> None:
        if self.viewer:
            self._show([self.viewer.frame()])

    def _show(self, frames: Sequence[Frame]) -> None:
        for frame in frames:
            still = replace(frame, beats=(), mover=None, remark="", fault="")
            if frame.beats or still != self._shown:  # Asked twice, a client would answer twice.
                self.line.send(self._writer.message(frame))
            self._shown = still


class _GuestViewer(Viewer):
    def context(self, *, asking: bool = True) -> Context:
        """Optional moves, such as changing a rule, are the host's, even where a guest has seat 0."""
        return replace(super().context(asking=asking), optional=())

    def holds_round(self) -> bool:
        """The room decides that, for all its guests together."""
        return False
