"""What a holding in one suit is worth, by table look-up.

A holding is first squeezed to its places among the cards still out: a king is an ace once the ace has gone.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from cardsuite.plugins.spades.ai.deals import TRUMPS, Array, count

_BYTES = np.arange(256, dtype=np.int32)
_BITS = (_BYTES[:, None] >> np.arange(8, dtype=np.int32)) & 1
_EARLIER = np.cumsum(_BITS, axis=1) - _BITS
_SQUEEZED = ((_BITS << _EARLIER) @ _BITS.T).astype(np.int32).ravel()
_REVERSED = (_BITS @ (1 << np.arange(7, -1, -1))).astype(np.int32)
_GAPS = np.arange(8) - _EARLIER  # other hands' cards that come before each place

END_CARDS = _BITS.astype(np.float32)
# An honour wins about this often, given a small card to spare for each higher one that is out.
_HONOURS = (_BITS * np.array([1, 0.7, 0.3, 0, 0, 0, 0, 0])[_GAPS]).sum(axis=1, dtype=np.float32)


def squeeze(holding: Array, live: Array) -> Array:
    """The holding with every card that is not live taken out of the ranking."""
    high, low = live & 255, live >> 8
    squeezed: Array = _SQUEEZED.take(high << 8 | holding & 255) | (
        _SQUEEZED.take(low << 8 | holding >> 8) << count(high)
    )
    return squeezed


def upside_down(squeezed: Array, live: Array) -> Array:
    """A squeezed holding with the lowest live card in bit 0."""
    flipped: Array = (_REVERSED.take(squeezed & 255) << 8 | _REVERSED.take(squeezed >> 8)) >> 16 - count(live)
    return flipped


def likely_tricks(squeezed: Array) -> Array:
    """A rule of thumb for each suit (the last axis): guarded honours, long trumps and ruffs."""
    lengths = count(squeezed)
    guarded = squeezed & ((1 << np.minimum(lengths, 3)) - 1)
    tricks: Array = _HONOURS.take(guarded)
    trumps = lengths[..., TRUMPS]
    tricks[..., :TRUMPS] *= np.where(lengths[..., :TRUMPS] > 4, 0.75, 0.95)
    shortness = np.maximum(2.4 - lengths[..., :TRUMPS], 0).sum(axis=-1)
    spare = np.maximum(np.minimum(trumps, 3) - tricks[..., TRUMPS], 0)
    tricks[..., TRUMPS] += np.maximum(trumps - 3, 0) * 0.9 + 0.6 * np.minimum(shortness, spare) + 0.1 * trumps
    return tricks


@cache
def _ducking_gaps() -> Array:
    flipped, danger = np.arange(1 << 16, dtype=np.int32), np.zeros(1 << 16, np.float32)
    for safe_below in (2, 5, 8):
        lowest = flipped & -flipped
        danger += np.maximum(count(np.maximum(lowest - 1, 0)) - safe_below, 0)
        flipped = flipped ^ lowest
    return danger


def nil_danger(flipped: Array) -> Array:
    """For each suit, how far its three lowest cards stand above what could safely be ducked."""
    danger: Array = _ducking_gaps().take(flipped)
    danger[..., TRUMPS] = 1.5 * danger[..., TRUMPS] + 8 * np.maximum(count(flipped[..., TRUMPS]) - 3, 0)
    return danger / 10
