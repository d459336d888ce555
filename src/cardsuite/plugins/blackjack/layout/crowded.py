"""Several spots, and their layout in a wide window. Dead cards are swept away."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardsuite.api import CARD_HEIGHT, Chips, Context, Label, Pile, Seat, Tone, _

from ..legal import spots_to_play
from ..money import as_change, as_number, as_text
from ..rules import Rules
from ..state import Hand, View, points
from .felt import Felt, tone_of

#: A card shows its rank with this share of its width clear at the left, or at the top.
_ACROSS, _DOWN = 0.27, 0.4


class Column(NamedTuple):
    """The place of one hand, or of a bet to come."""

    seat: int
    key: str
    #: Its box's place in `View.boxes`, and its own among that box's hands. None where it has no hand.
    hand: tuple[int, int] | None
    x: float = 0.0
    width: float = 0.0
    #: Between these lie its cards. Its total is just below.
    top: float = 0.0
    bottom: float = 0.0


class CrowdedFelt(Felt):
    def __init__(self, rules: Rules, view: View, context: Context) -> None:
        super().__init__(rules, view, context)
        self.columns = self.place({seat: list(self._columns_of(seat)) for seat in rules.dealing_order})
        if view.phase == "bet":
            self.dealer, self.discards = (), len(view.seen_cards())
        else:
            swept = (self._hand(each) for each in self.columns if each.hand and self._is_swept(each))
            self.discards += sum(len(hand.cards) for hand in swept)

    @abstractmethod
    def place(self, seats: dict[int, list[Column]]) -> list[Column]:
        """Give each its place. They come in the order of dealing."""

    def _columns_of(self, seat: int) -> Iterator[Column]:
        view = self.view
        boxes = [] if view.phase == "bet" else [at for at, box in enumerate(view.boxes) if box.seat == seat]
        for spot, at in enumerate(boxes):
            for number in range(len(view.boxes[at].hands)):
                yield Column(seat, f"{seat}-{spot}-{number}", (at, number))
        if not boxes:
            wanted = (
                view.placed[seat]
                if seat < len(view.placed)
                else spots_to_play(self.rules, view.players[seat])
            )
            for spot in range(max(wanted, 1) if view.phase == "bet" else 1):
                yield Column(seat, f"{seat}-{spot}-0", None)

    def _hand(self, column: Column) -> Hand:
        assert column.hand
        return self.view.boxes[column.hand[0]].hands[column.hand[1]]

    def _is_swept(self, column: Column) -> bool:
        """Another's bust or surrendered hand goes as soon as play moves on."""
        view = self.view
        assert column.hand
        dead = view.boxes[column.hand[0]].surrendered or points(self._hand(column).cards) > 21
        return dead and column.seat != view.seat and column.hand < (view.at, view.active)

    def stake(self, column: Column) -> int:
        """The chips that lie there, winnings included."""
        view = self.view
        if not column.hand:  # The others' bets go down together at the deal, so that nobody waits on each.
            return (
                view.bet if view.phase == "bet" and column.seat == view.seat and view.staked(view.seat) else 0
            )
        hand = self._hand(column)
        return 0 if self._is_swept(column) else hand.stake + hand.won

    def name(self, column: Column) -> str:
        alike = [each for each in self.columns if each.seat == column.seat]
        own = column.seat == self.view.seat
        if len(alike) == 1:
            name = _("Your hand") if own else _("{name}'s hand")
        else:
            name = _("Your hand {number}") if own else _("{name}'s hand {number}")
        return name.format(name=self.context.names[column.seat], number=alike.index(column) + 1)

    def span(self, seat: int) -> Column:
        """All of a seat's columns as one."""
        columns = [each for each in self.columns if each.seat == seat]
        width = sum(each.width for each in columns)
        return columns[0]._replace(x=sum(each.x * each.width for each in columns) / width, width=width)

    def hands(self) -> list[Pile]:
        return [self._pile(each) for each in self.columns if each.hand and not self._is_swept(each)]

    def _pile(self, column: Column) -> Pile:
        """A slanting fan, which keeps to its column and leaves every rank in sight."""
        cards, tall = self._hand(column).cards, column.bottom - column.top
        scale = min(column.width - 0.12, 0.3 + 0.38 * column.width, 1.0, tall / (CARD_HEIGHT + 0.3))
        gaps = max(len(cards) - 1, 2)
        while True:
            across = min(0.5 * scale, (column.width - 0.1 - scale) / gaps)
            down = min(_DOWN * scale, (tall - CARD_HEIGHT * scale) / gaps)
            if across >= _ACROSS * scale or down >= 0.9 * _DOWN * scale:
                break
            scale *= 0.95
        if across >= _ACROSS * scale:
            down = min(down, 0.14)
        steps = max(len(cards) - 1, 1)
        x, y = column.x - across * steps / 2, column.bottom - CARD_HEIGHT * scale / 2 - down * steps
        return Pile(f"hand-{column.key}", self.name(column), x, y, cards, step=(across, down), scale=scale)

    def totals(self) -> list[Label]:
        labels = []
        for column in self.columns:
            if column.hand and self._hand(column).cards:
                text, tone = self._total(column)
                y, width, name = column.bottom + 0.19, column.width - 0.04, self.name(column)
                labels.append(Label(text, column.x, y, size=0.18, width=width, tone=tone, name=name))
        if self.view.phase == "bet" and self.rules.others:
            labels += (
                self._standing(seat)
                for seat in self.rules.dealing_order
                if seat != self.view.seat or self.view.own
            )
        return labels

    def _total(self, column: Column) -> tuple[str, Tone]:
        assert column.hand
        if self.view.boxes[column.hand[0]].surrendered:
            return _("Gave up"), "bad"
        if points(self._hand(column).cards) > 21 and (self._is_swept(column) or column.width < 1):
            return _("Bust"), "bad"
        return self.hand_total(*column.hand)

    def _standing(self, seat: int) -> Label:
        """Between rounds: another seat's money, or what the last round did to one's own."""
        view, span = self.view, self.span(seat)
        net = sum(box.net for box in view.boxes_of(seat))
        money = as_text(view.players[seat].bankroll + view.staked(seat))
        text = as_change(net) if seat == view.seat else money
        name = self.context.names[seat]
        return Label(
            text,
            span.x,
            span.bottom + 0.19,
            size=0.16,
            width=span.width - 0.04,
            tone=tone_of(net) if seat == view.seat else "plain",
            name=name,
        )

    def is_active(self, seat: int) -> bool:
        return self.view.phase == "play" and self.view.turn == seat

    def plate(self) -> Seat:
        plate, view = super().plate(), self.view
        insured = sum(box.insurance for box in view.own if view.phase != "bet" and self.holds_insurance(box))
        tag = _("Insured for {amount}").format(amount=as_text(insured)) if insured else plate.tag
        return replace(plate, tag=tag, active=view.has_choice and self.rules.others > 0)


class WideFelt(CrowdedFelt):
    """One arc of spots, with first base at the right."""

    HEIGHT, DEALER_Y, DEALER_SCALE, PRINT_Y, RESULT_Y, PROMPT_Y = 7.2, 0.84, 0.95, 1.8, 2.95, 2.95
    WIDEST_PANEL = 6.6

    def place(self, seats: dict[int, list[Column]]) -> list[Column]:
        row = [column for seat in reversed(seats) for column in reversed(seats[seat])]
        shares = [1.2 if column.seat == self.view.seat else 1.0 for column in row]
        unit = min(1.75, (self.width - 0.3) / sum(shares))
        x, placed = self.middle - unit * sum(shares) / 2, []
        for column, share in zip(row, shares, strict=True):
            middle = x + unit * share / 2
            # An arc, which makes way for the taller panel while bets are taken.
            rise = 0.012 * min((middle - self.middle) ** 2, 20) + 0.44 * (self.view.phase == "bet")
            placed.append(column._replace(x=middle, width=unit * share, top=2.36 - rise, bottom=4.16 - rise))
            x += unit * share
        return placed[::-1]

    def chips(self) -> list[Chips]:
        return [
            Chips(
                f"stake-{column.key}",
                _("Bet on {hand}").format(hand=self.name(column)),
                column.x,
                column.bottom + 0.76,
                as_number(self.stake(column)),
                ring=self._is_ringed(column),
            )
            for column in self.columns
            if self.stake(column) or column.seat == self.view.seat
        ]

    def _is_ringed(self, column: Column) -> bool:
        """The seat's own spots or, while it decides, the one hand that it is deciding on."""
        view = self.view
        return column.hand == (view.at, view.active) if view.has_choice else column.seat == view.seat

    def company(self) -> list[Seat]:
        plates = []
        for seat in self.rules.dealing_order if self.rules.others else ():
            span, name = self.span(seat), _("You") if seat == self.view.seat else self.context.names[seat]
            plates.append(
                Seat(name, span.x, span.bottom + 1.6, width=0.8, number=seat, active=self.is_active(seat))
            )
        return plates
