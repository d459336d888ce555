"""Writing, locking and setting aside files, so that a kill or a full disk never leaves half of one."""

import itertools
import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from cardsuite.api import _


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path` whole or not at all. If `durable`, the data reaches the disk before the name does."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def backup_of(path: Path) -> Path:
    """Where the last good copy of a file is kept."""
    return path.with_name(path.name + ".bak")


def unused_name(path: Path, why: str) -> Path:
    """A name beside `path`, such as spades.json.damaged-20260131-120000, that nothing has."""
    name = f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(place for place in map(path.with_name, names) if not os.path.lexists(place))


def is_present(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise where the folder is closed to us."""
    return os.path.lexists(path)


def take_lock(lock: QLockFile, wait_ms: int = 0) -> bool:
    """False if another process has the lock. Raises OSError if the folder cannot hold one."""
    folder = Path(lock.fileName()).parent
    folder.mkdir(parents=True, exist_ok=True)
    lock.setStaleLockTime(0)
    # Qt misses a stale lock that is empty, or whose process id is in use again. Removing one is safe:
    # the system refuses while its owner lives.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)) or lock.tryLock(wait_ms):
        return True
    # Qt does not say why it failed, so find out by writing.
    probe = folder / f"probe-{os.getpid()}"
    try:
        write_atomically(probe, b"probe " * 40, durable=False)
        probe.unlink()
    except OSError:
        if lock.error() != QLockFile.LockError.LockFailedError or not os.access(folder, os.W_OK):
            raise
    if lock.error() == QLockFile.LockError.LockFailedError:
        return False
    raise OSError(_("its lock file cannot be made"))


def reason(error: Exception) -> str:
    """The cause in a few words, such as "No space left on device"."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
