"""Tries each move in many imagined layouts, each seat playing on as the kind of player that it is there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cardsuite.plugins.spades.ai import outcomes
from cardsuite.plugins.spades.ai.choices import beats
from cardsuite.plugins.spades.ai.deals import CARELESS, STRONG, TRUMPS, Array, Deals
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes
from cardsuite.plugins.spades.ai.kinds import simple_logits
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.network import Network, result_unit
from cardsuite.plugins.spades.ai.reasons.contrast import Fact, Pair, Point

# The critic's forecasts on the way are steady but biased, and the final result is true but noisy.
# Each pair is a number of tricks from now, and how much the worth at that point counts.
HORIZONS = ((2, 0.3), (3, 0.25), (5, 0.25), (13, 0.2))


@dataclass
class Estimates:
    """The arrays go by move and layout, and the methods take a move by its place."""

    worth: Array  # in points, to the seat on turn
    facts: dict[Fact, Array]
    prices: dict[Point, float]
    weights: Array  # by layout

    def points(self, move: int) -> float:
        return float(self.worth[move] @ self.weights)

    def average(self, fact: Fact, move: int) -> float:
        return float(self.facts[fact][move] @ self.weights)

    def gain(self, move: int, other: int) -> tuple[float, float]:
        return outcomes.gain(self.worth, self.weights, move, other)

    def compare(self, move: int, other: int) -> tuple[dict[Fact, Pair], Point | None]:
        return outcomes.compare(self.facts, self.prices, self.weights, move, other)


def play_on(network: Network, deals: Deals, at_stake: Array, until: int = 52) -> Array:
    """Make each seat's first choice, until so many cards are played. Returns the stakes."""
    while deals.cards_played < until:
        every, was_bidding = choices_of(deals), deals.bids_made < 4
        moves, open_choice = every.moves[every.starts()], every.sizes() > 1
        kinds = deals.of_mover(deals.kinds)
        if (simple := open_choice & (kinds != STRONG)).any():
            some, choices = deals.select(np.flatnonzero(simple)), every.within(simple)
            moves[simple] = choices.moves[
                choices.best(simple_logits(some, choices, kinds[simple] == CARELESS))
            ]
        if (strong := open_choice & (kinds == STRONG)).any():
            some, choices = deals.select(np.flatnonzero(strong)), every.within(strong)
            logits = network.logits(some, choices, describe(some, choices, at_stake[strong, some.turn]))
            moves[strong] = choices.moves[choices.best(logits)]
        deals.move(moves)
        if was_bidding:
            at_stake = stakes(deals)
    return at_stake


def _worth(network: Network, deals: Deals, at_stake: Array, seat: int) -> Array:
    if deals.over:
        return network.worth(deals, network.outlook(deals.select(np.array([0]))))[:, seat]
    forecast = network.forecast(open_hands(deals, deals.of_mover(at_stake)))
    worth: Array = forecast[np.arange(len(deals)), (seat - deals.turn) % 4] * result_unit(deals.rules)
    return worth


def _after(layouts: Deals, moves: Array) -> tuple[Deals, Array]:
    """Every layout after each of the moves, and the stakes."""
    deals = layouts.select(np.tile(np.arange(len(layouts)), len(moves)))
    deals.move(moves.repeat(len(layouts)))
    return deals, stakes(deals.select(len(layouts) * np.arange(len(moves)))).repeat(len(layouts), axis=0)


def _finish_trick(
    network: Network, deals: Deals, at_stake: Array, seat: int, moves: Array, layouts: Deals
) -> dict[Fact, Array]:
    """Play the open trick out, and say what became of the mover's card."""
    play_on(network, deals, at_stake, layouts.cards_played // 4 * 4 + 4)
    rows, winner = np.arange(len(deals)), deals.turn
    trumps_before = np.tile(layouts.played[:, :, TRUMPS], (len(moves), 1))
    by_trump = deals.played[rows, winner, TRUMPS] != trumps_before[rows, winner]
    by_rival = (winner != seat) & ~(deals.rules["partners"] & (winner == (seat + 2) % 4))
    led = moves >> 4 if layouts.led[0] < 0 else layouts.led[:1].repeat(len(moves))
    could_be = beats(layouts, np.zeros(len(moves), int), moves) & (led != TRUMPS)
    return {"holds": winner == seat, "trumped": could_be.repeat(len(layouts)) & by_trump & by_rival}


def estimates(network: Network, layouts: Deals, weights: Array, moves: Array) -> Iterator[Estimates]:
    """One at each horizon, as the play-outs go on. Only the last has facts and prices."""
    # Late in a deal most layouts are repeats, and each is played out once.
    keys = np.hstack([layouts.hands.reshape(len(layouts), -1), layouts.kinds])
    _keys, firsts, places = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    layouts, places = layouts.select(firsts), places.ravel()
    (deals, at_stake), seat = _after(layouts, moves), int(layouts.turn[0])
    facts = _finish_trick(network, deals, at_stake, seat, moves, layouts) if layouts.phase == "play" else {}
    shares: defaultdict[int, float] = defaultdict(float)
    for tricks, share in HORIZONS:
        stop = layouts.cards_played // 4 + tricks
        shares[4 * stop if stop < 11 else 52] += share
    results, counted = np.zeros((len(moves), len(layouts))), 0.0
    for until, share in shares.items():
        at_stake = play_on(network, deals, at_stake, until)
        results += share * _worth(network, deals, at_stake, seat).reshape(results.shape)
        counted += share
        if not deals.over:
            yield Estimates(results[:, places] / counted, {}, {}, weights)
    facts |= outcomes.facts_of(deals, seat)
    by_move = {fact: values.reshape(results.shape)[:, places] for fact, values in facts.items()}
    prices = outcomes.prices(deals.select(np.array([0])), seat)
    yield Estimates(results[:, places], by_move, prices, weights)
