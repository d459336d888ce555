"""Puts a wheel into the user's data folder or takes it out, whole or not at all."""

import importlib
import queue
import shutil
import sys
import time
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import installer
from installer.destinations import SchemeDictionaryDestination
from installer.exceptions import InstallerError
from installer.utils import SCHEME_NAMES

from cardsuite.api import _
from cardsuite.paths import Folders
from cardsuite.registry import Registry
from cardsuite.registry.plugin import added_folders, installed_plugins
from cardsuite.registry.wheel import Wheel, WheelError
from cardsuite.runner.worker import Job, Worker

TRIAL_SECONDS = 20.0
ABANDONED_SECONDS = 3600


def add(wheel: Wheel, folders: Folders, registry: Registry) -> None:
    """Unpack it, load it once in another process, and only then let it replace an older version.

    This runs the plugin's code. Raises WheelError.
    """
    home = folders.plugins / wheel.package
    others = [each for each in registry.plugins if each.package != wheel.package]
    taken = [game.id for plugin in others for game in plugin.games]
    try:
        with _workspace(folders) as space:
            _unpack(wheel, space / "new")
            if fault := _in_another_process(str(space / "new"), str(home), taken):
                raise WheelError(_("it does not load: {reason}").format(reason=fault))
            if home.exists():
                home.rename(space / "old")
            try:
                (space / "new").rename(home)
            except OSError:
                with suppress(FileNotFoundError):
                    (space / "old").rename(home)
                raise
    except OSError as error:
        message = _("it cannot be written to {folder}: {reason}")
        raise WheelError(message.format(folder=folders.plugins, reason=error.strerror or error)) from error
    if registry.guard:
        for plugin in wheel.plugins:
            registry.guard.forgive(plugin)


def remove(folder: str, folders: Folders) -> None:
    """Only the package goes; its games' saves, statistics and settings lie elsewhere. Raises OSError."""
    with _workspace(folders) as space:
        Path(folder).rename(space / "old")


def reload(package: str, folders: Folders, registry: Registry, off: Collection[str]) -> None:
    """Bring a running suite's registry up to date with a package that was added, replaced or removed."""
    for old in [each for each in registry.plugins if each.package == package]:
        for game in old.games:
            del registry.games[game.id]
        registry.decks[:] = [deck for deck in registry.decks if deck not in old.decks]
        registry.commands[:] = [command for command in registry.commands if command not in old.commands]
        registry.plugins.remove(old)
        top = old.target.partition(":")[0].partition(".")[0]
        for name, module in list(sys.modules.items()):
            inside = old.added and Path(vars(module).get("__file__") or "").is_relative_to(old.folder)
            if inside or (name.partition(".")[0] == top != "cardsuite"):
                del sys.modules[name]
        if old.added and old.folder in sys.path:
            sys.path.remove(old.folder)
    importlib.invalidate_caches()
    for plugin in installed_plugins(added_folders(folders.plugins)):
        if plugin.package == package:
            plugin.enabled = plugin.name not in off
            registry.plugins.append(plugin)
            if plugin.enabled and not plugin.fault and not registry.safe_mode:
                registry.load(plugin)


@contextmanager
def _workspace(folders: Folders) -> Iterator[Path]:
    """Beside the packages, so that a move in or out is one step."""
    folders.plugins.mkdir(parents=True, exist_ok=True)
    for left in folders.plugins.glob(".adding-*"):  # By a run that was killed.
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(left)
    try:
        with TemporaryDirectory(prefix=".adding-", dir=folders.plugins, ignore_cleanup_errors=True) as space:
            yield Path(space)
    finally:
        with suppress(OSError):
            folders.plugins.rmdir()


def _unpack(wheel: Wheel, folder: Path) -> None:
    # Scripts, headers and the like are of no use here, and go where nothing imports them.
    places = {name: str(folder if name.endswith("lib") else folder / ".rest" / name) for name in SCHEME_NAMES}
    destination = SchemeDictionaryDestination(dict(places.items()), sys.executable, "posix")
    try:
        with warnings.catch_warnings(action="ignore"):  # Of a stray __pycache__, which is left out.
            installer.install(wheel.source, destination, {})
    except (InstallerError, ValueError, AssertionError, FileExistsError, NotADirectoryError) as error:
        cause = error.args[-1] if error.args else type(error).__name__
        raise WheelError(_("it is not a wheel, or is damaged ({why})").format(why=cause)) from error


def _in_another_process(folder: str, home: str, taken: list[str]) -> str:
    """Where a hang or a crash is only one more reason to refuse it."""
    worker, ended = Worker(lambda call: call()), queue.SimpleQueue[Job]()
    try:
        worker.run(try_out, (folder, home, taken), ended.put, TRIAL_SECONDS)
        job = ended.get()
    finally:
        worker.close()
    return job.error or str(job.value)


def try_out(folder: str, home: str, taken: list[str]) -> str:
    """The fault of the package in `folder`, which is to take the place of the one in `home`."""
    sys.path[:] = [folder, *(each for each in sys.path if each != home)]
    registry = Registry()
    for plugin in installed_plugins([folder]):
        if plugin.built_in or plugin.added:
            registry.load(plugin)
        if plugin.added and plugin.fault:
            return plugin.fault
        if plugin.added and (clash := [game.id for game in plugin.games if game.id in taken]):
            return f"the game id {clash[0]!r} is already taken"
    return ""
