"""The moves worth telling apart in each deal: equal cards count once."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from cardsuite.plugins.spades.ai.deals import SUITS, TRUMPS, Array, Deals, count, group_edges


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


def distinct_cards(deals: Deals, holdings: Array) -> Choices:
    bits = np.unpackbits(holdings.astype("<u2").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    holding = found >> 4
    run = 16 * holding + count(rivals(deals).ravel()[holding] & ((1 << (found & 15)) - 1))
    lowest = found[group_edges(run)[1:]]
    return Choices(lowest >> 6, lowest & 63)


def every_choice(deals: Deals) -> Choices:
    """Well-mannered or not. A deal that sits the turn out has one choice, which does nothing."""
    match deals.phase:
        case "play":
            return distinct_cards(deals, deals.legal_cards())
        case "bid":
            return Choices(*np.nonzero(deals.legal_bids()))
        case "blind":
            return Choices(*np.nonzero(deals.may_go_blind()[:, None] | [True, False]))
    due = deals.passers()[1]
    return distinct_cards(deals, np.where(due[:, None], deals.of_mover(deals.hands), SUITS == 0))
