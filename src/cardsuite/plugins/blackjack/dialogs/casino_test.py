"""The casino test: its opening, its question about the count, and its report."""

from __future__ import annotations

from cardsuite.api import _
from cardsuite.widgets import ChoiceSheet, Host, Sheet, label

from ..legal import LARGEST_COUNT, say_count, why_no_test
from ..ramp import USUAL_RAMP, read_ramp
from ..rules import Rules
from ..state import View
from ..study.counting import signed, system_of
from ..study.words import ramp_in_words
from .kept import method_text
from .parts import field, read_number, show_verdict
from .report import ReportSheet


def casino_test(host: Host) -> Sheet:
    view: View = host.view
    title = _("Casino Test")
    if reason := why_no_test(Rules.from_options(host.rules)):
        return ChoiceSheet(title, reason)
    if not view.yet_to_bet or not host.context.optional:
        return ChoiceSheet(title, _("Finish this round first, with Auto Play off."))
    if view.test == "asking":
        return CountQuestion(host)
    if view.test == "over":
        report = ReportSheet(host, of_test=True)
        report.closed.connect(lambda: host.play("end test"))
        return report
    if view.test == "on":
        answers = [(_("End Test"), lambda: host.play("end test")), (_("Carry On"), None)]
        return ChoiceSheet(title, _("The test ends with this shoe. End it now, and see the report?"), answers)
    return _opening(host)


def _opening(host: Host) -> Sheet:
    preferences, sheet = host.context.preferences, Sheet(_("Casino Test"), width=30)
    start = signed(system_of(preferences).start(host.rules["decks"]))
    text = _(
        "Play one fresh shoe with no hint, chart, undo or count on show. Now and then you are asked for the"
        " running count, which starts at {start}. At the end you see your errors of count, bet and play,"
        " and what each would cost in an hour."
    )
    ramp = _("In units: {ramp}. The Betting Plan changes these.")
    sheet.body.addWidget(label(text.format(start=start)))
    sheet.body.addWidget(label(method_text(host), "heading"))
    sheet.body.addWidget(label(ramp.format(ramp=ramp_in_words(read_ramp(preferences["ramp"]))), "muted"))
    if preferences["ramp"] == USUAL_RAMP and preferences["count_system"] != "hi-lo":
        advice = _("That ramp is made for Hi-Lo. In the Betting Plan, Propose a Ramp suits it to your count.")
        sheet.body.addWidget(label(advice))
    sheet.add_button(_("Cancel"))
    sheet.add_button(_("Begin"), lambda: host.play("test"), primary=True)
    return sheet


class CountQuestion(Sheet):
    """The answer is not marked until the report. One who has lost the count is told it, so as to go on."""

    def __init__(self, host: Host) -> None:
        super().__init__(_("Casino Test"), width=24)
        self._host, self._system = host, system_of(host.context.preferences)
        question = _("What is your {system} running count?").format(system=self._system.title)
        self.field, self.verdict = field(question), label(" ")
        for widget in (label(question), self.field, self.verdict):
            self.body.addWidget(widget)
        self._lost = self.add_button(_("I Have Lost It"), self._give_up, closes=False, left=True)
        self._go = self.add_button(_("Answer"), self._answer, primary=True, closes=False)
        self.setFocusProxy(self.field)
        self.closed.connect(lambda: host.view.test == "asking" and host.play("lost count"))

    def _answer(self) -> None:
        if self.field.isReadOnly():
            self.dismiss()
        elif (count := read_number(self.field.text())) is None or count % 1 or abs(count) > LARGEST_COUNT:
            show_verdict(self.verdict, _("Type a whole number, such as -2."))
        else:
            self._host.play(say_count(int(count)))
            self.dismiss()

    def _give_up(self) -> None:
        count = self._system.start(self._host.rules["decks"]) + self._system.count(
            self._host.view.seen_cards()
        )
        show_verdict(self.verdict, _("It is {count}.").format(count=signed(count)), "bad")
        self.field.setReadOnly(True)
        self._lost.hide()
        self._go.setText(_("Continue"))
