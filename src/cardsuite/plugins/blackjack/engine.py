"""The rules of Blackjack, for every preset and option.

The moves are "bankroll N", "bet N", "play" (Classic's deal), "continue" (no early surrender), "insure",
"decline", "hit", "stand", "double", "split" and "surrender".
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardsuite.api import DECK, PERSON, Card, Engine, Legal, Move, RoundEnd, Shuffle, Turn, Values, _

from . import legal
from .dealing import Dealing, phase_before_peek
from .money import CENTS, as_number
from .rules import Rules
from .state import Hand, State, View, is_blackjack


class Blackjack(Engine[State, View]):
    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self._rules = Rules.from_options(rules)
        self._dealing_verb = "play" if self._rules.draws_with_player else "bet"
        self._all_cards = DECK * self._rules.decks

    def start(self, carry: Any) -> State:
        bankroll, bet = (carry["cents"], carry["bet"]) if carry else (0, 0)
        if not all(type(amount) is int and 0 <= amount < 10**18 for amount in (bankroll, bet)):
            raise ValueError(_("the bankroll and the last bet must be whole numbers, at least 0"))
        return State(
            View("bet", bankroll, bet * CENTS, len(self._all_cards), shuffle_due=True), self._all_cards
        )

    def carry(self, state: State) -> Any:
        table = state.table
        return {"cents": table.bankroll + table.staked, "bet": table.bet // CENTS}

    def turn(self, state: State) -> Turn:
        if state.shuffling:
            return Shuffle(state.shoe + state.table.discards)
        return _round_end(state.table) if state.table.phase == "over" else PERSON

    def deal(self, state: State, cards: tuple[Card, ...]) -> State:
        # A shoe that was refilled within a round lacks that round's cards, so it serves no other round.
        table = state.table._replace(discards=(), shuffle_due=len(cards) < len(self._all_cards))
        return Dealing(self._rules, State(table, cards, False, state.owed)).run()

    def next_round(self, state: State, result: Mapping[str, Any]) -> State:
        return State(state.table._replace(phase="bet"), state.shoe)

    def view(self, state: State, seat: int | None) -> View:
        table = state.table
        if seat is None or len(table.dealer) < 2 or table.settled:
            return table
        return table._replace(dealer=(table.dealer[0], *[None] * (len(table.dealer) - 1)))

    def legal(self, view: View) -> Sequence[Legal]:
        return legal.moves(self._rules, view)

    def optional(self, view: View) -> Sequence[Legal]:
        return legal.optional_moves(self._rules, view)

    def undoable(self, move: Move) -> bool:
        """Not the move that deals, or one could bet with the cards known."""
        return not move.startswith(self._dealing_verb)

    def why_not(self, view: View, move: Move) -> str:
        return legal.why_not(self._rules, view, move)

    def apply(self, state: State, move: Move) -> State:
        table, shoe = state.table, state.shoe
        verb, _space, amount = move.partition(" ")
        match verb:
            case "bankroll":
                return State(table._replace(bankroll=int(amount) * CENTS), shoe)
            case "bet":
                return self._bet(state, int(amount) * CENTS)
            case "play":
                return self._begin(table._replace(phase="deal"), shoe)
            case "continue":
                state = State(table._replace(phase=phase_before_peek(self._rules, table.upcard)), shoe)
            case "insure" | "decline":
                stake = table.bet // 2 if verb == "insure" else 0
                state = State(
                    table._replace(phase="play", insurance=stake, bankroll=table.bankroll - stake), shoe
                )
            case "hit":
                state = State(table, shoe, owed="hit")
            case "stand" | "surrender":
                table = table._replace(phase="play", active=table.active + 1, surrendered=verb == "surrender")
                state = State(table, shoe)
            case "double":
                doubled = Hand(table.hands[table.active].cards, 2 * table.bet)
                state = State(_with_another_bet(table, doubled), shoe, owed="double")
            case "split":
                halves = [Hand((card,), table.bet) for card in table.hands[table.active].cards]
                state = State(_with_another_bet(table, *halves), shoe)
        return Dealing(self._rules, state).run()

    def _bet(self, state: State, bet: int) -> State:
        last = state.table
        table = View(
            "ready" if self._rules.draws_with_player else "deal",
            last.bankroll - bet,
            bet,
            last.shoe_size,
            (Hand((), bet),),
            discards=last.discards + tuple(last.table_cards()),
            shuffle_due=last.shuffle_due,
        )
        return State(table, state.shoe) if table.phase == "ready" else self._begin(table, state.shoe)

    def _begin(self, table: View, shoe: tuple[Card, ...]) -> State:
        if table.shuffle_due:
            return State(table, shoe, shuffling=True)
        return Dealing(self._rules, State(table, shoe)).run()

    def cards(self, state: State) -> list[Card]:
        return [*state.shoe, *state.table.discards, *state.table.table_cards()]

    def redeal(self, state: State, seat: int, rng: Random) -> State:
        table = state.table
        hidden = () if table.settled else table.dealer[1:]
        unseen = [*filter(None, hidden), *state.shoe]
        while True:
            rng.shuffle(unseen)
            dealer = (*table.dealer[:1], *unseen[: len(hidden)]) if hidden else table.dealer
            # Past the peek, the player knows that the dealer has no blackjack.
            if table.phase != "play" or not is_blackjack(dealer[:2]):
                return state._replace(table=table._replace(dealer=dealer), shoe=tuple(unseen[len(hidden) :]))


def _with_another_bet(table: View, *hands: Hand) -> View:
    """The table with `hands` in place of the active hand."""
    all_hands = (*table.hands[: table.active], *hands, *table.hands[table.active + 1 :])
    return table._replace(hands=all_hands, bankroll=table.bankroll - table.bet)


def _round_end(table: View) -> RoundEnd:
    bet, net = as_number(table.bet), as_number(table.net)
    result = {
        "bet": bet,
        "hands": [{"cards": list(hand.cards), "stake": as_number(hand.stake)} for hand in table.hands],
        "dealer": list(table.dealer),
        "insurance": as_number(table.insurance),
        "surrendered": table.surrendered,
        "net": net,
    }
    measures = {
        "bet": bet,
        "net": net,
        "bankroll": as_number(table.bankroll),
        "blackjacks": int(table.has_blackjack),
    }
    return RoundEnd(
        result, "win" if net > 0 else "loss" if net < 0 else "draw", False, measures, table.shuffle_due
    )
