"""What lies on the table, and what the player may know of it. All amounts are in cents."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from cardsuite.api import DECK, Card

from .position import VALUE_NAMES, Position
from .rules import Rules

VALUE: dict[Card, int] = {card: VALUE_NAMES.find(card[0]) + 1 or 10 for card in DECK}

#: "bet": between rounds, with the last round's cards still out. "ready": Classic's wait for Play.
#: "early": the offer of surrender before the peek.
#: "deal" and "dealer" last only while a shuffle interrupts them.
Phase = Literal["bet", "ready", "deal", "early", "insurance", "play", "dealer", "over"]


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
    return len(cards) == 2 and points(cards) == 21


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    #: The win, or less than 0 the loss, once the round is settled.
    won: int = 0


class View(NamedTuple):
    phase: Phase
    #: The money that is not on the table.
    bankroll: int
    #: This round's bet; between rounds the last one, or 0.
    bet: int
    #: How many cards the shoe holds.
    shoe_size: int
    hands: tuple[Hand, ...] = ()
    active: int = 0
    #: The upcard first. None is a face-down card.
    dealer: tuple[Card | None, ...] = ()
    insurance: int = 0
    surrendered: bool = False
    net: int = 0
    #: The cards of earlier rounds since the shuffle, all of which the player has seen.
    discards: tuple[Card, ...] = ()
    #: The cut card has come out, so the next round begins with a shuffle.
    shuffle_due: bool = False

    @property
    def settled(self) -> bool:
        return self.phase in ("over", "bet")

    @property
    def deciding(self) -> bool:
        """The cards are dealt, and the player has a choice to make."""
        return self.phase in ("early", "insurance", "play")

    @property
    def upcard(self) -> int:
        return VALUE[cast(Card, self.dealer[0])]

    @property
    def staked(self) -> int:
        """The money at risk now."""
        return 0 if self.settled else sum(hand.stake for hand in self.hands) + self.insurance

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_blackjack(self.hands[0].cards)

    def table_cards(self) -> list[Card]:
        """The face-up cards of this round."""
        return [card for hand in self.hands for card in hand.cards] + [card for card in self.dealer if card]

    def seen_cards(self) -> list[Card]:
        """All that the player has seen since the shuffle, also in a review that shows the hole card."""
        turned = self.dealer if self.settled or self.phase == "dealer" else self.dealer[:1]
        return [*self.discards, *self._replace(dealer=turned).table_cards()]

    def position(self, rules: Rules) -> Position:
        """The decision at hand, as if no other card had left the shoe."""
        player, upcard = values_of(self.hands[self.active].cards), self.upcard
        if rules.draws_with_player:
            return Position(player, upcard, None, len(player) - 2, len(self.dealer) - 2)
        waiting = len(self.hands) - self.active - 1
        return Position(player, upcard, None, 0, 0, len(self.hands), waiting, self.phase != "early")


class State(NamedTuple):
    #: The table with every card face up.
    table: View
    shoe: tuple[Card, ...]
    #: Play waits for a shuffle: of all cards before a deal, or of the discards if the shoe has run out.
    shuffling: bool = False
    #: The card that a hit or a double is still owed, while play waits.
    owed: Literal["", "hit", "double", "dealer"] = ""
