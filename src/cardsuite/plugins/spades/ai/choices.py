"""The moves worth telling apart in each deal: equal cards count once, and bad manners are left out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from cardsuite.plugins.spades.ai.deals import TRUMPS, Array, Deals, count, group_edges


@dataclass
class Choices:
    """A flat list of moves, grouped by deal. Of equal cards, the lowest stands for them all."""

    rows: Array
    moves: Array

    def sizes(self) -> Array:
        return np.bincount(self.rows)

    def starts(self) -> Array:
        return np.flatnonzero(group_edges(self.rows)[:-1])

    def within(self, wanted: Array) -> Choices:
        """The choices of the deals marked as wanted, with those deals numbered afresh."""
        kept = wanted[self.rows]
        return Choices((np.cumsum(wanted) - 1)[self.rows[kept]], self.moves[kept])

    def best(self, merits: Array) -> Array:
        """For each deal, the index of its choice with the highest merit."""
        top = np.flatnonzero(merits == np.maximum.reduceat(merits, self.starts())[self.rows])
        first: Array = top[group_edges(self.rows[top])[:-1]]
        return first

    def chances(self, logits: Array) -> Array:
        """A softmax within each deal."""
        starts = self.starts()
        weights = np.exp(logits - np.maximum.reduceat(logits, starts)[self.rows])
        chances: Array = weights / np.add.reduceat(weights, starts)[self.rows]
        return chances


def beats(deals: Deals, rows: Array, cards: Array) -> Array:
    """Whether each card would be winning the trick once played."""
    if deals.cards_played % 4 == 0:
        return np.ones(len(rows), bool)
    suit = cards >> 4
    return np.where(suit == deals.best_suit[rows], (cards & 15) < deals.best_place[rows], suit == TRUMPS)


def rivals(deals: Deals) -> Array:
    """The cards that tell the mover's own apart: those in other hands, and the one winning the trick."""
    cards: Array = deals.unplayed & ~deals.of_mover(deals.hands)
    if deals.cards_played % 4:
        cards[np.arange(len(deals)), deals.best_suit] |= (1 << deals.best_place).astype(np.int32)
    return cards


def distinct_cards(deals: Deals) -> Choices:
    bits = np.unpackbits(deals.legal_cards().astype("<u2").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    holding = found >> 4
    run = 16 * holding + count(rivals(deals).ravel()[holding] & ((1 << (found & 15)) - 1))
    lowest = found[group_edges(run)[1:]]
    return Choices(lowest >> 6, lowest & 63)


def _blunders(deals: Deals, choices: Choices) -> Array:
    """Plays in last seat that a person would not forgive, whatever they might be worth."""
    rows = choices.rows
    takes = beats(deals, rows, choices.moves)
    bids, won = deals.from_mover(deals.bids), deals.from_mover(deals.won)
    on_nil = (bids == 0) & (won == 0)
    partner_wins = deals.rules["partners"] & (deals.best_seat == (deals.turn + 2) % 4) & ~on_nil[:, 0]
    needed = partner_wins & (bids[:, 2] > 0) & (deals.of_mover(deals.needs()) > 1) & (deals.led != TRUMPS)
    blunders: Array = (
        (on_nil[rows, 0] & takes)
        | ((partner_wins & on_nil[:, 2])[rows] & ~takes)
        | (needed[rows] & takes & (choices.moves >> 4 == TRUMPS))
    )
    return blunders


def choices_of(deals: Deals) -> Choices:
    if deals.bidding:
        return Choices(*np.nonzero(deals.legal_bids()))
    choices = distinct_cards(deals)
    if deals.cards_played % 4 != 3:
        return choices
    blunders = _blunders(deals, choices)
    kept = ~blunders | np.logical_and.reduceat(blunders, choices.starts())[choices.rows]
    return Choices(choices.rows[kept], choices.moves[kept])
