"""What the counting drills deal, and how they mark an answer."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from cardsuite.api import DECK, Card

from .counting import System


class Division(NamedTuple):
    """A running count to be turned into a true one."""

    running: int
    decks_left: float

    @classmethod
    def at_random(cls, system: System, decks: int, rng: Random) -> Division:
        """As it comes up in a real shoe, but never the easy 0."""
        step = 13 if decks <= 2 else 26
        while True:
            dealt = rng.randrange(step, 52 * decks - step + 1, step)
            if running := system.count(rng.sample(DECK * decks, dealt)):
                return cls(running, decks - dealt / 52)

    @property
    def true(self) -> float:
        return self.running / self.decks_left

    def accepts(self, answer: float) -> bool:
        """Players round the true count in either direction."""
        return abs(answer - self.true) < 1


class CountingShoe:
    """A shoe dealt a few cards at a time, and shuffled when under half a deck would be left."""

    CARDS_AT_A_TIME = 6

    def __init__(self, system: System, decks: int, rng: Random) -> None:
        self._system, self._decks, self._rng = system, decks, rng
        self._left: list[Card] = []
        self.shown: list[Card] = []
        self.running = 0
        self.fresh = True

    def deal(self) -> None:
        self.fresh = len(self._left) - self.CARDS_AT_A_TIME < 26
        if self.fresh:
            self._left = self._rng.sample(DECK * self._decks, 52 * self._decks)
            self.running = self._system.start(self._decks)
        self.shown = [self._left.pop() for _card in range(self.CARDS_AT_A_TIME)]
        self.running += self._system.count(self.shown)

    @property
    def division(self) -> Division:
        """With the decks left to the nearest half, as a player judges them from the tray."""
        return Division(self.running, round(len(self._left) / 26) / 2)


class Countdown:
    """One deck, with two cards set aside so that its count is not known beforehand."""

    def __init__(self, system: System, at_a_time: int, rng: Random) -> None:
        cards = rng.sample(DECK, len(DECK))
        self.set_aside, self.count = cards[:2], system.count(cards[2:])
        self.turns = [cards[first : first + at_a_time] for first in range(2, len(cards), at_a_time)]


class Tray(NamedTuple):
    decks: int
    discards: int

    @classmethod
    def at_random(cls, decks: int, rng: Random) -> Tray:
        return cls(decks, rng.randint(8, 52 * decks * 7 // 8))

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / 52

    @property
    def tolerance(self) -> float:
        return 0.25 if self.decks <= 2 else 0.5

    def accepts(self, answer: float) -> bool:
        return abs(answer - self.decks_left) <= self.tolerance
