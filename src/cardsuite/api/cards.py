"""A card is two characters: its rank and its suit, as in "TS". The jokers are "BJ" and "LJ"."""

from typing import TypeAlias

from cardsuite.api.i18n import _

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS: tuple[Card, ...] = ("BJ", "LJ")


def suit_name(suit: str) -> str:
    """The suit in the plural: "spades"."""
    return {"C": _("clubs"), "D": _("diamonds"), "H": _("hearts"), "S": _("spades")}[suit]


def card_name(card: Card) -> str:
    """The card as it is spoken: "queen of spades"."""
    if card in JOKERS:
        return _("big joker") if card == "BJ" else _("little joker")
    words = {"T": "10", "J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}
    return _("{rank} of {suit}").format(rank=words.get(card[0], card[0]), suit=suit_name(card[1]))
