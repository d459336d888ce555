"""The game in progress: saved after every decision, and brought back whatever happened to its file."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardsuite.api import Game, _
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import Lock, backup_of, reason
from cardsuite.storage.games.archive import Archive, continues, read_record
from cardsuite.storage.games.kinds import Kind
from cardsuite.storage.store import Kept, Store

_log = logging.getLogger(__name__)


class SaveFile(Kept):
    """One save, with its copy, its lock and its archive. No method raises for a fault of the disk."""

    def __init__(self, store: Store, game: Game, kind: Kind = Kind.REAL, folder: Path | None = None) -> None:
        """A save in a `folder` of its own has no lock, since that folder's owner holds one."""
        folders = store.folders
        super().__init__(store, kind.save_path(folders, game.id, folder))
        self.game, self.kind, self.precious = game, kind, kind is not Kind.DEMO
        self.unreadable = ""
        """Why `load` found a save and could not read it. Until it can, nothing is written."""
        self.waiting: Record | None = None
        """The save that is `unreadable`, if that is because another version of its plugin wrote it."""
        self._archive = Archive(folders, game.id, kind, folder)
        self._lock = None if folder else Lock(kind.lock_path(folders, game.id))
        self._to_archive: list[Record] = []
        self._current: Record | None = None
        self._match: Match | None = None
        self._released = False

    def acquire(self) -> bool:
        """False if another window has this game. Where no lock can be made, `save` keeps trying."""
        self._released = False
        with suppress(OSError):
            return not self._lock or self._lock.held or self._lock.take()
        return True

    def release(self) -> None:
        """Let other windows have the game, once all of it is written."""
        self._released = True
        if self._lock and not self.trouble:
            self._lock.release()

    def load(self) -> Match | None:
        """The saved game, or else its last good copy. None if there is neither, or if `unreadable`."""
        if self.trouble and not self.unreadable:
            return self._match
        damaged: dict[Path, Exception] = {}
        self.unreadable, self.waiting = "", None
        try:
            path, match = next(self._good_copies(damaged), (None, None))
        except OSError as error:
            message = _(
                "The saved game {path} cannot be read just now: {reason}. "
                "Another program may have it open. Nothing was changed, so try again in a moment."
            )
            self.unreadable = message.format(path=error.filename or self.path, reason=reason(error))
            return None
        self._match = match
        if match and path == self.path:
            self._current = match.record
            self._on_disk(match.record)
        elif match and path == backup_of(self.path):
            self.store.mend(self.path, damaged, _("Its last good copy is in use."), self)
        elif match:
            self.store.mend(self.path, damaged, _("Play goes on from the last archived game."), self)
        elif damaged and not self.waiting:
            self.store.mend(self.path, damaged, _("There is no good copy, so a new game begins."))
        return match

    def peek(self) -> Record:
        """The record in play, for a reader that holds no lock and mends nothing. Raises RecordError."""
        return self._match.record if self._match else record_file.read(self.path)

    def save(self, match: Match) -> None:
        self._match = match
        self.keep()

    def keep(self) -> bool:
        kept = super().keep()
        if self._released:
            self.release()
        return kept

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
        for record in (self._match and self._match.record, *self._to_archive):
            if record and record.id == record_id:
                return record
        with suppress(RecordError):
            if (saved := record_file.read(self.path)).id == record_id:
                return saved
        return record_file.read(self._archive.path(record_id))

    def resume(self, record: Record) -> Match:
        """Raises RecordError, which names both versions if another than this one wrote the record."""
        try:
            return Match.resume(self.game, record)
        except RecordError as error:
            if record.game != self.game.id or record.written_by == self.game.maker:
                raise
            message = _(
                "This game of {game} was saved by {then}, and {now} cannot read it: {reason}. "
                "It is kept as it is, and will open with a version that can."
            )
            then, cause = record.written_by or _("an earlier version"), str(error).rstrip(".")
            text = message.format(game=self.game.title, then=then, now=self.game.maker, reason=cause)
            raise _OtherVersionError(text, record) from error

    def _on_disk(self, record: Record) -> None:
        """Called with each record once the save or the archive is known to hold it."""

    def _good_copies(self, damaged: dict[Path, Exception]) -> Iterator[tuple[Path, Match]]:
        """The best first. Deleting both files is how a player starts afresh, so only damage goes further."""
        for path in self.store.copies_of(self.path):
            try:
                yield path, self.resume(read_record(path))
            except RecordError as error:
                damaged[path] = error
        for fault in damaged.values():
            if isinstance(fault, _OtherVersionError):
                self.unreadable, self.waiting = str(fault), fault.record
                return
        for path in reversed(Archive.in_order(self._archive.files())) if damaged else ():
            with suppress(RecordError):
                yield path, Match.resume(self.game, read_record(path))

    def _write(self) -> None:
        if not self._match:
            return
        record = self._match.record
        record.kind, record.written_by = self.kind.word, self.game.maker
        if self.unreadable:
            raise OSError(_("the game that was saved before could not be read"))
        try:
            data = record_file.dumps(record).encode()
            if self._lock and not self._lock.held:
                self._take_over(self._lock, record)
            self._fill_archive()
        except (TypeError, ValueError) as error:  # The game's result or carry is not JSON.
            if not self.trouble:
                _log.exception("The record of %s cannot be written", self.game.id)
            raise OSError(str(error)) from error
        self.store.put(self.path, data)
        self._current = record
        self._on_disk(record)

    def _fill_archive(self) -> None:
        while self._to_archive:
            self._archive.add(self._to_archive[0])
            self._on_disk(self._to_archive.pop(0))

    def _take_over(self, lock: Lock, record: Record) -> None:
        """While this window played without the lock, another may have saved, or be playing still."""
        ours, theirs = lock.take(), None
        try:
            if self.path in self.store.copies_of(self.path):
                theirs = read_record(self.path)
        except RecordError as error:
            if ours:
                self.store.mend(self.path, {self.path: error}, _("The game in play takes its place."))
        except OSError:
            lock.release()  # So that the next try looks again.
            raise
        if not ours:
            if theirs and theirs.id != record.id:  # The archive needs no lock, so no round is lost.
                self._to_archive += [] if record in self._to_archive else [record]
                self._fill_archive()
            raise OSError(_("another window has this game"))
        known = [each for each in (record, self._current, *self._to_archive) if each]
        if theirs and not any(continues(each, theirs) for each in known):
            self._to_archive.insert(0, theirs)


class _OtherVersionError(RecordError):
    def __init__(self, message: str, record: Record) -> None:
        super().__init__(message)
        self.record = record
