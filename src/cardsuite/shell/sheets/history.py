"""Lists finished rounds, to pick one for review."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDateTime, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from cardsuite.api import Cell, Game, Outcome, Tone, _
from cardsuite.shell.sheets.rebuild_progress import RebuildProgress
from cardsuite.storage.statistics import FinishedRound, Statistics
from cardsuite.storage.statistics.figures import level_title
from cardsuite.widgets import Sheet, label, theme, tooltip

_PAGE = 100
_RULES_COLUMN = 2
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


class _Rounds(QAbstractTableModel):
    """Every round has its row, and is fetched when that comes into sight."""

    def __init__(self, game: Game, count: int, fetch: Callable[[int, int], Sequence[FinishedRound]]) -> None:
        """`fetch` takes a limit and an offset."""
        super().__init__()
        self._game, self._count, self._page = game, count, lru_cache(8)(fetch)
        self._cells_at = lru_cache(_PAGE)(self._cells)
        self._charts = [chart for at, chart in enumerate(game.charts) if not at or chart.running][:2]
        self._levels = len(game.levels) > 1
        self._headings = [_("Played"), game.round_names[0].capitalize(), _("Rules")]
        self._headings += [
            *[_("Level")] * self._levels,
            *(chart.title for chart in self._charts),
            _("Result"),
        ]

    def round_at(self, row: int) -> FinishedRound | None:
        return next(iter(self._page(_PAGE, row - row % _PAGE)[row % _PAGE :]), None)

    def rowCount(self, parent: _Index | None = None) -> int:
        return self._count

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return self._headings[section]
        return None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        wanted = role in (_Role.DisplayRole, _Role.ForegroundRole, _Role.ToolTipRole)
        if not wanted:
            return None
        cell = self._cells_at(index.row())[index.column()]
        if role == _Role.ForegroundRole:
            return QColor(theme.TONES[cell.tone])
        return cell.text if role == _Role.DisplayRole else tooltip(cell.text)

    def _cells(self, row: int) -> list[Cell]:
        if not (each := self.round_at(row)):
            return [Cell("")] * len(self._headings)
        results: dict[Outcome | None, tuple[str, Tone]] = {
            "win": (_("Won"), "good"),
            "loss": (_("Lost"), "bad"),
            "draw": (_("Drawn"), "plain"),
        }
        word, tone = results.get(each.outcome, ("", "plain"))
        result = ", ".join(filter(None, [word, _("assisted") if each.assisted else ""])).capitalize()
        when = QDateTime.fromSecsSinceEpoch(each.ended).toString("yyyy-MM-dd HH:mm")
        texts = [when, str(each.round_index + 1), each.rules_title]
        texts += [level_title(self._game, each.level) if each.level else "\u2013"] * self._levels
        for chart in self._charts:
            texts.append(
                (chart.format or "{:,.2f}").format(each.measures.get(chart.key, 0)).removesuffix(".00")
            )
        return [*map(Cell, texts), Cell(result, tone)]


class HistorySheet(Sheet):
    def __init__(
        self,
        title: str,
        game: Game,
        source: Statistics | Sequence[FinishedRound],
        review: Callable[[FinishedRound], object],
    ) -> None:
        super().__init__(title, width=47, height=28)
        self._game, self._source, self._review = game, source, review
        self.grid, self._note, self.progress = QTableView(), label("", "muted"), RebuildProgress()
        self.grid.setAccessibleName(game.round_names[1].capitalize())
        self.grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.grid.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.grid.setTabKeyNavigation(False)
        self.grid.setAlternatingRowColors(True)
        self.grid.setShowGrid(False)
        self.grid.setWordWrap(False)
        self.grid.verticalHeader().hide()
        self.grid.horizontalHeader().setSectionsClickable(False)
        self.grid.horizontalHeader().setResizeContentsPrecision(20)  # With 0, Qt would measure all.
        self.grid.doubleClicked.connect(lambda: self._choose())
        self.progress.finished.connect(self._list)
        self.body.addWidget(self.progress)
        self.body.addWidget(self.grid, 1)
        self.body.addWidget(self._note)
        self.add_button(_("Close"))
        self._review_button = self.add_button(_("Review"), self._choose, primary=True)
        self.setFocusProxy(self.grid)
        self._list()

    def _list(self) -> None:
        source, (one, many) = self._source, self._game.round_names
        if isinstance(source, Statistics):
            self._rounds = _Rounds(self._game, source.round_count(), source.rounds)
            waiting, trouble = self.progress.watch(source), " ".join([*source.take_notices(), source.trouble])
        else:
            self._rounds = _Rounds(self._game, len(source), lambda limit, at: source[at : at + limit])
            waiting, trouble = False, ""
        self.grid.setModel(self._rounds)
        header, count = self.grid.horizontalHeader(), self._rounds.rowCount()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_RULES_COLUMN, QHeaderView.ResizeMode.Stretch)
        self.grid.selectRow(0)
        self._review_button.setEnabled(count > 0)
        listed = _("{count:,} {rounds}") if count else _("No {round} has been finished yet.")
        listed = listed.format(count=count, round=one, rounds=one if count == 1 else many)
        self._note.setText(trouble.strip() or ("" if waiting else listed))

    def _choose(self) -> None:
        if chosen := self._rounds.round_at(max(0, self.grid.currentIndex().row())):
            self.dismiss()
            self._review(chosen)
