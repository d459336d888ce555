"""A deck that is not ours, behind a disk cache: parsing one can take over a second."""

import hashlib
import json
import shutil
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImage

from cardsuite.api import _
from cardsuite.shell.decks.drawing import stretched
from cardsuite.shell.decks.inspection import Traits, inspect
from cardsuite.shell.decks.names import DeckError
from cardsuite.shell.decks.sources import Source, open_source

_CACHE_FORMAT = 1
# Cards are kept at a few sizes and scaled down, so that resizing the window does not fill the disk.
_LONG_SIDES = (200, 300, 450, 680, 1000)


class ForeignDeck:
    def __init__(self, path: Path, cache: Path) -> None:
        self._path = path
        try:
            files = sorted(path.iterdir()) if path.is_dir() else [path]
            stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        except OSError as error:
            raise DeckError(_("The file cannot be read: {cause}.").format(cause=error.strerror)) from error
        # The last item is there because a fault is kept as a translated sentence.
        version = (_CACHE_FORMAT, qVersion(), stamps, _("The compressed file is damaged or incomplete."))
        self.version = _digest((str(path), version))
        self._folder = cache / "decks" / _digest(str(path)) / self.version

    @property
    def is_inspected(self) -> bool:
        return self._recall() is not None

    def traits(self) -> Traits:
        """Raises DeckError for a faulty deck."""
        verdict = self._recall() or self._inspect()
        if isinstance(verdict, str):
            raise DeckError(verdict)
        return verdict

    def draw(self, name: str, size: QSize) -> QImage:
        wanted = max(size.width(), size.height())
        side = next((side for side in _LONG_SIDES if side >= wanted), None)
        if side is None:
            return self._source.draw(name, size)
        file = self._folder / f"{name}-{side}.png"
        image = QImage(str(file))
        if image.isNull():
            image = self._source.draw(name, size * (side / wanted))
            # Light compression: a card is written while the player waits.
            image.save(str(file), quality=80)
        return stretched(image, size)

    def condemn(self, fault: str) -> None:
        self._remember({"fault": fault})

    @cached_property
    def _source(self) -> Source:
        return open_source(self._path)

    def _inspect(self) -> Traits | str:
        try:
            traits = inspect(self._source)
        except DeckError as error:
            # A file that could not be read may be readable later, with the same size and date.
            if not isinstance(error.__cause__, OSError):
                self.condemn(str(error))
            return str(error)
        self._remember(asdict(traits))
        return traits

    def _recall(self) -> Traits | str | None:
        try:
            kept = json.loads((self._folder / "verdict.json").read_text(encoding="utf-8"))
            if "fault" in kept:
                return str(kept["fault"])
            return Traits(float(kept["aspect"]), tuple(kept["extras"]), bool(kept["hides_ranks"]))
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def _remember(self, verdict: dict[str, object]) -> None:
        """Start this version's cache, and drop those of the deck's earlier versions."""
        shutil.rmtree(self._folder.parent, ignore_errors=True)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / "verdict.json").write_text(json.dumps(verdict), encoding="utf-8")


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
