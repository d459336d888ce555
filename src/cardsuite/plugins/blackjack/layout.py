"""Where the cards, chips and lettering of a view lie on the felt."""

from __future__ import annotations

from math import ceil

from cardsuite.api import CARD_HEIGHT, Chips, Label, Pile, Point, Tone, Values, _

from . import wording
from .money import as_number
from .options import count_check_is_due
from .rules import Rules
from .state import Hand, View, is_blackjack, points
from .study.counting import SYSTEMS, System, count_at_table, signed

HEIGHT = 5.9
_DEALER_Y, _PRINT_Y, _PLAYER_Y, _TOTAL_Y, _CHIPS_Y = 0.86, 1.82, 3.27, 4.04, 4.62
_TOTAL_WIDTH = 1.2
# It leaves room for a hint on one side and the total on the other.
_LONE_HAND_WIDTH = 3.2
_BOX_SCALE, _SMALLEST_SCALE = 0.62, 0.72
# Steps from card to card: the least that shows rank and suit, the player's if there is room, the dealer's.
_INDEX_WIDTH, _EASY_STEP, _SIDE_BY_SIDE = 0.24, 0.72, 1.06


class Felt:
    def __init__(self, rules: Rules, view: View, aspect: float) -> None:
        self.rules, self.view = rules, view
        self.width = HEIGHT * aspect
        self.middle = self.width / 2
        margin = max(0.8, self.middle - 4.2)
        self.shoe: Point = (self.width - margin, 0.64)
        self.tray: Point = (margin, 0.64)
        # A lone hand has its total beside it. Split hands share the width, with their totals below.
        self._split = len(view.hands) > 1
        self._room = min((self.width - 0.3) / len(view.hands), 2.7) if self._split else _LONE_HAND_WIDTH

    def _hand_x(self, number: int) -> float:
        return self.middle + (number - (len(self.view.hands) - 1) / 2) * self._room

    def _hand_name(self, number: int) -> str:
        return _("Hand {number}").format(number=number + 1) if self._split else _("Your hand")

    def _dealer_step(self) -> float:
        room = self.shoe[0] - self.tray[0] - 4.2
        return min(_SIDE_BY_SIDE, max(room / max(len(self.view.dealer) - 1, 1), _INDEX_WIDTH))

    def piles(self) -> list[Pile]:
        view = self.view
        piles = [
            self._box("shoe", _("Shoe"), self.shoe, view.shoe_size),
            self._box("tray", _("Discard tray"), self.tray, len(view.discards)),
            Pile(
                "dealer",
                _("Dealer's hand"),
                self.middle,
                _DEALER_Y,
                view.dealer,
                step=(self._dealer_step(), 0),
                centred=True,
            ),
        ]
        for number, hand in enumerate(view.hands):
            piles += self._hand(number, hand)
        return piles

    def _box(self, pile: str, name: str, at: Point, cards: int) -> Pile:
        """A stack whose thickness shows its share of the cards."""
        thickness = ceil(12 * cards / (52 * self.rules.decks))
        return Pile(pile, name, *at, (None,) * thickness, step=(0.012, -0.009), scale=_BOX_SCALE, slot=True)

    def _hand(self, number: int, hand: Hand) -> list[Pile]:
        """One row of cards; where that would hide their ranks, smaller cards, and then two rows."""
        count, room = len(hand.cards), self._room - 0.22
        fitting = room / (1 + _INDEX_WIDTH * max(count - 1, 0))
        scale = max(_SMALLEST_SCALE, min(fitting, 0.95 if self._split else 1.1))
        in_a_row = count if fitting >= _SMALLEST_SCALE else ceil(count / 2)
        step = min(_EASY_STEP * scale, (room - scale) / max(in_a_row - 1, 1))
        rows = [hand.cards] if in_a_row == count else [hand.cards[:in_a_row], hand.cards[in_a_row:]]
        left = self._hand_x(number) - step * (in_a_row - 1) / 2
        bottom = _TOTAL_Y - 0.2 - CARD_HEIGHT * scale / 2 if self._split else _PLAYER_Y
        return [
            Pile(
                f"hand-{number}-{row}",
                self._hand_name(number),
                left,
                bottom - 0.38 * (len(rows) - 1 - row),
                cards,
                step=(step, 0),
                scale=scale,
            )
            for row, cards in enumerate(rows)
        ]

    def lettering(self) -> list[Label]:
        lines: list[tuple[str, float, float, Tone]] = [
            (wording.payout_line(self.rules).upper(), 0.0, 0.24, "accent"),
            (wording.dealer_line(self.rules), 0.27, 0.15, "plain"),
            (wording.options_line(self.rules), 0.49, 0.13, "plain"),
        ]
        return [
            Label(
                text, self.middle, _PRINT_Y + drop, "print", size=size, tone=tone, curve=11 + drop, width=6.2
            )
            for text, drop, size, tone in lines
        ]

    def shoe_labels(self, preferences: Values) -> list[Label]:
        view, cards = self.view, 52 * self.rules.decks
        to_cut = view.shoe_size - cards + cards * self.rules.penetration // 100 + 1
        cut = _("Shuffle next") if view.shuffle_due else _("Cut card in {count}").format(count=to_cut)
        columns = {
            self.shoe[0]: [
                _("Shoe {count}").format(count=view.shoe_size),
                cut,
                *wording.further_rules(self.rules),
            ],
            self.tray[0]: [_("Discards {count}").format(count=len(view.discards))],
        }
        if preferences.get("show_count") and not count_check_is_due(view, preferences):
            columns[self.tray[0]].append(self._count(SYSTEMS[preferences.get("count_system", "hi-lo")]))
        return [
            Label(text, x, 1.24 + 0.2 * line, "print", size=0.135, width=1.5)
            for x, texts in columns.items()
            for line, text in enumerate(texts)
        ]

    def _count(self, system: System) -> str:
        count = count_at_table(self.rules, self.view, system)
        text = _("{system} {running}, true {true}") if system.balanced else _("{system} {running}")
        return text.format(system=system.title, running=signed(count.running), true=signed(count.true, 1))

    def totals(self) -> list[Label]:
        view, labels = self.view, []
        if view.dealer:
            x = self.middle + self._dealer_step() * (len(view.dealer) - 1) / 2 + 1.18
            tone: Tone = "bad" if points(view.dealer) > 21 else "plain"
            text = wording.total_text(view.dealer, final=True)
            labels.append(
                Label(text, x, _DEALER_Y, size=0.2, width=_TOTAL_WIDTH, tone=tone, name=_("Dealer's total"))
            )
        for number, hand in enumerate(view.hands):
            if hand.cards:
                text, tone = self._hand_total(number, hand)
                (x, y, width), name = self._total_place(number, hand), self._hand_name(number)
                labels.append(Label(text, x, y, size=0.2, width=width, tone=tone, name=name))
        return labels

    def _total_place(self, number: int, hand: Hand) -> tuple[float, float, float]:
        if self._split:
            return self._hand_x(number), _TOTAL_Y, self._room - 0.1
        row = self._hand(number, hand)[0]
        return row.x + row.step[0] * (len(row.cards) - 1) + row.scale / 2 + 0.68, _PLAYER_Y, _TOTAL_WIDTH

    def _hand_total(self, number: int, hand: Hand) -> tuple[str, Tone]:
        view = self.view
        playing = view.deciding and number >= view.active
        text = wording.total_text(hand.cards, not self._split, final=not playing or len(hand.cards) < 2)
        if wording.is_charlie(self.rules, hand):
            text = _("Charlie")
        if view.settled:
            tone: Tone = "good" if hand.won > 0 else "bad" if hand.won < 0 else "plain"
            return f"{text} · {wording.hand_result(view, hand)}" if self._split else text, tone
        if points(hand.cards) > 21:
            return text, "bad"
        return text, "accent" if playing and number == view.active else "plain"

    def chips(self, purse: Point) -> list[Chips]:
        view = self.view
        if view.phase == "bet":
            return []
        chips = []
        for number, hand in enumerate(view.hands):
            x, name = self._hand_x(number), _("Bet on {hand}").format(hand=self._hand_name(number))
            ring = not self._split or (view.phase == "play" and number == view.active)
            stake = as_number(hand.stake + min(hand.won, 0))
            chips.append(Chips(f"stake-{number}", name, x, _CHIPS_Y, stake, ring=ring, source=purse))
            if hand.won > 0:
                won, bank = as_number(hand.won), (self.middle, 0.0)
                chips.append(Chips(f"won-{number}", _("Winnings"), x + 0.68, _CHIPS_Y, won, source=bank))
        # The dealer's peek takes a lost insurance bet away at once.
        if view.insurance and (view.phase == "insurance" or not self.rules.peek or is_blackjack(view.dealer)):
            x, amount = self.tray[0], as_number(view.insurance)
            chips.append(Chips("insurance", _("Insurance"), x, 2.05, amount, source=purse))
        return chips
