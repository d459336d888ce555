"""The player's settings as typed values. See docs/settings.md."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardsuite.api import Game, Option, OptionError, Text, Value, Values, _
from cardsuite.storage import rule_sets
from cardsuite.storage.ini import as_typed, plain_key, without_comment
from cardsuite.storage.rule_sets import (
    Variant,
    house_rules,
    preset_rules,
    variant_called,
    variant_of,
)
from cardsuite.storage.settings.file import SettingsFile
from cardsuite.storage.settings.options import (
    BACK,
    DECK,
    NAME,
    SAME_LEVEL,
    game_options,
    seat_level_options,
    suite_options,
)
from cardsuite.storage.settings.spelling import misspelt_keys
from cardsuite.storage.store import Store
from cardsuite.storage.upgrades import move_memos


class Changes:
    """Tells its listeners the key of each setting whose value is now different."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[str], object]] = []
        self.connect = self._listeners.append

    def emit(self, key: str) -> None:
        for listener in self._listeners[:]:
            listener(key)


class Settings:
    def __init__(self, store: Store) -> None:
        self.store, self.changed = store, Changes()
        self._file = SettingsFile(self.store)
        move_memos(self._file)
        self._options = {option.key: option for option in suite_options()}
        self._games: dict[str, Game] = {}
        self._spelling_checked = False
        self._values = self._resolve()

    def declare(self, game: Game) -> None:
        """Add a game's keys. The methods that take a game do this themselves."""
        if self._games.get(game.id) is not game:
            self._games[game.id] = game
            self._options |= {option.key: option for option in game_options(game)}
            self._values = self._resolve()

    @property
    def trouble(self) -> str:
        """Why the settings cannot be written at present. They apply all the same."""
        return self._file.trouble

    def take_notices(self) -> list[str]:
        if not self._spelling_checked:  # Not before, since by now the games are declared.
            self._spelling_checked = True
            message = _("In {path}, {key} is not a setting. Did you mean {near}?")
            for key, near in misspelt_keys(self._file.values, list(map(plain_key, self._options))):
                self.store.tell(message.format(path=self._file.path, key=key[:60], near=near))
        return self.store.take_notices()

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def as_dict(self) -> dict[str, Value]:
        return dict(self._values)

    def option(self, key: str) -> Option:
        """The option that a person means by `key`, or an OptionError."""
        known = {plain_key(each): option for each, option in self._options.items()}
        if option := known.get(plain_key(key)):
            return option
        message = _("there is no setting {key!r}").format(key=key[:60])
        for near in difflib.get_close_matches(plain_key(key[:60]), known, n=1):
            message = _("{problem} (did you mean {key}?)").format(problem=message, key=near)
        raise OptionError(message)

    def set(self, key: str, value: Value) -> None:
        self.set_text(key, self.option(key).format(value))

    def set_text(self, key: str, text: str) -> None:
        """Raises OptionError for an unknown key, a bad value or an impossible combination of rules."""
        option = self.option(key)
        section, _slash, name = option.key.partition("/")
        game = self._games.get(section)
        if game and name == "preset" and (variant := variant_called(self.store, game, text)):
            self.choose(game, variant)
            return
        value = option.parse(text)
        if game and any(rule.key == name for rule in game.rules):
            self.remember_rules(game, self.preset(game), self.rules(game) | {name: value})
        else:
            seats = seat_level_options(game) if game and name == "level" else []  # It speaks for all.
            self._change({seat.key: None for seat in seats} | {option.key: option.format(value)})

    def reset(self, keys: Iterable[str]) -> None:
        self._change(dict.fromkeys(keys))

    def has_chosen(self, game: Game) -> bool:
        """Whether the file says anything of a game."""
        return any(key.startswith(plain_key(f"{game.id}/")) for key in self._file.values)

    def preset(self, game: Game) -> str:
        self.declare(game)
        return str(self[f"{game.id}/preset"]) if game.presets else ""

    def rules(self, game: Game) -> dict[str, Any]:
        """The rules of the next game."""
        return self._of_game(game, game.rules)

    def rules_under(self, game: Game, preset: str) -> dict[str, Any]:
        """A preset's rules, with the player's own values for those that may change in mid-game."""
        now, base = self.rules(game), preset_rules(game, self.preset(game))
        if (variant := variant_of(self.store, game, now)) and variant.named:  # Its values are its own.
            base = variant.rules
        kept = {
            rule.key: now[rule.key] for rule in game.rules if rule.move and now[rule.key] != base[rule.key]
        }
        rules = preset_rules(game, preset)
        return rules if game.conflict and game.conflict(rules | kept) else rules | kept

    def rules_of(self, game: Game, variant: Variant) -> dict[str, Any]:
        """What choosing it would make the rules."""
        return dict(variant.rules) if variant.named else self.rules_under(game, variant.preset)

    def rules_asked_for(self, game: Game, name: str, changes: Mapping[str, str]) -> dict[str, Any]:
        """A preset or a named set as typed, or else the settings' rules, with changes. Raises OptionError."""
        variant = variant_called(self.store, game, name) if name else None
        if name and not variant:
            game.choose_rules(name)  # Says which there are.
        base = self.rules_of(game, variant) if variant else self.rules(game)
        return game.choose_rules("", rule_sets.as_typed(game, base) | dict(changes))

    def choose(self, game: Game, variant: Variant) -> None:
        self.remember_rules(game, variant.preset, self.rules_of(game, variant))

    def remember_rules(self, game: Game, preset: str, rules: Values) -> None:
        """Make `rules` those of the next game. Raises OptionError if they are impossible."""
        self.declare(game)
        preset = preset or (game.presets[0].id if game.presets else "")
        texts = house_rules(game, preset, rules)
        game.choose_rules(preset, texts)
        changes = {f"{game.id}/{rule.key}": texts.get(rule.key) for rule in game.rules}
        self._change(changes | ({f"{game.id}/preset": preset} if preset else {}))

    def preferences(self, game: Game) -> dict[str, Any]:
        return self._of_game(game, game.preferences)

    def level(self, game: Game, seat: int = 0) -> str:
        """That of an opponent's seat, or else the game's."""
        self.declare(game)
        if len(game.levels) < 2:
            return game.levels[0].id if game.levels else ""
        own = self._values.get(f"{game.id}/level{seat}", SAME_LEVEL)
        return str(self[f"{game.id}/level"] if own == SAME_LEVEL else own)

    def names(self, game: Game) -> list[str]:
        """By seat."""
        self.declare(game)
        others = [self[f"{game.id}/name{seat}"] or name for seat, name in enumerate(game.opponents, 1)]
        return [self[NAME] or _("You"), *others]

    def warns(self, game: Game) -> bool:
        self.declare(game)
        return game.graded and bool(self[f"{game.id}/warn"])

    def memo(self, key: str) -> str:
        """Some of the window's own state, such as its place, or "" if there is none."""
        return str(self._file.values.get(plain_key(f"memo/{key}"), ""))

    def set_memo(self, key: str, text: str) -> None:
        self._change({f"memo/{key}": text or None})

    def _of_game(self, game: Game, options: Iterable[Option]) -> dict[str, Any]:
        self.declare(game)
        return {option.key: self[f"{game.id}/{option.key}"] for option in options}

    def _change(self, changes: Mapping[str, str | None]) -> None:
        changes = {plain_key(key): text for key, text in changes.items()}
        if self.trouble or any(self._file.values.get(key) != text for key, text in changes.items()):
            texts = (key for key, option in self._options.items() if isinstance(option, Text))
            self._file.free_text = frozenset(texts) - {DECK, BACK}
            self._file.update(changes)
            before, self._values = self._values, self._resolve()
            for key in [key for key, value in self._values.items() if before[key] != value]:
                self.changed.emit(key)

    def _resolve(self) -> dict[str, Any]:
        """Every setting's value: the file's if it is sound, or else the default."""
        stored = {key: self._stored(option) for key, option in self._options.items()}
        values = {
            key: self._options[key].default if value is None else value for key, value in stored.items()
        }
        for game in self._games.values():
            base = preset_rules(game, str(values[f"{game.id}/preset"]) if game.presets else "")
            changes = {key: value for key in base if (value := stored[f"{game.id}/{key}"]) is not None}
            rules = self._possible(game, base, changes)
            values |= {f"{game.id}/{key}": value for key, value in rules.items()}
        return values

    def _possible(self, game: Game, base: Values, changes: Values) -> Values:
        """`base` with as many of the file's `changes` as go together."""
        if not game.conflict or not game.conflict({**base, **changes}):
            return {**base, **changes}
        rules = dict(base)
        for key, value in changes.items():
            if conflict := game.conflict(rules | {key: value}):
                self._report(f"{game.id}/{key}: {conflict}")
            else:
                rules[key] = value
        return rules

    def _stored(self, option: Option) -> Value | None:
        text = self._file.values.get(plain_key(option.key))
        if text is None:
            return None
        if not isinstance(option, Text):
            text = without_comment(text)
        elif option.key in (DECK, BACK):
            text = _deck_id(text)
        try:
            return option.parse(as_typed(text.strip()))
        except OptionError as error:
            self._report(str(error))
            return None

    def _report(self, problem: str) -> None:
        message = _("In {path}, {problem}. Its default is in use.")
        self.store.tell(message.format(path=self._file.path, problem=problem.rstrip(".")))


def _deck_id(text: str) -> str:
    """A deck's id less its comment. An id that holds a file's name may itself hold "#" or ";"."""
    if built_in := re.fullmatch(r"([\w-]+)\s*[#;].*", text):
        return built_in[1]
    return re.split(r"\s[#;]\s", text, maxsplit=1)[0]
