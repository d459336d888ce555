"""Solves the last tricks exactly, with all four hands open, in each layout that they may have."""

import numpy as np

from cardsuite.plugins.spades.ai.choices import every_choice
from cardsuite.plugins.spades.ai.deals import SEATS, Array, Deals
from cardsuite.plugins.spades.ai.network import Network


def _final_worth(network: Network, deals: Deals) -> Array:
    """By deal and seat. The deals differ only in the tricks won, and few results are possible."""
    _results, firsts, places = np.unique(deals.won @ 16**SEATS, return_index=True, return_inverse=True)
    worth: Array = network.worth(deals.select(firsts), network.outlook(deals.select(firsts[:1])))[places]
    return worth


def _solved(network: Network, deals: Deals) -> Array:
    """By deal and seat, the worth if every seat makes the move that is best for itself. Uses up the deals."""
    if deals.over:
        return _final_worth(network, deals)
    if deals.cards_played >= 48:  # one card each, and so no choice
        card = deals.of_mover(deals.hands)
        deals.move(16 * card.argmax(axis=1) + np.bitwise_count(card.max(axis=1) - 1))
        return _solved(network, deals)
    choices = every_choice(deals)
    after = deals.select(choices.rows)
    after.move(choices.moves)
    worth = _solved(network, after)
    best: Array = worth[choices.best(worth[np.arange(len(worth)), deals.turn[choices.rows]])]
    return best


def worth_of(network: Network, root: Deals, hands: Array, moves: Array) -> Array:
    """By move and layout, the points that the move is worth to the seat on turn."""
    hands, places = np.unique(hands, axis=0, return_inverse=True)
    deals = root.select(np.zeros(len(moves) * len(hands), int))
    deals.hands = np.tile(hands, (len(moves), 1, 1))
    deals.move(moves.repeat(len(hands)))
    return _solved(network, deals)[:, root.turn[0]].reshape(len(moves), -1)[:, places.ravel()]
