"""The rules of Blackjack, for every preset and option.

Between rounds the moves are "bankroll N", "spots N", "bet N", "sit out" and "play" (Classic's deal). With
cards in hand they are "continue" (no early surrender), "insure", "decline", "hit", "stand", "double",
"split" and "surrender". The casino test adds "test", "end test", and for a count "plus N",
"minus N" or "lost count".
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any
from zlib import crc32

from cardsuite.api import DECK, PERSON, Card, Engine, Legal, Move, Shuffle, Turn, Values

from . import legal
from .dealing import Dealing
from .money import CENTS
from .results import carry_of, players_from, round_end
from .rules import Rules
from .state import DECIDING, Box, Hand, Player, State, Test, View, is_blackjack

#: On average, the casino test asks for the count once in so many cards.
_CARDS_TO_A_QUESTION = 45
_STANDING_PAT = {"early": "continue", "insurance": "decline", "play": "stand"}


class Blackjack(Engine[State, View]):
    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self._rules = Rules.from_options(rules)
        self._dealing_verbs = ("play",) if self._rules.draws_with_player else ("bet", "sit out")
        self._all_cards, self._order = DECK * self._rules.decks, self._rules.dealing_order

    def start(self, carry: Any) -> State:
        players = players_from(self._rules, carry)
        return State(View("bet", players, len(self._all_cards), shuffle_due=True), self._all_cards)

    def carry(self, state: State) -> Any:
        return carry_of(state.table)

    def turn(self, state: State) -> Turn:
        table = state.table
        if state.shuffling:
            return Shuffle(state.shoe + table.discards)
        return round_end(table) if table.phase == "over" else table.turn

    def deal(self, state: State, cards: tuple[Card, ...]) -> State:
        # A shoe that was refilled within a round lacks that round's cards, so it serves no other round.
        table = state.table._replace(discards=(), shuffle_due=len(cards) < len(self._all_cards))
        return Dealing(self._rules, State(table, cards, False, state.owed)).run()

    def next_round(self, state: State, result: Mapping[str, Any]) -> State:
        table = state.table
        if table.test:
            cards = table.table_cards()  # They decide, so that nobody can see the question coming.
            if table.shuffle_due or crc32("".join(cards).encode()) % _CARDS_TO_A_QUESTION < len(cards):
                table = table._replace(test="asking")
        return State(View._make(("bet", *table[1:])), state.shoe)

    def view(self, state: State, seat: int | None) -> View:
        table = state.table._replace(seat=seat) if seat else state.table
        if seat is None or table.settled or len(table.dealer) < 2:
            return table
        return table._replace(dealer=table.dealer[:1] + (None,) * (len(table.dealer) - 1))

    def legal(self, view: View) -> Sequence[Legal]:
        return legal.moves(self._rules, view)

    def optional(self, view: View) -> Sequence[Legal]:
        return legal.optional_moves(self._rules, view)

    def early(self, view: View) -> Sequence[Legal]:
        return legal.moves(self._rules, view) if view.yet_to_bet else ()

    def leave(self, view: View) -> Move | None:
        """A hand that has been seen stands as it is."""
        return _STANDING_PAT.get(view.phase)

    def unaided(self, view: View) -> bool:
        return view.testing

    def undoable(self, move: Move) -> bool:
        """Not the move that deals, or one could bet with the cards known."""
        return not move.startswith(self._dealing_verbs)

    def why_not(self, view: View, move: Move) -> str:
        return legal.why_not(self._rules, view, move)

    def apply(self, state: State, move: Move) -> State:
        table = state.table
        if table.test and table.testing and table.turn == PERSON:
            choice = self.view(state, PERSON)._replace(tested=()), move
            table = table._replace(tested=(*table.tested, choice))
            state = state._replace(table=table)
        if table.phase in DECIDING:
            return Dealing(self._rules, state).make(move)
        verb, _space, amount = move.partition(" ")
        player = table.players[len(table.placed)]
        match verb:
            case "bet":
                spots, bet = legal.spots_to_play(self._rules, player), int(amount) * CENTS
                return self._place(state, Player(player.bankroll - spots * bet, bet, player.spots), spots)
            case "sit":
                return self._place(state, player, 0)
            case "play":
                return self._begin(table._replace(phase="deal"), state.shoe)
            case "bankroll":
                table = table._replace(players=_with(table, player._replace(bankroll=int(amount) * CENTS)))
            case "spots":
                table = table._replace(players=_with(table, player._replace(spots=int(amount))))
            case "test":
                table = table._replace(test="on", tested=(), shuffle_due=True)
            case "end":
                table = table._replace(test="over") if table.testing else table._replace(test="", tested=())
            case "plus" | "minus" | "lost":
                table = table._replace(test="over" if table.shuffle_due else "on")
        return State(table, state.shoe)

    def _place(self, state: State, player: Player, spots: int) -> State:
        """Take one seat's bet. The last brings the deal."""
        last = state.table
        players, placed = _with(last, player), (*last.placed, spots)
        if len(placed) < len(players) or not any(placed):
            placed = placed if len(placed) < len(players) else ()
            return State(last._replace(players=players, placed=placed), state.shoe)
        boxes: tuple[Box, ...] = ()
        for seat in self._order:
            boxes += (Box(seat, players[seat].bet, (Hand((), players[seat].bet),)),) * placed[seat]
        test: Test = "on" if last.test == "on" or (last.test == "asking" and not last.shuffle_due) else ""
        table = View(
            "ready" if self._rules.draws_with_player else "deal",
            players,
            last.shoe_size,
            boxes,
            discards=last.discards + tuple(last.table_cards()),
            shuffle_due=last.shuffle_due,
            test=test,
            tested=last.tested if test else (),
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
            # Past the peek, everybody knows that the dealer has no blackjack.
            if table.phase != "play" or not is_blackjack(dealer[:2]):
                return state._replace(table=table._replace(dealer=dealer), shoe=tuple(unseen[len(hidden) :]))


def _with(table: View, player: Player) -> tuple[Player, ...]:
    """The players, with this one in the seat that is to bet."""
    seat = len(table.placed)
    return (*table.players[:seat], player, *table.players[seat + 1 :])
