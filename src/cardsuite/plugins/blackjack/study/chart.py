"""The shape of a strategy chart. The worker fills it in, and the chart and the drills read it."""

from __future__ import annotations

from collections.abc import Mapping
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


def spot_of(player: tuple[int, ...], upcard: int, may_split: bool) -> Spot:
    if may_split:
        return Spot("pair", player[0], upcard)
    total, soft = total_of(player)
    if soft:
        return Spot("soft", total, upcard)
    return Spot("hard", min(max(total, LOWEST_HARD), HIGHEST_HARD), upcard)


@dataclass(frozen=True)
class Square:
    #: Each action's value per unit bet, best first, averaged over the square's two-card hands.
    values: Mapping[str, float]
    #: Those of its hands for which the best action on average is also the best one exactly.
    hands: tuple[tuple[int, int], ...]

    @property
    def best(self) -> str:
        return next(iter(self.values))

    @property
    def otherwise(self) -> str:
        """What to do where a double or a surrender is no longer allowed."""
        return next(action for action in self.values if action not in ("double", "surrender"))


@dataclass(frozen=True)
class StrategyChart:
    squares: Mapping[Spot, Square]
    expected_return: float

    def rows(self, kind: Kind) -> list[int]:
        """Lowest first, with a pair of aces last."""
        return sorted(
            {spot.row for spot in self.squares if spot.kind == kind}, key=lambda row: (row == 1, row)
        )
