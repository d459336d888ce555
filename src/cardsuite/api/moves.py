"""A move is a short line of words, such as "play TS" or "bet 25". Its first word is its verb."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from cardsuite.api.cards import Card

Move: TypeAlias = str


@dataclass(frozen=True, slots=True)
class Amount:
    """Every move "VERB N" with N from `low` to `high`. `usual` is the one to offer first."""

    verb: str
    low: int
    high: int
    usual: int | None = None

    def covers(self, move: Move) -> bool:
        verb, _, digits = move.partition(" ")
        if verb != self.verb or not digits.isdecimal() or len(digits) > 18:
            return False
        return str(int(digits)) == digits and self.low <= int(digits) <= self.high

    def sample(self, rng: Random) -> Move:
        return f"{self.verb} {rng.randint(self.low, self.high)}"


@dataclass(frozen=True, slots=True)
class Pick:
    """Every move "VERB CARD CARD..." that names `count` of `cards`, in any order."""

    verb: str
    cards: Sequence[Card]
    count: int

    def covers(self, move: Move) -> bool:
        verb, *picked = move.split(" ")
        held = all(picked.count(card) <= self.cards.count(card) for card in picked[: self.count])
        return verb == self.verb and len(picked) == self.count and held

    def sample(self, rng: Random) -> Move:
        return " ".join([self.verb, *rng.sample(self.cards, self.count)])


Legal: TypeAlias = Move | Amount | Pick


def allows(legal: Iterable[Legal], move: Move) -> bool:
    """Whether `move` is one of the legal moves."""
    for each in legal:  # noqa: SIM110 - a plain loop is twice as quick, and every move passes here
        if each == move if isinstance(each, str) else each.covers(move):
            return True
    return False


def random_move(legal: Sequence[Legal], rng: Random) -> Move:
    each = rng.choice(legal)
    return each if isinstance(each, str) else each.sample(rng)
