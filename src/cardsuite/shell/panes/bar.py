"""The strip under the table."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout

from cardsuite.api import _
from cardsuite.app.content import Act, Action
from cardsuite.app.prompts import Bar
from cardsuite.shell.panes.passage import Passage
from cardsuite.widgets import announce, button, label, literal


class BarView(QFrame):
    """Its buttons stay while their places do, so that the keyboard's focus stays too."""

    def __init__(self, bar: Bar, perform: Callable[[Act | None], object]) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.shown, self._perform = Bar(), perform
        self._titled = bool(bar.passage and bar.passage.headline)
        self.headline = Passage(lines=1, bold=True)
        self.passage = Passage(lines=2) if self._titled else Passage(lines=3, large=True)
        self.caption = label("", "muted" if bar.passage else "", wrap=not bar.passage)
        self._prompt, self._progress = label("", "heading", wrap=False), QProgressBar(maximum=1000)
        self._progress.setAccessibleName(_("Progress"))
        self._buttons: list[QPushButton] = []
        self._left, self._right, row, rows = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        row.setSpacing(8)
        row.addLayout(self._left)
        row.addWidget(self.caption, bar.progress is None)
        row.addWidget(self._progress, 1)
        row.addLayout(self._right)
        row.addWidget(self._prompt)
        rows.setContentsMargins(*((16, 6, 16, 10) if bar.passage else (12, 4, 12, 4)))
        rows.setSpacing(2)
        rows.addWidget(self.headline)
        rows.addWidget(self.passage)
        rows.addSpacing(4 * self._titled)
        rows.addLayout(row)
        self.headline.setVisible(self._titled)
        self.passage.setVisible(bool(bar.passage))
        self._progress.setVisible(bar.progress is not None)
        self._prompt.hide()
        self.show_bar(bar)

    @property
    def primary(self) -> QPushButton | None:
        pairs = zip(self.shown.actions, self._buttons, strict=True)
        return next((each for action, each in pairs if action.primary and not action.off), None)

    def can_show(self, bar: Bar) -> bool:
        return bool(bar.passage) == bool(self.shown.passage)

    def show_bar(self, bar: Bar) -> None:
        old, self.shown = self.shown, bar
        if bar == old:
            return
        spent = []
        if [(a.left, a.primary) for a in bar.actions] != [(a.left, a.primary) for a in old.actions]:
            spent, self._buttons = self._buttons, list(starmap(self._button, enumerate(bar.actions)))
        self.caption.setText(bar.text)
        self._prompt.setText(bar.prompt)
        self._progress.setValue(round(1000 * (bar.progress or 0)))
        self.passage.setEnabled(not bar.stale)
        if (tip := bar.passage) and tip != old.passage:
            self.headline.tone = tip.tone
            self.headline.setText(tip.headline)
            self.passage.setText(" ".join(tip.lines))
            announce(self, " ".join([tip.headline, *tip.lines]))
        for action, each in zip(bar.actions, self._buttons, strict=True):
            each.setText(literal(action.text))
            each.setAccessibleName(action.name)
            each.setToolTip(action.name)
            each.setAutoRepeat(not action.closes)
            each.setEnabled(not action.off)
        # Last, since showing a widget may resize the table, which asks for the bar again.
        for each in spent:
            each.hide()
            each.deleteLater()
        for each in self._buttons:
            each.show()
        self._prompt.setVisible(bool(self.shown.prompt))

    def _button(self, at: int, action: Action) -> QPushButton:
        new = button("", partial(self._press, at), primary=action.primary)
        new.setAutoDefault(True)  # So that Enter presses it.
        (self._left if action.left else self._right).addWidget(new)
        return new

    def _press(self, at: int) -> None:
        self._perform(self.shown.actions[at].act)
