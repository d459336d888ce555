"""The records of a game's daily deals. Their names alone tell which days have been played."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.record import Record
from cardsuite.storage.files import Lock, is_present, write_atomically


class DailyDeals:
    def __init__(self, folders: Folders, game_id: str) -> None:
        self.folder = folders.data / "daily" / game_id
        self.lock = Lock(self.folder / "lock")
        """Held while a deal is played, so that two windows cannot make two first tries."""

    def played(self, day: date) -> bool:
        return is_present(self._path(day))

    def begun(self, day: date) -> bool:
        """Whether it has been started and not finished."""
        return not self.played(day) and is_present(self._path(day, ".begun"))

    def streak(self, today: date) -> int:
        """Days in a row up to today or, while today's is still to be played, up to yesterday."""
        last = today if self.played(today) else today - timedelta(1)
        return next(days for days in count() if not self.played(last - timedelta(days)))

    def load(self, day: date) -> Record | None:
        """The player's try, finished or not. Raises RecordError."""
        found = [path for path in (self._path(day), self._path(day, ".begun")) if is_present(path)]
        return record_file.read(found[0]) if found else None

    def save(self, day: date, record: Record) -> None:
        """Raises OSError. A finished try is never written over."""
        if self.played(day):
            return
        write_atomically(
            self._path(day, "" if record.rounds else ".begun"), record_file.dumps(record).encode()
        )
        if record.rounds:
            with suppress(OSError):
                self._path(day, ".begun").unlink()

    def load_rival(self, day: date) -> Record:
        """Raises RecordError, also if there is none."""
        return record_file.read(self._path(day, ".rival"))

    def save_rival(self, day: date, record: Record) -> None:
        with suppress(OSError):  # It can be played again.
            write_atomically(self._path(day, ".rival"), record_file.dumps(record).encode(), durable=False)

    def _path(self, day: date, kind: str = "") -> Path:
        return self.folder / f"{day.isoformat()}{kind}.json"
