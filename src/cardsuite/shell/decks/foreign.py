"""A deck that is not ours, behind a disk cache: parsing one can take tenths of a second."""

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
from cardsuite.shell.decks.inspection import Traits, inspect, sound_aspect
from cardsuite.shell.decks.names import DeckError
from cardsuite.shell.decks.sources import Source, open_source

_CACHE_FORMAT = 4
# Cards are kept at a few sizes and scaled down, so that resizing the window does not fill the disk.
_LONG_SIDES = (200, 300, 450, 680, 1000)


class ForeignDeck:
    def __init__(self, path: Path, cache: Path) -> None:
        self._path = path
        try:
            files = sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
            stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        except (FileNotFoundError, ValueError) as error:
            raise DeckError(_("The file {name} is missing.").format(name=path.name)) from error
        except OSError as error:
            raise DeckError(_("The file cannot be read: {cause}.").format(cause=error.strerror)) from error
        self.version = _digest((_CACHE_FORMAT, qVersion(), str(path), stamps))
        self._folder = cache / "decks" / _digest(str(path)) / self.version

    def check(self) -> None:
        """Raises DeckError for a faulty deck. Only a sound one gets a cache folder: a fault may pass."""
        with suppress(OSError):
            if self._folder.is_dir():
                return
        sound_aspect(self._source)
        # Drop the pictures of the deck's earlier versions.
        shutil.rmtree(self._folder.parent, ignore_errors=True)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)

    def traits(self) -> Traits:
        """Raises DeckError for a faulty deck."""
        self.check()
        file = self._folder / "traits.json"
        with suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(file.read_text(encoding="utf-8"))
            return Traits(float(kept["aspect"]), tuple(kept["extras"]), str(kept["unmarked_ranks"]))
        traits = inspect(self._source)
        with suppress(OSError):
            file.write_text(json.dumps(asdict(traits)), encoding="utf-8")
        return traits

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

    @cached_property
    def _source(self) -> Source:
        return open_source(self._path)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
