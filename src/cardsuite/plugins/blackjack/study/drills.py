"""What the two trainers ask and how they mark it. They deal cards of their own and stake nothing."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardsuite.api import DECK, Card

from ..state import VALUE
from .chart import Kind, Spot, StrategyChart
from .counting import HI_LO

#: How many right answers clear a miss, and the share of questions that goes to hands not yet cleared.
RIGHT_TO_CLEAR = 3
_REVIEW_SHARE = 0.4


class Question(NamedTuple):
    spot: Spot
    player: tuple[Card, Card]
    upcard: Card


class Drill:
    """Asks the squares of a chart at random, and those that were missed far more often."""

    def __init__(self, chart: StrategyChart, remembered: Any, rng: Random) -> None:
        self.chart, self._rng = chart, rng
        self.asked = self.right = self.streak = 0
        self._last: Spot | None = None
        #: The right answers that each missed square still needs, by `_key`. Kept between runs.
        self.owed: dict[str, int] = {
            key: min(count, RIGHT_TO_CLEAR)
            for key, count in (remembered.items() if isinstance(remembered, dict) else ())
            if type(count) is int and count > 0
        }

    def to_review(self, kinds: Sequence[Kind]) -> list[Spot]:
        return [spot for spot in self.chart.squares if spot.kind in kinds and _key(spot) in self.owed]

    def ask(self, kinds: Sequence[Kind]) -> Question:
        missed = [spot for spot in self.to_review(kinds) if spot != self._last]
        if missed and self._rng.random() < _REVIEW_SHARE:
            [spot] = self._rng.choices(missed, [self.owed[_key(spot)] for spot in missed])
        else:
            spot = self._rng.choice(
                [at for at in self.chart.squares if at.kind in kinds and at != self._last]
            )
        self._last = spot
        deck = self._rng.sample(DECK, len(DECK))
        values = (*self._rng.sample(self._rng.choice(self.chart.squares[spot].hands), 2), spot.upcard)
        first, second, upcard = (deck.pop([VALUE[card] for card in deck].index(value)) for value in values)
        return Question(spot, (first, second), upcard)

    def answer(self, spot: Spot, action: str) -> bool:
        right, key = action == self.chart.squares[spot].best, _key(spot)
        self.asked += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        owed = self.owed.pop(key, 0) - 1 if right else RIGHT_TO_CLEAR
        if owed > 0:
            self.owed[key] = owed
        return right


def _key(spot: Spot) -> str:
    return f"{spot.kind} {spot.row} v {spot.upcard}"


class CountingShoe:
    """A shoe dealt a few cards at a time, and shuffled when under half a deck would be left."""

    CARDS_AT_A_TIME = 6

    def __init__(self, decks: int, rng: Random) -> None:
        self._all_cards, self._rng = DECK * decks, rng
        self._left: list[Card] = []
        self.shown: list[Card] = []
        self.running = 0
        self.fresh = True

    def deal(self) -> None:
        self.fresh = len(self._left) - self.CARDS_AT_A_TIME < 26
        if self.fresh:
            self._left, self.running = self._rng.sample(self._all_cards, len(self._all_cards)), 0
        self.shown = [self._left.pop() for _card in range(self.CARDS_AT_A_TIME)]
        self.running += HI_LO.count(self.shown)

    @property
    def decks_left(self) -> float:
        """To the nearest half, as a player judges it from the tray."""
        return round(len(self._left) / 26) / 2

    @property
    def true(self) -> float:
        return self.running / self.decks_left

    def accepts_true(self, answer: float) -> bool:
        """Players round the true count in either direction."""
        return abs(answer - self.true) < 1
