"""Strategy drills: a hand, an upcard, and what is the right play?"""

from __future__ import annotations

from functools import partial
from random import Random

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QRadioButton

from cardsuite.api import _, card_name
from cardsuite.widgets import Host, Sheet, announce, button, is_key, label

from ..rules import Rules
from ..study.chart import Kind, StrategyChart
from ..study.drills import Drill, Question
from ..study.words import kind_names, spot_name, values_text
from ..wording import ACTION_KEYS, move_name, offered_actions, total_text
from .cards import CardRow, show_verdict
from .jobs import CHART_JOB

_MEMORY = "missed_hands"


class DrillSheet(Sheet):
    """A right answer brings the next hand at once; a wrong one stays until the right play is pressed."""

    def __init__(self, host: Host) -> None:
        super().__init__(_("Strategy Drills"), width=36)
        self._host, rules = host, Rules.from_options(host.rules)
        self.drill: Drill | None = None
        self.question: Question | None = None
        self._missed = False

        kinds = [kind for kind in kind_names() if kind != "pair" or rules.max_hands > 1]
        self._kinds: list[Kind] = kinds
        self.body.addLayout(self._kind_choices(kinds))
        self.felt = CardRow(host, (2, 1), 6.2)
        self.body.addWidget(self.felt)

        self.buttons: dict[str, QPushButton] = {}
        row = QHBoxLayout()
        for action in offered_actions(rules):
            self.buttons[action] = button(move_name(action), partial(self._answer, action))
            self.buttons[action].setToolTip(_("Key: {key}").format(key=ACTION_KEYS[action]))
            row.addWidget(self.buttons[action])
        self.body.addLayout(row)
        self.setFocusProxy(self.buttons["hit"])

        self.verdict, self.values = label(_("Working out the strategy for these rules…")), label(" ", "muted")
        self.score = label(_("Nothing is staked. Hands that you miss come back more often."), "muted")
        for widget in (self.verdict, self.values, self.score):
            self.body.addWidget(widget)
        host.run(CHART_JOB, (dict(host.rules),), self._begin)

    def _kind_choices(self, kinds: list[Kind]) -> QHBoxLayout:
        row, group = QHBoxLayout(), QButtonGroup(self)
        for title, chosen in [(_("All hands"), kinds), *((kind_names()[kind], [kind]) for kind in kinds)]:
            choice = QRadioButton(title)
            choice.setChecked(chosen is kinds)
            choice.toggled.connect(partial(self._choose, chosen))
            group.addButton(choice)
            row.addWidget(choice)
        row.setSpacing(16)
        row.addStretch()
        return row

    def _choose(self, kinds: list[Kind], checked: bool) -> None:
        if checked:
            self._kinds = kinds
            self._ask()

    def _begin(self, chart: StrategyChart) -> None:
        self.drill = Drill(chart, self._host.recall(_MEMORY), Random())
        self.verdict.setText(_("What is the best play?"))
        self._ask()

    def _ask(self) -> None:
        if not self.drill:
            return
        self.question = question = self.drill.ask(self._kinds)
        self._missed = False
        self.felt.lay([*question.player, question.upcard])
        self.felt.caption([_("You: {total}").format(total=total_text(question.player)), _("Dealer")])
        for action, widget in self.buttons.items():
            allowed = action in self.drill.chart.squares[question.spot].values
            if widget.hasFocus() and not allowed:
                self.buttons["hit"].setFocus()
            widget.setEnabled(allowed)
        first, second, upcard = map(card_name, (*question.player, question.upcard))
        spoken = _("You hold the {first} and the {second} against the {upcard}.")
        announce(self, f"{self.verdict.text()} {spoken.format(first=first, second=second, upcard=upcard)}")

    def _answer(self, action: str) -> None:
        if not self.drill or not self.question:
            return
        spot = self.question.spot
        square = self.drill.chart.squares[spot]
        words = {"hand": spot_name(spot), "best": move_name(square.best), "chosen": move_name(action)}
        if not self._missed:
            self.drill.answer(spot, action)
            self._host.remember(_MEMORY, dict(self.drill.owed))
        self._show_score(self.drill)
        if action == square.best:
            if self._missed:
                show_verdict(self.verdict, _("That one will come back. And this one?"), "")
            else:
                show_verdict(self.verdict, _("{best} was right. And this one?").format(**words), "good")
            self.values.setText(" ")
            self._ask()
        else:
            self._missed = True
            sentence = _("{hand}: the best play is {best}, not {chosen}. Press {best} to go on.")
            self.values.setText(values_text(square))
            show_verdict(self.verdict, sentence.format(**words), "bad")
            announce(self, self.verdict.text())

    def _show_score(self, drill: Drill) -> None:
        self.score.setText(
            _("{right} of {asked} right · {streak} in a row · {review} to review").format(
                right=drill.right,
                asked=drill.asked,
                streak=drill.streak,
                review=len(drill.to_review(self._kinds)),
            )
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        for action, widget in self.buttons.items():
            if is_key(event, ACTION_KEYS[action]):
                widget.click()
                return
        super().keyPressEvent(event)
