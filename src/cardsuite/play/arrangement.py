"""The order in which the player has put the cards of their hand. The game knows nothing of it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from cardsuite.api import Card, Pile, Table

Held: TypeAlias = tuple[Card | None, int]
"""A card, and which copy of it."""


def can_be_arranged(pile: Pile) -> bool:
    return pile.hand and not pile.runs and len(pile.cards) > 1 and all(pile.cards)


class Arrangement:
    def __init__(self) -> None:
        self.orders: dict[str, list[Held]] = {}
        """By pile. A card that has left keeps its place, in case undo brings it back."""

    def move(self, pile: Pile, start: int, end: int) -> None:
        """Move a card of a pile as it is shown."""
        order = self.orders.get(pile.id) or _held(pile.cards)
        present = set(_held(pile.cards))
        shown = [each for each in order if each in present]
        order = [each for each in order if each != shown[start]]
        order.insert(order.index(shown[end]) + (end > start), shown[start])
        self.orders = self.orders | {pile.id: order}

    def applied_to(self, table: Table) -> Table:
        if not self.orders:
            return table
        hands = {pile.id: pile for pile in table.piles if pile.hand and any(pile.cards)}
        self.orders = {
            name: _with_new_cards(order, _held(hands[name].cards))
            for name, order in self.orders.items()
            if name in hands and not _is_new_deal(order, _held(hands[name].cards))
        }
        piles = [_in_order(p, self.orders[p.id]) if p.id in self.orders else p for p in table.piles]
        return replace(table, piles=piles)


def _held(cards: Sequence[Card | None]) -> list[Held]:
    copies, held = Counter[Card | None](), []
    for card in cards:
        held.append((card, copies[card]))
        copies[card] += 1
    return held


def _is_new_deal(order: list[Held], hand: list[Held]) -> bool:
    return 2 * len(set(hand) - set(order)) > len(hand)


def _with_new_cards(order: list[Held], hand: list[Held]) -> list[Held]:
    """Each goes beside the card that the game put it beside."""
    order = list(order)
    for at, each in enumerate(hand):
        if each not in order:
            order.insert(order.index(hand[at - 1]) + 1 if at else 0, each)
    return order


def _in_order(pile: Pile, order: list[Held]) -> Pile:
    hand, count = _held(pile.cards), len(pile.cards)
    sources = sorted(range(count), key=lambda at: order.index(hand[at]))
    place = {source: at for at, source in enumerate(sources)}
    groups = [bisect_right(sorted(pile.groups), source) for source in sources]
    return replace(
        pile,
        cards=[pile.cards[source] for source in sources],
        gestures=[replace(gesture, index=place[gesture.index % count]) for gesture in pile.gestures],
        marks=[replace(mark, index=place[mark.index % count]) for mark in pile.marks],
        marked=None if pile.marked is None else place[pile.marked % count],
        groups=[at for at in range(1, count) if groups[at] != groups[at - 1]],
    )
