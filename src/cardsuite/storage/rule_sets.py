"""Telling rule sets apart and naming them. A rule that may change in mid-game is no part of one."""

import json
import re

from cardsuite.api import Game, Option, OptionError, Preset, Values, _


def preset_rules(game: Game, preset_id: str) -> dict[str, object]:
    rules = {option.key: option.default for option in game.rules}
    for preset in game.presets:
        if preset.id == preset_id:
            rules.update(preset.values)
    return rules


def differences(game: Game, preset_id: str, rules: Values) -> list[Option]:
    """The house rules in which `rules` departs from a preset."""
    base = preset_rules(game, preset_id)
    return [
        option
        for option in game.rules
        if not option.move and rules.get(option.key, option.default) != base[option.key]
    ]


def nearest_preset(game: Game, rules: Values) -> Preset | None:
    return min(game.presets, key=lambda preset: len(differences(game, preset.id, rules)), default=None)


def identity(game: Game, rules: Values) -> str:
    """Equal for equal rule sets, also after the game gains a new rule."""
    changed = {option.key: rules[option.key] for option in differences(game, "", rules)}
    return json.dumps(changed, sort_keys=True)


def title(game: Game, rules: Values) -> str:
    """Such as "Partnership (Bags: Off)"."""
    preset = nearest_preset(game, rules)
    name = preset.title if preset else _("Standard")
    changes = [stated(option, rules) for option in differences(game, preset.id if preset else "", rules)]
    return f"{name} ({', '.join(changes)})" if changes else name


def in_words(game: Game, conflict: str) -> str:
    """A game's reason for refusing rules, with each "key=value" put as a sheet shows that rule."""
    options = {option.key: option for option in game.rules}

    def worded(found: re.Match[str]) -> str:
        option, text = options.get(found[1]), found[2]
        if option and text is None and "_" in option.key:
            return f"“{option.title}”"
        try:
            return f"“{option.title}: {option.label(option.parse(text))}”" if option and text else found[0]
        except OptionError:
            return found[0]

    return re.sub(r"(\w+)(?:=([\w:-]+))?", worded, conflict)


def stated(option: Option, rules: Values) -> str:
    """Such as "Bags: Off"."""
    value = rules.get(option.key, option.default)
    try:
        return f"{option.title}: {option.label(value)}"
    except KeyError:  # An archived record may hold a choice that the game has since dropped.
        return f"{option.title}: {value}"
