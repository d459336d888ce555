"""What all trick-taking games have in common. They have four seats, unless `seats` says otherwise."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cardsuite.api import DECK, RANKS, Card, HandOrder, Move

SEATS = range(4)


class Play(NamedTuple):
    seat: int
    card: Card


Trick: TypeAlias = tuple[Play, ...]


def left_of(seat: int, places: int = 1, *, seats: int = 4) -> int:
    return (seat + places) % seats


def plays(cards: str) -> list[Move]:
    """The moves that play these cards, as in "2C TC"."""
    return [f"play {card}" for card in cards.split()]


class Ranking:
    """Which suit each card follows, and which card beats which. Aces are high.

    `top_trumps`, highest first, count as trumps and rank above the ace, as jokers or bowers do.
    """

    def __init__(self, trump: str = "", top_trumps: Sequence[Card] = ()) -> None:
        self.trump, self.top_trumps = trump, tuple(top_trumps)
        self._suits = {card: card[1] for card in DECK} | dict.fromkeys(top_trumps, trump)
        self._ranks = {card: RANKS.index(card[0]) for card in DECK}
        self._ranks |= {card: rank for rank, card in enumerate(reversed(top_trumps), len(RANKS))}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ranking) and type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.trump, self.top_trumps))

    def suit(self, card: Card) -> str:
        return self._suits[card]

    def rank(self, card: Card) -> int:
        """0 for a two, 12 for an ace, and more for the top trumps."""
        return self._ranks[card]

    def of_suit(self, cards: Iterable[Card], suit: str) -> list[Card]:
        suits = self._suits
        return [card for card in cards if suits[card] == suit]

    def following(self, hand: Sequence[Card], trick: Trick) -> list[Card]:
        """The cards of the suit led, or the whole hand if it has none or nothing is led."""
        return (self.of_suit(hand, self.suit(trick[0].card)) if trick else []) or list(hand)

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` holds."""
        suit = self._suits[card]
        return self._ranks[card] > self._ranks[best] if suit == self._suits[best] else suit == self.trump

    def winning(self, trick: Trick) -> Play:
        """The play that holds a whole or unfinished trick."""
        best = trick[0]
        for play in trick[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best

    def sorted(self, cards: Iterable[Card], order: HandOrder = "ascending") -> list[Card]:
        """The cards as a player holds them. Red and black suits alternate."""
        ranks, suits, place = self._ranks, self._suits, "DCHS".index
        if order == "rank":
            return sorted(cards, key=lambda card: (ranks[card], place(suits[card])))
        by_suit = sorted(cards, key=lambda card: (place(suits[card]), ranks[card]))
        return by_suit if order == "ascending" else by_suit[::-1]


class Tricks(NamedTuple):
    """The play of a deal so far. `Tricks(leader)` is its start."""

    turn: int
    open: Trick = ()
    done: tuple[Trick, ...] = ()
    winners: tuple[int, ...] = ()
    """Of each finished trick."""

    def after(self, card: Card, ranking: Ranking, *, seats: int = 4, out: Collection[int] = ()) -> "Tricks":
        """The play once the seat whose turn it is has played `card`. The seats that sit `out` are skipped."""
        trick = (*self.open, Play(self.turn, card))
        if len(trick) < seats - len(out):
            turn = (self.turn + 1) % seats
            while turn in out:
                turn = (turn + 1) % seats
            return Tricks(turn, trick, self.done, self.winners)
        winner = ranking.winning(trick).seat
        return Tricks(winner, (), (*self.done, trick), (*self.winners, winner))

    @property
    def plays(self) -> list[Play]:
        """Every card played, in order."""
        return [play for trick in (*self.done, self.open) for play in trick]

    @property
    def won(self) -> tuple[int, ...]:
        """The number of tricks by seat, in a game of four."""
        return tuple(map(self.winners.count, SEATS))

    def voids(self, ranking: Ranking) -> dict[int, set[str]]:
        """The suits that each seat has failed to follow."""
        voids: dict[int, set[str]] = {}
        for trick in (*self.done, self.open):
            for seat, card in trick[1:]:
                if ranking.suit(card) != (led := ranking.suit(trick[0].card)):
                    voids.setdefault(seat, set()).add(led)
        return voids

    def won_by(self, seat: int) -> int:
        return self.winners.count(seat)

    def taken(self, seat: int) -> list[Card]:
        """The cards in the tricks that `seat` has won."""
        tricks = zip(self.done, self.winners, strict=True)
        return [play.card for trick, winner in tricks if winner == seat for play in trick]
