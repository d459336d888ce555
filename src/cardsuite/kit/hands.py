"""Dealing, hiding and changing the hands of an immutable state."""

from collections.abc import Collection, Iterable, Sequence
from itertools import filterfalse, islice
from random import Random
from typing import TypeAlias, TypeVar

from cardsuite.api import Card

T = TypeVar("T")
Hands: TypeAlias = tuple[tuple[Card, ...], ...]
SeenHands: TypeAlias = tuple[tuple[Card | None, ...], ...]


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with one of them changed."""
    return (*items[:index], item, *items[index + 1 :])


def deal_hands(cards: Sequence[Card], seats: int = 4) -> Hands:
    """All the cards, dealt round one at a time."""
    return tuple(tuple(sorted(cards[seat::seats])) for seat in range(seats))


def stacked(*hands: str, then: str = "") -> list[Card]:
    """For a `Scene`: the shuffle that deals these hands round, as in "AS 2H", and `then` those cards."""
    rounds = zip(*(hand.split() for hand in hands), strict=True)
    return [*(card for one_each in rounds for card in one_each), *then.split()]


def remove_cards(hands: Hands, seat: int, cards: Collection[Card]) -> Hands:
    """For games in which no card occurs twice."""
    return replaced(hands, seat, tuple(filterfalse(cards.__contains__, hands[seat])))


def add_cards(hands: Hands, seat: int, cards: Iterable[Card]) -> Hands:
    return replaced(hands, seat, tuple(sorted([*hands[seat], *cards])))


def hide_piles(piles: Hands, shown: Collection[int]) -> SeenHands:
    """For a view: the piles at the indexes `shown` as they are, and the others face down."""
    return tuple([pile if index in shown else (None,) * len(pile) for index, pile in enumerate(piles)])


def redeal_piles(piles: Hands, shown: Collection[int], rng: Random) -> Hands:
    """For `Engine.redeal`: the cards of the piles that are not `shown`, mixed. Each keeps its size."""
    hidden = [card for index, pile in enumerate(piles) if index not in shown for card in pile]
    rng.shuffle(hidden)
    stock = iter(hidden)
    return tuple(
        pile if index in shown else tuple(islice(stock, len(pile))) for index, pile in enumerate(piles)
    )
