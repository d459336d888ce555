"""Every hand that has not bust, as one table that the player's and the dealer's hands both index.

A hand is a multiset of card values, so there are only 3,072. Column ``v - 1`` counts the cards of
value ``v``, with an ace as 1. Rows are sorted by the number of cards.
"""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

VALUES: Ints = np.arange(1, 11)
ACE, TEN = 0, 9


def _all_hands() -> Ints:
    hands = np.zeros((1, 10), dtype=np.int64)
    for column, value in enumerate(VALUES):
        room = (21 - hands @ VALUES) // value
        rows, copies = np.nonzero(np.arange(22) <= room[:, None])
        hands = hands[rows]
        hands[:, column] = copies
    return hands[np.argsort(hands.sum(axis=1), kind="stable")]


COUNTS = _all_hands()
SIZE: Ints = COUNTS.sum(axis=1)
HARD: Ints = COUNTS @ VALUES
SOFT: Mask = (COUNTS[:, ACE] > 0) & (HARD <= 11)
TOTAL: Ints = HARD + 10 * SOFT
NATURAL: Mask = (SIZE == 2) & (TOTAL == 21)

#: The row after the last, which stands for every bust hand. Arrays indexed by ``NEXT`` have this extra row.
BUST = len(COUNTS)

_PLACE: Ints = 32 ** np.arange(10)
_CODES: Ints = COUNTS @ _PLACE
_ROW_OF_CODE = {code: row for row, code in enumerate(_CODES.tolist())}
_PLACE_OF_VALUE = dict(zip(VALUES.tolist(), _PLACE.tolist(), strict=True))


def _successors() -> Ints:
    order = np.argsort(_CODES)
    found = np.searchsorted(_CODES[order], _CODES[:, None] + _PLACE).clip(max=BUST - 1)
    return np.where(HARD[:, None] + VALUES <= 21, order[found], BUST)


#: ``NEXT[row, v - 1]`` is the hand after drawing a card of value ``v``.
NEXT = _successors()


def row_of(values: Iterable[int]) -> int:
    """The row of the hand with these card values."""
    return _ROW_OF_CODE[sum(_PLACE_OF_VALUE[value] for value in values)]


def by_size(rows: Ints) -> list[Ints]:
    """Cut ascending rows into groups of equally many cards, the smallest hands first."""
    return np.split(rows, np.flatnonzero(np.diff(SIZE[rows])) + 1)


def spread(ways: Floats, draws: Mask) -> Floats:
    """Count the orders of drawing that reach each hand, from `ways` and on through hands that `draws`."""
    reached = np.append(ways, 0.0)
    for rows in by_size(np.flatnonzero(draws)):
        if reached[rows].any():
            reached += np.bincount(NEXT[rows].ravel(), np.repeat(reached[rows], 10), BUST + 1)
    return reached[:BUST]


def falling(counts: Ints, longest: int) -> Floats:
    """``result[k]`` is ``counts * (counts - 1) * ...`` with k factors: the ways to draw k cards in order."""
    result = np.empty((longest + 1, *counts.shape))
    result[0] = 1.0
    for k in range(longest):
        np.multiply(result[k], counts - k, out=result[k + 1])
    return result


def chance_of_order(shoe: Ints, drawn: Ints) -> Floats:
    """For each row of `drawn`, the chance that the shoe yields those cards in one given order."""
    sizes = drawn.sum(axis=1)
    longest = int(sizes.max(initial=0))
    ways = falling(shoe, longest)[drawn, np.arange(10)].prod(axis=1)
    chances: Floats = ways / np.maximum(falling(shoe.sum(keepdims=True), longest)[sizes, 0], 1.0)
    return chances
