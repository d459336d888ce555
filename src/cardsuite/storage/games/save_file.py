"""The game in progress: saved after every decision, and brought back whatever happened to its file."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardsuite.api import Game, _
from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import Lock, backup_of, is_present, reason, unused_name, write_with_backup
from cardsuite.storage.games.archive import Archive, continues, read_record
from cardsuite.storage.games.kinds import Kind

_log = logging.getLogger(__name__)


class SaveFile:
    """One save, with its copy, its lock and its archive. No method raises for a fault of the disk."""

    def __init__(self, folders: Folders, game: Game, kind: Kind = Kind.REAL) -> None:
        self.game, self.kind = game, kind
        self.path = kind.save_path(folders, game.id)
        self.trouble = ""
        """Why saving fails at present, for the player. Calling `save` again retries all that is owed."""
        self.unreadable = ""
        """Why `load` found a save and could not read it. Until it can, nothing is written."""
        self._archive = Archive(folders, game.id, kind)
        self._lock = Lock(kind.lock_path(folders, game.id))
        self._notices: list[str] = []
        self._to_set_aside: dict[Path, Path] = {}
        self._to_archive: list[Record] = []
        self._current: Record | None = None

    def acquire(self) -> bool:
        """False if another window has this game. Where no lock can be made, `save` keeps trying."""
        try:
            return self._lock.held or self._lock.take()
        except OSError as error:
            self._complain(error)
            return True

    def release(self) -> None:
        self._lock.release()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def load(self) -> Match | None:
        """The saved game, or else its last good copy. None if there is neither, or if `unreadable`."""
        damaged: dict[Path, RecordError] = {}
        self.unreadable = ""
        try:
            path, match = next(self._good_copies(damaged), (None, None))
        except OSError as error:
            message = _(
                "The saved game {path} cannot be read just now: {reason}. "
                "Another program may have it open. Nothing was changed, so try again in a moment."
            )
            self.unreadable = message.format(path=error.filename or self.path, reason=reason(error))
            return None
        faults = [self._set_aside(*fault) for fault in damaged.items()]
        if match and path == self.path:
            self._current = match.record
            self._on_disk(match.record)
        elif match:
            faults = faults or [_("The saved game {path} was missing.").format(path=self.path)]
            from_backup = path == backup_of(self.path)
            remedy = (
                _("Its last good copy is in use.")
                if from_backup
                else _("Play goes on from the last archived game.")
            )
            self._notices.append(" ".join([*faults, remedy]))
            self.save(match)
        elif faults:
            self._notices.append(" ".join([*faults, _("There is no good copy, so a new game begins.")]))
        return match

    def save(self, match: Match) -> None:
        record = match.record
        try:
            self._clear_the_way(record)
            write_with_backup(self.path, record_file.dumps(record).encode())
        except OSError as error:
            self._complain(error)
        except (TypeError, ValueError) as error:  # The game's result or carry is not JSON.
            if not self.trouble:
                _log.exception("The record of %s cannot be written", self.game.id)
            self._complain(error)
        else:
            self.trouble = ""
            self._on_disk(record)
        self._current = record

    def replace(self, old: Match | None, new: Match) -> None:
        """Archive `old` and save `new`. The old save stays on the disk until its archive copy is there."""
        with suppress(OSError):
            if before := old.record if old else self._archive.latest():
                # The archive is ordered by this, so it must rise even if the clock is set back.
                new.record.started = max(new.record.started, before.started + 1)
        if old and old.record.steps:
            self._to_archive.append(old.record)
        self.save(new)

    def find_record(self, record_id: str) -> Record:
        """The record in play or an archived one. Raises RecordError."""
        for record in (self._current, *self._to_archive):
            if record and record.id == record_id:
                return record
        with suppress(RecordError):  # For a reader that has not loaded the game.
            if (saved := record_file.read(self.path)).id == record_id:
                return saved
        return record_file.read(self._archive.path(record_id))

    def _on_disk(self, record: Record) -> None:
        """Called with each record once the save or the archive is known to hold it."""

    def _good_copies(self, damaged: dict[Path, RecordError]) -> Iterator[tuple[Path, Match]]:
        """The best first. Deleting both files is how a player starts afresh, so only damage goes further."""
        for path in filter(is_present, (self.path, backup_of(self.path))):
            try:
                yield path, Match.resume(self.game, read_record(path))
            except RecordError as error:
                damaged[path] = error
        for path in reversed(Archive.in_order(self._archive.files())) if damaged else ():
            with suppress(RecordError):
                yield path, Match.resume(self.game, read_record(path))

    def _clear_the_way(self, record: Record) -> None:
        """Do all that must come before the save is overwritten. Raises OSError."""
        if self.unreadable:
            raise OSError(_("the game that was saved before could not be read"))
        if not self._lock.held:
            self._take_over(record)
        for path, place in list(self._to_set_aside.items()):
            with suppress(FileNotFoundError):
                path.rename(place)
            del self._to_set_aside[path]
        self._fill_archive()

    def _fill_archive(self) -> None:
        while self._to_archive:
            self._archive.add(self._to_archive[0])
            self._on_disk(self._to_archive.pop(0))

    def _take_over(self, record: Record) -> None:
        """While this window played without the lock, another may have saved, or be playing still."""
        ours, theirs = self._lock.take(), None
        try:
            if self.path not in self._to_set_aside and is_present(self.path):
                theirs = read_record(self.path)
        except RecordError as error:
            if ours:
                self._notices.append(self._set_aside(self.path, error))
        except OSError:
            self._lock.release()  # So that the next try looks again.
            raise
        if not ours:
            if theirs and theirs.id != record.id:  # The archive needs no lock, so no round is lost.
                self._to_archive += [] if record in self._to_archive else [record]
                self._fill_archive()
            raise OSError(_("another window has this game"))
        known = [each for each in (record, self._current, *self._to_archive) if each]
        if theirs and not any(continues(each, theirs) for each in known):
            self._to_archive.insert(0, theirs)

    def _set_aside(self, path: Path, error: RecordError) -> str:
        place = unused_name(path, "newer" if isinstance(error, record_file.NewerRecordError) else "damaged")
        message = _("The saved game {name} cannot be used: {reason}. It is kept as {place}.")
        try:
            path.rename(place)
        except OSError:
            self._to_set_aside[path] = place
            message = _(
                "The saved game {name} cannot be used: {reason}. "
                "It will be kept as {place} once that folder can be written."
            )
        return message.format(name=path.name, reason=str(error).rstrip("."), place=place)

    def _complain(self, error: Exception) -> None:
        message = _("Your game is not being saved: {reason} ({folder}). Saving resumes when it can.")
        self.trouble = message.format(reason=reason(error), folder=self.path.parent)
