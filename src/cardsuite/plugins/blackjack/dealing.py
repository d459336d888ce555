"""The dealer's work: giving out cards until somebody must decide, and settling the bets."""

from __future__ import annotations

from cardsuite.api import Card
from cardsuite.kit import replaced

from .position import total_of
from .rules import Rules
from .state import VALUE, Box, Hand, Player, State, View, is_blackjack, points, values_of

Dealer = tuple[Card | None, ...]


class _ShoeEmptyError(Exception):
    pass


class Dealing:
    """A working copy of a state. Each step can be taken up again after an empty shoe has stopped it."""

    def __init__(self, rules: Rules, state: State) -> None:
        table, self.shoe, _shuffling, self.owed = state
        self.rules, self.table, self.dealt = rules, table, 0
        self.phase, self.at, self.active = table.phase, table.at, table.active
        self.players, self.boxes, self.dealer = table.players, list(table.boxes), table.dealer

    def make(self, move: str) -> State:
        """A choice of the box that is to act, and all that follows from it."""
        box = self.boxes[self.at]
        match move:
            case "hit":
                self.owed = "hit"
            case "stand":
                self.active += 1
            case "double":
                self.owed = "double"
                self._stake_again(box, Hand(box.hands[self.active].cards, 2 * box.bet))
            case "split":
                self._stake_again(box, *(Hand((card,), box.bet) for card in box.hands[self.active].cards))
            case _:
                if move == "insure":
                    self._raise(box._replace(insurance=box.bet // 2), box.bet // 2)
                elif move == "surrender":
                    self.boxes[self.at] = box._replace(surrendered=True)
                self.at += 1
        return self.run()

    def run(self) -> State:
        """The state at the next decision, shuffle or end of the round."""
        old, shuffling = self.table, False
        try:
            if self.phase == "deal":
                self._deal()
            if self.phase == "early":
                self._offer_surrender()
            if self.phase == "insurance":
                self._offer_insurance()
            if self.phase == "play":
                self._serve_players()
            if self.phase == "dealer":
                self._finish_dealer()
                self._pay([_settled(self.rules, box, self.dealer) for box in self.boxes])
        except _ShoeEmptyError:
            shuffling = bool(old.discards)
            if not shuffling:  # Every card lies on the table, so the round is void.
                self._pay(self.boxes)
        shoe, size = self.shoe[self.dealt :], 52 * self.rules.decks
        table = View(
            self.phase,
            self.players,
            len(shoe),
            tuple(self.boxes),
            self.at,
            self.active,
            self.dealer,
            old.discards,
            old.shuffle_due or (size - len(shoe)) * 100 > size * self.rules.penetration,
            (),
            old.test,
            old.tested,
        )
        return State(table, shoe, shuffling, self.owed)

    def _stake_again(self, box: Box, *hands: Hand) -> None:
        """These take the place of the hand that is to act."""
        before, after = box.hands[: self.active], box.hands[self.active + 1 :]
        self._raise(box.with_hands((*before, *hands, *after)), box.bet)

    def _raise(self, box: Box, cost: int) -> None:
        self.boxes[self.at] = box
        self._credit(box.seat, -cost)

    def _credit(self, seat: int, amount: int) -> None:
        bankroll, bet, spots = self.players[seat]
        self.players = replaced(self.players, seat, Player(bankroll + amount, bet, spots))

    def _pay(self, settled: list[Box]) -> None:
        self.phase, self.boxes, self.owed = "over", settled, ""
        for box in settled:
            if returned := box.staked + box.net:
                self._credit(box.seat, returned)

    def _next_card(self) -> Card:
        if self.dealt == len(self.shoe):
            raise _ShoeEmptyError
        self.dealt += 1
        return self.shoe[self.dealt - 1]

    def _give(self, at: int, active: int) -> None:
        box = self.boxes[at]
        cards, stake, _unsettled = box.hands[active]
        self.boxes[at] = box.with_hands(replaced(box.hands, active, Hand((*cards, self._next_card()), stake)))

    def _give_dealer(self) -> None:
        self.dealer = (*self.dealer, self._next_card())

    def _deal(self) -> None:
        lap = len(self.boxes) + 1
        if not self.boxes[0].hands[0].cards and len(self.shoe) >= 2 * lap:  # As below, but in one go.
            self.dealt = 2 * lap - (not self.rules.peek)
            cards = self.shoe[: self.dealt]
            for at, box in enumerate(self.boxes):
                self.boxes[at] = Box(box.seat, box.bet, (Hand(cards[at::lap], box.bet),))
            self.dealer = cards[lap - 1 :: lap]
        else:
            for held in (0, 1):
                for at, box in enumerate(self.boxes):
                    if len(box.hands[0].cards) == held:
                        self._give(at, 0)
                if len(self.dealer) == held and (self.rules.peek or not held):
                    self._give_dealer()
        self.phase = "early"

    def _offer_surrender(self) -> None:
        if self.rules.asks_before_peek(VALUE[self.dealer[0] or ""]):
            while self.at < len(self.boxes):
                if not self.boxes[self.at].has_blackjack:
                    return
                self.at += 1
        self.phase, self.at = "insurance", 0

    def _offer_insurance(self) -> None:
        if self.rules.insurance and VALUE[self.dealer[0] or ""] == 1:
            while self.at < len(self.boxes):
                if not self.boxes[self.at].surrendered:
                    return
                self.at += 1
        self.phase, self.at = "play", 0

    def _serve_players(self) -> None:
        if is_blackjack(self.dealer):
            self.phase = "dealer"
            return
        if self.owed == "double":
            self._give(self.at, self.active)
            self.active += 1
        elif self.owed == "hit":
            self._give(self.at, self.active)
            if self.rules.draws_with_player and points(self.boxes[0].hands[0].cards) <= 21:
                self.owed = "dealer"
        if self.owed == "dealer" and self._dealer_must_draw():
            self._give_dealer()
        self.owed = ""
        while self.at < len(self.boxes):
            while not (box := self.boxes[self.at]).surrendered and self.active < len(box.hands):
                if len(box.hands[self.active].cards) < 2:
                    self._give(self.at, self.active)
                if self._has_a_choice(self.boxes[self.at].hands):
                    return
                self.active += 1
            self.at, self.active = self.at + 1, 0
        self.phase = "dealer"

    def _has_a_choice(self, hands: tuple[Hand, ...]) -> bool:
        cards = hands[self.active].cards
        if len(hands) > 1 and cards[0][0] == "A" and not self.rules.hit_split_aces:
            return cards[1][0] == "A" and self.rules.resplit_aces and len(hands) < self.rules.max_hands
        return points(cards) < 21 and not self.rules.is_charlie(len(cards))

    def _dealer_must_draw(self) -> bool:
        total = points(self.dealer)
        return total < 17 or (total == 17 and self.rules.hits_soft_17 and total_of(values_of(self.dealer))[1])

    def _finish_dealer(self) -> None:
        if len(self.dealer) < 2:
            self._give_dealer()
        if self._a_hand_is_open():
            while self._dealer_must_draw():
                self._give_dealer()

    def _a_hand_is_open(self) -> bool:
        for box in self.boxes:
            for hand in () if box.surrendered or box.has_blackjack else box.hands:
                if points(hand.cards) <= 21 and not self.rules.is_charlie(len(hand.cards)):
                    return True
        return False


def insurance_won(box: Box, dealer: Dealer) -> int:
    return 2 * box.insurance if box.insurance and is_blackjack(dealer) else -box.insurance


def _settled(rules: Rules, box: Box, dealer: Dealer) -> Box:
    hands: list[Hand] = []
    net, first_bet_only = insurance_won(box, dealer), rules.original_bets_only and is_blackjack(dealer)
    for hand in box.hands:
        won = _won(rules, box, hand, dealer)
        if first_bet_only:
            won = 0 if hands else max(won, -box.bet)
        hands.append(Hand(hand.cards, hand.stake, won))
        net += won
    return Box(box.seat, box.bet, tuple(hands), box.insurance, box.surrendered, net)


def _won(rules: Rules, box: Box, hand: Hand, dealer_cards: Dealer) -> int:
    if box.surrendered:
        return -hand.stake // 2
    player, dealer = points(hand.cards), points(dealer_cards)
    dealer_blackjack = dealer == 21 and len(dealer_cards) == 2
    if player == 21 and box.has_blackjack:
        return 0 if dealer_blackjack else int(hand.stake * rules.payout)
    if player > 21 or dealer_blackjack:
        return -hand.stake
    if rules.is_charlie(len(hand.cards)):
        return hand.stake
    if player < dealer <= 21:
        return -hand.stake
    return 0 if player == dealer else hand.stake
