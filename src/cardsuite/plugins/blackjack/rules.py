"""The rules of one table, as the engine and the calculator both read them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache
from typing import Any

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}
#: How many spots the table has, and how many of them one player may take.
TABLE_SPOTS, MOST_SPOTS = 7, 3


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
    min_bet: int
    max_bet: int
    original_bets_only: bool
    early_surrender: str
    hit_split_aces: bool
    charlie: int
    others: int
    seat: int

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
        return _odds(self.blackjack_pays)

    @property
    def full_shoe(self) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, a full shoe holds."""
        return (4 * self.decks,) * 9 + (16 * self.decks,)

    @property
    def risks_extra_bets(self) -> bool:
        """Whether a dealer's blackjack can take doubles and splits."""
        return not self.peek and not self.original_bets_only

    @property
    def has_surrender(self) -> bool:
        return self.late_surrender or self.early_surrender != "none"

    @property
    def dealing_order(self) -> list[int]:
        """The seats, from first base to third."""
        seats = self.others + 1
        return [(place - min(self.seat, seats) + 1) % seats for place in range(seats)]

    def for_play(self) -> Rules:
        """Without the rules that change no hand's value, so that tables can share their figures."""
        return replace(self, penetration=0, min_bet=1, max_bet=0, others=0, seat=TABLE_SPOTS)

    def surrenders_early(self, upcard: int) -> bool:
        return self.early_surrender == "any" or (self.early_surrender == "ten" and upcard != 1)

    def asks_before_peek(self, upcard: int) -> bool:
        """Whether early surrender needs a question of its own, since the peek would come first."""
        return self.peek and upcard in (1, 10) and self.surrenders_early(upcard)

    def is_charlie(self, cards: int) -> bool:
        """Whether a hand of so many cards, if not bust, wins at once."""
        return 0 < self.charlie <= cards

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total may be doubled."""
        if self.double_on == "any":
            return total < 21
        return not soft and total in _DOUBLING_TOTALS[self.double_on]


@cache
def _odds(text: str) -> Fraction:
    return Fraction(*map(int, text.split(":")))
