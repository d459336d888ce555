"""What lies on the table, and what the player may know of it. All amounts are in cents."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardsuite.api import DECK, PERSON, Card, Move

from .position import VALUE_NAMES, Position
from .rules import Rules

VALUE: dict[Card, int] = {card: VALUE_NAMES.find(card[0]) + 1 or 10 for card in DECK}
_BLACKJACKS = {(one, other) for one in DECK for other in DECK if {VALUE[one], VALUE[other]} == {1, 10}}

#: "bet": between rounds, with the last round's cards still out. "ready": Classic's wait for Play.
#: "early": the offer of surrender before the peek.
#: "deal" and "dealer" last only while a shuffle interrupts them.
Phase = Literal["bet", "ready", "deal", "early", "insurance", "play", "dealer", "over"]
DECIDING = ("early", "insurance", "play")
#: The casino test, which lasts a shoe. "asking": the count is wanted. "over": the report is due.
Test = Literal["", "on", "asking", "over"]


def values_of(cards: Iterable[Card | None]) -> tuple[int, ...]:
    """The values of the face-up cards."""
    return tuple([VALUE[card] for card in cards if card])


def points(cards: Iterable[Card | None]) -> int:
    """The total of the face-up cards. A plain loop, since a simulation spends its time here."""
    total, ace = 0, False
    for card in cards:
        if card:
            total += VALUE[card]
            ace = ace or card[0] == "A"
    return total + 10 if ace and total <= 11 else total


def is_blackjack(cards: tuple[Card | None, ...]) -> bool:
    return cards in _BLACKJACKS


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    #: The win, or less than 0 the loss, once the round is settled.
    won: int = 0


class Box(NamedTuple):
    """A spot on the felt that has a bet on it. Splitting gives it more hands than one."""

    seat: int
    bet: int
    hands: tuple[Hand, ...]
    insurance: int = 0
    surrendered: bool = False
    net: int = 0

    @property
    def staked(self) -> int:
        staked = self.insurance
        for hand in self.hands:
            staked += hand.stake
        return staked

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and self.hands[0].cards in _BLACKJACKS

    def with_hands(self, hands: tuple[Hand, ...]) -> Box:
        return Box(self.seat, self.bet, hands, self.insurance, self.surrendered)


class Player(NamedTuple):
    #: The money that is not on the table.
    bankroll: int
    #: The latest bet on each spot, or 0.
    bet: int = 0
    #: How many spots the player means to play.
    spots: int = 1


class View(NamedTuple):
    phase: Phase
    #: By seat.
    players: tuple[Player, ...]
    #: How many cards the shoe holds.
    shoe_size: int
    #: In the order of dealing.
    boxes: tuple[Box, ...] = ()
    #: Which box is to act, and which of its hands.
    at: int = 0
    active: int = 0
    #: The upcard first. None is a face-down card.
    dealer: tuple[Card | None, ...] = ()
    #: The cards of earlier rounds since the shuffle, all of which were seen.
    discards: tuple[Card, ...] = ()
    #: The cut card has come out, so the next round begins with a shuffle.
    shuffle_due: bool = False
    #: While bets are taken: on how many spots each seat has bet, from seat 0 on. 0 sits the round out.
    placed: tuple[int, ...] = ()
    test: Test = ""
    #: The person's choices in that test, each with its view. They are replayed, so a restart loses none.
    tested: tuple[tuple[View, Move], ...] = ()
    #: Whose view it is.
    seat: int = PERSON

    @property
    def settled(self) -> bool:
        return self.phase in ("over", "bet")

    @property
    def deciding(self) -> bool:
        """The cards are dealt, and somebody has a choice to make."""
        return self.phase in DECIDING

    @property
    def turn(self) -> int:
        return self.boxes[self.at].seat if self.phase in DECIDING else len(self.placed)

    @property
    def has_choice(self) -> bool:
        """It is this seat that must decide on a hand."""
        return self.deciding and self.box.seat == self.seat

    @property
    def yet_to_bet(self) -> bool:
        return self.phase == "bet" and len(self.placed) <= self.seat

    @property
    def testing(self) -> bool:
        return self.seat == PERSON and self.test in ("on", "asking")

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def bankroll(self) -> int:
        return self.players[self.seat].bankroll

    @property
    def bet(self) -> int:
        return self.players[self.seat].bet

    @property
    def own(self) -> list[Box]:
        return self.boxes_of(self.seat)

    @property
    def net(self) -> int:
        return sum(box.net for box in self.own)

    @property
    def box(self) -> Box:
        """The one that is to act, or else the last."""
        return self.boxes[self.at if self.at < len(self.boxes) else -1]

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.box.hands if self.boxes else ()

    @property
    def upcard(self) -> int:
        return VALUE[self.dealer[0] or ""]

    def boxes_of(self, seat: int) -> list[Box]:
        return [box for box in self.boxes if box.seat == seat]

    def staked(self, seat: int) -> int:
        """A seat's money at risk now."""
        if self.settled:
            return self.players[seat].bet * sum(self.placed[seat : seat + 1])
        return sum(box.staked for box in self.boxes_of(seat))

    def table_cards(self) -> list[Card]:
        """The face-up cards of this round."""
        cards: list[Card] = []
        for box in self.boxes:
            for hand in box.hands:
                cards += hand.cards
        return [*cards, *filter(None, self.dealer)]

    def seen_cards(self) -> list[Card]:
        """All that has been seen since the shuffle, also in a review that shows the hole card."""
        turned = self.dealer if self.settled or self.phase == "dealer" else self.dealer[:1]
        return [*self.discards, *self._replace(dealer=turned).table_cards()]

    def position(self, rules: Rules) -> Position:
        """The decision at hand, as if no other card had left the shoe."""
        hands = self.box.hands
        player, upcard = values_of(hands[self.active].cards), self.upcard
        if rules.draws_with_player:
            return Position(player, upcard, None, len(player) - 2, len(self.dealer) - 2)
        waiting = len(hands) - self.active - 1
        return Position(player, upcard, None, 0, 0, len(hands), waiting, self.phase != "early")


class State(NamedTuple):
    #: The table with every card face up.
    table: View
    shoe: tuple[Card, ...]
    #: Play waits for a shuffle: of all cards before a deal, or of the discards if the shoe has run out.
    shuffling: bool = False
    #: The card that a hit or a double is still owed, while play waits.
    owed: Literal["", "hit", "double", "dealer"] = ""
