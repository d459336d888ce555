"""One live table with its people. A club has many, and `host` and the window have one."""

import logging
from collections.abc import Callable
from functools import partial

from cardsuite.app.opening import open_table
from cardsuite.net.documents import Document
from cardsuite.net.protocol import House, TableProtocol, stopped
from cardsuite.net.room import Room, usual_preferences
from cardsuite.net.seating import Guest, Seating
from cardsuite.net.timing import PacedBots
from cardsuite.play.bots import WorkerBots
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.match import Match
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.store import RETRY_SECONDS, Later


class SharedTable:
    def __init__(
        self,
        match: Match,
        slot: SaveSlot,
        seating: Seating,
        file: Document[Seating],
        house: House,
        *,
        jobs: Jobs,
        later: Later,
        coach: Jobs | None = None,
        host: Guest | None = None,
    ) -> None:
        """Nothing happens until `open`. `host` plays in the window. Raises what the game's code does."""
        seating.fit_to(match.record, match.game.seats_under(match.record.rules))
        bots = PacedBots(WorkerBots(jobs, partial(usual_preferences, match.game)), seating.pause, later)
        self.table = open_table("shared", match, bots, clock=lambda: not self.room.held, slot=slot)
        self.table.on_fault = self._fail
        self.room = Room(self.table, seating, file, coach or jobs, later, host)
        self.room.unattended = house.is_club
        self.protocol = TableProtocol(self.room, house)
        self.on_fault: Callable[[str], object] = lambda text: None
        self._later = later
        self._retry_due = self._closed = False
        self.room.watchers.append(self._watch_the_disk)

    def open(self) -> None:
        """Go on with the game, if it had begun."""
        seating = self.room.seating
        seating.sleep = None
        # Otherwise play would begin without those who have yet to come back.
        seating.called &= self.room.unattended and not seating.wait
        self.room.update()

    def close(self) -> None:
        """The game and the keys stay on the disk."""
        self._closed = True
        self.room.waiting.countdown.stop()
        for visit in self.room.visits.values():
            visit.stop_following()
        self.room.visits.clear()
        self.table.close()

    def _watch_the_disk(self) -> None:
        """The store tries again by itself. The table goes on once it has succeeded."""
        if self.room.trouble and not self._retry_due:
            self._retry_due = True
            self._later(RETRY_SECONDS / 2, self._retry)

    def _retry(self) -> None:
        self._retry_due = False
        if not self._closed:
            self.room.update()

    def _fail(self, error: BaseException) -> None:
        if self.room.failed:
            return
        logging.getLogger(__name__).error("A shared game has failed", exc_info=error)
        self.room.failed = True
        self.room.tell_all(stopped())
        self.on_fault(stopped()["why"])
