"""Works out the strategy chart for a set of rules."""

from __future__ import annotations

from collections import defaultdict

from cardsuite.api import Values

from ..chart import UPCARDS, Spot, Square, StrategyChart, spot_of
from ..position import Position, actions_by_the_rules
from ..rules import Rules
from .strategy import against, expected_return

_Case = tuple[tuple[int, int], float, dict[str, float]]


def strategy_chart(options: Values) -> StrategyChart:
    rules = Rules.from_options(options)
    cases: dict[Spot, list[_Case]] = defaultdict(list)
    for upcard in UPCARDS:
        column = against(rules, upcard)
        for hand, chance in column.first_hands():
            actions = actions_by_the_rules(rules, Position(hand, upcard))
            if len(actions) > 1:
                spot = spot_of(hand, upcard, "split" in actions)
                cases[spot].append((hand, chance, column.values(hand, actions)))
    return StrategyChart({spot: _square(each) for spot, each in cases.items()}, expected_return(rules))


def _square(cases: list[_Case]) -> Square:
    weight = sum(chance for _hand, chance, _values in cases)
    mean = {
        action: sum(chance * values[action] for _hand, chance, values in cases) / weight
        for action in cases[0][2]
    }
    ranked = sorted(mean, key=mean.__getitem__, reverse=True)
    typical = [hand for hand, _chance, values in cases if values[ranked[0]] == max(values.values())]
    return Square({action: mean[action] for action in ranked}, tuple(typical or [case[0] for case in cases]))
