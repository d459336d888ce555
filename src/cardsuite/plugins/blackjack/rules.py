"""The rules of one table, as the engine and the calculator both read them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


@dataclass(frozen=True, slots=True)
class Rules:
    dealer_draws: str
    decks: int
    soft17: str
    blackjack_pays: str
    double_on: str
    das: bool
    max_hands: int
    resplit_aces: bool
    late_surrender: bool
    insurance: bool
    peek: bool
    penetration: int

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Rules:
        return cls(**{field.name: options[field.name] for field in fields(cls)})

    @property
    def draws_with_player(self) -> bool:
        return self.dealer_draws == "with-player"

    @property
    def hits_soft_17(self) -> bool:
        return self.soft17 == "hit"

    @property
    def payout(self) -> Fraction:
        """What a blackjack wins for each unit bet."""
        return Fraction(*map(int, self.blackjack_pays.split(":")))

    @property
    def full_shoe(self) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, a full shoe holds."""
        return (4 * self.decks,) * 9 + (16 * self.decks,)

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total may be doubled."""
        if self.double_on == "any":
            return total < 21
        return not soft and total in _DOUBLING_TOTALS[self.double_on]
