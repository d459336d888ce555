"""Refuses a game, deck or command that would break the suite later, while the cause is still plain."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from cardsuite.api import (
    Chart,
    Command,
    Daily,
    Deck,
    Dialog,
    Game,
    Level,
    Measure,
    MenuMove,
    Option,
    OptionError,
    Preset,
    Sharing,
)
from cardsuite.registry.faults import PluginError

SUITE_COMMANDS = frozenset(
    {"club", "config", "duel", "games", "host", "install-desktop", "play", "plugin", "replay", "review"}
    | {"simulate", "solve", "statistics"}
)
SETTINGS_SECTIONS = frozenset({"general", "memo", "player", "sound", "table"})
"""A game's id names its section of the settings, so it cannot be one of these."""
SETTINGS_KEYS = re.compile(r"preset|level\d*|warn|name\d+")
"""What the suite itself keeps in a game's section."""
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")

_LISTS: dict[str, type] = {
    "opponents": str,
    "rules": Option,
    "preferences": Option,
    "presets": Preset,
    "levels": Level,
    "dialogs": Dialog,
    "menu_moves": MenuMove,
    "measures": Measure,
    "charts": Chart,
}


def check_game_id(game_id: str) -> None:
    _check_id("game id", game_id)
    if game_id in SETTINGS_SECTIONS | SUITE_COMMANDS or _WINDOWS_DEVICES.fullmatch(game_id):
        raise PluginError(f"the game id {game_id!r} is reserved")


def check_games(games: Sequence[Game], taken: Collection[str]) -> None:
    for game in games:
        check_game_id(game.id)
        try:
            _check_shape(game)
            _check_options(game)
            _check_presets(game)
            _check_sharing(game)
        except PluginError as error:
            raise PluginError(f"game {game.id}: {error}") from error
    _check_unique("game id", (game.id for game in games), taken)


def check_decks(decks: Sequence[Deck], taken: Sequence[Deck]) -> None:
    for deck in decks:
        _check_id("deck id", deck.id)
        _check_texts(deck, "title")
        if not isinstance(deck.path, Path) or not deck.path.exists():
            raise PluginError(f"deck {deck.id}: its path must be a Path that exists, not {deck.path!r}")
    _check_unique("deck id", (deck.id for deck in decks), [deck.id for deck in taken])


def check_commands(commands: Sequence[Command], taken: Sequence[Command], games: Sequence[Game]) -> None:
    for command in commands:
        _check_id("command name", command.name)
        _check_texts(command, "help", "game")
        _check_lazy(f"command {command.name}: run", command.run)
    reserved = [*SUITE_COMMANDS, *(game.id for game in games), *map(_words, taken)]
    _check_unique("command", map(_words, commands), reserved)


def _words(command: Command) -> str:
    return f"{command.game} {command.name}".strip()


def _check_shape(game: Game) -> None:
    _check_texts(game, "title", "summary", "default_level", "cost", "about", "icon")
    if not game.title.strip():
        raise PluginError("its title is empty")
    for name in ("rules_version", "picture_moves"):
        if type(number := getattr(game, name)) is not int or number < 0:
            raise PluginError(f"{name} must be a whole number, not {number!r}")
    for name, kind in _LISTS.items():
        items = getattr(game, name)
        if not isinstance(items, list | tuple) or not all(isinstance(item, kind) for item in items):
            raise PluginError(f"{name} must be a list of {kind.__name__}")
        for item in items if kind is not str else ():
            _check_texts(item, "title")
    _check_lazy("engine", game.engine)
    _check_lazy("presenter", game.presenter)
    for name in ("appraise", "coach", "lookout", "recall"):
        if getattr(game, name) is not None:
            _check_lazy(name, getattr(game, name))
    for level in game.levels:
        _check_lazy(f"the bot of level {level.id}", level.bot)
    for dialog in game.dialogs:
        _check_lazy(f"the build of dialog {dialog.id}", dialog.build)
    for name in ("preset", "level", "dialog"):
        ids = [item.id for item in getattr(game, f"{name}s")]
        for each in ids:
            _check_id(f"{name} id", each)
        _check_unique(f"{name} id", ids, ["rules"] if name == "dialog" else [])
    if game.default_level and game.default_level not in (level.id for level in game.levels):
        raise PluginError(f"default_level {game.default_level!r} is not one of its levels")
    if game.daily is not None:
        _check_daily(game, game.daily)


def _check_daily(game: Game, daily: object) -> None:
    if not isinstance(daily, Daily):
        raise PluginError(f"daily must be a Daily, not {daily!r}")
    for name, known in (("preset", game.presets), ("level", game.levels), ("rival", game.levels)):
        if getattr(daily, name) not in ("", *(each.id for each in known)):
            raise PluginError(f"the {name} of its Daily, {getattr(daily, name)!r}, is not one of the game's")


def _check_options(game: Game) -> None:
    options = [*game.rules, *game.preferences]
    for option in options:
        _check_id("option key", option.key)
        if SETTINGS_KEYS.fullmatch(option.key):
            raise PluginError(f"the option key {option.key!r} is reserved for the suite's own settings")
        for value in (option.default, *option.menu):
            _check_value(option, value)
    _check_unique("option key", (option.key for option in options))


def _check_presets(game: Game) -> None:
    rules = {option.key: option for option in game.rules}
    for preset in game.presets:
        for key, value in preset.values.items():
            if key not in rules:
                raise PluginError(f"the preset {preset.id!r} sets {key!r}, which is not one of its rules")
            _check_value(rules[key], value)
    for name in [preset.id for preset in game.presets] or [""]:
        try:
            game.choose_rules(name)
        except OptionError as error:
            raise PluginError(f"its {name or 'default'} rules conflict: {error}") from error


def _check_sharing(game: Game) -> None:
    if game.sharing is None:
        return
    if not isinstance(game.sharing, Sharing) or not game.opponents:
        raise PluginError("sharing must be a Sharing, in a game that has opponents")
    rules = {option.key: option for option in game.rules}
    for key, value in game.sharing.fixed.items():
        if key not in rules:
            raise PluginError(f"its Sharing fixes {key!r}, which is not one of its rules")
        _check_value(rules[key], value)


def _check_value(option: Option, value: Any) -> None:
    try:
        read = option.parse(option.format(value))
    except OptionError as error:
        raise PluginError(str(error)) from error
    if read != value or type(read) is not type(value):
        raise PluginError(f"{value!r} is not a value of the option {option.key!r}")


def _check_id(what: str, name: object) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", name):
        raise PluginError(
            f"the {what} {name!r} must be 1 to 40 lower-case letters, digits, '-' and '_', "
            "starting with a letter or digit"
        )


def _check_texts(item: object, *names: str) -> None:
    for name in names:
        if not isinstance(value := getattr(item, name), str):
            raise PluginError(f"the {name} of a {type(item).__name__} must be text, not {value!r}")


def _check_lazy(what: str, lazy: object) -> None:
    if not callable(lazy) and not (isinstance(lazy, str) and re.fullmatch(r"[\w.]+:[\w.]+", lazy)):
        raise PluginError(f"{what} must be a class, a function or 'package.module:name', not {lazy!r}")


def _check_unique(what: str, names: Iterable[str], taken: Iterable[str] = ()) -> None:
    seen = set(taken)
    for name in names:
        if name in seen:
            raise PluginError(f"the {what} {name!r} is already taken")
        seen.add(name)
