"""The dealer's side of the table, which every layout shares: the shoe, the tray and the lettering."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil

from cardsuite.api import (
    Area,
    Chips,
    Context,
    Control,
    Label,
    Panel,
    Pile,
    Point,
    Seat,
    Table,
    Tone,
    _,
)

from .. import wording
from ..legal import can_bet, why_no_bet
from ..money import CENTS, as_text
from ..options import count_check_is_due
from ..rules import Rules
from ..state import Box, View, is_blackjack, points
from ..study.counting import count_at_table, signed, system_of

#: Steps from card to card: the least that shows rank and suit, and the dealer's if there is room.
INDEX_WIDTH, _SIDE_BY_SIDE = 0.24, 1.06
PLATE_WIDTH, TOTAL_WIDTH = 2.1, 1.2
_BOX_SCALE = 0.62
#: A casino's tray grows by so many card edges from empty to full.
_TRAY_LAYERS = 24
_TRAY_FLOOR, _TRAY_RISE = 1.2, 0.6
_DEALER = "hugo"


class Felt(ABC):
    """A subclass lays out the players' side."""

    HEIGHT: float
    DEALER_Y: float
    DEALER_SCALE = 1.0
    PRINT_Y: float
    #: Of the last round's result, and of what to do next.
    RESULT_Y: float
    PROMPT_Y: float
    WIDEST_PANEL = 5.6

    def __init__(self, rules: Rules, view: View, context: Context) -> None:
        self.rules, self.view, self.context = rules, view, context
        self.width = self.HEIGHT * context.aspect
        self.middle = self.width / 2
        margin = max(0.8, self.middle - 4.2)
        self.shoe: Point = (self.width - margin, 0.64)
        self.tray: Point = (margin, 0.64)
        self.purse: Point = (max(0.16 + PLATE_WIDTH / 2, self.middle - 4.0), self.HEIGHT - 0.5)
        self.dealer, self.discards = view.dealer, len(view.discards)

    @abstractmethod
    def hands(self) -> list[Pile]: ...

    @abstractmethod
    def totals(self) -> list[Label]: ...

    @abstractmethod
    def chips(self) -> list[Chips]: ...

    def company(self) -> list[Seat]:
        return []

    def notes(self, hands: Sequence[Pile]) -> Area | None:
        return None

    def plate(self) -> Seat:
        view, facts = self.view, [(_("Bankroll"), as_text(self.view.bankroll))]
        tag = _("Casino test") if view.testing else ""
        name = self.context.names[view.seat]
        return Seat(name, *self.purse, facts, width=PLATE_WIDTH, number=view.seat, tag=tag)

    def panel(self, rows: Sequence[Sequence[Control]]) -> Panel:
        left = self.purse[0] + PLATE_WIDTH / 2 + 0.1
        width = min(self.WIDEST_PANEL, self.width - left - 0.1)
        height = len(rows) * Panel.ROW + 2 * Panel.MARGIN
        return Panel(max(self.middle, left + width / 2), self.HEIGHT - 0.06 - height / 2, width, rows)

    def table(self, rows: Sequence[Sequence[Control]]) -> Table:
        hands, step = self.hands(), (self._dealer_step(), 0)
        dealer = Pile(
            "dealer",
            _("Dealer's hand"),
            self.middle,
            self.DEALER_Y,
            self.dealer,
            step=step,
            centred=True,
            scale=self.DEALER_SCALE,
        )
        # The result's banner takes the lettering's place.
        lettering = [] if self.view.phase == "over" else self.lettering()
        return Table(
            self.width,
            self.HEIGHT,
            [self._stack("shoe", _("Shoe"), self.shoe, self.view.shoe_size), self._tray(), dealer, *hands],
            seats=[self.plate(), *self.croupier(), *self.company()],
            labels=[*lettering, *self.shoe_labels(), *self.dealer_total(), *self.totals(), *self._status()],
            chips=self.chips(),
            panels=[self.panel(rows)] if rows else [],
            source=self.shoe,
            sink=self.tray,
            notes=self.notes(hands),
        )

    def dealer_room(self) -> float:
        return self.shoe[0] - self.tray[0] - 4.2

    def _dealer_step(self) -> float:
        step = self.dealer_room() / max(len(self.dealer) - 1, 1)
        return min(_SIDE_BY_SIDE * self.DEALER_SCALE, max(step, INDEX_WIDTH * self.DEALER_SCALE))

    def _dealer_reach(self) -> float:
        """From the middle to the edge of the dealer's cards."""
        return (self._dealer_step() * max(1, len(self.dealer) - 1) + self.DEALER_SCALE) / 2

    def croupier(self) -> list[Seat]:
        """Beside the dealer's cards, and making way as they spread."""
        x = self.middle - self._dealer_reach() - 0.6 if self.dealer else self.middle
        return [Seat(_("Dealer"), x, self.DEALER_Y - 0.06, width=0.8, portrait=_DEALER)]

    def dealer_total_at(self) -> Point:
        return self.middle + self._dealer_reach() + 0.68, self.DEALER_Y

    def dealer_total(self) -> list[Label]:
        if not self.dealer:
            return []
        tone: Tone = "bad" if points(self.dealer) > 21 else "plain"
        text, name = wording.total_text(self.dealer, final=True), _("Dealer's total")
        return [Label(text, *self.dealer_total_at(), size=0.2, width=TOTAL_WIDTH, tone=tone, name=name)]

    def _stack(self, pile: str, name: str, at: Point, cards: int) -> Pile:
        """Its thickness shows its share of the cards."""
        thickness = ceil(12 * cards / (52 * self.rules.decks))
        return Pile(pile, name, *at, (None,) * thickness, step=(0.012, -0.009), scale=_BOX_SCALE, slot=True)

    def _tray(self) -> Pile:
        """At a casino table it is tall enough to judge the decks by."""
        if self.rules.draws_with_player:
            return self._stack("tray", _("Discard tray"), self.tray, self.discards)
        layers = round(_TRAY_LAYERS * self.discards / (52 * self.rules.decks))
        name = _("Discard tray, {share:.0%} full").format(share=layers / _TRAY_LAYERS)
        cards, step = (None,) * (layers + bool(self.discards)), (0, -_TRAY_RISE / _TRAY_LAYERS)
        x, y = self.tray[0], _TRAY_FLOOR
        return Pile("tray", name, x, y, cards, step=step, scale=_BOX_SCALE, slot=True, headroom=_TRAY_RISE)

    def lettering(self) -> list[Label]:
        lines: list[tuple[str, float, float, Tone]] = [
            (wording.payout_line(self.rules).upper(), 0.0, 0.24, "accent"),
            (wording.dealer_line(self.rules), 0.27, 0.15, "plain"),
            (wording.options_line(self.rules), 0.49, 0.13, "plain"),
        ]
        x, y, width = self.middle, self.PRINT_Y, min(6.2, self.width - 0.4)
        return [
            Label(text, x, y + drop, "print", size=size, tone=tone, curve=11 + drop, width=width)
            for text, drop, size, tone in lines
        ]

    def shoe_labels(self) -> list[Label]:
        """A casino writes no numbers on the shoe and the tray, so they come with the count alone."""
        view, cards, preferences = self.view, 52 * self.rules.decks, self.context.preferences
        counted = bool(preferences.get("show_count")) and not view.testing
        by_shoe, by_tray = [_("Shuffle next")] if view.shuffle_due else [], []
        if counted or self.rules.draws_with_player:
            to_cut = view.shoe_size - cards + cards * self.rules.penetration // 100 + 1
            cut = by_shoe or [_("Cut card in {count}").format(count=to_cut)]
            by_shoe = [_("Shoe {count}").format(count=view.shoe_size), *cut]
            by_tray.append(_("Discards {count}").format(count=self.discards))
        if counted and not count_check_is_due(view, preferences):
            by_tray.append(self._count())
        columns = (
            (self.shoe[0], 1.24, by_shoe + wording.further_rules(self.rules)),
            (self.tray[0], 1.24 if self.rules.draws_with_player else 1.78, by_tray),
        )
        return [
            Label(text, x, top + 0.2 * line, "print", size=0.135, width=1.5)
            for x, top, texts in columns
            for line, text in enumerate(texts)
        ]

    def _count(self) -> str:
        system = system_of(self.context.preferences)
        count = count_at_table(self.rules, self.view, system)
        text = _("{system} {running}, true {true}") if system.balanced else _("{system} {running}")
        return text.format(system=system.title, running=signed(count.running), true=signed(count.true, 1))

    def hand_total(self, at: int, number: int) -> tuple[str, Tone]:
        """Of that hand of the box at that place."""
        view, box = self.view, self.view.boxes[at]
        hand = box.hands[number]
        playing = view.deciding and (view.phase != "play" or (at, number) >= (view.at, view.active))
        text = wording.total_text(hand.cards, len(box.hands) == 1, final=not playing or len(hand.cards) < 2)
        if wording.is_charlie(self.rules, hand):
            text = _("Charlie")
        if view.settled:
            return text, tone_of(hand.won)
        if points(hand.cards) > 21:
            return text, "bad"
        return text, "accent" if view.deciding and (at, number) == (view.at, view.active) else "plain"

    def holds_insurance(self, box: Box) -> bool:
        """The dealer's peek takes a lost insurance bet away at once."""
        view = self.view
        return bool(box.insurance) and (
            view.phase == "insurance" or not self.rules.peek or is_blackjack(view.dealer)
        )

    def _status(self) -> list[Label]:
        view, width, tone = self.view, self.width - 0.3, tone_of(self.view.net)
        if view.phase == "over":
            return [
                Label(
                    wording.verdict(view),
                    self.middle,
                    self.PRINT_Y + 0.22,
                    "banner",
                    size=0.3,
                    tone=tone,
                    moment="jackpot" if wording.hit_the_jackpot(view) else None,
                )
            ]
        if view.phase == "bet" and view.boxes:
            text = wording.round_result(self.rules, view)
            return [Label(text, self.middle, self.RESULT_Y, "status", tone=tone, width=width)]
        if view.yet_to_bet and view.bankroll < CENTS:
            text = _("Choose a bankroll to play with")
        elif view.yet_to_bet:
            text = _("Place your bet") if can_bet(self.rules, view) else why_no_bet(self.rules, view)
        elif view.phase == "ready":
            text = _("Press Play to deal")
        else:
            return []
        return [Label(text, self.middle, self.PROMPT_Y, "status", size=0.24, width=width)]


def tone_of(won: int) -> Tone:
    return "good" if won > 0 else "bad" if won < 0 else "plain"
