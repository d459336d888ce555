"""The chances of the dealer's outcomes, for thousands of shoes at once.

The chance of a dealer hand is the number of orders in which the dealer would draw it, times a
product of one falling factorial for each card value. Only hands that do not bust are listed, since
a bust is what is left. Hands that agree on their high cards share that part of the product.
"""

from __future__ import annotations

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
_BATCH = 60_000


class DealerHands:
    """Every hand that the dealer can stand on from one upcard, and if asked every hand on the way there."""

    def __init__(self, upcard: int, hits_soft_17: bool, unfinished: bool) -> None:
        draws = (TOTAL < 17) | (hits_soft_17 & SOFT & (TOTAL == 17))
        start = np.zeros(BUST)
        start[row_of([upcard])] = 1.0
        orders = spread(start, draws)
        rows = np.flatnonzero((orders > 0) & (SIZE > 1) & ~NATURAL & (unfinished | ~draws))
        drawn = COUNTS[rows] - COUNTS[row_of([upcard])]

        self.longest = int(SIZE[rows].max()) - 1
        self._most_of_a_value = int(drawn.max())
        self._steps = _shared_products(drawn)
        self._lengths = np.searchsorted(SIZE[rows] - 1, np.arange(self.longest + 2)).tolist()
        self._orders = np.zeros((UNFINISHED + unfinished, len(rows)))
        self._orders[np.where(draws[rows], UNFINISHED, TOTAL[rows] - 17), np.arange(len(rows))] = orders[rows]

    def chances(self, shoes: Ints) -> Floats:
        """``result[n, outcome, i]``: the chance of that outcome after exactly n cards from ``shoes[i]``."""
        result = np.zeros((self.longest + 1, len(self._orders), len(shoes)))
        factors = falling(np.ascontiguousarray(shoes.T), self._most_of_a_value)
        width = max(32, _BATCH // self._orders.shape[1])
        for first in range(0, len(shoes), width):
            batch = slice(first, first + width)
            products = np.ones((1, len(shoes[batch])))
            for column, parents, copies in self._steps:
                products = products.take(parents, axis=0)
                products *= factors[:, column, batch].take(copies, axis=0)
            for length in range(1, self.longest + 1):
                hands = slice(self._lengths[length], self._lengths[length + 1])
                result[length, :, batch] = self._orders[:, hands] @ products[hands]
        result /= np.maximum(falling(shoes.sum(axis=1), self.longest), 1.0)[:, None, :]
        return result


def _shared_products(drawn: Ints) -> list[tuple[int, Ints, Ints]]:
    """A prefix tree of the hands, tens first: for each value, each node's parent and count of it."""
    steps = []
    node = np.zeros(len(drawn), dtype=np.int64)
    for column in range(TEN, ACE, -1):
        distinct, node = np.unique(node * 32 + drawn[:, column], return_inverse=True)
        steps.append((column, distinct // 32, distinct % 32))
    return [*steps, (ACE, node, drawn[:, ACE].copy())]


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
    finals = dealer_hands(upcard, hits_soft_17).chances(shoes).sum(axis=0)
    payback: Floats = 2.0 * no_blackjack(upcard, shoes) - (finals * lost_to_dealer(totals)).sum(axis=0)
    return payback
