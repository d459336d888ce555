"""Lists finished rounds, to pick one for review."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QAbstractItemView

from cardsuite.api import Outcome, Tone, _
from cardsuite.widgets import Cell, Grid, Sheet, label

PAGE = 100


class PastRound(NamedTuple):
    record_id: str
    round_index: int
    ended: int
    outcome: Outcome | None
    assisted: bool
    rules_title: str


class HistorySheet(Sheet):
    def __init__(
        self, title: str, page: Callable[[int], Sequence[PastRound]], review: Callable[[PastRound], object]
    ) -> None:
        """`page` gives up to `PAGE` rounds from an offset."""
        super().__init__(title, width=32, height=24)
        self._page, self._review = page, review
        self._rounds: list[PastRound] = []
        self.grid = Grid(_("Rounds"), [_("Played"), _("Round"), _("Rules"), _("Result")], [])
        self.grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.grid.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.grid.doubleClicked.connect(lambda: self._choose())
        self._more = self.add_button(_("Show More"), self._extend, closes=False, left=True)
        self.add_button(_("Close"))
        self._extend()
        if self._rounds:
            self.body.addWidget(self.grid)
            self.grid.selectRow(0)
            self.setFocusProxy(self.grid)
            self.add_button(_("Review"), self._choose, primary=True)
        else:
            self.body.addWidget(
                label(_("No round has been finished yet. Each one will be listed here."), "muted")
            )

    def _extend(self) -> None:
        results: dict[Outcome | None, tuple[str, Tone]] = {
            "win": (_("Won"), "good"),
            "loss": (_("Lost"), "bad"),
            "draw": (_("Drawn"), "plain"),
        }
        more = self._page(len(self._rounds))
        self._rounds += more
        for each in more:
            when = QLocale().toString(
                QDateTime.fromSecsSinceEpoch(each.ended), QLocale.FormatType.ShortFormat
            )
            word, tone = results.get(each.outcome, ("", "plain"))
            result = ", ".join(filter(None, [word, _("assisted") if each.assisted else ""]))
            self.grid.add_row([when, str(each.round_index + 1), each.rules_title, Cell(result, tone)])
        if len(more) < PAGE:
            self._more.hide()

    def _choose(self) -> None:
        chosen = self._rounds[max(0, self.grid.currentRow())]
        self.dismiss()
        self._review(chosen)
