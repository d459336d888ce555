"""Lists finished rounds, to pick one for review."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QAbstractItemView, QHeaderView

from cardsuite.api import Game, Outcome, Tone, _
from cardsuite.storage.statistics import FinishedRound
from cardsuite.widgets import Cell, Grid, Sheet, label

PAGE = 100


class HistorySheet(Sheet):
    def __init__(
        self,
        title: str,
        game: Game,
        page: Callable[[int], Sequence[FinishedRound]],
        review: Callable[[FinishedRound], object],
    ) -> None:
        """`page` gives up to `PAGE` rounds from an offset."""
        super().__init__(title, width=42, height=24)
        self._page, self._review = page, review
        self._rounds: list[FinishedRound] = []
        self._figures = [chart for at, chart in enumerate(game.charts) if not at or chart.running][:2]
        headings = [
            _("Played"),
            _("Round"),
            _("Rules"),
            *(chart.title for chart in self._figures),
            _("Result"),
        ]
        self.grid = Grid(_("Rounds"), headings, [])
        for column in (1, len(headings) - 1):
            self.grid.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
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
            when = QDateTime.fromSecsSinceEpoch(each.ended).toString("yyyy-MM-dd HH:mm")
            word, tone = results.get(each.outcome, ("", "plain"))
            result = ", ".join(filter(None, [word, _("assisted") if each.assisted else ""])).capitalize()
            figures = [
                (chart.format or "{:,.2f}").format(each.measures.get(chart.key, 0)).removesuffix(".00")
                for chart in self._figures
            ]
            self.grid.add_row(
                [when, str(each.round_index + 1), each.rules_title, *figures, Cell(result, tone)]
            )
        if len(more) < PAGE:
            self._more.hide()

    def _choose(self) -> None:
        chosen = self._rounds[max(0, self.grid.currentRow())]
        self.dismiss()
        self._review(chosen)
