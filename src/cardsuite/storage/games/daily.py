"""The records of a game's daily deals. Their names alone tell which days have been played."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from cardsuite.api import _
from cardsuite.runner import record_file
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import Lock, reason, write_atomically
from cardsuite.storage.store import Store


class DailyDeals:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self.folder = store.folders.data / "daily" / game_id
        self.lock = Lock(self.folder / "lock")
        """Held while a deal is played, so that two windows cannot make two first tries."""

    def played(self, day: date) -> bool:
        return self._store.has(self._path(day))

    def begun(self, day: date) -> bool:
        """Whether it has been started and not finished."""
        return not self.played(day) and self._store.has(self._path(day, ".begun"))

    def days(self) -> set[date]:
        """Those that have been played."""
        days = set()
        for path in self._store.files(self.folder, "????-??-??.json"):
            with suppress(ValueError):
                days.add(date.fromisoformat(path.stem))
        return days

    def load(self, day: date) -> Record | None:
        """The player's try, finished or not. Raises RecordError if it cannot be read just now."""
        try:
            return self._read(self._path(day)) or self._read(self._path(day, ".begun"))
        except OSError as error:
            raise RecordError(_("it cannot be read ({reason})").format(reason=reason(error))) from error

    def save(self, day: date, record: Record, finished: bool) -> None:
        """A finished try is never written over."""
        if not self.played(day):
            record.kind, begun = "daily", self._path(day, ".begun")
            data = record_file.dumps(record).encode()
            if self._store.write(self._path(day) if finished else begun, data) and finished:
                self._store.remove(begun)

    def load_rival(self, day: date) -> Record:
        """Raises RecordError, also if there is none."""
        return record_file.read(self._path(day, ".rival"))

    def save_rival(self, day: date, record: Record) -> None:
        with suppress(OSError):  # It can be played again.
            write_atomically(self._path(day, ".rival"), record_file.dumps(record).encode(), durable=False)

    def _read(self, path: Path) -> Record | None:
        return self._store.read(path, record_file.loads, record_file.MAX_BYTES)

    def _path(self, day: date, kind: str = "") -> Path:
        return self.folder / f"{day.isoformat()}{kind}.json"
