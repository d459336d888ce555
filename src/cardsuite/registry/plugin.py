"""The entry points of the group "cardsuite", read without running any plugin's code.

`importlib.metadata` would add about 30 ms to every start, and its `entry_points()` fails as a whole
when any installed package has a malformed file.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardsuite.api import Command, Deck, Game, load

GROUP = "cardsuite"


@dataclass
class Plugin:
    name: str
    """Its entry point's."""
    target: str
    """The module of hooks that the entry point names."""
    package: str
    version: str
    folder: str
    """Where the package is installed."""
    fault: str | None = None
    enabled: bool = True
    """False if the player has turned it off."""
    skipped: bool = False
    """It hung or crashed two starts in a row."""
    loaded: bool = False
    games: list[Game] = field(default_factory=list)
    decks: list[Deck] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)

    @property
    def built_in(self) -> bool:
        return self.package == "cardsuite"

    def load(self) -> object:
        return load(self.target if ":" in self.target else f"{self.target}:")


def installed_plugins() -> list[Plugin]:
    """Built-in plugins first, so that a stranger's cannot take their names, and the rest by name."""
    packages: dict[str, list[Plugin]] = {}
    for metadata in _metadata_folders():
        if found := _plugins_of(metadata):
            packages.setdefault(found[0].package, found)
    plugins = sorted(
        (plugin for found in packages.values() for plugin in found),
        key=lambda plugin: (0, "", "") if plugin.built_in else (1, plugin.name, plugin.package),
    )
    first: dict[str, Plugin] = {}
    for plugin in plugins:
        if (owner := first.setdefault(plugin.name, plugin)) is not plugin:
            plugin.fault = f"the plugin name {plugin.name!r} is already taken by {owner.package}"
    return plugins


def _metadata_folders() -> Iterator[Path]:
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or os.curdir) as entries:
            yield from (Path(each) for each in entries if each.name.endswith((".dist-info", ".egg-info")))


def _plugins_of(metadata: Path) -> list[Plugin]:
    lines = list(_group_lines(_read(metadata / "entry_points.txt")))
    if not lines:
        return []
    headers = _read(metadata / "METADATA") or _read(metadata / "PKG-INFO")
    package = re.sub(r"[-_.]+", "-", _header(headers, "Name") or metadata.stem).lower()
    plugins = []
    for line in lines:
        entry = re.fullmatch(r"([^=,]+?)\s*=\s*([\w.]+(?:\s*:\s*[\w.]+)?)\s*(?:\[.*\])?", line)
        name, target = (entry[1], "".join(entry[2].split())) if entry else (package, "")
        fault = None if entry else f"its entry point {line[:60]!r} is malformed"
        folder = str(metadata.parent.absolute())
        plugins.append(Plugin(name, target, package, _header(headers, "Version"), folder, fault))
    return plugins


def _group_lines(text: str) -> Iterator[str]:
    section = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            section = line.strip("[] ")
        elif section == GROUP and line and not line.startswith(("#", ";")):
            yield line


def _header(headers: str, name: str) -> str:
    found = re.search(rf"^{name}: *(\S+)", headers, re.MULTILINE)
    return found[1] if found else ""


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
