"""Notices a plugin that hangs or kills the process, which no `except` can do.

A mark is made before the plugin's code runs and removed afterwards. Marks that remain are starts
that never got past it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsuite.registry.plugin import Plugin

STRIKES = 2


class StartGuard:
    """With a folder that cannot be written it guards nothing, and stops nothing from loading."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def watching(self, plugin: Plugin, stage: str) -> Iterator[None]:
        if plugin.built_in:
            yield
            return
        marks = self._folder / f"{_stem(plugin)}@{stage}"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with marks.open("ab") as file:
                file.write(b"x")
        interrupted = False
        try:
            yield
        except KeyboardInterrupt:  # Ctrl+C is how a hang ends.
            interrupted = True
            raise
        finally:
            if not interrupted:
                with suppress(OSError):
                    marks.unlink()

    def has_given_up_on(self, plugin: Plugin) -> bool:
        try:
            return any(marks.stat().st_size >= STRIKES for marks in self._marks(plugin))
        except OSError:
            return False

    def forgive(self, plugin: Plugin) -> None:
        with suppress(OSError):
            for marks in self._marks(plugin):
                marks.unlink()

    def _marks(self, plugin: Plugin) -> list[Path]:
        return [] if plugin.built_in else list(self._folder.glob(f"{_stem(plugin)}@*"))


def _stem(plugin: Plugin) -> str:
    """It holds the version, so that an update gets a new chance."""
    return re.sub(r"[^\w.-]", "_", f"{plugin.name}-{plugin.version}")
