"""A save slot: the game in progress and its statistics, kept in step."""

from functools import cached_property
from typing import TYPE_CHECKING

from cardsuite.api import Game
from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.games.save_file import SaveFile

if TYPE_CHECKING:
    from cardsuite.storage.statistics import Statistics


def in_progress(folders: Folders, game_id: str, kind: Kind = Kind.REAL) -> bool:
    """Whether a saved game has been played in and is not over. It loads no engine."""
    try:
        record = record_file.read(kind.save_path(folders, game_id))
    except RecordError:
        return False
    if record.rounds and record.rounds[-1].game_over:
        games_begun = 1 + sum(actor == "table" for actor, _move in record.steps)
        return games_begun > len(record.rounds)
    return record.carry is not None or any(actor == 0 for actor, _move in record.steps)


class SaveSlot(SaveFile):
    """Counts each round once its record is on the disk. A kill between the two is made good by `load`."""

    def __init__(self, folders: Folders, game: Game, kind: Kind = Kind.REAL) -> None:
        super().__init__(folders, game, kind)
        self._folders = folders
        self._to_count: dict[str, Record] = {}
        self._counted = ("", 0)

    @property
    def demo(self) -> bool:
        return self.kind is Kind.DEMO

    @cached_property
    def statistics(self) -> "Statistics":
        from cardsuite.storage.statistics import Statistics

        return Statistics(self._folders, self.game, self.kind)

    def release(self) -> None:
        if "statistics" in vars(self):
            self.statistics.close()
        super().release()

    def take_notices(self) -> list[str]:
        return super().take_notices() + (self.statistics.take_notices() if "statistics" in vars(self) else [])

    def _on_disk(self, record: Record) -> None:
        state = (record.id, len(record.rounds))
        if record.rounds and state != self._counted and self.kind is not Kind.DEMO:
            self._to_count[record.id], self._counted = record, state
        if self._to_count:
            if self.statistics.store(list(self._to_count.values())):
                self._to_count.clear()
            else:
                self.trouble = self.statistics.trouble
