"""A save slot: the game in progress, those that were left for another, and their statistics."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardsuite.api import PERSON, Game, RoundEnd
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.games.save_file import SaveFile
from cardsuite.storage.store import Kept, Store
from cardsuite.storage.upgrades import move_clock

if TYPE_CHECKING:
    from cardsuite.storage.statistics import Statistics


def open_slot(store: Store, game: Game, kind: Kind = Kind.REAL, folder: Path | None = None) -> "SaveSlot":
    """A slot whose moves are still unwritten is the only one that has them, so that one is given again."""
    owed = store.owed.get(kind.save_path(store.folders, game.id, folder))
    return owed if isinstance(owed, SaveSlot) else SaveSlot(store, game, kind, folder)


def _is_unfinished(record: Record) -> bool:
    if record.rounds and record.rounds[-1].game_over:
        games_begun = 1 + sum(actor == "table" for actor, _move in record.steps)
        return games_begun > len(record.rounds)
    return record.carry is not None or any(actor == PERSON for actor, _move in record.steps)


class SaveSlot(SaveFile):
    """Counts each round once its record is on the disk. A kill between the two is made good by `load`."""

    def __init__(self, store: Store, game: Game, kind: Kind = Kind.REAL, folder: Path | None = None) -> None:
        super().__init__(store, game, kind, folder)
        self._own = not folder and kind is not Kind.DEMO
        """Whether its games are this computer's player's."""
        self._left_key = f"unfinished{kind.value}"
        self._counted = ("", 0)
        self._counting = _Counting(self)

    @property
    def demo(self) -> bool:
        return self.kind is Kind.DEMO

    @cached_property
    def statistics(self) -> "Statistics":
        from cardsuite.storage.statistics import Statistics

        return Statistics(self.store, self.game, self.kind)

    def load(self) -> Match | None:
        if (match := super().load()) and self.game.patience:
            move_clock(self.store.notes(self.game.id), match.record)
        return match

    def release(self) -> None:
        if "statistics" in vars(self):
            self.statistics.close()
        super().release()

    def replace(self, old: Match | None, new: Match) -> None:
        if old and self._own and _can_be_taken_up(old, new.record):
            self._list_as_left(old.record.id)  # First, since a kill must not come between.
        super().replace(old, new)

    def put_aside(self) -> None:
        """Make way for a new game. The save that is `waiting` joins the unfinished games."""
        if record := self.waiting:
            with suppress(OSError):  # It is still `unreadable` then.
                self._list_as_left(record.id)
                self._archive.add(record)
                if self.store.remove(self.path):
                    self.unreadable, self.waiting = "", None

    def in_progress(self) -> Record | None:
        """The saved record, if it has been played in and is not over. It loads no engine."""
        with suppress(RecordError):
            return record if _is_unfinished(record := self.peek()) else None
        return None

    def unfinished(self) -> list[Record]:
        """The games that were left for another, the latest first. It loads no engine."""
        records, in_play = [], self._saved_id()
        for record_id in self._left():
            with suppress(RecordError):
                if record_id != in_play and _is_unfinished(record := self.find_record(record_id)):
                    records.append(record)
        return records

    def take_up(self, record_id: str, current: Match | None) -> Match:
        """Go on with one of the `unfinished` games in place of `current`. Raises RecordError."""
        match = self.resume(self.find_record(record_id))
        self.put_aside()
        if not current or current.record.id != record_id:
            self.replace(current, match)
        return match

    def forget(self, record_id: str) -> None:
        """Take a game off the list of the `unfinished`. It stays in the archive."""
        left = [each for each in self._left() if each != record_id]
        self.store.notes(self.game.id).set(self._left_key, left or None)

    def _saved_id(self) -> str:
        with suppress(RecordError):
            return self.peek().id if self._left() else ""
        return ""

    def _left(self) -> list[str]:
        listed = self.store.notes(self.game.id).get(self._left_key, [])
        return [each for each in listed if isinstance(each, str) and record_file.is_name(each)]

    def _list_as_left(self, record_id: str) -> None:
        others = [each.id for each in self.unfinished() if each.id != record_id]
        self.store.notes(self.game.id).set(self._left_key, [record_id, *others])

    def _on_disk(self, record: Record) -> None:
        state = (record.id, len(record.rounds))
        if record.rounds and state != self._counted and self._own:
            self._counting.records[record.id], self._counted = record, state
            self._counting.keep()


def _can_be_taken_up(old: Match, new: Record) -> bool:
    """Not if the new game goes on from it, with its money or its cards."""
    spent = isinstance(old.turn, RoundEnd) and old.turn.restartable
    continued = old.carry is not None or (new.shuffles and new.seed == old.record.seed)
    return _is_unfinished(old.record) and not (old.over or spent or continued)


class _Counting(Kept):
    """The rounds that are saved and not yet in the statistics."""

    precious = False

    def __init__(self, slot: SaveSlot) -> None:
        super().__init__(slot.store, slot.path.with_suffix(".statistics"))
        self._slot = slot
        self.records: dict[str, Record] = {}

    def _write(self) -> None:
        statistics = self._slot.statistics
        stored = statistics.store(list(self.records.values()))
        for notice in statistics.take_notices():
            self.store.tell(notice)
        if stored:
            self.records.clear()
        else:
            raise OSError(statistics.trouble)

    def _complaint(self) -> str:
        return "{reason}"
