"""Imagines the hidden hands: layouts that fit what was seen, weighted by how well they explain the moves."""

from math import comb

import numpy as np

from cardsuite.kit import SEATS, left_of
from cardsuite.plugins.spades.ai.choices import Choices, choices_of, rivals
from cardsuite.plugins.spades.ai.deals import BIDS, Array, Deals, count
from cardsuite.plugins.spades.ai.encoding import codes_for, fresh_deals
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.network import Network
from cardsuite.plugins.spades.ai.position import Position

PLAYS_WEIGHED = 15  # only the latest are, to bound the work
# The share of layouts kept after each bid or play is weighed: unlikely ones are not worth the work.
BID_SURVIVORS, PLAY_SURVIVORS = 0.7, 0.9
# People are not the network, so its opinions are softened and no move is taken as impossible.
BID_SOFTENING, PLAY_SOFTENING = 0.35, 0.5
ODD_BID, ODD_PLAY = 0.01, 0.06


def _known_cards(position: Position) -> Array:
    """By seat and suit, the unplayed cards whose holder the seat knows."""
    view, codes = position.view, codes_for(position.rules["jokers"])
    holder = {card: gift.taker for gift in view.gifts for card in gift.cards}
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
    known = _known_cards(position)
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


def _chances(network: Network, deals: Deals, choices: Choices, at_stake: Array, softening: float) -> Array:
    chances, open_choice = np.ones(len(choices.moves)), choices.sizes() > 1
    if open_choice.any():
        some, theirs = deals.select(np.flatnonzero(open_choice)), choices.within(open_choice)
        features = describe(some, theirs, np.broadcast_to(at_stake, (len(some), len(at_stake))))
        chances[open_choice[choices.rows]] = theirs.chances(
            softening * network.logits(some, theirs, features)
        )
    return chances


def _bid_likelihood(network: Network, deals: Deals, bid: int) -> Array:
    legal = deals.legal_bids()
    near = legal & ((abs(BIDS - bid) <= 1) | (BIDS == 0) | ((bid == 0) & (BIDS <= 3)))
    choices = Choices(*np.nonzero(np.where(near.any(axis=1, keepdims=True), near, legal)))
    at_stake = stakes(deals.select(np.array([0])))[0, deals.turn[0]]
    chances = _chances(network, deals, choices, at_stake, BID_SOFTENING)
    # Under whiz and mirror a bid tells the number of spades, so layouts that forbid it all but drop out.
    return np.bincount(choices.rows, chances * (choices.moves == bid)) + np.where(
        legal[:, bid], ODD_BID, 1e-9
    )


def _play_likelihood(network: Network, deals: Deals, at_stake: Array, card: int) -> Array:
    suit, place = divmod(card, 16)
    choices, others = choices_of(deals), rivals(deals)[:, suit]
    above = count(others[:, None] & ((1 << np.arange(16)) - 1))
    held = deals.of_mover(deals.hands)[:, suit, None] >> np.arange(16) & 1
    equal = held * (above == above[:, place, None])
    played = (choices.moves >> 4 == suit) * equal[choices.rows, choices.moves & 15]
    chances = _chances(network, deals, choices, at_stake, PLAY_SOFTENING)
    chance = (1 - ODD_PLAY) * np.bincount(choices.rows, chances * played) + ODD_PLAY / choices.sizes()
    # Restricted choice: with several equal cards, this one was less likely to be the one played.
    likelihood: Array = chance / equal.sum(axis=1)
    return likelihood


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


def likely_deals(
    network: Network, position: Position, root: Deals, samples: int, rng: np.random.Generator
) -> tuple[Deals, Array]:
    """The position with every hand filled in, at most `samples` times over, and each layout's weight."""
    view, code = position.view, codes_for(position.rules["jokers"]).code
    deals = fresh_deals(position, possible_hands(position, root, 2 * samples, rng) | root.played)
    weights = np.ones(len(deals))
    for bid in (view.bids[left_of(view.first, turn)] for turn in range(root.bids_made)):
        if deals.turn[0] not in (view.seat, view.blind):
            weights *= _bid_likelihood(network, deals, bid or 0)
            rows, weights = resample(weights, max(round(BID_SURVIVORS * len(deals)), samples), rng)
            deals = deals.select(rows)
        deals.move(np.full(len(deals), bid))
    rows, weights = resample(weights, samples, rng)
    deals, at_stake = deals.select(rows), stakes(root)[0]
    plays = view.tricks.plays
    weighed = [index for index, play in enumerate(plays) if play.seat != view.seat][-PLAYS_WEIGHED:]
    for index, (seat, card) in enumerate(plays):
        if index in weighed:
            weights *= _play_likelihood(network, deals, at_stake[seat], code[card])
            rows, weights = resample(weights, max(round(PLAY_SURVIVORS * len(deals)), samples // 5), rng)
            deals = deals.select(rows)
        deals.move(np.full(len(deals), code[card]))
    return deals, weights / weights.sum()
