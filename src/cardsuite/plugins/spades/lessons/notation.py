"""Short ways to write a lesson's cards and moves."""

from cardsuite.api import DECK, Card, Move
from cardsuite.kit import SEATS, Ranking, Tricks


def hands(*written: str) -> list[Card]:
    """The shuffle that deals these hands from seat 0 on. Seats that are left out share the other cards.

    A hand is its spades, hearts, diamonds and clubs, with "-" for none: "A73 9 K8542 A964".
    """
    held = [
        [rank + suit for suit, ranks in zip("SHDC", hand.split(), strict=True) for rank in ranks.strip("-")]
        for hand in written
    ]
    rest, others = [card for card in DECK if all(card not in hand for hand in held)], len(SEATS) - len(held)
    return _dealing([*held, *(rest[seat::others] for seat in range(others))])


def ending(leader: int, played: str, *left: str) -> list[Card]:
    """The shuffle in which, once the cards `played` have been, each seat holds those that are `left`."""
    tricks = Tricks(leader)
    for card in played.split():
        tricks = tricks.after(card, Ranking("S"))
    gone = [[play.card for play in tricks.plays if play.seat == seat] for seat in SEATS]
    return _dealing([gone[seat] + left[seat].split() for seat in SEATS])


def bids(*numbers: int) -> list[Move]:
    return [f"bid {number}" for number in numbers]


def plays(cards: str) -> list[Move]:
    return [f"play {card}" for card in cards.split()]


def _dealing(held: list[list[Card]]) -> list[Card]:
    return [card for one_each in zip(*held, strict=True) for card in one_each]
