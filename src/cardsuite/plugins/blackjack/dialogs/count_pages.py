"""The four counting drills. Each is a page of the Counting Practice sheet."""

from __future__ import annotations

from random import Random

from PySide6.QtCore import QElapsedTimer, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QVBoxLayout, QWidget

from cardsuite.api import _, card_name
from cardsuite.widgets import Host, announce, label

from ..study.count_drills import Countdown, CountingShoe, Division, Tray
from ..study.counting import HI_LO, System, signed
from .cards import CardRow, TrayPicture
from .parts import choice, field, form, keep_score, kept_score, read_number, show_verdict

_FELT_LINES = 9.5


class Page(QWidget):
    """Asks, and on `go` marks the answer; `go` again asks anew."""

    #: Carries what the sheet's main button does now.
    stepped = Signal(str)

    def __init__(self, host: Host, system: System, decks: int) -> None:
        super().__init__()
        self._host, self._system, self._decks, self._rng = host, system, decks, Random()
        self.prompt, self.verdict, self.score = label(" ", "heading"), label(" "), label(" ", "muted")
        self.fields: list[QLineEdit] = []
        self._marked = False

    @property
    def name(self) -> str:
        """What its score is kept under."""
        raise NotImplementedError

    def _pose(self) -> str:
        """Deal a question, and return its words."""
        raise NotImplementedError

    def _check(self, *answers: float) -> None:
        raise NotImplementedError

    def _lay_out(self, picture: QWidget, *inputs: QLineEdit | QComboBox) -> None:
        self.inputs: tuple[QWidget, ...] = inputs
        self.fields = [each for each in inputs if isinstance(each, QLineEdit)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(picture)
        column.addWidget(self.prompt)
        row = form(*inputs)
        row.setColumnStretch(2, 1)
        row.setColumnStretch(1, 1)
        column.addLayout(row)
        column.addWidget(self.verdict)
        column.addWidget(self.score)

    def ask(self) -> None:
        self._marked = False
        for each in self.fields:
            each.clear()
        show_verdict(self.verdict, "")
        self.score.setText(str(kept_score(self._host, self.name)) or " ")
        self.stepped.emit(_("Check"))
        self.prompt.setText(self._pose())
        announce(self, self.prompt.text())

    def go(self) -> None:
        if self._marked:
            self.ask()
            self.fields[0].setFocus()
            return
        answers = []
        for each in self.fields:
            if (number := read_number(each.text())) is None:
                show_verdict(self.verdict, _("{name}: type a number.").format(name=each.accessibleName()))
                each.setFocus()
                each.selectAll()
                return
            answers.append(number)
        self._check(*answers)

    def _mark(self, right: bool, text: str, milliseconds: int = 0) -> None:
        self._marked = True
        self.score.setText(str(keep_score(self._host, self.name, right, milliseconds)))
        show_verdict(self.verdict, text, "good" if right else "bad")
        self.stepped.emit(_("Next"))


class ShoePage(Page):
    """Six cards at a time through a whole shoe."""

    def __init__(self, host: Host, system: System, decks: int) -> None:
        super().__init__(host, system, decks)
        self.shoe, self.felt = CountingShoe(system, decks, self._rng), CardRow(host, _FELT_LINES)
        self._turned, self._timer = 0, QTimer(self)
        self._timer.timeout.connect(self._flash_next)
        paces = {0: _("All at once"), 1000: _("One a second"), 500: _("Two a second")}
        self.pace = choice(_("Cards"), paces, 0, self._show_cards)
        names = [_("Running count"), _("True count")] if system.balanced else [_("Running count")]
        self._lay_out(self.felt, *map(field, names), self.pace)

    @property
    def name(self) -> str:
        return f"shoe {self._system.title}"

    def _pose(self) -> str:
        self.shoe.deal()
        self._show_cards()
        announce(self, ", ".join(map(card_name, self.shoe.shown)))
        start = _("A fresh shoe: start from {count}.") if self.shoe.fresh else _("Carry your count on.")
        left = _("Decks left: {decks:g}").format(decks=self.shoe.division.decks_left)
        return f"{start.format(count=signed(self._system.start(self._decks)))} {left}"

    def _show_cards(self) -> None:
        if self._marked:
            return
        self._timer.stop()
        if interval := self.pace.currentData():
            self._turned = 0
            self._timer.start(interval)
        self.felt.lay([[None if interval else card] for card in self.shoe.shown])

    def _flash_next(self) -> None:
        self.felt.lay([[card if at == self._turned else None] for at, card in enumerate(self.shoe.shown)])
        self._turned += 1
        if self._turned > len(self.shoe.shown):
            self._timer.stop()

    def _check(self, *answers: float) -> None:
        division, shown = self.shoe.division, self.shoe.shown
        counted, divided = answers[0] == division.running, all(map(division.accepts, answers[1:]))
        if not self._system.balanced:
            sentence = _("Right: the count is {running}.") if counted else _("No: the count is {running}.")
        elif not counted:
            sentence = _("No: the running count is {running}, and the true count {true}.")
        elif not divided:
            sentence = _(
                "The running count is right, but {running} ÷ {decks:g} gives a true count of {true}."
            )
        else:
            sentence = _("Right: the running count is {running}, and the true count {true}.")
        self._timer.stop()
        self.felt.lay([[card] for card in shown], [signed(self._system.tag(card)) for card in shown])
        self._mark(counted and divided, _worded(sentence, division))


def _worded(sentence: str, division: Division) -> str:
    return sentence.format(
        running=signed(division.running), true=signed(division.true, 1), decks=division.decks_left
    )


class CountdownPage(Page):
    """A deck against the clock, which runs from the first card until the last is put down."""

    def __init__(self, host: Host, system: System, decks: int) -> None:
        super().__init__(host, system, decks)
        self.felt, self._clock = CardRow(host, _FELT_LINES), QElapsedTimer()
        self.at_a_time = choice(_("Cards"), {1: _("Singly"), 2: _("In pairs")}, 1, self.ask)
        self._turned = self._milliseconds = 0
        self._lay_out(self.felt, field(_("Count")), self.at_a_time)
        self.fields[0].textEdited.connect(self._typed)

    @property
    def name(self) -> str:
        return f"countdown {self._system.title} {self.at_a_time.currentData()}"

    @property
    def _counting(self) -> bool:
        return self._turned <= len(self.deck.turns)

    def _pose(self) -> str:
        self.deck, self._turned = Countdown(self._system, self.at_a_time.currentData(), self._rng), 0
        self.felt.lay([[None] * self.at_a_time.currentData()])
        self.stepped.emit(_("Start"))
        return _("Count from 0 through a deck with two cards set aside. Space or Enter turns the cards.")

    def _typed(self, text: str) -> None:
        if self._counting or not text.strip():
            self.fields[0].clear()
        if self._counting and text == " ":
            self.go()

    def go(self) -> None:
        if not self._counting:
            super().go()
            return
        if not self._turned:
            self._clock.start()
        self._turned += 1
        self.fields[0].setFocus()
        if self._counting:
            self.felt.lay([self.deck.turns[self._turned - 1]], [f"{self._turned} / {len(self.deck.turns)}"])
            announce(self, self.felt.accessibleName())
            self.stepped.emit(_("Turn"))
        else:
            self._milliseconds = max(self._clock.elapsed(), 1)
            self.felt.lay([[None, None]], [_("Set aside")])
            self.prompt.setText(
                _("{seconds:.1f} seconds. What is your count?").format(seconds=self._milliseconds / 1000)
            )
            announce(self, self.prompt.text())
            self.stepped.emit(_("Check"))

    def _check(self, *answers: float) -> None:
        right, best = answers[0] == self.deck.count, kept_score(self._host, self.name).best_time
        if not right:
            sentence = _("No: the count is {count}. Only a right count sets a time.")
        elif self._milliseconds < best or not best:
            sentence = _("Right: {count}, in your best time yet.")
        else:
            sentence = _("Right: the count is {count}.")
        self.felt.lay([self.deck.set_aside], [_("Set aside")])
        self._mark(right, sentence.format(count=signed(self.deck.count)), self._milliseconds)


class TrayPage(Page):
    def __init__(self, host: Host, system: System, decks: int) -> None:
        super().__init__(host, system, decks)
        self.picture = TrayPicture(_FELT_LINES)
        self._lay_out(self.picture, field(_("Decks left")))

    @property
    def name(self) -> str:
        return f"tray {self._decks}"

    def _pose(self) -> str:
        self.picture.show_tray(tray := Tray.at_random(self._decks, self._rng))
        sentence = _(
            "Decks in all: {decks}, which would fill the tray. How many are left, within {tolerance:g}?"
        )
        return sentence.format(decks=tray.decks, tolerance=tray.tolerance)

    def _check(self, *answers: float) -> None:
        tray = self.picture.tray
        right = tray.accepts(answers[0])
        sentence = _("Right: {left:.1f} decks are left.") if right else _("No: {left:.1f} decks are left.")
        self.picture.show_tray(tray, marked=True)
        self._mark(right, sentence.format(left=tray.decks_left))


class TruePage(Page):
    def __init__(self, host: Host, system: System, decks: int) -> None:
        super().__init__(host, system if system.balanced else HI_LO, decks)
        self._aside = (
            ""
            if system.balanced
            else _("{system} needs no true count, so this is Hi-Lo's.").format(system=system.title)
        )
        self.picture, self._clock = TrayPicture(_FELT_LINES), QElapsedTimer()
        self._lay_out(self.picture, field(_("True count")))

    @property
    def name(self) -> str:
        return f"true {self._system.title}"

    def _pose(self) -> str:
        self.division = division = Division.at_random(self._system, self._decks, self._rng)
        self.picture.show_tray(
            Tray(self._decks, round(52 * (self._decks - division.decks_left))), marked=True
        )
        self._clock.start()
        show_verdict(self.verdict, self._aside)
        return _worded(_("Running count {running}. Decks left: {decks:g}. What is the true count?"), division)

    def _check(self, *answers: float) -> None:
        right = self.division.accepts(answers[0])
        sentence = (
            _("Right: {running} ÷ {decks:g} is {true}.")
            if right
            else _("No: {running} ÷ {decks:g} is {true}.")
        )
        self._mark(right, _worded(sentence, self.division), self._clock.elapsed())
