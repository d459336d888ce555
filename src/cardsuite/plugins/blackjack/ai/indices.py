"""Works out the Hi-Lo indices for a set of rules, with the exact calculator.

What is left of a shoe at some true count is, on average, a full shoe in which low cards have been
swapped for high ones. So every hand is valued off a few such shoes, a curve is laid through its values,
and the index is the count at which the best play changes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.polynomial import polynomial

from cardsuite.api import Values

from ..position import Position, actions_by_the_rules
from ..rules import Rules
from ..study.chart import UPCARDS, Spot, spot_of
from ..study.counting import HI_LO
from ..study.strategy import FARTHEST_INDEX, Index
from .calculator import insurance_value
from .chart import near_charlie
from .full_shoe import AgainstUpcard
from .hands import Floats
from .stored import stored

_TAGS = np.array(HI_LO.tags)
_COUNTS = range(-FARTHEST_INDEX - 1, FARTHEST_INDEX + 1)
#: Longer hands that come up more rarely than this do not move an index.
_RARE = 1e-5

_Hands = list[tuple[tuple[int, ...], float]]


def indices_against(options: Values, upcard: int) -> list[Index]:
    """One column of the chart's indices: a step of the work, after which to show progress."""
    return column_indices(Rules.from_options(options).for_play(), upcard)


def all_indices(rules: Rules) -> list[Index]:
    return [index for upcard in UPCARDS for index in column_indices(rules, upcard)]


@lru_cache(maxsize=40)
def column_indices(rules: Rules, upcard: int) -> list[Index]:
    rows = stored(f"indices {upcard}", rules, lambda: list(_Column(rules, upcard).indices()))
    return [Index(spot and Spot(*spot), *rest) for spot, *rest in rows]


class _Column:
    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        # One swap takes out a 2, 3, 4, 5 and 6 for an ace and four tens, and adds 10 to the running count.
        swaps = np.unique(np.linspace(-rules.decks, rules.decks, 5).round().astype(int))
        self._shoes = np.array(rules.full_shoe) - np.outer(swaps, _TAGS * ([1] * 9 + [4]))
        self._values = [AgainstUpcard(rules, upcard, shoe.tolist()) for shoe in self._shoes]

    def indices(self) -> Iterator[Index]:
        rules, neutral = self._rules, self._values[len(self._values) // 2]
        first = [each for each in neutral.first_hands() if self._fits(each[0])]
        if rules.insurance and self._upcard == 1:
            yield from _changes(None, self._insurance(first))

        longer = [] if rules.draws_with_player else neutral.drawn_hands()
        drawn = self._by_spot(
            [
                (hand, chance)
                for hand, chance in longer
                if chance > _RARE and self._fits(hand) and not near_charlie(rules, hand)
            ]
        )
        for spot, hands in self._by_spot(first).items():
            actions = self._actions(hands[0][0])
            curves = self._curves(hands, actions)
            if "surrender" in actions:
                yield from _changes(spot, curves, "surrender")
                del curves["surrender"]
            if spot.kind == "hard" and spot.row >= 12:
                # Most stiff hands have been drawn to, and those count too.
                curves = self._curves(hands + drawn.get(spot, []), ("stand", "hit"))
            yield from _changes(spot, curves, "split" if spot.kind == "pair" else "")

    def _actions(self, hand: tuple[int, ...]) -> tuple[str, ...]:
        return actions_by_the_rules(self._rules, Position(hand, self._upcard))

    def _by_spot(self, hands: Sequence[tuple[tuple[int, ...], float]]) -> dict[Spot, _Hands]:
        spots: dict[Spot, _Hands] = defaultdict(list)
        for hand, chance in hands:
            if len(actions := self._actions(hand)) > 1:
                spots[spot_of(hand, self._upcard, "split" in actions)].append((hand, chance))
        return spots

    def _unseen(self, hand: tuple[int, ...]) -> Any:
        return self._shoes - np.bincount([*hand, self._upcard], minlength=11)[1:]

    def _fits(self, hand: tuple[int, ...]) -> bool:
        return bool((self._unseen(hand) >= 0).all())

    def _curves(self, hands: _Hands, actions: tuple[str, ...]) -> dict[str, Floats]:
        values = [
            [list(shoe.values(Position(hand, self._upcard), actions).values()) for shoe in self._values]
            for hand, _chance in hands
        ]
        return dict(zip(actions, self._at_each_count(hands, values), strict=True))

    def _insurance(self, hands: Sequence[tuple[tuple[int, ...], float]]) -> dict[str, Floats]:
        values = [[[0.0, insurance_value(left)] for left in self._unseen(hand)] for hand, _chance in hands]
        return dict(zip(("decline", "insure"), self._at_each_count(hands, values), strict=True))

    def _at_each_count(self, hands: Sequence[tuple[tuple[int, ...], float]], values: Any) -> Floats:
        """From ``values[hand][shoe][action]`` to each action's mean value at each of `_COUNTS`."""
        unseen, chances = (
            np.array([self._unseen(hand) for hand, _chance in hands]),
            [each[1] for each in hands],
        )
        true_counts = np.average(-52 * (unseen @ _TAGS) / unseen.sum(axis=2), axis=0, weights=chances)
        curves = polynomial.polyfit(
            true_counts, np.average(values, axis=0, weights=chances), min(3, len(true_counts) - 1)
        )
        # Counts are rounded down, so the middle of a count lies half a point above it.
        at_each: Floats = polynomial.polyval(np.array(_COUNTS) + 0.5, curves)
        return at_each


def _changes(spot: Spot | None, curves: dict[str, Floats], action: str = "") -> list[Index]:
    """The change of the best play that lies nearest to a count of 0: to or from `action`, if one is given."""
    names = list(curves)
    best = [names[at] for at in np.argmax(list(curves.values()), axis=0)]
    changes = [
        Index(spot, count, above, below)
        for count, above, below in zip(_COUNTS[1:], best[1:], best, strict=False)
        if above != below and action in ("", above, below)
    ]
    return sorted(changes, key=lambda change: abs(change.threshold))[:1]
