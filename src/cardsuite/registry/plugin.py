"""The entry points of the group "cardsuite", read without running any plugin's code.

`importlib.metadata` would add about 30 ms to every start, and its `entry_points()` fails as a whole
when any installed package has a malformed file.
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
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
    added: bool = False
    """It came from a wheel that the player added, and `folder` holds nothing else."""
    supersedes: bool = False
    """It stands in for a copy of its package that came with the suite or from pip."""

    @property
    def built_in(self) -> bool:
        return self.package == "cardsuite"

    def make_importable(self) -> None:
        # Last, so that it cannot shadow a module that a later version of the suite comes to need.
        if self.added and self.folder not in sys.path:
            sys.path.insert(0 if self.supersedes else len(sys.path), self.folder)

    def load(self) -> object:
        return load(self.target if ":" in self.target else f"{self.target}:")


def added_folders(folder: Path) -> list[str]:
    """Each added package's own folder. One whose name starts with a dot is on its way in or out."""
    try:
        return [str(each) for each in sorted(folder.iterdir()) if not each.name.startswith(".")]
    except OSError:
        return []


def installed_plugins(added: Iterable[str] = ()) -> list[Plugin]:
    """Those on the import path and in the folders `added`.

    Built-in plugins come first, so that a stranger's cannot take their names, and the rest by name.
    """
    added = list(added)
    packages: dict[str, list[Plugin]] = {}
    for metadata in _metadata_folders(each for each in sys.path if each not in added):
        if found := _plugins_of(metadata):
            packages.setdefault(found[0].package, found)
    for found in filter(None, map(_plugins_of, _metadata_folders(added))):
        rival = packages.get(found[0].package)
        if not rival or not (rival[0].built_in or is_newer(rival[0].version, found[0].version)):
            packages[found[0].package] = [replace(each, added=True, supersedes=bool(rival)) for each in found]
    plugins = sorted(
        (plugin for found in packages.values() for plugin in found),
        key=lambda plugin: (0, "", "") if plugin.built_in else (1, plugin.name, plugin.package),
    )
    first: dict[str, Plugin] = {}
    for plugin in plugins:
        if (owner := first.setdefault(plugin.name, plugin)) is not plugin:
            plugin.fault = f"the plugin name {plugin.name!r} is already taken by {owner.package}"
    return plugins


def is_newer(version: str, other: str) -> bool:
    from packaging.version import InvalidVersion, Version

    try:
        return Version(version) > Version(other)
    except InvalidVersion:
        return False


def package_name(name: str) -> str:
    """In the one spelling that pip would give it."""
    return re.sub(r"[-_.]+", "-", name).lower()


def _metadata_folders(folders: Iterable[str]) -> Iterator[Path]:
    for folder in folders:
        with suppress(OSError), os.scandir(folder or os.curdir) as entries:
            yield from (Path(each) for each in entries if each.name.endswith((".dist-info", ".egg-info")))


def _plugins_of(metadata: Path) -> list[Plugin]:
    if GROUP not in (entry_points := _read(metadata / "entry_points.txt")):
        return []
    headers = _read(metadata / "METADATA") or _read(metadata / "PKG-INFO")
    package = package_name(_header(headers, "Name") or metadata.stem)
    folder = str(metadata.parent.absolute())
    return declared_plugins(entry_points, package, _header(headers, "Version"), folder)


def declared_plugins(entry_points: str, package: str, version: str, folder: str) -> list[Plugin]:
    """Those in the text of a package's entry_points.txt."""
    plugins = []
    for line in _group_lines(entry_points):
        entry = re.fullmatch(r"([^=,]+?)\s*=\s*([\w.]+(?:\s*:\s*[\w.]+)?)\s*(?:\[.*\])?", line)
        name, target = (entry[1], "".join(entry[2].split())) if entry else (package, "")
        fault = None if entry else f"its entry point {line[:60]!r} is malformed"
        plugins.append(Plugin(name, target, package, version, folder, fault))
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
