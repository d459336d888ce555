"""Telling rule sets apart and naming them. A rule that may change in mid-game is no part of one."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from cardsuite.api import Game, Option, OptionError, Preset, Values, _
from cardsuite.api.options import defaults, spelling
from cardsuite.storage.store import Store

_NOTE = "rule_sets"


class Variant(NamedTuple):
    """Rules with a name: one of the game's presets, or a set that the player has named."""

    id: str
    title: str
    preset: str
    rules: dict[str, Any]
    help: str
    named: bool = False


def variants(store: Store | None, game: Game) -> list[Variant]:
    """All that there is to choose from. A named set that has become impossible is left out."""
    presets = game.presets or [Preset("", _("Standard"), {}, game.summary)]
    found = [
        Variant(each.id, each.title, each.id, preset_rules(game, each.id), each.help) for each in presets
    ]
    titles = {each.id: each.title for each in game.presets}
    for name, saved in sorted(store.notes(game.id).get(_NOTE, {}).items()) if store else ():
        with suppress(OptionError, LookupError, TypeError, AttributeError):  # It may have been edited.
            rules = game.choose_rules(preset := saved["preset"], saved["rules"])
            about = _("Your own rules, based on {preset}.").format(preset=titles.get(preset, game.title))
            found.append(Variant(name, name, preset, rules, about, named=True))
    return found


def variant_called(store: Store, game: Game, typed: str) -> Variant | None:
    return next((each for each in variants(store, game) if spelling(each.id) == spelling(typed)), None)


def variant_of(store: Store | None, game: Game, rules: Values) -> Variant | None:
    return among(variants(store, game), game, rules)


def among(given: Iterable[Variant], game: Game, rules: Values) -> Variant | None:
    """The one that `rules` are. A named set that is only a preset with another Play To needs that too."""
    alike = [each for each in given if identity(game, each.rules) == identity(game, rules)]
    exact = (each for each in alike if each.named and rules.items() <= each.rules.items())
    return next(exact, alike[0] if alike else None)


def save_named(store: Store, game: Game, name: str, preset: str, rules: Values) -> None:
    notes, saved = store.notes(game.id), {"preset": preset, "rules": house_rules(game, preset, rules)}
    notes.set(_NOTE, notes.get(_NOTE, {}) | {name: saved})


def delete_named(store: Store, game: Game, name: str) -> None:
    notes = store.notes(game.id)
    notes.set(_NOTE, {each: saved for each, saved in notes.get(_NOTE, {}).items() if each != name} or None)


def house_rules(game: Game, preset: str, rules: Values) -> dict[str, str]:
    """The rules that differ from a preset's, as text."""
    base = preset_rules(game, preset)
    changed = (rule for rule in game.rules if rules.get(rule.key, base[rule.key]) != base[rule.key])
    return {rule.key: rule.format(rules[rule.key]) for rule in changed}


def as_typed(game: Game, rules: Values) -> dict[str, str]:
    return {rule.key: rule.format(rules[rule.key]) for rule in game.rules}


def preset_rules(game: Game, preset_id: str) -> dict[str, Any]:
    rules = defaults(game.rules)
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


def own_name(game: Game, rules: Values, store: Store) -> str:
    """What the player has named these rules, if anything."""
    variant = variant_of(store, game, rules)
    return variant.title if variant and variant.named else ""


def title(game: Game, rules: Values, store: Store | None) -> str:
    """Such as "Friday", or "Partnership (Bags: Off)" for rules that have no name. The `store` has names."""
    if variant := variant_of(store, game, rules):
        return variant.title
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
