"""A read-only table of text for score sheets and the like, which a screen reader can walk."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from cardsuite.api import Cell
from cardsuite.widgets import theme
from cardsuite.widgets.text import tooltip

_PROSE = 28
"""Letters in a cell."""


class Grid(QTableWidget):
    """The first column is as wide as its text; the others share the rest, centred unless they hold prose."""

    def __init__(self, name: str, headings: Sequence[str], rows: Sequence[Sequence[str | Cell]]) -> None:
        super().__init__(0, len(headings))
        self._headings = headings
        texts = ([each if isinstance(each, str) else each.text for each in row] for row in rows)
        self._left = {0} | {at for row in texts for at, text in enumerate(row) if len(text) > _PROSE}
        self.setAccessibleName(name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        for column, heading in enumerate(headings):
            self.setHorizontalHeaderItem(column, _item(Cell(heading, bold=True), column in self._left))
        for row in rows:
            self.add_row(row)

    def add_row(self, cells: Sequence[str | Cell]) -> None:
        row = self.rowCount()
        self.insertRow(row)
        for column, cell in enumerate(cells):
            item = _item(Cell(cell) if isinstance(cell, str) else cell, column in self._left)
            self.setItem(row, column, item)

    def sizeHint(self) -> QSize:
        rows = self.rowCount() * self._row_height()
        height = self.horizontalHeader().sizeHint().height() + rows + 2 * self.frameWidth() + 2
        return QSize(super().sizeHint().width(), height)

    def _row_height(self) -> int:
        return round(1.4 * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(self._row_height())
        # Qt would shorten a heading for the regular font, and then clip it in the bold one.
        bold = self.font()
        bold.setBold(True)
        for column, heading in enumerate(self._headings):
            room = self.columnWidth(column) - self.fontMetrics().height()
            shares = self.horizontalHeader().sectionResizeMode(column) == QHeaderView.ResizeMode.Stretch
            if shares and (item := self.horizontalHeaderItem(column)):
                item.setText(QFontMetrics(bold).elidedText(heading, Qt.TextElideMode.ElideRight, room))


def _item(cell: Cell, left: bool) -> QTableWidgetItem:
    item = QTableWidgetItem(cell.text)
    item.setData(Qt.ItemDataRole.AccessibleTextRole, cell.text)
    side = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter
    item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
    item.setForeground(QColor(theme.TONES[cell.tone]))
    if len(cell.text) > 12:
        item.setToolTip(tooltip(cell.text))
    if cell.bold:
        bold = QFont()
        bold.setBold(True)
        item.setFont(bold)
    return item
