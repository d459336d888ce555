"""Between rounds at the real table: what is your count?"""

from __future__ import annotations

from cardsuite.api import _
from cardsuite.widgets import Host, Sheet, label

from ..rules import Rules
from ..state import View
from ..study.counting import SYSTEMS, count_at_table, signed
from .cards import CardRow
from .parts import field, keep_score, read_number, show_verdict

_HANDS_ABREAST = 6


def _last_round(host: Host) -> list[CardRow]:
    """The sheet hides the table, and these cards may have gone by too quickly. First base is at the right."""
    view: View = host.view
    hands = [(hand.cards, host.context.names[box.seat]) for box in view.boxes for hand in box.hands]
    groups = [(view.dealer, _("Dealer")), *reversed(hands)]
    rows = [CardRow(host, 7) for _row in range(0, len(groups), _HANDS_ABREAST)]
    for at, row in enumerate(rows):
        part = groups[at * len(groups) // len(rows) : (at + 1) * len(groups) // len(rows)]
        row.lay(*zip(*part, strict=True))
    return rows


class CountCheck(Sheet):
    def __init__(self, host: Host) -> None:
        view: View = host.view
        super().__init__(_("Count Check"), width=28 if len(view.boxes) < 3 else 44)
        self._host, self._system = host, SYSTEMS[host.context.preferences["count_system"]]
        self._count = count_at_table(Rules.from_options(host.rules), view, self._system)
        question = _("What is your {system} running count, with these cards?").format(
            system=self._system.title
        )
        self.field, self.verdict, self.score = field(question), label(" "), label(" ", "muted")
        for widget in (*_last_round(host), label(question), self.field, self.verdict, self.score):
            self.body.addWidget(widget)
        self._skip = self.add_button(_("Skip"))
        self._go = self.add_button(_("Check"), self._check, primary=True, closes=False)
        self.setFocusProxy(self.field)

    def _check(self) -> None:
        if self.field.isReadOnly():
            self.dismiss()
        elif (answer := read_number(self.field.text())) is None:
            show_verdict(self.verdict, _("Type a number, such as -2."))
        else:
            right = answer == self._count.running
            sentence = _("Right: it is {count}.") if right else _("No: it is {count}.")
            true = _("The true count is {count}.").format(count=signed(self._count.true, 1))
            text = sentence.format(count=signed(self._count.running)) + f" {true}" * self._system.balanced
            show_verdict(self.verdict, text, "good" if right else "bad")
            self.score.setText(str(keep_score(self._host, f"table {self._system.title}", right)))
            self.field.setReadOnly(True)
            self._skip.hide()
            self._go.setText(_("Continue"))
