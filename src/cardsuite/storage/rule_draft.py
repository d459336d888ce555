"""Rules as a player edits them: changing one brings along those that must change with it."""

from collections.abc import Iterator
from typing import Any

from cardsuite.api import Choice, Game, Switch, Value, Values, _
from cardsuite.storage.rule_sets import preset_rules, stated


class RuleDraft:
    def __init__(self, game: Game, rules: Values) -> None:
        self._game = game
        self.rules = dict(rules)
        self._key, self._before = "", self.rules

    def change(self, key: str, value: Value) -> str:
        """Returns a sentence on what changed with it, or "". A number never takes other rules along."""
        if key != self._key:  # Going on through one rule's values, or back, leaves no trace on the others.
            self._key, self._before = key, self.rules
        self.rules = wanted = self._before | {key: value}
        options = {option.key: option for option in self._game.rules}
        if isinstance(options[key], Choice | Switch) and not self._is_possible(wanted):
            ways = (
                self._trimmed(way, wanted) for way in self._ways_to(wanted, key) if self._is_possible(way)
            )
            self.rules = min(ways, key=lambda way: len(way.items() - wanted.items()), default=wanted)
        along = [stated(options[each], self.rules) for each in options if self.rules[each] != wanted[each]]
        return _("Changed with it: {rules}.").format(rules="; ".join(along)) if along else ""

    def _is_possible(self, rules: Values) -> bool:
        return not (self._game.conflict and self._game.conflict(rules))

    def _ways_to(self, wanted: Values, key: str) -> Iterator[dict[str, Any]]:
        """Each preset with the wanted value, and the wanted rules with any one other changed."""
        for preset in (*(each.id for each in self._game.presets), ""):
            yield preset_rules(self._game, preset) | {key: wanted[key]}
        for option in self._game.rules:
            if option.key != key and isinstance(option, Choice | Switch):
                for value in option.labels if isinstance(option, Choice) else (False, True):
                    yield {**wanted, option.key: value}

    def _trimmed(self, way: dict[str, Any], wanted: Values) -> dict[str, Any]:
        """`way`, less each departure from `wanted` that it can do without."""
        for key in wanted:
            if way[key] != wanted[key] and self._is_possible(nearer := way | {key: wanted[key]}):
                return self._trimmed(nearer, wanted)
        return way
