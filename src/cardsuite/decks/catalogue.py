"""Which decks exist on this machine. Listing a deck does not open it."""

import re
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths

from cardsuite.api import _, decode_text
from cardsuite.api.frozen import Frozen
from cardsuite.decks.names import ARCHIVE_SUFFIXES, SHEET_SUFFIXES
from cardsuite.paths import RESOURCES
from cardsuite.storage import ini
from cardsuite.storage.files import read_up_to

MAX_INDEX_BYTES = 1 << 20


class Origin(StrEnum):
    """Where a deck comes from. The ids of all but our own start with this word and a colon."""

    OURS = "cardsuite"
    PLUGIN = "plugin"
    USER = "user"
    KDE = "kde"
    AISLERIOT = "aisleriot"


class DeckEntry(Frozen):
    id: str
    title: str
    origin: Origin
    path: Path


def our_decks() -> list[DeckEntry]:
    titles = {
        "traditional": _("Traditional"),
        "large-index": _("Large index"),
        "four-colour": _("Four colours"),
    }
    return [DeckEntry(name, title, Origin.OURS, RESOURCES / "decks" / name) for name, title in titles.items()]


def user_decks(folder: Path, only: str = "") -> Iterator[DeckEntry]:
    """With `only`, an id, no other deck's index is read."""
    return _decks_in(folder, Origin.USER, only)


def installed_decks(only: str = "") -> Iterator[DeckEntry]:
    """The decks of KDE's games, then Aisleriot's, in each of the platform's data folders."""
    roots = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    for origin, subfolder in ((Origin.KDE, "carddecks"), (Origin.AISLERIOT, "aisleriot/cards")):
        found = (entry for root in roots for entry in _decks_in(Path(root, subfolder), origin, only))
        yield from sorted(found, key=lambda entry: entry.title.casefold())


def _decks_in(folder: Path, origin: Origin, only: str) -> Iterator[DeckEntry]:
    for path in _children(folder):
        # A name that is not valid Unicode would not survive the settings file.
        deck_id = f"{origin}:{path.name.encode(errors='replace').decode()}"
        if only in ("", deck_id) and (entry := _deck_at(path, deck_id, origin)):
            yield entry


def _children(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.casefold())


def _deck_at(path: Path, deck_id: str, origin: Origin) -> DeckEntry | None:
    if path.suffix.lower() in SHEET_SUFFIXES + ARCHIVE_SUFFIXES:
        return DeckEntry(deck_id, _title_of(path.stem), origin, path)
    files = _children(path)
    if not files:
        return None
    index = _read_index(path / "index.desktop")
    language = QLocale().name()
    names = (f"name[{language.lower()}]", f"name[{language.partition('_')[0]}]", "name")
    title = next((index[key] for key in names if index.get(key)), _title_of(path.name))
    if sheet := index.get("svg"):
        # A deck made on Windows may spell its file's name in another letter case.
        matches = (file for file in files if file.name.casefold() == sheet.casefold())
        return DeckEntry(deck_id, title, origin, next(matches, path / Path(sheet).name))
    sheets = [file for file in files if file.suffix.lower() in SHEET_SUFFIXES]
    return DeckEntry(deck_id, title, origin, sheets[0] if len(sheets) == 1 else path)


def _title_of(file_name: str) -> str:
    words = re.sub(r"[-_]+", " ", file_name).strip() or file_name
    return words[:1].upper() + words[1:]


def _read_index(path: Path) -> dict[str, str]:
    """The keys of a KDE deck's index.desktop, in lower case. Of several groups, the first counts."""
    try:
        values = ini.parse(decode_text(read_up_to(path, MAX_INDEX_BYTES))).values if path.is_file() else {}
    except OSError:
        return {}
    return {key.rpartition("/")[2]: ini.as_typed(value) for key, value in reversed(values.items())}
