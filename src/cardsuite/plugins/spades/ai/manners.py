"""Plays that a person at the table would not forgive. The policy never makes one while it has another."""

from enum import IntEnum

import numpy as np

from cardsuite.plugins.spades.ai.choices import Choices, beats, every_choice
from cardsuite.plugins.spades.ai.deals import TRUMPS, Array, Deals, count

ENOUGH_TO_FOLLOW = 3  # with this many cards of a suit still out, the last player is expected to have one


class Lapse(IntEnum):
    OWN_NIL = 1  # plays over the trick with a nil alive
    PARTNERS_NIL = 2  # leaves the trick to a partner whose nil is alive
    PARTNERS_TRICK = 3  # spends a winner on the partner's trick
    RESCUE = 4  # takes the trick from a rival whose nil it would break
    CONTRACT = 5  # ducks when the contract needs every trick


def _partner_has_it(deals: Deals) -> Array:
    """Whether the partner has won the trick, or led the best card of a suit that should not be trumped."""
    winning: Array = deals.rules["partners"] & (deals.best_seat == (deals.turn + 2) % 4)
    if deals.cards_played % 4 == 3:
        return winning
    rows = np.arange(len(deals))
    out, void = (
        (deals.unplayed & ~deals.of_mover(deals.hands))[rows, deals.led],
        deals.of_mover(deals.voids, 1),
    )
    follows = ~void[rows, deals.led] & (count(out) >= ENOUGH_TO_FOLLOW)
    winning &= (out & ((1 << deals.best_place) - 1) == 0) & (
        follows | void[:, TRUMPS] | (deals.led == TRUMPS)
    )
    return winning


def _wasted(deals: Deals, choices: Choices, needs: Array) -> Array:
    """Marks the trumps, aces and kings that would be spent on the partner's trick."""
    rules, rows, suit = deals.rules, choices.rows, choices.moves >> 4
    # Once the contract is as good as made, a winner spent in this way is a bag saved.
    wanted = (needs > 1) | (rules["bag_limit"] == 0)
    counted = _partner_has_it(deals) & (deals.of_mover(deals.bids, 2) > 0) & wanted
    above_ace = (suit == TRUMPS) * (3 * rules["jokers"] - rules["low_deuces"])[rows]
    wasted: Array = counted[rows] & ((suit != deals.led[rows]) | (choices.moves & 15 < 2 + above_ace))
    return wasted


def lapses(deals: Deals, choices: Choices) -> Array:
    """Each choice's `Lapse`, or 0. Where every choice would be one, none is."""
    place, rules, rows = deals.cards_played % 4, deals.rules, choices.rows
    nils, kinds = (deals.bids == 0) & (deals.won == 0), np.zeros(len(rows), np.int8)
    if place == 0 or not (nils.any() or place == 3 or (place == 2 and rules["partners"].any())):
        return kinds
    takes, own_nil = beats(deals, rows, choices.moves), deals.of_mover(nils)
    if place > 1:
        needs, left = deals.of_mover(deals.needs()), deals.tricks_left
        by_partner = rules["partners"] & (deals.best_seat == (deals.turn + 2) % 4)
        by_nil = nils[np.arange(len(deals)), deals.best_seat] & ~own_nil
        if by_partner.any():
            kinds[(by_nil & by_partner)[rows] & ~takes] = Lapse.PARTNERS_NIL
            kinds[_wasted(deals, choices, needs) & takes] = Lapse.PARTNERS_TRICK
        if place == 3:
            rescues = by_nil & ~by_partner & rules["partners"] & (needs < np.maximum(left - 1, 1))
            counts = (deals.of_mover(deals.bids) > 0) | rules["nil_tricks_help"]
            vital = (needs == left) & counts & ~by_partner & ~nils.any(axis=1)
            kinds[rescues[rows] & takes] = Lapse.RESCUE
            kinds[vital[rows] & ~takes] = Lapse.CONTRACT
    kinds[own_nil[rows] & takes] = Lapse.OWN_NIL
    kinds[np.logical_and.reduceat(kinds, choices.starts())[rows]] = 0
    return kinds


def choices_of(deals: Deals) -> Choices:
    """The well-mannered choices."""
    choices = every_choice(deals)
    kept = lapses(deals, choices) == 0
    return Choices(choices.rows[kept], choices.moves[kept])
