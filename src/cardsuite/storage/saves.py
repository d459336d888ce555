"""The game in progress: saved after every decision, and brought back whatever happened to its file."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from cardsuite.api import Game, _
from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.files import backup_of, is_present, reason, take_lock, unused_name, write_atomically
from cardsuite.storage.games.archive import Archive, save_path

if TYPE_CHECKING:
    from cardsuite.storage.statistics import Statistics

_log = logging.getLogger(__name__)


def in_progress(folders: Folders, game_id: str) -> bool:
    """Whether a saved game has been played in and is not over. It loads no engine."""
    try:
        record = record_file.read(save_path(folders, game_id))
    except RecordError:
        return False
    if record.rounds and record.rounds[-1].game_over:
        games_begun = 1 + sum(actor == "table" for actor, _move in record.steps)
        return games_begun > len(record.rounds)
    return record.carry is not None or any(actor == 0 for actor, _move in record.steps)


class SaveSlot:
    """One game's save, or its demonstration's. No method raises for a fault of the disk."""

    def __init__(self, folders: Folders, game: Game, demo: bool = False) -> None:
        self.game, self.demo = game, demo
        self.path = save_path(folders, game.id, demo)
        self.trouble = ""
        """Why saving fails at present, for the player. Calling `save` again retries all that is owed."""
        self._folders = folders
        self._archive = Archive(folders, game.id, demo)
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._notices: list[str] = []
        self._to_set_aside: dict[Path, Path] = {}
        self._to_archive: list[Record] = []
        self._to_count: list[Record] = []
        self._counted = ("", 0)
        self._current: Record | None = None

    @cached_property
    def statistics(self) -> "Statistics":
        from cardsuite.storage.statistics import Statistics

        return Statistics(self._folders)

    def acquire(self) -> bool:
        """False if another window has this game. Where no lock can be made, `save` keeps trying."""
        try:
            return self._lock.isLocked() or take_lock(self._lock)
        except OSError as error:
            self._complain(error)
            return True

    def release(self) -> None:
        if "statistics" in vars(self):
            self.statistics.close()
        self._lock.unlock()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices + (self.statistics.take_notices() if "statistics" in vars(self) else [])

    def load(self) -> Match | None:
        """The saved game, or else its last good copy. None if there is neither."""
        faults = []
        for path in filter(is_present, (self.path, backup_of(self.path))):
            try:
                match = Match.resume(self.game, record_file.read(path))
            except RecordError as error:
                faults.append(self._set_aside(path, error))
                continue
            if path != self.path:
                missing = _("The saved game {path} was missing.").format(path=self.path)
                return self._recovered(match, faults or [missing], _("Its last good copy is in use."))
            self._current = match.record
            self._count(match.record)
            return match
        if not faults:
            return None
        for match in self._archived_matches():
            return self._recovered(match, faults, _("Play goes on from the last archived game."))
        self._notices.append(" ".join([*faults, _("There is no good copy, so a new game begins.")]))
        return None

    def save(self, match: Match) -> None:
        record = match.record
        try:
            self._clear_the_way()
            data = record_file.dumps(record).encode()
            write_atomically(self.path, data)
            write_atomically(backup_of(self.path), data, durable=False)
        except OSError as error:
            self._complain(error)
        except (TypeError, ValueError) as error:  # The game's result or carry is not JSON.
            if not self.trouble:
                _log.exception("The record of %s cannot be written", self.game.id)
            self._complain(error)
        else:
            # The record first: a kill between the two writes is made good by `load`.
            self.trouble = ""
            self._count(record)
        self._current = record

    def replace(self, old: Match | None, new: Match) -> None:
        """Archive `old` and save `new`. The old save stays on the disk until its archive copy is there."""
        if old and old.record.steps:
            self._to_archive.append(old.record)
            self._to_count.append(old.record)
        self.save(new)

    def find_record(self, record_id: str) -> Record:
        """The record in play or an archived one. Raises RecordError."""
        for record in (self._current, *self._to_archive):
            if record and record.id == record_id:
                return record
        return record_file.read(self._archive.path(record_id))

    def _clear_the_way(self) -> None:
        """Do all that must come before the save is overwritten. Raises OSError."""
        if not self._lock.isLocked():
            if not take_lock(self._lock):
                raise OSError(_("another window has this game"))
            self._keep_other_windows_game()
        for path, place in list(self._to_set_aside.items()):
            with suppress(FileNotFoundError):
                path.rename(place)
            del self._to_set_aside[path]
        while self._to_archive:
            self._archive.add(self._to_archive[0])
            del self._to_archive[0]

    def _keep_other_windows_game(self) -> None:
        """While this window played without the lock, another may have saved."""
        if self.path in self._to_set_aside or not is_present(self.path):
            return
        try:
            found = record_file.read(self.path)
        except RecordError as error:
            self._notices.append(self._set_aside(self.path, error))
            return
        ours = [record for record in (self._current, *self._to_archive) if record and record.id == found.id]
        if not any(record.steps[: len(found.steps)] == found.steps for record in ours):
            self._to_archive.insert(0, found)

    def _count(self, record: Record) -> None:
        state = (record.id, len(record.rounds))
        if self.demo:
            self._to_count.clear()
        elif self._to_count or state != self._counted:
            owed = [each for each in (*self._to_count, record) if each.rounds]
            if owed and not self.statistics.store(self.game, owed):
                self.trouble = self.statistics.trouble
                return
            self._to_count, self._counted = [], state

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

    def _archived_matches(self) -> Iterator[Match]:
        for record in self._archive.records(newest_first=True):
            with suppress(RecordError):
                yield Match.resume(self.game, record)

    def _recovered(self, match: Match, faults: list[str], remedy: str) -> Match:
        self._notices.append(" ".join([*faults, remedy]))
        self.save(match)
        return match

    def _complain(self, error: Exception) -> None:
        message = _("Your game is not being saved: {reason} ({folder}). Saving resumes when it can.")
        self.trouble = message.format(reason=reason(error), folder=self.path.parent)
