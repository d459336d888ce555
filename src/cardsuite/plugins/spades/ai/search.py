"""Tries each move in many imagined layouts, with the policy playing on for all four seats."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from cardsuite.plugins.spades.ai.choices import choices_of
from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes
from cardsuite.plugins.spades.ai.network import Network, result_unit

# The critic's forecasts on the way are steady but biased, and the final result is true but noisy.
# Each pair is a number of tricks from now, and how much the worth at that point counts.
HORIZONS = ((2, 0.2), (3, 0.2), (5, 0.2), (13, 0.4))


@dataclass
class Estimates:
    """By move. The errors are those of each move's gain on the first."""

    points: Array
    errors: Array


def play_on(network: Network, deals: Deals, at_stake: Array, until: int = 52) -> Array:
    """Make the policy's first choice at every turn, until so many cards are played. Returns the stakes."""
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


def _after(layouts: Deals, moves: Array) -> tuple[Deals, Array]:
    """Every layout after each of the moves, and the stakes."""
    deals = layouts.select(np.tile(np.arange(len(layouts)), len(moves)))
    deals.move(moves.repeat(len(layouts)))
    return deals, stakes(deals.select(len(layouts) * np.arange(len(moves)))).repeat(len(layouts), axis=0)


def estimate(network: Network, layouts: Deals, weights: Array, moves: Array) -> Estimates:
    """Each move's worth in points to the seat on turn."""
    (deals, at_stake), seat = _after(layouts, moves), int(layouts.turn[0])
    shares: defaultdict[int, float] = defaultdict(float)
    for tricks, share in HORIZONS:
        stop = layouts.cards_played // 4 + tricks
        shares[4 * stop if stop < 11 else 52] += share
    results = np.zeros((len(moves), len(layouts)))
    for until, share in shares.items():
        at_stake = play_on(network, deals, at_stake, until)
        results += share * _worth(network, deals, at_stake, seat).reshape(results.shape)
    gains = results - results[0]
    surprises = gains - (gains @ weights)[:, None]
    return Estimates(results @ weights, np.sqrt(surprises**2 @ weights**2))


def chance_of_making(network: Network, layouts: Deals, weights: Array, move: int) -> float:
    """How often, after this move, the mover keeps its nil or its side makes its contract."""
    (deals, at_stake), seat = _after(layouts, np.array([move])), layouts.turn[0]
    play_on(network, deals, at_stake)
    on_nil = (deals.bids[:, seat] == 0) & (layouts.won[:, seat] == 0)
    return float(np.where(on_nil, deals.won[:, seat] == 0, deals.needs()[:, seat] <= 0) @ weights)
