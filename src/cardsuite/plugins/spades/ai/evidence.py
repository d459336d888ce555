"""How well a layout explains the other seats' moves, if they chose roughly as the policy does."""

import numpy as np

from cardsuite.kit import left_of
from cardsuite.plugins.spades.ai.choices import Choices, rivals
from cardsuite.plugins.spades.ai.deals import BIDS, Array, Deals, count
from cardsuite.plugins.spades.ai.encoding import codes_for, fresh_deals
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.layouts import distinct_hands
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.network import Network
from cardsuite.plugins.spades.ai.position import Position

PLAYS_WEIGHED = 15  # only the latest are, to bound the work
# People are not the network, so its opinions are softened and no move is taken as impossible.
BID_SOFTENING, PLAY_SOFTENING = 0.35, 0.5
ODD_BID, ODD_PLAY = 0.01, 0.06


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
    return np.bincount(choices.rows, chances * (choices.moves == bid)) + ODD_BID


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


def log_likelihoods(network: Network, position: Position, root: Deals, layouts: Array) -> Array:
    """By seat and layout: the logarithm of the chance that the seat would have moved as it did."""
    # A seat's moves depend on its own hand alone, so each hand is tried once, beside any others.
    hands, places = distinct_hands(layouts)
    return np.take_along_axis(_replayed(network, position, root, hands), places, axis=1)


def _replayed(network: Network, position: Position, root: Deals, hands: Array) -> Array:
    view, code = position.view, codes_for(position.rules).code
    deals, logs = fresh_deals(position, hands | root.played), np.zeros((4, len(hands)))
    deals.unplayed[:] = root.unplayed | np.bitwise_or.reduce(root.played, axis=1)
    for seat in (left_of(view.first, turn) for turn in range(root.bids_made)):
        if deals.phase == "blind":
            deals.move(np.full(len(deals), seat == view.blind))
        if seat not in (view.seat, view.blind):
            logs[seat] += np.log(_bid_likelihood(network, deals, root.bids[0, seat]))
        deals.move(root.bids[:, seat].repeat(len(deals)))
    plays, at_stake = view.tricks.plays, stakes(root)[0]
    if plays:
        # The layouts are of the hands as they were after any passing.
        deals.phase, deals.passes_made, deals.turn[:], deals.given[:] = (
            "play",
            root.passes_made,
            plays[0].seat,
            root.given,
        )
    weighed = [index for index, play in enumerate(plays) if play.seat != view.seat][-PLAYS_WEIGHED:]
    for index, (seat, card) in enumerate(plays):
        if index in weighed:
            logs[seat] += np.log(_play_likelihood(network, deals, at_stake[seat], code[card]))
        deals.move(np.full(len(deals), code[card]))
    return logs
