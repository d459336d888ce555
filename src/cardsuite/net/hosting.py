"""A table with a server to itself, for `cardsuite host` and for the window alike."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import NamedTuple

from cardsuite.api import PERSON, Game, Values, _
from cardsuite.app.opening import CannotOpenError
from cardsuite.app.saved_games import saved_match
from cardsuite.net import addresses, report
from cardsuite.net.documents import Document
from cardsuite.net.protocol import House
from cardsuite.net.seating import Guest, Reach, Seating, seats_file
from cardsuite.net.server import Deliver, Server
from cardsuite.net.shared_table import SharedTable
from cardsuite.net.terms import check_people
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import reason
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import SaveSlot, open_slot
from cardsuite.storage.store import Store

STALE_SECONDS = 3600
"""A game that ended longer ago is not taken up again: whoever comes now finds the seats free."""
QUIET_SECONDS = 60
"""After so long with no other machine heard from, the owner is told what may keep them out."""


class UnfinishedError(CannotOpenError):
    """Other rules were asked for, and not a new game."""


@dataclass(frozen=True)
class Wishes:
    """What is None stays as the table had it, or is the usual for a new one."""

    rules: Values | None = None
    new: bool = False
    record: str = ""
    """The id of an unfinished game to take up again."""
    levels: Sequence[str] = ()
    """By seat."""
    people: int | None = None
    wait: int | None = None
    pause: float | None = None
    address: str | None = None
    port: int | None = None
    public_url: str | None = None
    name: str = ""
    """Of the person who plays in the window."""
    portrait: str = ""

    def applied_to(self, reach: Reach) -> Reach:
        page = reach.page
        if reach.port and not page:  # Format 1 did not keep it.
            with suppress(ValueError):
                page = addresses.Address(reach.address, reach.port, reach.public_url).page
        public_url = reach.public_url if self.public_url is None else self.public_url
        return Reach(self.address or reach.address or addresses.LOOPBACK, reach.port, public_url, page)


class SavedTable(NamedTuple):
    record: Record
    seating: Seating | None


def saved_tables(store: Store, game: Game) -> list[SavedTable]:
    """The last table of a game, and then those that were left unfinished for another. It loads no engine."""
    slot, records = open_slot(store, game, Kind.SHARED), []
    with suppress(RecordError):
        records.append(slot.peek())
    with suppress(OSError):
        return [SavedTable(each, _seating_of(slot, each)) for each in [*records, *slot.unfinished()]]
    return []


class Hosting:
    """Listens from `open` until `close`. All but the server's own work happens on the thread that made it."""

    def __init__(self, store: Store, game: Game, wishes: Wishes, jobs: Jobs, deliver: Deliver) -> None:
        """Raises CannotOpenError, UsageError, OSError, and whatever the game's code does."""
        self.on_close: Callable[[], object] = lambda: None
        """The owner has asked to close the table."""
        self.closed = False
        self._news: list[str] = []
        self._slot = slot = open_slot(store, game, Kind.SHARED)
        if not slot.acquire():
            text = _("{game} is being hosted already, by another program.").format(game=game.title)
            raise CannotOpenError(_("Already open"), text)
        with ExitStack() as undo:
            undo.callback(slot.release)
            if wishes.new and not slot.load() and slot.waiting:  # Another version of its plugin wrote it.
                if seats := _seating_of(slot, slot.waiting):
                    _put_aside(slot, slot.waiting).save(seats)
                slot.put_aside()
            self._saved = saved_match(slot)
            self._left = _seating_of(slot, self._saved.record) if self._saved else None
            match, seating = self._choose(wishes)
            host = _arrange(seating, match, wishes)
            reach = seating.reach
            listening = addresses.listen(reach.address, addresses.ports(reach.port, wishes.port))
            self._server = server = Server(listening, deliver, reach.public_url)
            undo.callback(server.stop)
            self.address, self.later = (address := server.address), server.later
            house, file = House(address.link, lambda: self.on_close()), seats_file(store, slot.path)
            self.shared = SharedTable(
                match, slot, seating, file, house, jobs=jobs, later=server.later, host=host
            )
            self.table, self.room = self.shared.table, self.shared.room
            seating.reach, changed = reach.reached_at(address)
            self._news.append(changed)
            self._held = undo.pop_all()

    @property
    def link(self) -> str:
        return self.address.link(self.room.seating.key)

    def open(self) -> None:
        """Put the last table aside, unless it is this one, and let guests in."""
        saved, match = self._saved, self.table.match
        if saved is not match:
            if saved and self._left and not saved.over:
                _put_aside(self._slot, saved.record).save(self._left)
            self.room.keep()
            self._slot.replace(saved, match)
        self.shared.open()
        self._server.start(self.shared.protocol)
        for text in filter(None, [*self._news, report.status(self.room, None) * self.room.dealt]):
            self.room.on_news(text)
        self.later(QUIET_SECONDS, self._suspect_the_firewall)

    def close(self) -> None:
        """Guests' pages wait for the table to open again."""
        self.closed = True
        self.shared.close()
        self._held.close()

    def _suspect_the_firewall(self) -> None:
        if not (self.address.is_local or self.address.public or self._server.reached):
            self.room.on_news(self.address.firewall_advice)

    def _choose(self, wishes: Wishes) -> tuple[Match, Seating]:
        slot, saved, game = self._slot, self._saved, self._slot.game
        if wishes.record and not (saved and saved.record.id == wishes.record):
            try:
                saved = slot.resume(slot.find_record(wishes.record))
            except RecordError as error:
                raise CannotOpenError(_("The game cannot be taken up"), str(error)) from error
        seating = self._left if saved is self._saved else _seating_of(slot, saved.record) if saved else None
        if saved and not wishes.new and wishes.rules in (None, saved.record.rules, saved.rules):
            return self._go_on(saved, seating)
        if saved and not wishes.new and not saved.over and saved.record.steps:
            text = _("A game of {game} under other rules is unfinished.").format(game=game.title)
            raise UnfinishedError(_("A game is unfinished"), text)
        assert game.sharing
        rules = game.sharing.suited(game.choose_rules()) if wishes.rules is None else wishes.rules
        return Match(game, Record(game.id, dict(rules))), Seating([])

    def _go_on(self, saved: Match, seating: Seating | None) -> tuple[Match, Seating]:
        if not seating:
            self._news.append(_("The saved game's seats cannot be read, so it goes on at a new link."))
        is_stale = saved.over and time.time() - saved.record.rounds[-1].ended >= STALE_SECONDS
        if is_stale or (saved.over and not seating):
            (seating := seating or Seating([])).empty()
            return Match(saved.game, Record(saved.game.id, saved.rules)), seating
        return saved, seating or Seating([])


def _put_aside(slot: SaveSlot, record: Record) -> Document[Seating]:
    """Where the seats of a game that was left for another are kept."""
    return seats_file(slot.store, Kind.SHARED.archive_path(slot.store.folders, slot.game.id) / record.id)


def _seating_of(slot: SaveSlot, record: Record) -> Seating | None:
    """Its own if that can be found. Another's still has the link and the people. Raises OSError."""
    try:
        last = seats_file(slot.store, slot.path).read()
        return last if last and last.is_of(record) else _put_aside(slot, record).read() or last
    except OSError as error:
        text = _("the table's seats cannot be read just now: {reason}").format(reason=reason(error))
        raise OSError(text) from error


def _arrange(seating: Seating, match: Match, wishes: Wishes) -> Guest | None:
    """Returns the person at the window, if there is one."""
    seating.fit_to(match.record, seats := match.game.seats_under(match.record.rules))
    check_people(wishes.people or 0, seats)
    seating.reach = wishes.applied_to(seating.reach)
    seating.levels = list(wishes.levels[:seats] or seating.levels)
    for choice in ("people", "wait", "pause"):
        if (wish := getattr(wishes, choice)) is not None:
            setattr(seating, choice, wish)
    if not wishes.name:
        return None
    host = next((guest for guest in seating.guests if guest.at_window), None) or seating.add(wishes.name)
    if seating.seated.get(PERSON, host) is not host:
        raise CannotOpenError(_("The game cannot be taken up"), _("A guest has the window's seat in it."))
    host.name, host.portrait, host.at_window, host.seat = wishes.name, wishes.portrait, True, PERSON
    host.stood_in = host.expected = ""
    return host
