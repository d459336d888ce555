"""What a betting ramp wins and risks, worked out from a tally of rounds by true count."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from cardsuite.api import _

from ..ramp import Ramp, units_at
from ..rules import Rules

_TENTHS = 10


def why_no_plan(rules: Rules) -> str:
    if rules.draws_with_player:
        return _(
            "A plan cannot be simulated with dealer_draws=with-player, which is Classic's way."
            " Choose a casino table, such as the preset vegas."
        )
    return ""


class Sums(NamedTuple):
    """Of rounds played for one unit. Whole tenths of it, so that the order of adding never matters."""

    rounds: int
    won: int
    squares: int

    @property
    def edge(self) -> float:
        return self.won / self.rounds / _TENTHS


@dataclass(frozen=True)
class Tally:
    #: By the true count at the bet.
    by_count: Mapping[int, Sums] = field(default_factory=dict)

    def __add__(self, other: Tally) -> Tally:
        return _merged([*self.by_count.items(), *other.by_count.items()])

    @property
    def rounds(self) -> int:
        return sum(sums.rounds for sums in self.by_count.values())

    def within(self, low: int, high: int) -> Tally:
        """With the counts beyond `low` and `high` added to those."""
        return _merged([(max(low, min(count, high)), sums) for count, sums in self.by_count.items()])


def _merged(parts: Sequence[tuple[int, Sums]]) -> Tally:
    merged: dict[int, Sums] = {}
    for count, sums in sorted(parts):
        merged[count] = Sums(*map(sum, zip(merged.get(count, (0, 0, 0)), sums, strict=True)))
    return Tally(merged)


class Outlook(NamedTuple):
    """A ramp's figures, in units a round."""

    rounds: int
    ev: float
    sd: float
    mean_bet: float

    @classmethod
    def of(cls, tally: Tally, ramp: Ramp) -> Outlook:
        bets, rounds = [(units_at(ramp, count), sums) for count, sums in tally.by_count.items()], tally.rounds
        ev = math.fsum(bet * sums.won for bet, sums in bets) / rounds / _TENTHS
        square = math.fsum(bet * bet * sums.squares for bet, sums in bets) / rounds / _TENTHS**2
        mean_bet = math.fsum(bet * sums.rounds for bet, sums in bets) / rounds
        return cls(rounds, ev, math.sqrt(max(square - ev * ev, 0.0)), mean_bet)

    @property
    def ev_se(self) -> float:
        return self.sd / math.sqrt(self.rounds)

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation. A losing game has none."""
        return (self.sd / self.ev) ** 2 if self.ev > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    def ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many units."""
        if self.ev <= 0:
            return 1.0
        return math.exp(-2 * self.ev * bankroll / self.sd**2) if self.sd else 0.0

    def bankroll_for(self, risk: float) -> float | None:
        return -math.log(risk) * self.sd**2 / (2 * self.ev) if self.ev > 0 else None

    def likely_bankroll(self, bankroll: float, rounds: float, share: float) -> float:
        """What that share of players has at most after so many rounds. One who goes broke stays so."""
        drift, spread = self.ev * rounds, self.sd * math.sqrt(rounds)
        if not spread:
            return max(0.0, bankroll + drift)
        mirrored = math.exp(min(-2 * self.ev * bankroll / self.sd**2, 700.0))

        def beyond(distance: float) -> float:
            return math.erfc(distance / spread / math.sqrt(2)) / 2

        low, high = 0.0, max(0.0, bankroll + drift + 6 * spread)
        for _halving in range(24):
            middle = (low + high) / 2
            above = beyond(middle - bankroll - drift) - mirrored * beyond(middle + bankroll - drift)
            low, high = (middle, high) if 1 - above < share else (low, middle)
        return low


def propose_ramp(tally: Tally, spread: int) -> Ramp:
    """The rising ramp of whole units, from 1 to at most `spread`, that has the best SCORE."""
    # At its best, a bet is in proportion to the edge over the variance. Only the factor is to be found.
    by_count = tally.within(0, 10).by_count
    worth = [
        sums.won / sums.squares if (sums := by_count.get(count)) and sums.squares else 0.0
        for count in range(1, 11)
    ]
    ramps = {
        (1.0, *accumulate((float(max(1, min(round(each * 1.05**power), spread))) for each in worth), max))
        for power in range(50, 350)
    }

    def merit(ramp: Ramp) -> float:
        outlook = Outlook.of(tally, ramp)
        return outlook.ev / outlook.sd if outlook.sd else 0.0

    best = max(sorted(ramps), key=merit)
    return best[: best.index(best[-1]) + 1]
