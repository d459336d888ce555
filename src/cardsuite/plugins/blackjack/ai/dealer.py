"""The chances of the dealer's outcomes, for thousands of shoes at once.

The chance of a dealer hand is the number of orders in which the dealer would draw it, times a
product of one falling factorial for each card value. Only hands that do not bust are listed, since
a bust is what is left. Hands that agree on their high cards share that part of the product.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import numpy as np

from .hands import (
    ACE,
    BUST,
    COUNTS,
    NATURAL,
    SIZE,
    SOFT,
    TEN,
    TOTAL,
    Floats,
    Ints,
    falling,
    row_of,
    spread,
)

#: The outcomes that `DealerHands.chances` tells apart, in order: 17 to 21, then a hand that must draw again.
FINAL_TOTALS: Ints = np.arange(17, 22)
UNFINISHED = 5

# The products for this many dealer hands times shoes stay within the processor's cache.
_BATCH = 24_000


class DealerHands:
    """Every hand that the dealer can stand on from one upcard, and if asked every hand on the way there."""

    def __init__(self, upcard: int, hits_soft_17: bool, unfinished: bool) -> None:
        draws = (TOTAL < 17) | (hits_soft_17 & SOFT & (TOTAL == 17))
        start = np.zeros(BUST)
        start[row_of([upcard])] = 1.0
        orders = spread(start, draws)
        rows = np.flatnonzero((orders > 0) & (SIZE > 1) & ~NATURAL & (unfinished | ~draws))
        drawn = COUNTS[rows] - COUNTS[row_of([upcard])]

        self._lengths: Ints = SIZE[rows] - 1
        self._longest = int(self._lengths.max())
        self._tree = _prefix_tree(drawn)
        self._orders = np.zeros((UNFINISHED + unfinished, len(rows)))
        self._orders[np.where(draws[rows], UNFINISHED, TOTAL[rows] - 17), np.arange(len(rows))] = orders[rows]

    def chances(self, shoes: Ints) -> Floats:
        """``result[outcome, i]``: the chance of that outcome from ``shoes[i]``."""
        return np.hstack([self._orders @ chances for chances in self._chances_of_one_order(shoes)])

    def chances_by_length(self, shoes: Ints) -> Floats:
        """``result[n, outcome, i]``: the chance of that outcome with exactly n cards after the second."""
        lengths = [self._lengths == length for length in range(1, self._longest + 1)]
        return np.dstack(
            [
                np.stack([self._orders[:, hands] @ chances[hands] for hands in lengths])
                for chances in self._chances_of_one_order(shoes)
            ]
        )

    def _chances_of_one_order(self, shoes: Ints) -> Iterator[Floats]:
        """For one batch of shoes after another, a matrix of dealer hands by shoes."""
        width = _BATCH // len(self._lengths)
        for first in range(0, len(shoes), width):
            counts = np.ascontiguousarray(shoes[first : first + width].T)
            products = np.ones((1, counts.shape[1]))
            for column, most, parents, copies in self._tree:
                products = products.take(parents, axis=0)
                products *= falling(counts[column], most).take(copies, axis=0)
            any_cards = np.maximum(falling(counts.sum(axis=0), self._longest), 1.0)
            products *= (1.0 / any_cards).take(self._lengths, axis=0)
            yield products


def _prefix_tree(drawn: Ints) -> list[tuple[int, int, Ints, Ints]]:
    """A level for each value, tens first: its column, its most copies, and each node's parent and copies."""
    levels = []
    node = np.zeros(len(drawn), dtype=np.int64)
    for column in range(TEN, ACE, -1):
        distinct, node = np.unique(node * 32 + drawn[:, column], return_inverse=True)
        levels.append((column, int(drawn[:, column].max()), distinct // 32, distinct % 32))
    return [*levels, (ACE, int(drawn[:, ACE].max()), node, drawn[:, ACE].copy())]


@cache
def dealer_hands(upcard: int, hits_soft_17: bool, unfinished: bool = False) -> DealerHands:
    return DealerHands(upcard, hits_soft_17, unfinished)


def no_blackjack(upcard: int, shoes: Ints) -> Floats:
    """The chance that the dealer's second card does not make a blackjack."""
    if upcard not in (1, 10):
        return np.ones(len(shoes))
    chances: Floats = 1.0 - shoes[:, TEN if upcard == 1 else ACE] / np.maximum(shoes.sum(axis=1), 1)
    return chances


def lost_to_dealer(totals: Ints) -> Floats:
    """``result[outcome, i]``: how much of a win's two units ``totals[i]`` gives up to that outcome."""
    shortfall: Floats = np.sign(FINAL_TOTALS[:, None] - totals) + 1.0
    return shortfall


def stand_payback(upcard: int, hits_soft_17: bool, shoes: Ints, totals: Ints) -> Floats:
    """What comes back from standing on a unit bet: 2 for a win, 1 for a push, 0 against a blackjack."""
    finals = dealer_hands(upcard, hits_soft_17).chances(shoes)
    payback: Floats = 2.0 * no_blackjack(upcard, shoes) - (finals * lost_to_dealer(totals)).sum(axis=0)
    return payback
