"""Puts a shared table together, for `cardsuite host` and for the window alike."""

import logging
import socket
from collections.abc import Callable
from functools import partial

from cardsuite.api import _
from cardsuite.net.protocol import Reception
from cardsuite.net.room import Room, usual_preferences
from cardsuite.net.seating import Seating
from cardsuite.net.server import Deliver, Server
from cardsuite.net.timing import PacedBots
from cardsuite.play.bots import WorkerBots
from cardsuite.play.seats import Person
from cardsuite.play.table import CardTable
from cardsuite.runner.match import Match
from cardsuite.runner.worker import Worker
from cardsuite.storage.saves import SaveSlot

PAUSE = 0.9
"""The usual least seconds before a bot's move."""


class SharedTable:
    """Listens from `open` until `close`. All but the server's own work happens on the thread that made it."""

    def __init__(
        self,
        match: Match,
        slot: SaveSlot,
        seating: Seating,
        listening: socket.socket,
        *,
        worker: Worker,
        deliver: Deliver,
        pause: float = PAUSE,
    ) -> None:
        self._server = Server(listening, deliver, seating.public_url)
        self.address = self._server.address
        seating.address, seating.port = self.address.host, self.address.port
        bots = WorkerBots(worker, partial(usual_preferences, match.game))
        paced = PacedBots(bots, pause, self._server.later)
        self.table = CardTable(match, [Person()] * len(seating.places), paced, slot=slot, shared=True)
        self.table.on_fault = self._fail
        self.room = Room(self.table, seating, self._server.later)
        self.on_fault: Callable[[str], object] = lambda text: None

    @property
    def link(self) -> str:
        return self.address.link(self.room.seating.key)

    def save_in_place_of(self, saved: Match | None) -> None:
        """Archive the slot's last game, unless it is this one."""
        if self.table.slot and saved is not self.table.match:
            self.room.store()  # First, so that no kill leaves the last game's keys beside this one.
            self.table.slot.replace(saved, self.table.match)

    def open(self, people: int = 0) -> None:
        """Let guests in, and go on with the game if it had begun. See `Reception` for `people`."""
        seating = self.room.seating
        self.room.store()
        if seating.started or 0 < people <= len(seating.guests):
            self.room.start()
        self._server.start(Reception(self.room, people))

    def close(self) -> None:
        """The game and the keys stay on the disk, and guests' pages wait for the table to open again."""
        self.table.close()
        self._server.stop()

    def _fail(self, error: BaseException) -> None:
        """A fault's own text may quote a hand, so only the log gets it."""
        logging.getLogger(__name__).error("The shared game has failed", exc_info=error)
        text = _("The game has stopped, because of a fault in its code. It is saved.")
        self.room.tell_all({"op": "stopped", "why": text})
        self.on_fault(text)
