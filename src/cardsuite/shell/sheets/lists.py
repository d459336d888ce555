"""Lists to choose from: a few rows with pictures, or a table of any length."""

from functools import lru_cache
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from cardsuite.app.content import Listing, Rows
from cardsuite.shell.sheets.slot import Slot
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import theme, tooltip

_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROW_LINES = 2.65
_MOST_LINES = 22
"""That a list asks room for. A longer one scrolls by itself, and not with its whole sheet."""


class RowsView(QListWidget):
    def __init__(self, slot: Slot[Rows]) -> None:
        super().__init__()
        self.setAccessibleName(slot.part.name)
        self.setItemDelegate(_RowPainter(self, slot))
        self.addItems([", ".join(filter(None, [row.title, row.note, row.detail])) for row in slot.part.rows])
        self.setCurrentRow(slot.part.current)

        def choose() -> None:
            if self.count():
                slot.do(slot.part.rows[self.currentRow()].act, closes=True)

        slot.choose = choose
        self.clicked.connect(lambda: None if slot.has_button else choose())
        self.activated.connect(lambda: choose())

    def sizeHint(self) -> QSize:
        rows = min(self.count() * self.sizeHintForRow(0), _MOST_LINES * self.fontMetrics().height())
        return QSize(0, rows + 2 * self.frameWidth())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: QListWidget, slot: Slot[Rows]) -> None:
        super().__init__(view)
        self._view, self._slot = view, slot

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        is_plain = not any(row.detail or row.badge for row in self._slot.part.rows)
        return QSize(0, round((_ROW_LINES - 0.75 * is_plain) * self._view.fontMetrics().height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, box, line = self._slot.part.rows[index.row()], option.rect, self._view.fontMetrics().height()
        font, selected = self._view.font(), option.state & QStyle.StateFlag.State_Selected
        painter.save()
        smooth(painter)
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(box, line / 3, line / 3)
        font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        if row.badge:
            disc = QRect(0, 0, round(1.6 * line), round(1.6 * line))
            disc.moveCenter(QRect(box.left(), box.top(), box.height(), box.height()).center())
            painter.setBrush(QColor(theme.GOOD if row.done else theme.ACCENT if selected else theme.LINE))
            painter.drawEllipse(disc)
            painter.setPen(QColor(theme.ON_ACCENT if row.done or selected else theme.TEXT))
            painter.drawText(disc, _Align.AlignCenter, row.badge)
        elif row.icon:
            square = QRectF(box.left() + 0.5 * line, box.center().y() - 0.55 * line, 1.2 * line, 1.2 * line)
            _line_drawing(row.icon, theme.GOOD if row.done else theme.ACCENT).render(painter, square)
        indent = box.height() if row.badge else round(2.2 * line) if row.icon else line // 2
        words = box.adjusted(indent, line // 3, -line // 2, -line // 3)
        level = _Align.AlignTop if row.detail else _Align.AlignVCenter
        room = words.width() - painter.fontMetrics().horizontalAdvance(f"{row.note}  ")
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(words, level, _elided(painter, row.title, room))
        painter.setPen(QColor(theme.GOOD if row.done else theme.ACCENT))
        painter.drawText(words, level | _Align.AlignRight, row.note)
        font.setWeight(QFont.Weight.Normal)
        font.setPixelSize(round(theme.SMALL * self._view.fontInfo().pixelSize()))
        painter.setFont(font)
        painter.setPen(QColor(theme.MUTED))
        painter.drawText(words, _Align.AlignBottom, _elided(painter, row.detail, words.width()))
        painter.restore()


def _line_drawing(path: str, colour: str) -> QSvgRenderer:
    pen = f'fill="none" stroke="{colour}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'
    return QSvgRenderer(f'<svg viewBox="0 0 24 24"><path {pen} d="{escape(path)}"/></svg>'.encode())


def _elided(painter: QPainter, text: str, width: int) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)


class ListingView(QTableView):
    def __init__(self, slot: Slot[Listing]) -> None:
        super().__init__()
        self.setAccessibleName(slot.part.name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setResizeContentsPrecision(20)  # With 0, Qt would measure all.
        self._follow(slot.part)

        def choose() -> None:
            slot.do(slot.part.act, max(0, self.currentIndex().row()), closes=True)

        slot.follow, slot.choose = self._follow, choose
        self.doubleClicked.connect(lambda: choose())

    def _follow(self, part: Listing) -> bool:
        self._model = _Cells(part)
        self.setModel(self._model)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(part.wide, QHeaderView.ResizeMode.Stretch)
        self.selectRow(0)
        return True


class _Cells(QAbstractTableModel):
    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self._listing, self._cells = listing, lru_cache(100)(listing.cells)

    def rowCount(self, parent: _Index | None = None) -> int:
        return self._listing.count

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self._listing.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return self._listing.headings[section]
        return None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return _Align.AlignCenter
        wanted = role in (_Role.DisplayRole, _Role.ForegroundRole, _Role.ToolTipRole)
        if not wanted or index.column() >= len(cells := self._cells(index.row())):
            return None
        cell = cells[index.column()]
        if role == _Role.ForegroundRole:
            return QColor(theme.TONES[cell.tone])
        return cell.text if role == _Role.DisplayRole else tooltip(cell.text)
