"""The presenter: the felt and the controls under it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardsuite.api import (
    PERSON,
    Area,
    Beat,
    Button,
    Chip,
    Context,
    Control,
    Entry,
    Label,
    Moment,
    Move,
    Panel,
    Pile,
    Presenter,
    Seat,
    Table,
    Tone,
    Values,
    _,
)

from . import narrator, wording
from .layout import HEIGHT, Felt
from .legal import can_bet, why_no_bet
from .money import CENTS, as_text
from .rules import Rules
from .rules_text import rules_text
from .state import View

_PLATE_WIDTH = 2.1
_DEALER = "hugo"
_CHIP_VALUES = (1, 5, 25, 100, 500, 1000, 5000)


class BlackjackTable(Presenter[View]):
    def __init__(self, rules: Values) -> None:
        super().__init__(rules)
        self._rules = Rules.from_options(rules)

    def rules_text(self) -> str:
        return rules_text(self._rules)

    def describe(self, move: Move) -> str:
        return wording.move_name(move)

    def table(self, view: View, context: Context) -> Table:
        felt = Felt(self._rules, view, context.aspect)
        facts = [(_("Bankroll"), as_text(view.bankroll))]
        plate_x = max(0.16 + _PLATE_WIDTH / 2, felt.middle - 4.0)
        plate = Seat(context.names[PERSON], plate_x, HEIGHT - 0.5, facts, width=_PLATE_WIDTH, number=PERSON)
        panel = self._panel(view, felt, plate_x + _PLATE_WIDTH / 2 + 0.1)
        labels = [
            *(() if view.phase == "over" else felt.lettering()),  # The result's banner takes its place.
            *felt.shoe_labels(context.preferences),
            *felt.totals(),
            *self._status(view, felt),
        ]
        piles = felt.piles()
        return Table(
            felt.width,
            HEIGHT,
            piles,
            seats=[plate, _dealer(piles)],
            labels=labels,
            chips=felt.chips((plate.x, plate.y)),
            panels=[panel],
            source=felt.shoe,
            sink=felt.tray,
            notes=_notes(plate, piles, felt.middle),
        )

    def _status(self, view: View, felt: Felt) -> list[Label]:
        tone: Tone = "good" if view.net > 0 else "bad" if view.net < 0 else "plain"
        if view.phase == "over":
            moment: Moment | None = "jackpot" if view.has_blackjack and view.net > 0 else None
            return [
                Label(wording.verdict(view), felt.middle, 2.04, "banner", size=0.3, tone=tone, moment=moment)
            ]
        if view.phase == "bet" and view.hands:
            return [Label(wording.round_result(self._rules, view), felt.middle, 4.39, "status", tone=tone)]
        if view.phase == "bet" and view.bankroll < CENTS:
            text = _("Choose a bankroll to play with")
        elif view.phase == "bet":
            text = _("Place your bet") if can_bet(self._rules, view) else why_no_bet(self._rules, view)
        elif view.phase == "ready":
            text = _("Press Play to deal")
        else:
            return []
        return [Label(text, felt.middle, 3.4, "status", size=0.24)]

    def _panel(self, view: View, felt: Felt, left: float) -> Panel:
        rows = self._rows(view)
        width = min(5.6, felt.width - left - 0.1)
        height = len(rows) * Panel.ROW + 2 * Panel.MARGIN
        return Panel(max(felt.middle, left + width / 2), HEIGHT - 0.06 - height / 2, width, rows)

    def _rows(self, view: View) -> list[list[Control]]:
        betting, broke = view.phase == "bet", view.bankroll < CENTS
        may_bet = can_bet(self._rules, view)
        bankroll = _bankroll_button(view, primary=betting and not may_bet)
        buttons: list[Control]
        if self._rules.draws_with_player:
            bet = Button(_("Bet"), "bet", key="B", primary=may_bet)
            play = Button(_("Play"), "play", key="P", primary=view.phase == "ready")
            buttons = [bankroll, bet if betting else play, *self._actions(), _help_button()]
        elif betting:
            buttons = [
                bankroll,
                Button(_("Deal"), "bet", key="B", primary=may_bet, span=1.3),
                Button(_("Chart"), opens="chart"),
                Button(_("Drills"), opens="drills"),
                Button(_("Report"), opens="report", span=1.1),
                _help_button(),
            ]
        elif view.phase == "early":
            give_up = _("Surrender {amount}").format(amount=as_text(view.bet // 2))
            buttons = [
                Button(give_up, "surrender", key="R"),
                Button(wording.move_name("continue"), "continue", key="N", primary=True),
            ]
        elif view.phase == "insurance":
            insure = _("Insure for {amount}").format(amount=as_text(view.bet // 2))
            if wording.is_even_money(self._rules, view):
                insure = _("Take even money: {amount}").format(amount=as_text(view.bet))
            decline = wording.choice_name(self._rules, view, "decline")
            buttons = [
                Button(insure, "insure", key="I"),
                Button(decline, "decline", key="N", primary=True),
            ]
        else:
            buttons = [*self._actions()]
        if not betting:
            return [buttons]
        entry = Entry(_("Bankroll"), "bankroll", 2.6) if broke else Entry(_("Bet"), "bet", 2.6)
        return [[*map(Chip, _chip_values(self._rules)), Chip(0), entry], buttons]

    def _actions(self) -> list[Button]:
        return [
            Button(
                wording.move_name(action),
                action,
                key=wording.ACTION_KEYS[action],
                span=1.25 if action == "surrender" else 1.0,
            )
            for action in wording.offered_actions(self._rules)
        ]

    def beats(self, before: View, after: View, context: Context) -> Iterator[Beat]:
        return narrator.beats(self._rules, before, after, lambda view: self.table(view, context))


def _dealer(piles: Sequence[Pile]) -> Seat:
    """Beside the dealer's cards, and making way as they spread."""
    hand = next(pile for pile in piles if pile.id == "dealer")
    x = hand.x - hand.step[0] * max(1, len(hand.cards) - 1) / 2 - 1.1 if hand.cards else hand.x
    return Seat(_("Dealer"), x, hand.y - 0.06, width=0.8, portrait=_DEALER)


def _notes(plate: Seat, piles: Sequence[Pile], middle: float) -> Area | None:
    """Above the player's plate, unless split hands have spread that far."""
    left = plate.x - plate.width / 2
    cards = min((pile.x - pile.scale / 2 for pile in piles if pile.id.startswith("hand")), default=middle)
    width = min(plate.width, middle - 1.55 - left, cards - 0.06 - left)
    return Area(left + width / 2, 3.55, width, 2.1) if width >= 1.6 else None


def _bankroll_button(view: View, primary: bool) -> Button:
    if view.phase == "bet" and view.bankroll < CENTS:
        return Button(_("Bankroll"), "bankroll", primary=True, span=1.3)
    off = "" if view.phase == "bet" else _("Finish this round first.")
    return Button(_("Bankroll"), opens="bankroll", off=off, primary=primary, span=1.3)


def _chip_values(rules: Rules) -> tuple[int, ...]:
    """Five chips that suit the table's smallest bet."""
    skipped = (rules.min_bet >= 25) + (rules.min_bet >= 100)
    return _CHIP_VALUES[skipped : skipped + 5]


def _help_button() -> Button:
    return Button(_("Help"), opens="rules")
