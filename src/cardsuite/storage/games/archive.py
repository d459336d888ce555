"""Finished and replaced records, a file each, found by id without listing the folder."""

from contextlib import suppress
from pathlib import Path

from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import is_present, read_up_to, unused_name, write_atomically
from cardsuite.storage.games.kinds import Kind


def read_record(path: Path) -> Record:
    """Raises RecordError if the file is damaged or missing, and OSError if it cannot be read just now."""
    return record_file.loads(_contents(path))


def _contents(path: Path) -> bytes:
    return read_up_to(path, record_file.MAX_BYTES) if path.is_file() else b""


def continues(record: Record, earlier: Record) -> bool:
    return record.id == earlier.id and record.steps[: len(earlier.steps)] == earlier.steps


class Archive:
    """Its methods raise OSError."""

    def __init__(
        self, folders: Folders, game_id: str, kind: Kind = Kind.REAL, folder: Path | None = None
    ) -> None:
        self.folder = folder / "archive" if folder else kind.archive_path(folders, game_id)

    def path(self, record_id: str) -> Path:
        return self.folder / f"{record_id}.json"

    def add(self, record: Record) -> None:
        """A file with the same id is replaced only by a continuation of its game."""
        path = self.path(record.id)
        try:
            in_the_way = not continues(record, read_record(path))
        except RecordError:
            in_the_way = is_present(path)
        if in_the_way:
            path.rename(unused_name(path, "earlier"))
        write_atomically(path, record_file.dumps(record).encode())

    def files(self) -> set[Path]:
        return set(self.folder.glob("*.json"))

    @staticmethod
    def in_order(files: set[Path]) -> list[Path]:
        """The earliest first, by what the records say: copying a folder may change its files' times."""
        spans = {}
        for path in files:
            with suppress(RecordError):
                spans[path] = record_file.time_span(_contents(path))
        return sorted(spans, key=lambda path: (spans[path], path))

    def latest(self) -> Record | None:
        for path in reversed(self.in_order(self.files())):
            with suppress(RecordError):
                return read_record(path)
        return None
