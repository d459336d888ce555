"""The entry points of the group "cardsuite", read without running any plugin's code."""

import re
from dataclasses import dataclass, field
from importlib.metadata import Distribution, EntryPoint, distributions

from cardsuite.api import Command, Deck, Game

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
        return EntryPoint(self.name, self.target, GROUP).load()


def installed_plugins() -> list[Plugin]:
    """Built-in plugins first, so that a stranger's cannot take their names, and the rest by name."""
    packages: dict[str, list[Plugin]] = {}
    # Each distribution is read alone: `entry_points()` fails as a whole on one malformed file.
    for distribution in distributions():
        if found := _plugins_of(distribution):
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


def _plugins_of(distribution: Distribution) -> list[Plugin]:
    try:
        if f"[{GROUP}]" not in (distribution.read_text("entry_points.txt") or ""):
            return []
    except (OSError, ValueError):
        return []
    package, version = _header(distribution, "Name"), _header(distribution, "Version")
    package, folder = re.sub(r"[-_.]+", "-", package).lower(), str(distribution.locate_file(""))
    try:
        entries = distribution.entry_points.select(group=GROUP)
    except (TypeError, ValueError):
        return [Plugin(package, "", package, version, folder, fault="its entry_points.txt is malformed")]
    return [Plugin(entry.name, entry.value, package, version, folder) for entry in entries]


def _header(distribution: Distribution, name: str) -> str:
    # `Distribution.metadata` would parse the whole README as an e-mail, on the start-up path.
    try:
        text = distribution.read_text("METADATA") or distribution.read_text("PKG-INFO") or ""
    except (OSError, ValueError):
        text = ""
    found = re.search(rf"^{name}: *(\S+)", text, re.MULTILINE)
    return found[1] if found else "unknown"
