"""Finished and replaced records, a file each, found by id without listing the folder."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import is_present, unused_name, write_atomically


def save_path(folders: Folders, game_id: str, demo: bool = False) -> Path:
    return folders.data / "saves" / f"{_slot_name(game_id, demo)}.json"


def _slot_name(game_id: str, demo: bool) -> str:
    return f"{game_id}.demo" if demo else game_id


class Archive:
    def __init__(self, folders: Folders, game_id: str, demo: bool = False) -> None:
        self.folder = folders.data / "archive" / _slot_name(game_id, demo)

    def path(self, record_id: str) -> Path:
        return self.folder / f"{record_id}.json"

    def add(self, record: Record) -> None:
        """Raises OSError. A file with the same id is replaced only by a continuation of its game."""
        path = self.path(record.id)
        if is_present(path) and not _continues(record, path):
            path.rename(unused_name(path, "earlier"))
        write_atomically(path, record_file.dumps(record).encode())

    def records(self, *, newest_first: bool = False) -> Iterator[Record]:
        """Every record that can be read, in the order in which they were archived."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(self.folder.glob("*.json"), key=lambda path: path.lstat().st_mtime_ns)
        for path in reversed(paths) if newest_first else paths:
            with suppress(RecordError):
                yield record_file.read(path)


def _continues(record: Record, path: Path) -> bool:
    try:
        earlier = record_file.read(path).steps
    except RecordError:
        return False
    return record.steps[: len(earlier)] == earlier
