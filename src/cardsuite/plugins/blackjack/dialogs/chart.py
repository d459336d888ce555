"""The coloured strategy chart for the rules in force, with the current hand marked."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
)

from cardsuite.api import _
from cardsuite.widgets import Host, Sheet, label, theme

from ..position import actions_by_the_rules
from ..rules import Rules
from ..state import View
from ..study.chart import UPCARDS, Kind, Spot, Square, StrategyChart, spot_of
from ..study.words import advice_text, kind_names, row_name, spot_name, value_name, values_text
from ..wording import edge_line, move_name, options_line, soft_17_line
from .jobs import CHART_JOB

# They differ in lightness too, and each square has its letter, so that none relies on hue.
_COLOURS = {
    "hit": "#d9645a",
    "stand": "#f0d27a",
    "double": "#56a8e0",
    "split": "#74cf98",
    "surrender": "#f3f0e8",
}
_INK = "#14110a"
_COLOUR_ROLE = Qt.ItemDataRole.UserRole
_MARK_ROLE = Qt.ItemDataRole.UserRole + 1


def _letters() -> dict[str, str]:
    return {"hit": _("H"), "stand": _("S"), "double": _("D"), "split": _("P"), "surrender": _("R")}


def _code(square: Square) -> str:
    """The usual short form: "Ds" is double if allowed, otherwise stand."""
    letters = _letters()
    plain = square.otherwise in (square.best, "hit")
    return letters[square.best] + ("" if plain else letters[square.otherwise].lower())


class _SquarePainter(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colour, marked = index.data(_COLOUR_ROLE), index.data(_MARK_ROLE)
        area = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if colour:
            painter.setBrush(QColor(_INK if marked else colour))
            painter.drawRoundedRect(area, 3, 3)
            if marked or option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(QColor(theme.TEXT if marked else _INK), 2))
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 3, 3)
            ink = theme.TEXT if marked else _INK
        else:
            ink = theme.ACCENT if marked else theme.MUTED
        font = option.font
        font.setBold(True)
        font.setPixelSize(max(8, round(min(area.height() * 0.58, area.width() * 0.6))))
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, index.data())
        painter.restore()


class ChartGrid(QTableWidget):
    """One kind of hand. The upcards and the hands' names are its first row and column."""

    def __init__(self, chart: StrategyChart, kind: Kind, current: Spot | None) -> None:
        rows = chart.rows(kind)
        super().__init__(len(rows) + 1, len(UPCARDS) + 1)
        self.spots: dict[tuple[int, int], Spot] = {}
        self.setAccessibleName(kind_names()[kind])
        self.setStyleSheet("QTableWidget { background: transparent; border: none; }")
        self.setItemDelegate(_SquarePainter(self))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(8)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)

        here = current if current and current.kind == kind else None
        self._add_heading(0, 0, "", False)
        for x, upcard in enumerate(UPCARDS, 1):
            self._add_heading(0, x, value_name(upcard), bool(here and here.upcard == upcard))
        for y, row in enumerate(rows, 1):
            self._add_heading(y, 0, row_name(kind, row), bool(here and here.row == row))
            for x, upcard in enumerate(UPCARDS, 1):
                spot = self.spots[y, x] = Spot(kind, row, upcard)
                self._add_square(y, x, spot, chart.squares[spot], spot == here)
                if spot == here or (y, x) == (1, 1):
                    self.setCurrentCell(y, x)

    def _add_heading(self, y: int, x: int, text: str, marked: bool) -> None:
        item = QTableWidgetItem(text)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setData(_MARK_ROLE, marked)
        self.setItem(y, x, item)

    def _add_square(self, y: int, x: int, spot: Spot, square: Square, marked: bool) -> None:
        item = QTableWidgetItem(_code(square))
        item.setData(_COLOUR_ROLE, _COLOURS[square.best])
        item.setData(_MARK_ROLE, marked)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{spot_name(spot)}: {advice_text(square)}")
        self.setItem(y, x, item)

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * 11, round(line * 1.2) * self.rowCount())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def updateGeometries(self) -> None:
        self.setColumnWidth(0, self.width() * 17 // 100)
        super().updateGeometries()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.currentCellChanged.emit(self.currentRow(), self.currentColumn(), -1, -1)


class ChartSheet(Sheet):
    def __init__(self, host: Host) -> None:
        rules = Rules.from_options(host.rules)
        super().__init__(_("Strategy Chart"), width=48 if rules.max_hands > 1 else 38)
        self._rules, self._current = rules, _current_spot(rules, host.view)
        self.grids: dict[Kind, ChartGrid] = {}
        self.subtitle = label(_("Working out the chart for these rules…"), "muted")
        self.advice, self.values = label("", "heading"), label("", "muted")
        self._columns = QHBoxLayout()
        self._columns.setSpacing(10)
        self.body.setSpacing(4)
        self.body.addWidget(self.subtitle)
        self.body.addLayout(self._columns)
        self.body.addSpacing(4)
        self.body.addWidget(self.advice)
        self.body.addWidget(self.values)
        host.run(CHART_JOB, (dict(host.rules),), self._fill)

    def _fill(self, chart: StrategyChart) -> None:
        self._chart = chart
        facts = (options_line(self._rules), soft_17_line(self._rules), edge_line(chart.expected_return))
        self.subtitle.setText(" · ".join(facts))
        for kind, title in kind_names().items():
            if not chart.rows(kind):
                continue
            grid = self.grids[kind] = ChartGrid(chart, kind, self._current)
            grid.currentCellChanged.connect(
                lambda y, x, *_old, grid=grid: self._explain(grid.spots.get((y, x)))
            )
            column = QVBoxLayout()
            column.setSpacing(2)
            column.addWidget(label(title, "heading"))
            column.addWidget(grid)
            if kind == "soft":
                column.addLayout(self._legend())
            column.addStretch()
            self._columns.addLayout(column, 1)
        if self._current and self._current in chart.squares:
            self._explain(self._current)
            self.grids[self._current.kind].setFocus()
        else:
            self.advice.setText(_("Your hand is on the left, and the dealer's card along the top."))
            self.values.setText(_("Choose a square to see what each play is worth."))
        if self._rules.draws_with_player:
            note = _("This is for your first two cards. Later, Hint also weighs whether the dealer drew.")
            self.body.addWidget(label(note, "muted"))

    def _legend(self) -> QVBoxLayout:
        used = {square.best for square in self._chart.squares.values()}
        legend = QVBoxLayout()
        legend.setSpacing(2)
        entries = [action for action in _COLOURS if action in used]
        for first in range(0, len(entries), 3):
            row = QHBoxLayout()
            row.setSpacing(2)
            for action in entries[first : first + 3]:
                row.addWidget(_legend_entry(action))
            legend.addLayout(row)
        if any(len(_code(square)) > 1 for square in self._chart.squares.values()):
            legend.addWidget(label(_("A small letter: the next best"), "muted", wrap=False))
        legend.setContentsMargins(8, 8, 0, 0)
        return legend

    def _explain(self, spot: Spot | None) -> None:
        if spot:
            square = self._chart.squares[spot]
            sentence = _("Your hand: {hand}. {advice}.") if spot == self._current else _("{hand}: {advice}.")
            self.advice.setText(sentence.format(hand=spot_name(spot), advice=advice_text(square)))
            self.values.setText(values_text(square))


def _legend_entry(action: str) -> QLabel:
    entry = label(f"{_letters()[action]}  {move_name(action)}", "muted", wrap=False)
    entry.setAlignment(Qt.AlignmentFlag.AlignCenter)
    entry.setStyleSheet(f"background: {_COLOURS[action]}; color: {_INK}; border-radius: 3px; padding: 1px;")
    return entry


def _current_spot(rules: Rules, view: View) -> Spot | None:
    if not view.deciding:
        return None
    position = view.position(rules)
    return spot_of(position.player, position.upcard, "split" in actions_by_the_rules(rules, position))
