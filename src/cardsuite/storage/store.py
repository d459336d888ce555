"""The one way to keep things: whole or not at all, with a second copy, and retried until it is written."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from cardsuite.api import _, decode_text
from cardsuite.paths import Folders
from cardsuite.runner.record import RecordError
from cardsuite.runner.record_file import NewerRecordError
from cardsuite.storage.files import (
    Lock,
    backup_of,
    is_present,
    read_up_to,
    reason,
    unused_name,
    write_atomically,
)

T = TypeVar("T")
Later: TypeAlias = Callable[[float, Callable[[], object]], object]
"""Calls back after so many seconds."""
RETRY_SECONDS = 2
MAX_BYTES = 2**20
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, RecordError)


class NewerError(ValueError):
    """The file may be sound, but a later version of the suite wrote it."""


class Kept(ABC):
    """Something that a store sees onto the disk."""

    precious = True
    """Whether to ask before exiting while it is unwritten."""

    def __init__(self, store: "Store", path: Path) -> None:
        self.store, self.path = store, path
        self.trouble = ""
        """Why it is unwritten, for the player."""

    def keep(self) -> bool:
        """Write it now or, if that fails, as soon as can be."""
        try:
            self._write()
        except OSError as error:
            self.trouble = self._complaint().format(reason=reason(error), folder=self.path.parent)
        else:
            self.trouble = ""
        self.store.account_for(self)
        return not self.trouble

    @abstractmethod
    def _write(self) -> None:
        """Raises OSError."""

    def _complaint(self) -> str:
        return _("Your game is not being saved: {reason} ({folder}). Saving resumes when it can.")


class Store:
    """A process has one, and uses it from one thread."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._later: Later | None = None
        self._changed: Callable[[], object] = lambda: None
        self.owed: dict[Path, Kept] = {}
        self.trouble = ""
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._condemned: dict[Path, Path] = {}
        """Damaged files that are still in their places, and the names that they are to have."""
        self._notes: dict[str, Notes] = {}
        self._retry_due = False

    def attend(self, later: Later, changed: Callable[[], object] = lambda: None) -> None:
        """Give it its owner's clock, to retry by. `changed` is called for new `trouble` or a notice."""
        self._later, self._changed, self._retry_due = later, changed, False
        self._plan_retry()

    def flush(self) -> bool:
        """Try all that is owed. False if exiting now would lose something."""
        for kept in list(self.owed.values()):
            kept.keep()
        return not any(kept.precious for kept in self.owed.values())

    def account_for(self, kept: Kept) -> None:
        if kept.trouble:
            self.owed[kept.path] = kept
        else:
            self.owed.pop(kept.path, None)
        self._plan_retry()
        if (trouble := next((each.trouble for each in self.owed.values()), "")) != self.trouble:
            self.trouble = trouble
            self._changed()

    def _plan_retry(self) -> None:
        if self.owed and self._later and not self._retry_due:
            self._retry_due = True
            self._later(RETRY_SECONDS, self._retry)

    def _retry(self) -> None:
        self._retry_due = False
        self.flush()

    def tell(self, notice: str) -> None:
        """Note something for the player, once."""
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
            self._changed()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def notes(self, name: str) -> "Notes":
        if name not in self._notes:
            self._notes[name] = Notes(self, self.folders.data / "notes" / f"{name}.json")
        return self._notes[name]

    def write(self, path: Path, data: bytes, *, private: bool = False) -> bool:
        """Whether it is on the disk already. A `private` file can be read by its owner alone."""
        return _File(self, path, data, private).keep()

    def remove(self, path: Path) -> bool:
        return _File(self, path, None, False).keep()

    def has(self, path: Path) -> bool:
        if isinstance(owed := self.owed.get(path), _File):
            return owed.data is not None
        return bool(self.copies_of(path))

    def files(self, folder: Path, pattern: str) -> set[Path]:
        found = {*folder.glob(pattern), *(copy.with_suffix("") for copy in folder.glob(pattern + ".bak"))}
        found |= {path for path in self.owed if path.parent == folder and path.match(pattern)}
        return {path for path in found if path not in self.owed or self.has(path)}

    def read(self, path: Path, parse: Callable[[bytes], T], limit: int = MAX_BYTES) -> T | None:
        """What `parse` makes of the file or, if it refuses that, of its copy. Raises OSError."""
        if isinstance(owed := self.owed.get(path), _File):
            return None if owed.data is None else parse(owed.data)
        damaged: dict[Path, Exception] = {}
        for copy in self.copies_of(path):
            try:
                value = parse(data := _contents(copy, limit))
            except _DAMAGE as error:
                damaged[copy] = error
                continue
            if copy != path and path not in self._condemned:
                private = not copy.stat().st_mode & 0o077
                self.mend(path, damaged, _("Its last good copy is in use."), _File(self, path, data, private))
            return value
        if damaged:
            self.mend(path, damaged, _("There is no good copy."))
        return None

    def copies_of(self, path: Path) -> list[Path]:
        """Those that are on the disk and not known to be damaged, the best first."""
        return [each for each in (path, backup_of(path)) if each not in self._condemned and is_present(each)]

    def mend(
        self, path: Path, damaged: Mapping[Path, Exception], remedy: str, good: Kept | None = None
    ) -> None:
        """Set the `damaged` copies of `path` aside, write the `good` one, and tell the player."""
        places = {
            copy: unused_name(copy, "newer" if isinstance(why, NewerError | NewerRecordError) else "damaged")
            for copy, why in damaged.items()
        }
        self._condemned |= places
        if good:
            good.keep()
        else:
            with suppress(OSError):
                self._set_aside(path)
        faults = [
            (
                _("{name} cannot be used: {reason}. It will be kept as {place} once that can be written.")
                if copy in self._condemned
                else _("{name} cannot be used: {reason}. It is kept as {place}.")
            ).format(name=copy.name, reason=_cause(damaged[copy]), place=place)
            for copy, place in places.items()
        ]
        self.tell(" ".join([*(faults or [_("{path} was missing.").format(path=path)]), remedy]))

    def put(self, path: Path, data: bytes, *, private: bool = False) -> None:
        """For a `Kept`. Raises OSError only if the file itself is not written: its copy can wait."""
        place = path.resolve() if path.is_symlink() and path not in self._condemned else path  # Dotfiles.
        write_atomically(place, data, private=private, first=lambda: self._set_aside(path))
        with suppress(OSError):
            write_atomically(backup_of(path), data, private=private, durable=False)

    def _set_aside(self, path: Path) -> None:
        for copy in (backup_of(path), path):
            if copy in self._condemned:
                with suppress(FileNotFoundError):
                    copy.rename(self._condemned[copy])
                del self._condemned[copy]


class _File(Kept):
    def __init__(self, store: Store, path: Path, data: bytes | None, private: bool) -> None:
        super().__init__(store, path)
        self.data, self._private = data, private

    def _write(self) -> None:
        if self.data is not None:
            self.store.put(self.path, self.data, private=self._private)
        else:
            for copy in reversed(self.store.copies_of(self.path)):
                copy.unlink(missing_ok=True)


class KeyedFile(Kept):
    """Values by key, in a file that other windows and editors may change too."""

    def __init__(self, store: Store, path: Path, lock: Path) -> None:
        super().__init__(store, path)
        self.values: dict[str, Any] = {}
        self._unwritten: dict[str, Any] = {}
        self._lock = lock

    def update(self, changes: Mapping[str, Any]) -> bool:
        """Apply `changes` at once, where None removes a key. Returns whether they are on the disk."""
        self._unwritten |= changes
        self._take(self.values)
        return self.keep()

    def _take(self, values: Mapping[str, Any]) -> None:
        self.values = {key: each for key, each in {**values, **self._unwritten}.items() if each is not None}

    def _write(self) -> None:
        lock = Lock(self._lock, wait_seconds=0 if self.trouble else 2)
        try:
            if not lock.take():
                raise OSError(_("another program is writing there"))
            self._take(self._read())  # Again, to keep what another has changed meanwhile.
            self.store.put(self.path, self._rendered())
            self._unwritten = {}
        finally:
            lock.release()

    @abstractmethod
    def _read(self) -> Mapping[str, Any]:
        """Raises OSError."""

    @abstractmethod
    def _rendered(self) -> bytes: ...


class Notes(KeyedFile):
    """What was earned or made, such as lessons done: small JSON values. A user may have edited them."""

    def __init__(self, store: Store, path: Path) -> None:
        super().__init__(store, path, store.folders.data / "locks" / f"notes-{path.stem}.lock")
        self._version: object = ()

    def get(self, key: str, default: Any = None) -> Any:
        """A value that is not of the `default`'s type gives way to it."""
        with suppress(OSError):
            found = self.path.stat() if is_present(self.path) else None
            version = found and (found.st_ino, found.st_mtime_ns, found.st_size)
            if version != self._version and not self._unwritten:
                self._take(self._read())
                self._version = version
        value = self.values.get(key)
        return json.loads(json.dumps(value)) if default is None or type(value) is type(default) else default

    def set(self, key: str, value: Any) -> bool:
        """None removes the key. Returns whether the value is on the disk."""
        value = json.loads(json.dumps(value))
        return not self.trouble if value == self.get(key) else self.update({key: value})

    def _read(self) -> Mapping[str, Any]:
        return (
            self.store.read(self.path, lambda data: {**json.loads(decode_text(data))}, 64 * MAX_BYTES) or {}
        )

    def _rendered(self) -> bytes:
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in self.values.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    def _complaint(self) -> str:
        return _("Your progress is not being saved: {reason} ({folder}). Saving resumes when it can.")


def _contents(path: Path, limit: int) -> bytes:
    if not path.is_file():
        raise ValueError(_("it is not a file"))
    if len(data := read_up_to(path, limit)) > limit:
        raise ValueError(_("it is larger than the limit of {size:g} MiB").format(size=limit / 2**20))
    return data


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        text = (
            _("it is not valid JSON (line {line}, column {column})")
            if error.doc.strip()
            else _("it is empty")
        )
        return text.format(line=error.lineno, column=error.colno)
    worded = type(error) in (ValueError, NewerError) or isinstance(error, RecordError)
    return str(error).rstrip(".") if worded else _("it is damaged")
