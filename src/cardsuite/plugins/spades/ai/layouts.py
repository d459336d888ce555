"""Layouts of the hidden cards that fit what a seat has seen."""

from hashlib import sha256
from math import comb

import numpy as np

from cardsuite.api import PERSON
from cardsuite.kit import SEATS, left_of
from cardsuite.plugins.spades.ai.deals import Array, Deals, count
from cardsuite.plugins.spades.ai.encoding import codes_for
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.mystery import SWAPS


def seeded_by(position: Position) -> np.random.Generator:
    """From the position alone, so that a hint, a review and a game taken up again all think alike."""
    view = position.view
    facts = sorted(view.hand), view.bids, [card for _seat, card in view.tricks.plays]
    return np.random.default_rng(int.from_bytes(sha256(repr(facts).encode()).digest()[:8]))


def known_cards(position: Position) -> Array:
    """By seat and suit, the unplayed cards whose holder the seat knows."""
    view, codes = position.view, codes_for(position.rules)
    # A mystery's swap may have moved a passed card on, unseen by the seat that passed it.
    swapped = view.mystery and view.mystery.effect in SWAPS and view.seat not in (PERSON, view.mystery.detail)
    holder = {} if swapped else {card: gift.taker for gift in view.gifts for card in gift.cards}
    holder |= {card: seat for seat in SEATS for card in view.hands[seat] if card}
    holder |= dict.fromkeys(view.hand, view.seat)
    for _seat, card in view.tricks.plays:
        holder.pop(card, None)
    # A card that was given to this seat and is not in its hand has since moved on.
    held = [card for card, seat in holder.items() if seat != view.seat or card in view.hand]
    return np.array(
        [codes.holding(card for card in held if holder[card] == seat) for seat in SEATS], np.int32
    )


def _splits(cards: int, void: Array) -> tuple[Array, Array]:
    """The ways to share a suit between three seats: the first two lengths, and the layouts with them."""
    lengths = [(a, b) for a in range(cards + 1) for b in range(cards + 1 - a)]
    allowed = [
        (a, b) for a, b in lengths if not ((void[0] and a) or (void[1] and b) or (void[2] and a + b < cards))
    ]
    return np.array(allowed), np.array([comb(cards, a) * comb(cards - a, b) for a, b in allowed], float)


def possible_hands(position: Position, root: Deals, samples: int, rng: np.random.Generator) -> Array:
    """Layouts of the unplayed cards, each as likely as any other that fits the voids and the known cards."""
    known = known_cards(position)
    others = [left_of(position.seat, places) for places in (1, 2, 3)]
    hidden = root.unplayed[0] & ~np.bitwise_or.reduce(known)
    room = 13 - count(root.played[0] | known).sum(axis=1)
    splits = [_splits(int(cards), root.voids[0, others, suit]) for suit, cards in enumerate(count(hidden))]
    # ways[s][a, b] counts the layouts of the suits before s that give a and b cards to the first two seats.
    # The table is wide enough that an index below zero wraps round to an empty cell.
    ways = np.zeros((4, 32, 32))
    ways[0, 0, 0] = 1
    for suit in range(3):
        for (a, b), layouts in zip(*splits[suit], strict=True):
            if max(a, b) < 14:
                ways[suit + 1, a:14, b:14] += layouts * ways[suit, : 14 - a, : 14 - b]
    hands, left = np.tile(known, (samples, 1, 1)), np.tile(room[others[:2]], (samples, 1))
    for suit in reversed(range(4)):
        lengths, layouts = splits[suit]
        odds = (layouts * ways[suit, left[:, :1] - lengths[:, 0], left[:, 1:] - lengths[:, 1]]).cumsum(axis=1)
        drawn = lengths[(odds <= rng.random((samples, 1)) * odds[:, -1:]).sum(axis=1)]
        left -= drawn
        cards = np.array([1 << place for place in range(16) if hidden[suit] >> place & 1], np.int32)
        shuffled = rng.permuted(np.tile(cards, (samples, 1)), axis=1)
        holder = (np.arange(len(cards))[:, None] >= drawn.cumsum(axis=1)[:, None]).sum(axis=2)
        for index, seat in enumerate(others):
            hands[:, seat, suit] |= (shuffled * (holder == index)).sum(axis=1, dtype=np.int32)
    return hands


def resample(weights: Array, samples: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """At most so many distinct rows, and weights for them that keep every average as it was."""
    shares = weights / weights.sum()
    if len(shares) <= samples:
        return np.arange(len(shares)), shares
    # Rows above the bar are kept with their own weight, and the others drawn in proportion to theirs.
    bar = 1 / samples
    for _refinement in range(8):
        bar *= np.minimum(shares / bar, 1).sum() / samples
    steps = np.floor(np.cumsum(np.minimum(shares / bar, 1)) + rng.random())
    rows = np.flatnonzero(np.diff(steps, prepend=0))[:samples]
    kept = np.maximum(shares[rows], bar)
    return rows, kept / kept.sum()
