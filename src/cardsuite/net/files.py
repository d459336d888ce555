"""The fixed list of files that guests may fetch. No path from a request ever reaches the disk."""

import gzip
import json
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from font_lato import font_files

from cardsuite.api import DECK, JOKERS, card_name
from cardsuite.paths import RESOURCES
from cardsuite.play.cast import CAST

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
}


class File(NamedTuple):
    type: str
    plain: bytes
    gzipped: bytes
    etag: str


def served(path: str) -> File | None:
    name = "index.html" if path == "/" else path.removeprefix("/")
    return _load(name) if name in _sources() else None


@cache
def about_site(is_club: bool) -> File:
    return _file(".json", json.dumps({"club": is_club}).encode())


@cache
def _load(name: str) -> File:
    return _file(PurePosixPath(name).suffix, _sources()[name]())


def _file(suffix: str, data: bytes) -> File:
    return File(_TYPES[suffix], data, gzip.compress(data), f'"{zlib.crc32(data):x}"')


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    paths = {path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in _TYPES}
    paths |= {f"sounds/{path.name}": path for path in (RESOURCES / "sounds").glob("*.wav")}
    for pictures in ("emblems", "portraits"):
        paths |= {f"{pictures}/{path.name}": path for path in (RESOURCES / pictures).glob("*.svg")}
    paths |= {
        "icon.svg": RESOURCES / "icon.svg",
        "down.svg": RESOURCES / "styles" / "down.svg",
        "icon.png": RESOURCES / "icon.png",
        "back.svg": RESOURCES / "backs" / "crimson.svg",
    }
    paths |= {"regular.ttf": Path(font_files["Lato"]), "bold.ttf": Path(font_files["LatoBold"])}
    sources: dict[str, Callable[[], bytes]] = {name: path.read_bytes for name, path in paths.items()}
    for folder in filter(Path.is_dir, (RESOURCES / "decks").iterdir()):
        sources[f"decks/{folder.name}.json"] = partial(_deck, folder)
    return sources | {"cast.json": json.dumps(CAST).encode}


def _deck(folder: Path) -> bytes:
    """Every face in one file, so that neither a request nor its timing tells which cards a guest holds."""
    faces = {
        card: {"name": card_name(card), "svg": (folder / f"{card}.svg").read_text(encoding="utf-8")}
        for card in DECK + JOKERS
    }
    return json.dumps(faces).encode()
