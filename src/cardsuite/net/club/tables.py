"""The club's tables. One that nobody is at leaves memory, and comes back from its folder when wanted."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardsuite.api import Game, Values, _
from cardsuite.net import report
from cardsuite.net.club.listing import Listing
from cardsuite.net.club.roster import Roster, folder_of
from cardsuite.net.club.standings import Standings
from cardsuite.net.club.thinking import Thinking
from cardsuite.net.documents import Document
from cardsuite.net.keys import is_among, new_key
from cardsuite.net.protocol import House, stopped
from cardsuite.net.seating import Seating, Sleep, seats_file
from cardsuite.net.server import Server
from cardsuite.net.shared_table import SharedTable
from cardsuite.net.wire import RefusedError
from cardsuite.play.seats import Computer
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage import rule_sets
from cardsuite.storage.files import reason
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import open_slot
from cardsuite.storage.store import Store

MOST_TABLES, MOST_OWNED, MOST_AWAKE = 2000, 20, 200
IDLE_SECONDS = 20
"""That a table stays awake with nobody at it."""
FAULTY_SECONDS = 300
"""Until a table that could not be woken is tried again. Its fault may be a loop that holds up all."""
DAY = 24 * 3600
KEPT_SECONDS = 14 * DAY
"""That a table stays open after its game has ended, or with none begun."""

_log = logging.getLogger(__name__)


class FaultyTableError(RefusedError):
    def __init__(self) -> None:
        super().__init__(stopped()["why"])
        self.message = stopped()


class Tables:
    def __init__(
        self,
        store: Store,
        games: Mapping[str, Game],
        roster: Roster,
        standings: Standings,
        thinking: Thinking,
        server: Server,
    ) -> None:
        self._store, self._games, self._roster, self._standings = store, games, roster, standings
        self._thinking, self._server = thinking, server
        self._folder = folder_of(store) / "tables"
        self.awake: dict[str, SharedTable] = {}
        self._asleep: dict[str, Listing] = {}
        self._failed: set[str] = set()
        """Those whose game has failed since they were last woken."""
        self._left_alone: set[str] = set()
        self._last_visited: dict[str, object] = {}
        self.changed: Callable[[], object] = lambda: None

    def load(self) -> None:
        """Those that were awake when the club stopped are woken, one by one, for their bots to go on."""
        interrupted = []
        for folder in self._folder.iterdir() if self._folder.is_dir() else ():
            with suppress(OSError):
                if seating := self._read(folder.name):
                    state = seating.sleep or Sleep(int(time.time()), seating.name_of_rules, [], False)
                    self._asleep[seating.id] = Listing.of(seating, state)
                    interrupted += [] if seating.sleep else [seating.id]
        for at, table_id in enumerate(interrupted):
            self._server.later(5 + at / 10, partial(self._stir, table_id))
        self._server.later(IDLE_SECONDS, self._close_the_forgotten)

    def listings(self) -> list[Listing]:
        return [*map(self._listing, self.awake), *self._asleep.values()]

    def failed(self, member: int) -> list[Listing]:
        """Those that this member may close, though nobody can sit down there to do so."""
        failed = map(self._listing, sorted(self._failed))
        return [each for each in failed if member in (each.owner, self._roster.owner)]

    def open(self, game: Game, rules: Values, levels: Sequence[str], **choices: object) -> Seating:
        """`choices` are fields of `Seating`. Raises RefusedError."""
        seating = Seating(list(levels), game.id, rule_sets.as_typed(game, rules))
        vars(seating).update(choices)
        self._make_room(seating.owner)
        title = seating.name_of_rules or rule_sets.title(game, rules, self._store)
        seating.sleep = Sleep(int(time.time()), title, [], False)
        (file := self._file(seating.id)).save(seating)
        if file.trouble:
            self._store.remove(file.path)
            raise RefusedError(
                _("The club cannot save a new table just now. Its disk may be full."), "trouble"
            )
        self._asleep[seating.id] = Listing.of(seating, seating.sleep)
        self.changed()
        return seating

    def wake(self, table_id: str, keys: list[str] | None = None) -> SharedTable:
        """For one who has shown these `keys`. Raises RefusedError."""
        if shared := self.awake.get(table_id):
            return shared
        if table_id not in self._asleep or not (seating := self._read(table_id)):
            raise RefusedError(_("This table has been closed."), "gone")
        own = [seating.key, *(guest.key for guest in seating.guests)]
        if keys is not None and not (any(is_among(key, keys) for key in own) or self._roster.member_by(keys)):
            raise RefusedError(_("This link does not lead to a table. Ask for a new one."), "key")
        if len(self.awake) >= MOST_AWAKE and not any(map(self._sleep, list(self.awake))):
            raise RefusedError(_("The club has as many tables in play as it can. Try again later."), "busy")
        if table_id in self._left_alone:
            raise FaultyTableError
        try:
            self.awake[table_id] = shared = self._set_up(seating)
        except (Exception, SystemExit) as error:
            _log.exception("A table cannot be woken")
            self._note_failure(table_id)
            self._left_alone.add(table_id)
            self._server.later(FAULTY_SECONDS, partial(self._left_alone.discard, table_id))
            raise FaultyTableError from error
        del self._asleep[table_id]
        self._failed.discard(table_id)
        self._forget_the_removed(shared)
        shared.open()
        self.left(table_id)
        return shared

    def left(self, table_id: str) -> None:
        """Somebody has gone, so the table may soon sleep."""

        def ring() -> None:
            is_empty = self._last_visited.get(table_id) is token and not self.awake[table_id].room.visits
            if is_empty and not self._sleep(table_id):
                self.left(table_id)

        if table_id in self.awake:
            self._last_visited[table_id] = token = object()
            self._server.later(IDLE_SECONDS, ring)

    def forget_removed_members(self) -> None:
        for shared in self.awake.values():
            self._forget_the_removed(shared)
            shared.room.update()

    def close(self, table_id: str) -> None:
        """Its folder is moved to closed/. Raises RefusedError."""
        if (shared := self.awake.get(table_id)) and shared.room.trouble:
            raise RefusedError(shared.room.holds_turn(), "trouble")
        try:
            (closed := folder_of(self._store) / "closed").mkdir(exist_ok=True)
            (self._folder / table_id).rename(closed / table_id)
        except OSError as error:
            raise RefusedError(
                _("The table cannot be closed: {reason}.").format(reason=reason(error))
            ) from error
        if shared:
            for guest in list(shared.room.visits):
                shared.room.dismiss(guest, {"op": "closed", "why": _("The table's owner has closed it.")})
            self._let_go(table_id)
        self._asleep.pop(table_id, None)
        self._failed.discard(table_id)
        self._standings.forget_table(table_id)
        self.changed()

    def stop(self) -> None:
        for table_id in list(self.awake):
            self._let_go(table_id)

    def _listing(self, table_id: str) -> Listing:
        shared = self.awake.get(table_id)
        return Listing.of(shared.room.seating, _state_of(shared)) if shared else self._asleep[table_id]

    def _file(self, table_id: str) -> Document[Seating]:
        return seats_file(self._store, self._save_path(table_id))

    def _save_path(self, table_id: str) -> Path:
        return Kind.SHARED.save_path(self._store.folders, "", self._folder / table_id)

    def _read(self, table_id: str) -> Seating | None:
        """A game whose seats are lost goes to the club's owner, who can give them out again."""
        if not (seating := self._file(table_id).read()):
            with suppress(RecordError):
                seating = Seating(
                    [], record_file.read(self._save_path(table_id)).game, owner=self._roster.owner
                )
        if seating:
            seating.id = table_id
        return seating

    def _set_up(self, seating: Seating) -> SharedTable:
        game, server = self._games[seating.game], self._server
        slot = open_slot(self._store, game, Kind.SHARED, self._folder / seating.id)
        match = slot.load()
        if slot.unreadable:
            raise RuntimeError(slot.unreadable)
        match = match or Match(game, Record(game.id, game.choose_rules("", seating.rules)))
        seating.pause = self._roster.pause
        link, close = partial(server.address.link, table=seating.id), partial(self.close, seating.id)
        house = House(link, close, True, self._roster.member_by, self._thinking.is_busy)
        file, bots = self._file(seating.id), self._thinking
        shared = SharedTable(
            match, slot, seating, file, house, jobs=bots, coach=bots.coach, later=server.later
        )
        shared.on_fault = lambda text: self._note_failure(seating.id)
        shared.room.keeper = lambda: self._roster.owner
        shared.room.watchers.append(partial(self._follow, shared))
        return shared

    def _note_failure(self, table_id: str) -> None:
        self._failed.add(table_id)
        self.changed()

    def _follow(self, shared: SharedTable) -> None:
        room = shared.room
        if shared.table.match.over and not room.trouble:
            members = {seat: guest.member for seat, guest in room.seating.seated.items() if guest.member}
            self._standings.count(room.seating.id, shared.table.match, members, room.partners)
        self.changed()

    def _forget_the_removed(self, shared: SharedTable) -> None:
        room, removed = shared.room, self._roster.removed
        for guest in [each for each in room.seating.guests if each.member in removed]:
            room.forget(guest)
        if room.seating.owner in removed:
            room.seating.owner, room.seating.key = 0, new_key()

    def _stir(self, table_id: str) -> None:
        with suppress(RefusedError):
            self.wake(table_id)

    def _sleep(self, table_id: str) -> bool:
        """Unless somebody is there, something is unsaved, or a bot has yet to move."""
        table, room = self.awake[table_id].table, self.awake[table_id].room
        thinks = isinstance(turn := table.match.turn, int) and isinstance(table.occupants[turn], Computer)
        if room.visits or room.trouble or (thinks and not table.paused and not room.waiting.awaited):
            return False
        room.seating.sleep = _state_of(self.awake[table_id])
        room.keep()
        self._asleep[table_id] = Listing.of(room.seating, room.seating.sleep)
        self._let_go(table_id)
        self.changed()
        return True

    def _let_go(self, table_id: str) -> None:
        self.awake.pop(table_id).close()
        self._last_visited.pop(table_id, None)

    def _make_room(self, owner: int) -> None:
        """A member's finished games make way for a new one."""
        owned = [each for each in self.listings() if each.owner == owner] if owner else []
        if len(owned) >= MOST_OWNED:
            if not (spent := [each for each in owned if each.over and each.id in self._asleep]):
                text = _("You have {count} tables open, which is the most. Close one first.")
                raise RefusedError(text.format(count=MOST_OWNED), "limit")
            self.close(min(spent, key=lambda each: each.since).id)
        if len(self.awake) + len(self._asleep) >= MOST_TABLES:
            text = _("The club has {count} tables open, which is the most.")
            raise RefusedError(text.format(count=MOST_TABLES), "limit")

    def _close_the_forgotten(self) -> None:
        for each in list(self._asleep.values()):
            if (each.over or not each.started) and time.time() - each.since > KEPT_SECONDS:
                with suppress(RefusedError):
                    self.close(each.id)
        self._server.later(DAY, self._close_the_forgotten)


def _state_of(shared: SharedTable) -> Sleep:
    return Sleep(
        int(time.time()), shared.room.rules_title, report.wanted(shared.room), shared.table.match.over
    )
