"""One connection of a person at a table: it sends their seat's frames, hints and reviews."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from cardsuite.api import HandOrder, _
from cardsuite.app.client import Output
from cardsuite.app.prompts import Tip
from cardsuite.app.review import Review
from cardsuite.app.session import Session
from cardsuite.net import wire
from cardsuite.net.frames import FrameWriter, meanings, review_message, tip_on
from cardsuite.net.server import Channel
from cardsuite.play.arrangement import Arrangement, can_be_arranged
from cardsuite.play.frames import Frame


class Visit(Output):
    def __init__(self, line: Channel, greeting: Mapping[str, Any], held: Callable[[], bool]) -> None:
        """Nothing is shown while the table is `held` until it is on the disk."""
        self.line, self._held = line, held
        self.takes_part = greeting.get("version") == 2
        """It speaks version 2 of the protocol, and so can agree, wait for a seat and press I'm Back."""
        self.seat: int | None = None
        self.session: Session | None = None
        """While they have a seat and play has begun."""
        self.review: Review | None = None
        self.frames_sent = 0
        self.last_spoke = float("-inf")
        self.aspect, self.small = 1.6, False
        self.order: HandOrder = "ascending"
        self._arrangement = Arrangement()
        self._writer = FrameWriter()
        self._shown: Frame | None = None
        self.set_screen(greeting)

    def show(self, frames: Sequence[Frame]) -> None:
        """Nothing that a kill could still take back."""
        if self._held():
            self.ask_again()
            return
        for frame in map(self._arranged, frames):
            still = replace(frame, beats=(), mover=None, remark="", fault="")
            if frame.beats or still != self._shown:  # Asked twice, a client would answer twice.
                self.line.send(self._writer.message(frame, **self._extras(frame)))
                self.frames_sent += 1
            self._shown = still

    def ask_again(self) -> None:
        """Send the next frame even if it is the last one over again."""
        self._shown = None

    def tell(self, tip: Tip) -> None:
        if self.session and not self._held():
            shown = self._shown.table if self._shown else self.session.frame.table
            self.line.send({"op": "tip", "seq": self.session.table.seq, **tip_on(shown, tip)})

    def stop_following(self) -> None:
        self.close_review()
        if self.session:
            self.session.close()
        self.session = None
        self.begin_anew()

    def begin_anew(self) -> None:
        self._shown, self._writer, self._arrangement = None, FrameWriter(), Arrangement()

    def set_screen(self, message: Mapping[str, Any]) -> None:
        """Take the shape of the screen and the order of the hand, where a message gives them."""
        if isinstance(aspect := message.get("aspect"), int | float) and 0 < aspect < 100:
            self.aspect = max(0.5, aspect) if aspect < 1 else min(2.0, max(1.2, aspect))
        if isinstance(small := message.get("small"), bool):
            self.small = small
        if message.get("order") in get_args(HandOrder) and message["order"] != self.order:
            self.order, self._arrangement = message["order"], Arrangement()

    def arrange(self, message: Mapping[str, Any]) -> None:
        """Move a card within the hand as it is shown or, with no pile named, sort the hand again."""
        piles = self._shown.table.piles if self._shown else ()
        pile = next((each for each in piles if each.id == message.get("pile")), None)
        start, end = message.get("from"), message.get("to")
        if "pile" not in message:
            self._arrangement = Arrangement()
        elif not (pile and can_be_arranged(pile) and type(start) is int and type(end) is int):
            raise wire.RefusedError(_("Those cards cannot be put in another order."))
        elif start != end and {start, end} <= set(range(len(pile.cards))):
            self._arrangement.move(pile, start, end)
        self.redraw()

    def redraw(self) -> None:
        if self.session:
            self.show([self.session.redraw()])

    def show_review(self) -> None:
        if self.review and not self._held():
            self.line.send(review_message(self.review.page()))

    def close_review(self) -> None:
        if self.review:
            self.review.close()
        self.review = None

    def _arranged(self, frame: Frame) -> Frame:
        if not self._arrangement.orders:
            return frame
        order = self._arrangement.applied_to
        beats = [replace(beat, table=beat.table and order(beat.table)) for beat in frame.beats]
        return replace(frame, beats=beats, table=order(frame.table))

    def _extras(self, frame: Frame) -> wire.Message:
        if not (self.takes_part and self.session):
            return {"optional": wire.plain(frame.optional)}
        extras = meanings(frame, self.session.game)
        if frame.round_over:
            result = self.session.result()
            extras["result"] = {"title": result.title, "text": result.text}
        return extras
