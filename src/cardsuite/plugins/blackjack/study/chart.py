"""The shape of a strategy chart. The worker fills it in, and the chart and the drills read it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..position import total_of

Kind = Literal["hard", "soft", "pair"]

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
#: Hard totals beyond these are played alike, and share the first or the last row.
LOWEST_HARD, HIGHEST_HARD = 7, 18


class Spot(NamedTuple):
    """A square of the chart. `row` is the hand's total or, for a pair, the value of one of its cards."""

    kind: Kind
    row: int
    upcard: int
    #: For a hand so near to a Charlie that it is played differently: how many cards it has.
    cards: int = 0


def spot_of(player: tuple[int, ...], upcard: int, may_split: bool) -> Spot:
    if may_split:
        return Spot("pair", player[0], upcard)
    total, soft = total_of(player)
    if soft:
        return Spot("soft", total, upcard)
    return Spot("hard", min(max(total, LOWEST_HARD), HIGHEST_HARD), upcard)


@dataclass(frozen=True)
class Square:
    #: Each action's value per unit bet, best first, averaged over the square's hands.
    values: Mapping[str, float]
    #: Those of its hands for which the best action on average is also the best one exactly.
    hands: tuple[tuple[int, ...], ...]

    @property
    def best(self) -> str:
        return next(iter(self.values))

    @property
    def otherwise(self) -> str:
        """What to do where a double or a surrender is no longer allowed."""
        return next(action for action in self.values if action not in ("double", "surrender"))

    def best_of(self, legal: Collection[str]) -> str | None:
        return next((action for action in self.values if action in legal), None)


@dataclass(frozen=True)
class StrategyChart:
    squares: Mapping[Spot, Square]
    expected_return: float

    def rows(self, kind: Kind, cards: int = 0) -> list[int]:
        """Lowest first, with a pair of aces last."""
        rows = {spot.row for spot in self.squares if (spot.kind, spot.cards) == (kind, cards)}
        return sorted(rows, key=lambda row: (row == 1, row))

    @property
    def sizes(self) -> list[int]:
        """The values of `Spot.cards` that have squares."""
        return sorted({spot.cards for spot in self.squares})
