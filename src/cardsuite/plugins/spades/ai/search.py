"""Tries each move in many imagined layouts, with the policy playing on for all four seats."""

from dataclasses import dataclass

import numpy as np

from cardsuite.plugins.spades.ai.choices import choices_of
from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes
from cardsuite.plugins.spades.ai.network import Network, result_unit


@dataclass
class Estimates:
    """By move. The first is the policy's own choice, and the errors are those of the gains on it."""

    points: Array
    errors: Array


def play_on(network: Network, deals: Deals, until: int = 52) -> Array:
    """Make the policy's first choice at every turn, until so many cards are played. Returns the stakes."""
    at_stake = stakes(deals)
    while deals.bidding or deals.cards_played < until:
        every, was_bidding = choices_of(deals), deals.bidding
        moves, open_choice = every.moves[every.starts()], every.sizes() > 1
        if open_choice.any():
            rows = np.flatnonzero(open_choice)
            some, choices = deals.select(rows), every.within(open_choice)
            logits = network.logits(some, choices, describe(some, choices, at_stake[rows, some.turn]))
            moves[rows] = choices.moves[choices.best(logits)]
        deals.move(moves)
        if was_bidding:
            at_stake = stakes(deals)
    return at_stake


def _worth(network: Network, deals: Deals, at_stake: Array, seat: int) -> Array:
    if deals.over:
        return network.worth(deals, network.outlook(deals.select(np.array([0]))))[:, seat]
    features = describe(deals, choices_of(deals), deals.of_mover(at_stake))
    forecast = network.forecast(open_hands(deals, features))
    worth: Array = forecast[np.arange(len(deals)), (seat - deals.turn) % 4] * result_unit(deals.rules)
    return worth


def estimate(network: Network, layouts: Deals, weights: Array, moves: Array, until: int) -> Estimates:
    """Each move's worth in points. If play stops before the deal's end, the critic judges the rest."""
    deals = layouts.select(np.tile(np.arange(len(layouts)), len(moves)))
    deals.move(moves.repeat(len(layouts)))
    at_stake = play_on(network, deals, until)
    results = _worth(network, deals, at_stake, int(layouts.turn[0])).reshape(len(moves), -1)
    gains = results - results[0]
    surprises = gains - (gains @ weights)[:, None]
    return Estimates(results @ weights, np.sqrt(surprises**2 @ weights**2))


def chance_of_making(network: Network, layouts: Deals, weights: Array, move: int) -> float:
    """How often, after this move, the mover keeps its nil or its side makes its contract."""
    deals, seat = layouts.select(np.arange(len(layouts))), layouts.turn[0]
    deals.move(np.full(len(deals), move))
    play_on(network, deals)
    on_nil = (deals.bids[:, seat] == 0) & (layouts.won[:, seat] == 0)
    return float(np.where(on_nil, deals.won[:, seat] == 0, deals.needs()[:, seat] <= 0) @ weights)
