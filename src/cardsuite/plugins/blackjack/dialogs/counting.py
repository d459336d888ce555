"""Hi-Lo counting practice: six cards at a time through a whole shoe."""

from __future__ import annotations

from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit

from cardsuite.api import _, card_name
from cardsuite.widgets import Host, Sheet, announce, label

from ..study.counting import HI_LO, signed
from ..study.drills import CountingShoe
from .cards import CardRow, show_verdict
from .numbers import read_count

_CARDS = CountingShoe.CARDS_AT_A_TIME


class CountingSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(_("Counting Practice"), width=36)
        self.shoe = CountingShoe(host.rules["decks"], Random())
        self._checked, self._turned, self._asked, self._right = False, 0, 0, 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._flash_next)

        method = _(
            "In the Hi-Lo count, 2 to 6 are +1, 7 to 9 are 0, and tens and aces are \N{MINUS SIGN}1. The"
            " running count is their sum since the shuffle. Divide it by the decks left for the true count."
        )
        self.felt = CardRow(host, (1,) * _CARDS, 4.6)
        self.situation, self.verdict = label("", "heading"), label(" ")
        self.running, self.true = self._field(_("Running count")), self._field(_("True count"))
        self.pace = QComboBox()
        self.pace.setAccessibleName(_("Cards"))
        for title, interval in ((_("All at once"), 0), (_("One a second"), 1000), (_("Two a second"), 500)):
            self.pace.addItem(title, interval)
        self.pace.currentIndexChanged.connect(self._show_cards)

        form = QGridLayout()
        form.setVerticalSpacing(2)
        for column, widget in enumerate((self.running, self.true, self.pace)):
            form.addWidget(label(widget.accessibleName(), "muted"), 0, column)
            form.addWidget(widget, 1, column)
            form.setColumnStretch(column, 1)
        for part in (label(method, "muted"), self.felt, self.situation):
            self.body.addWidget(part)
        self.body.addLayout(form)
        self.body.addWidget(self.verdict)
        self.add_button(_("Close"))
        self.go = self.add_button(_("Check"), self._go, primary=True, closes=False)
        self.setFocusProxy(self.running)
        self._deal()

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(name)
        return field

    def _go(self) -> None:
        if self._checked:
            self._deal()
            self.running.setFocus()
            return
        running, true = read_count(self.running.text()), read_count(self.true.text())
        if running is None or not running.is_integer():
            show_verdict(self.verdict, _("Type the running count as a whole number, such as -2."), "")
            self.running.setFocus()
        elif true is None:
            show_verdict(self.verdict, _("Type the true count as a number. Round it either way."), "")
            self.true.setFocus()
        else:
            self._check(int(running), true)

    def _deal(self) -> None:
        self.shoe.deal()
        self._checked = False
        self.go.setText(_("Check"))
        self.running.clear()
        self.true.clear()
        self.felt.caption([""] * _CARDS)
        start = _("A fresh shoe: start from 0.") if self.shoe.fresh else _("Carry your count on.")
        left = _("Decks left: {decks:g}").format(decks=self.shoe.decks_left)
        self.situation.setText(f"{start} {left}")
        score = _("{right} of {asked} right").format(right=self._right, asked=self._asked)
        show_verdict(self.verdict, score if self._asked else " ", "")
        self._show_cards()
        announce(self, f"{self.situation.text()}. {', '.join(map(card_name, self.shoe.shown))}")

    def _show_cards(self) -> None:
        if self._checked:
            return
        self._timer.stop()
        if interval := self.pace.currentData():
            self._turned = 0
            self._timer.start(interval)
        self.felt.lay([None] * _CARDS if interval else self.shoe.shown)

    def _flash_next(self) -> None:
        self.felt.lay([card if at == self._turned else None for at, card in enumerate(self.shoe.shown)])
        self._turned += 1
        if self._turned > _CARDS:
            self._timer.stop()

    def _check(self, running: int, true: float) -> None:
        shoe = self.shoe
        if running != shoe.running:
            sentence = _("No: the running count is {running}, and the true count {true}.")
        elif not shoe.accepts_true(true):
            sentence = _(
                "The running count is right, but {running} ÷ {decks:g} gives a true count of {true}."
            )
        else:
            sentence = _("Right: the running count is {running}, and the true count {true}.")
        right = running == shoe.running and shoe.accepts_true(true)
        text = sentence.format(running=signed(shoe.running), true=signed(shoe.true, 1), decks=shoe.decks_left)
        self._checked, self._asked, self._right = True, self._asked + 1, self._right + right
        self._timer.stop()
        self.felt.lay(shoe.shown)
        self.felt.caption([signed(HI_LO.tag(card)) for card in shoe.shown])
        self.go.setText(_("Next Cards"))
        show_verdict(self.verdict, text, "good" if right else "bad")
        announce(self, text)
