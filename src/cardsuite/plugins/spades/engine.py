"""The course of a game of Spades, under every preset and house rule.

Moves: "deal me" or "deal left"; "look" or "blind-nil"; "bid 4"; "pass AS KH"; "play TS"; and the optional
"claim", "mystery" and "play-to 250". Chance answers "mystery" with "effect NAME DETAIL".
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardsuite.api import (
    PERSON,
    Amount,
    Card,
    Engine,
    Legal,
    Move,
    Outcome,
    Pick,
    RoundEnd,
    Shuffle,
    Turn,
    Values,
    _,
)
from cardsuite.kit import (
    SEATS,
    Tricks,
    add_cards,
    deal_hands,
    hide_piles,
    left_of,
    redeal_piles,
    remove_cards,
    replaced,
)
from cardsuite.plugins.spades import legal, mystery, scoring
from cardsuite.plugins.spades.options import PLAY_TO
from cardsuite.plugins.spades.state import (
    NIL,
    TRICKS,
    Gift,
    Mystery,
    ScoredDeal,
    State,
    View,
    deck_for,
    opening_card,
    partner_of,
    ranking_for,
    sides_for,
)


class Spades(Engine[State, View]):
    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self.ranking, self.deck, self.sides = ranking_for(rules), deck_for(rules), sides_for(rules)

    def start(self, carry: Any) -> State:
        return State(View(self.rules["play_to"]))

    def turn(self, state: State) -> Turn:
        public = state.public
        if public.phase == "shuffle":
            return Shuffle(self.deck)
        if public.phase == "over":
            return _round_end(public)
        if public.mystery and not public.mystery.effect:
            return mystery.draw(self.rules, self.view(state, PERSON))
        return public.turn

    def deal(self, state: State, cards: tuple[Card, ...]) -> State:
        first = state.public.first
        return State(self._ask_bid(state.public._replace(tricks=Tricks(first)), first), deal_hands(cards))

    def view(self, state: State, seat: int | None) -> View:
        shown = SEATS if seat is None else self._shown(state.public, seat)
        gifts = state.gifts and tuple(each for each in state.gifts if seat in (None, each.giver, each.taker))
        seat = PERSON if seat is None else seat
        return state.public._replace(
            seat=seat,
            hand=state.hands[seat] if seat in shown else (),
            hands=hide_piles(state.hands, shown),
            gifts=gifts,
        )

    def legal(self, view: View) -> Sequence[Legal]:
        match view.phase:
            case "play":
                return [f"play {card}" for card in legal.legal_cards(self.rules, view)]
            case "bid":
                return [f"bid {bid}" for bid in legal.legal_bids(self.rules, view)]
            case "blind":
                return ["look", "blind-nil"]
            case "exchange":
                return [Pick("pass", view.hand, legal.cards_passed(self.rules, view, view.seat))]
        return ["deal me", "deal left"]

    def optional(self, view: View) -> Sequence[Legal]:
        moves: list[Legal] = [Amount(PLAY_TO.move, PLAY_TO.low, PLAY_TO.high, view.play_to)]
        if mystery.refusal(self.rules, view) is None:
            moves.append("mystery")
        if legal.may_claim(self.rules, view):
            moves.append("claim")
        return moves

    def why_not(self, view: View, move: Move) -> str:
        verb, _space, rest = move.partition(" ")
        if move == "mystery" and (reason := mystery.refusal(self.rules, view)):
            return reason
        if move == "claim":
            return _("You can claim the rest on your turn, once no card of yours can lose a trick.")
        if verb == PLAY_TO.move:
            return _("A game is played to between 100 and 2,000 points.")
        match view.phase:
            case "play" if verb == "play":
                return legal.why_not_card(self.rules, view, rest)
            case "play":
                return _("It is time to play a card.")
            case "bid" if verb == "play":
                return _("Make your bid first.")
            case "bid":
                return legal.why_not_bid(self.rules, view)
            case "blind":
                return _("First choose whether to bid blind nil or look at your cards.")
            case "exchange" if legal.cards_passed(self.rules, view, view.seat) == 1:
                return _("Choose one of your cards to pass.")
            case "exchange":
                return _("Choose two of your cards to pass.")
        return _("First choose whether you want the first deal.")

    def apply(self, state: State, move: Move) -> State:
        public = state.public
        match move.split(" "):
            case ["play", card]:
                return self._play(state, card)
            case ["pass", *cards]:
                return self._with_leader(self._pass(state, tuple(sorted(cards))))
            case ["claim"]:
                return self._claim(state)
            case ["effect", effect, detail]:
                return self._with_leader(self._befall(state, effect, int(detail)))
            case ["bid", bid]:
                public = self.after_bid(public, int(bid))
            case ["blind-nil"]:
                public = self.after_bid(public._replace(blind=public.turn), NIL)
            case ["look"]:
                public = public._replace(phase="bid", looked=(*public.looked, public.turn))
            case ["deal", who]:
                public = public._replace(phase="shuffle", dealer=PERSON if who == "me" else left_of(PERSON))
            case ["mystery"]:
                public = public._replace(mystery=Mystery())
            case ["play-to", score]:
                public = public._replace(play_to=int(score))
        return self._with_leader(state._replace(public=public))

    def undoable(self, move: Move) -> bool:
        return move not in ("look", "blind-nil")

    def next_round(self, state: State, result: Mapping[str, Any]) -> State:
        last, scores = state.public, tuple(result["scores"])
        history = (*last.history[:-1], last.history[-1]._replace(scores=scores))
        dealer, bags = left_of(last.dealer), tuple(result["bags"])
        return State(View(last.play_to, "shuffle", dealer=dealer, scores=scores, bags=bags, history=history))

    def cards(self, state: State) -> Sequence[Card]:
        if state.public.phase in ("first-deal", "shuffle"):
            return self.deck
        held = [card for hand in state.hands for card in hand]
        return held + [play.card for play in state.public.tricks.plays]

    def redeal(self, state: State, seat: int, rng: Random) -> State:
        return state._replace(hands=redeal_piles(state.hands, self._shown(state.public, seat), rng))

    def after_bid(self, public: View, bid: int) -> View:
        """What everyone knows once the seat whose turn it is has bid."""
        public = public._replace(bids=replaced(public.bids, public.turn, bid))
        if None in public.bids:
            return self._ask_bid(public, left_of(public.turn))
        return self._ask_pass(public)

    def after_play(self, public: View, card: Card) -> View:
        """What everyone knows once the seat whose turn it is has played."""
        tricks = public.tricks.after(card, self.ranking)
        broken = public.broken or self.ranking.suit(card) == "S"
        public = public._replace(tricks=tricks, turn=tricks.turn, broken=broken)
        return self._scored(public) if len(tricks.done) == TRICKS else public

    def _shown(self, public: View, seat: int) -> tuple[int, ...]:
        """The seats whose cards `seat` can see."""
        if public.phase != "play" and legal.may_go_blind(self.rules, public, seat):
            return ()
        if seat == PERSON and public.mystery and public.mystery.effect == "x-ray":
            return seat, public.mystery.detail
        return (seat,)

    def _ask_bid(self, public: View, seat: int) -> View:
        return public._replace(
            phase="blind" if legal.may_go_blind(self.rules, public, seat) else "bid", turn=seat
        )

    def _ask_pass(self, public: View) -> View:
        if due := legal.passers(self.rules, public)[public.passes :]:
            return public._replace(phase="exchange", turn=due[0])
        return public._replace(phase="play", turn=public.first)

    def _pass(self, state: State, cards: tuple[Card, ...]) -> State:
        public = state.public
        state = _give(state, Gift(public.turn, partner_of(public.turn), cards))
        return state._replace(public=self._ask_pass(public._replace(passes=public.passes + 1)))

    def _with_leader(self, state: State) -> State:
        """Until it is led, the lead goes with the lowest club, which a pass or a mystery may move."""
        public, card = state.public, opening_card(self.rules)
        if card is None or public.phase != "play" or public.tricks.plays:
            return state
        leader = next(seat for seat in SEATS if card in state.hands[seat])
        return state._replace(public=public._replace(turn=leader, tricks=Tricks(leader)))

    def _play(self, state: State, card: Card) -> State:
        hands = remove_cards(state.hands, state.public.turn, (card,))
        return State(self.after_play(state.public, card), hands, state.gifts)

    def _claim(self, state: State) -> State:
        """Play the deal out. Which cards are chosen no longer matters."""
        state = state._replace(public=state.public._replace(claimed=len(state.hands[state.public.turn])))
        while state.public.phase == "play":
            state = self._play(state, legal.legal_cards(self.rules, self.view(state, state.public.turn))[0])
        return state

    def _befall(self, state: State, effect: str, detail: int) -> State:
        """The effects on points, sight and names are read off `View.mystery` where they apply."""
        public = state.public
        if effect in ("dare", "big-mouth"):
            public = public._replace(bids=replaced(public.bids, detail, (public.bids[detail] or 0) + 1))
        elif effect in ("sleight", "pickpocket") and (
            cards := mystery.swap(self.rules, self.view(state, PERSON), effect)
        ):
            gave, got = cards
            detail = next(seat for seat in SEATS if got in state.hands[seat])
            state = _give(_give(state, Gift(PERSON, detail, (gave,))), Gift(detail, PERSON, (got,)))
        return state._replace(public=public._replace(mystery=Mystery(effect, detail)))

    def _scored(self, public: View) -> View:
        bids, won = tuple(bid or 0 for bid in public.bids), public.tricks.won
        earned = [
            scoring.score_side(self.rules, side, bids, won, public.bags[side[0]], public.blind)
            for side in self.sides
        ]
        moved = mystery.points(public.mystery, [side.points for side in earned])
        sides = tuple(side._replace(mystery_points=extra) for side, extra in zip(earned, moved, strict=True))
        by_seat = [sides[seat % len(sides)] for seat in SEATS]
        scores = tuple(public.scores[seat] + by_seat[seat].points for seat in SEATS)
        deal = ScoredDeal(bids, won, public.blind, public.mystery, sides, scores, tuple(public.tricks.plays))
        return public._replace(
            phase="over",
            scores=scores,
            bags=tuple(side.bags for side in by_seat),
            history=(*public.history, deal),
            winners=scoring.winners(self.rules, scores, public.play_to),
        )


def _give(state: State, gift: Gift) -> State:
    hands = add_cards(remove_cards(state.hands, gift.giver, gift.cards), gift.taker, gift.cards)
    return State(state.public, hands, (*state.gifts, gift))


def _round_end(public: View) -> RoundEnd:
    deal = public.history[-1]
    result = {
        "bids": list(deal.bids),
        "tricks": list(deal.tricks),
        "scores": list(public.scores),
        "bags": list(public.bags),
        "winners": list(public.winners),
    }
    measures = [_measures(deal, seat) for seat in SEATS]
    if not public.winners:
        return RoundEnd(result, seat_measures=measures)
    outcomes: list[Outcome] = ["win" if seat in public.winners else "loss" for seat in SEATS]
    return RoundEnd(result, game_over=True, outcomes=outcomes, seat_measures=measures)


def _measures(deal: ScoredDeal, seat: int) -> dict[str, float]:
    side, bid, won = deal.sides[seat % len(deal.sides)], deal.bids[seat], deal.tricks[seat]
    return {
        "points": side.points,
        "margin": side.points - max(other.points for other in deal.sides if other is not side),
        "contracts": int(side.contract > 0),
        "contracts_made": int(side.contract_points > 0),
        "exact": int(won == bid),
        "over_bid": won - bid,
        "nils": int(bid == NIL),
        "nils_made": int(bid == won == NIL),
        "bags": side.overtricks,
    }
