"""Two cards that could be played, and the facts that tell them apart."""

from cardsuite.api import Card, card_name, suit_name
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons.contrast import Contrast, Fact, Pair, often
from cardsuite.plugins.spades.state import NIL

NOTABLE = 0.1  # a difference in chance, or in tricks, that is worth a mention
LIKELY = 0.3  # a risk that a player would think of
SAFE = 0.75  # the chance of making a bid at which its tricks can be said to be coming
SURE = 0.6  # a card that holds the trick this often is played as a winner


class Choice:
    def __init__(self, position: Position, card: Card, contrast: Contrast) -> None:
        ranking, other = position.ranking, str(contrast.other)
        self.position, self.card, self.other, self.contrast = position, card, other, contrast
        self.suit, self.other_suit = ranking.suit(card), ranking.suit(other)
        self.takes, self.other_takes = position.takes(card), position.takes(other)
        self.same_suit = self.suit == self.other_suit
        self.higher = ranking.rank(card) > ranking.rank(other)
        self.high = position.above(card) < max(position.below(card), 1)
        self.lowest = position.held[self.suit][0] in position.equals(card)
        self.last_of_suit = position.length(card) == 1 and self.suit != "S" and len(position.hand) > 2
        self.counts = position.view.bids[position.seat] != NIL or position.rules["nil_tricks_help"]
        self.needs = position.needs(position.seat) if self.counts else -1
        top_spades = sum(not position.above(spade) for spade in position.held["S"] if spade != card)
        self.bid_in_hand = 0 < self.needs <= top_spades
        # A top spade wins anyway, so trumping with it adds no trick.
        self.gains_by_trumping = self.suit != "S" and any(map(position.above, position.held["S"]))
        self.cheapest_winner = next(filter(position.takes, position.playable), card)
        self.nil_rivals = [seat for seat in position.rivals if position.on_nil(seat)]
        self.others_top = position.held[self.other_suit][-1]

    def fact(self, fact: Fact) -> Pair:
        return self.contrast.facts.get(fact, Pair(0, 0))

    def should_hold(self) -> bool:
        """Whether the card is likely to win this trick."""
        if "holds" in self.contrast.facts:
            return self.fact("holds").advised > SURE
        return not self.position.above(self.card)

    def bid_looks_safe(self) -> bool:
        if "contract" in self.contrast.facts:
            return self.fact("contract").advised >= SAFE
        return self.bid_in_hand

    def keeps_better(self) -> bool:
        """Whether the other card is the likelier winner of the two."""
        position = self.position
        if self.same_suit or self.suit == "S":
            return self.same_suit and not self.higher
        return self.other_suit == "S" or position.above(self.other) < position.above(self.card)

    def could_win(self, card: Card) -> bool:
        """Whether the card is near enough the top of its suit to be thought of as a trick."""
        position = self.position
        if position.is_trump(card):
            return position.above(card) <= 3
        return position.above(card) <= min(2, position.below(card))

    def ducks_well(self, card: Card) -> bool:
        """Whether the card is the lowest held of its suit, and under most of those still out."""
        position = self.position
        lowest = position.held[position.ranking.suit(card)][0]
        return lowest in position.equals(card) and position.above(card) > position.below(card)

    def can_trump(self, seat: int | None, suit: str) -> bool:
        voids = self.position.voids
        return (seat, suit) in voids and (seat, "S") not in voids and bool(self.position.unseen["S"])

    def rival_can_trump(self, suit: str) -> bool:
        return any(self.can_trump(seat, suit) for seat in self.position.rivals)

    def filled(self, text: str) -> str:
        """A sentence about this choice, with its fields filled in."""
        position = self.position
        return text.format(
            other=card_name(self.other),
            others_top=card_name(self.others_top),
            cheapest_winner=card_name(self.cheapest_winner),
            best=card_name(position.best.card) if position.best else "",
            suit=suit_name(self.suit),
            other_suit=suit_name(self.other_suit),
            above=position.above(self.card),
            below=position.below(self.card),
            trumped=often(self.fact("trumped").other),
        )
