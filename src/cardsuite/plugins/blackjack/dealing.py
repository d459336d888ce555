"""The dealer's work: giving out cards until the player must decide, and settling the bets."""

from __future__ import annotations

from typing import cast

from cardsuite.api import Card

from .position import total_of
from .rules import Rules
from .state import VALUE, Hand, Phase, State, View, is_blackjack, points, values_of


class _ShoeEmptyError(Exception):
    pass


class Dealing:
    """A working copy of a state. Each step can be taken up again after an empty shoe has stopped it."""

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.table = rules, state.table
        self.phase, self.active = self.table.phase, self.table.active
        self.hands, self.dealer = list(self.table.hands), self.table.dealer
        self.shoe, self.dealt, self.owed = state.shoe, 0, state.owed

    def run(self) -> State:
        """The state at the next decision, shuffle or end of the round."""
        shuffling = False
        try:
            if self.phase == "deal":
                self._deal()
            if self.phase == "play":
                self._serve_player()
            if self.phase == "dealer":
                self._finish_dealer()
        except _ShoeEmptyError:
            shuffling = True
        old, shoe = self.table, self.shoe[self.dealt :]
        cut = (52 * self.rules.decks - len(shoe)) * 100 > 52 * self.rules.decks * self.rules.penetration
        table = View(
            self.phase,
            old.bankroll,
            old.bet,
            len(shoe),
            tuple(self.hands),
            self.active,
            self.dealer,
            old.insurance,
            old.surrendered,
            0,
            old.discards,
            old.shuffle_due or cut,
        )
        return State(
            _settled(self.rules, table) if self.phase == "over" else table, shoe, shuffling, self.owed
        )

    def _next_card(self) -> Card:
        if self.dealt == len(self.shoe):
            raise _ShoeEmptyError
        self.dealt += 1
        return self.shoe[self.dealt - 1]

    def _give_player(self) -> None:
        hand = self.hands[self.active]
        self.hands[self.active] = Hand((*hand.cards, self._next_card()), hand.stake)

    def _give_dealer(self) -> None:
        self.dealer = (*self.dealer, self._next_card())

    def _deal(self) -> None:
        for count in range(len(self.hands[0].cards) + len(self.dealer), 4 if self.rules.peek else 3):
            (self._give_dealer if count % 2 else self._give_player)()
        upcard = VALUE[cast(Card, self.dealer[0])]
        early = self.rules.asks_before_peek(upcard) and not is_blackjack(self.hands[0].cards)
        self.phase = "early" if early else phase_before_peek(self.rules, upcard)

    def _serve_player(self) -> None:
        if is_blackjack(self.dealer):
            self.phase = "dealer"
            return
        if self.owed == "double":
            self._give_player()
            self.active += 1
        elif self.owed == "hit":
            self._give_player()
            if self.rules.draws_with_player and points(self.hands[0].cards) <= 21:
                self.owed = "dealer"
        if self.owed == "dealer" and self._dealer_must_draw():
            self._give_dealer()
        self.owed = ""
        while self.active < len(self.hands):
            if len(self.hands[self.active].cards) < 2:
                self._give_player()
            if self._has_a_choice(self.hands[self.active].cards):
                return
            self.active += 1
        self.phase = "dealer"

    def _has_a_choice(self, cards: tuple[Card, ...]) -> bool:
        if len(self.hands) > 1 and cards[0][0] == "A" and not self.rules.hit_split_aces:
            return cards[1][0] == "A" and self.rules.resplit_aces and len(self.hands) < self.rules.max_hands
        return points(cards) < 21 and not self.rules.is_charlie(len(cards))

    def _dealer_must_draw(self) -> bool:
        total = points(self.dealer)
        return total < 17 or (total == 17 and self.rules.hits_soft_17 and total_of(values_of(self.dealer))[1])

    def _finish_dealer(self) -> None:
        if len(self.dealer) < 2:
            self._give_dealer()
        natural = len(self.hands) == 1 and is_blackjack(self.hands[0].cards)
        if (
            not natural
            and not self.table.surrendered
            and any(
                points(hand.cards) <= 21 and not self.rules.is_charlie(len(hand.cards)) for hand in self.hands
            )
        ):
            while self._dealer_must_draw():
                self._give_dealer()
        self.phase = "over"


def phase_before_peek(rules: Rules, upcard: int) -> Phase:
    return "insurance" if rules.insurance and upcard == 1 else "play"


def insurance_won(table: View) -> int:
    return 2 * table.insurance if table.insurance and is_blackjack(table.dealer) else -table.insurance


def _settled(rules: Rules, table: View) -> View:
    hands: list[Hand] = []
    net, staked = insurance_won(table), table.insurance
    first_bet_only = rules.original_bets_only and is_blackjack(table.dealer)
    for hand in table.hands:
        won = _won(rules, table, hand)
        if first_bet_only:
            won = 0 if hands else max(won, -table.bet)
        hands.append(Hand(hand.cards, hand.stake, won))
        net, staked = net + won, staked + hand.stake
    return table._replace(hands=tuple(hands), net=net, bankroll=table.bankroll + staked + net)


def _won(rules: Rules, table: View, hand: Hand) -> int:
    if table.surrendered:
        return -hand.stake // 2
    player, dealer = points(hand.cards), points(table.dealer)
    dealer_blackjack = dealer == 21 and len(table.dealer) == 2
    if player == 21 and table.has_blackjack:
        return 0 if dealer_blackjack else int(hand.stake * rules.payout)
    if player > 21 or dealer_blackjack:
        return -hand.stake
    if rules.is_charlie(len(hand.cards)):
        return hand.stake
    if player < dealer <= 21:
        return -hand.stake
    return 0 if player == dealer else hand.stake
