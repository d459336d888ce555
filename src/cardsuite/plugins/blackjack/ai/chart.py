"""Works out the strategy chart for a set of rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

from cardsuite.api import Values

from ..position import Position, actions_by_the_rules
from ..rules import Rules
from ..study.chart import UPCARDS, Spot, Square, StrategyChart, spot_of
from .strategy import against, expected_return

_Case = tuple[tuple[int, int], float, dict[str, float]]


def strategy_chart(options: Values) -> StrategyChart:
    rules = Rules.from_options(options)
    squares = {spot: square for upcard in UPCARDS for spot, square in chart_column(rules, upcard).items()}
    return StrategyChart(squares, expected_return(rules))


@lru_cache(maxsize=40)
def chart_column(rules: Rules, upcard: int) -> dict[Spot, Square]:
    column = against(rules, upcard)
    cases: dict[Spot, list[_Case]] = defaultdict(list)
    for hand, chance in column.first_hands():
        actions = actions_by_the_rules(rules, Position(hand, upcard))
        if len(actions) > 1:
            spot = spot_of(hand, upcard, "split" in actions)
            cases[spot].append((hand, chance, column.values(Position(hand, upcard), actions)))
    return {spot: _square(each) for spot, each in cases.items()}


def chart_play(rules: Rules, position: Position, legal: Collection[str]) -> str:
    """What the chart says, among the legal actions."""
    spot = spot_of(position.player, position.upcard, "split" in legal)
    square = chart_column(rules, position.upcard).get(spot)
    # Only a pair of aces that may not be split again has no square.
    return next(action for action in (*(square.values if square else ()), "hit", "stand") if action in legal)


def _square(cases: list[_Case]) -> Square:
    weight = sum(chance for _hand, chance, _values in cases)
    mean = {
        action: sum(chance * values[action] for _hand, chance, values in cases) / weight
        for action in cases[0][2]
    }
    ranked = sorted(mean, key=mean.__getitem__, reverse=True)
    typical = [hand for hand, _chance, values in cases if values[ranked[0]] == max(values.values())]
    return Square({action: mean[action] for action in ranked}, tuple(typical or [case[0] for case in cases]))
