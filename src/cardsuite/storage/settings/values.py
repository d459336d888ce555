"""The player's settings as typed values. See docs/settings.md."""

import difflib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardsuite.api import Game, Option, OptionError, Text, Value, Values, _
from cardsuite.paths import Folders
from cardsuite.storage.ini import as_typed, plain_key, without_comment
from cardsuite.storage.rule_sets import preset_rules
from cardsuite.storage.settings.file import Changes, SettingsFile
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


class Settings(QObject):
    changed = Signal(str)
    """Carries the key of a setting whose value is now different."""

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self._file = SettingsFile(folders.config / "settings.ini")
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

    def retry(self) -> None:
        """Write what could not be written before."""
        if self.trouble:
            self._change({})

    def take_notices(self) -> list[str]:
        if not self._spelling_checked:  # Not before, since by now the games are declared.
            self._spelling_checked = True
            message = _("In {path}, {key} is not a setting. Did you mean {near}?")
            for key, near in misspelt_keys(self._file.texts, list(map(plain_key, self._options))):
                self._file.tell(message.format(path=self._file.path, key=key[:60], near=near))
        notices, self._file.notices = self._file.notices, []
        return notices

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
        value = option.parse(text)
        section, _slash, name = option.key.partition("/")
        game = self._games.get(section)
        if game and game.presets and name == "preset":
            self.remember_rules(game, str(value), self.rules_under(game, str(value)))
        elif game and any(rule.key == name for rule in game.rules):
            self.remember_rules(game, self.preset(game), self.rules(game) | {name: value})
        else:
            seats = seat_level_options(game) if game and name == "level" else []  # It speaks for all.
            self._change({seat.key: None for seat in seats} | {option.key: option.format(value)})

    def reset(self, keys: Iterable[str]) -> None:
        self._change(dict.fromkeys(keys))

    def preset(self, game: Game) -> str:
        self.declare(game)
        return str(self[f"{game.id}/preset"]) if game.presets else ""

    def rules(self, game: Game) -> dict[str, Any]:
        """The rules of the next game."""
        return self._of_game(game, game.rules)

    def rules_under(self, game: Game, preset: str) -> dict[str, Any]:
        """A preset's rules, with the player's own values for those that may change in mid-game."""
        now, base = self.rules(game), preset_rules(game, self.preset(game))
        kept = {
            rule.key: now[rule.key] for rule in game.rules if rule.move and now[rule.key] != base[rule.key]
        }
        rules = preset_rules(game, preset)
        return rules if game.conflict and game.conflict(rules | kept) else rules | kept

    def remember_rules(self, game: Game, preset: str, rules: Values) -> None:
        """Make `rules` those of the next game. Raises OptionError if they are impossible."""
        self.declare(game)
        preset = preset or (game.presets[0].id if game.presets else "")
        texts = _house_rules(game, preset, rules)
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
        own = (
            self._values.get(f"{game.id}/level{seat}", SAME_LEVEL) if seat_level_options(game) else SAME_LEVEL
        )
        return str(self[f"{game.id}/level"] if own == SAME_LEVEL else own)

    def names(self, game: Game) -> list[str]:
        """By seat."""
        self.declare(game)
        others = [self[f"{game.id}/name{seat}"] or name for seat, name in enumerate(game.opponents, 1)]
        return [self[NAME] or _("You"), *others]

    def warns(self, game: Game) -> bool:
        self.declare(game)
        return game.graded and bool(self[f"{game.id}/warn"])

    def rule_sets(self, game: Game) -> dict[str, tuple[str, dict[str, Any]]]:
        """The player's named rule sets, each a preset and every rule. Impossible ones are left out."""
        found = {}
        for name, saved in self._saved_rule_sets(game).items():
            with suppress(OptionError, LookupError, TypeError, AttributeError):  # It may have been edited.
                found[name] = saved["preset"], game.choose_rules(saved["preset"], saved["rules"])
        return found

    def save_rule_set(self, game: Game, name: str, preset: str, rules: Values) -> None:
        saved = {"preset": preset, "rules": _house_rules(game, preset, rules)}
        self._keep_rule_sets(game, self._saved_rule_sets(game) | {name: saved})

    def delete_rule_set(self, game: Game, name: str) -> None:
        others = {each: saved for each, saved in self._saved_rule_sets(game).items() if each != name}
        self._keep_rule_sets(game, others)

    def memo(self, key: str) -> str:
        """A text that is kept between runs but is no option, or "" if there is none."""
        return self._file.texts.get(plain_key(f"memo/{key}"), "")

    def set_memo(self, key: str, text: str) -> None:
        self._change({f"memo/{key}": text or None})

    def _saved_rule_sets(self, game: Game) -> dict[str, Any]:
        try:
            saved = json.loads(self.memo(f"{game.id}/rule_sets"))
        except (ValueError, RecursionError):
            return {}
        return saved if isinstance(saved, dict) else {}

    def _keep_rule_sets(self, game: Game, saved: dict[str, Any]) -> None:
        self.set_memo(f"{game.id}/rule_sets", json.dumps(saved, ensure_ascii=False) if saved else "")

    def _of_game(self, game: Game, options: Iterable[Option]) -> dict[str, Any]:
        self.declare(game)
        return {option.key: self[f"{game.id}/{option.key}"] for option in options}

    def _change(self, changes: Changes) -> None:
        changes = {plain_key(key): text for key, text in changes.items()}
        if self.trouble or any(self._file.texts.get(key) != text for key, text in changes.items()):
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
        text = self._file.texts.get(plain_key(option.key))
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
        self._file.tell(message.format(path=self._file.path, problem=problem.rstrip(".")))


def _house_rules(game: Game, preset: str, rules: Values) -> dict[str, str]:
    """The rules that differ from a preset's, as text."""
    base = preset_rules(game, preset)
    changed = (rule for rule in game.rules if rules.get(rule.key, base[rule.key]) != base[rule.key])
    return {rule.key: rule.format(rules[rule.key]) for rule in changed}


def _deck_id(text: str) -> str:
    """A deck's id less its comment. An id that holds a file's name may itself hold "#" or ";"."""
    if built_in := re.fullmatch(r"([\w-]+)\s*[#;].*", text):
        return built_in[1]
    return re.split(r"\s[#;]\s", text, maxsplit=1)[0]
