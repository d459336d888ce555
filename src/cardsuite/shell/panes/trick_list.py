"""Tricks as rows of small cards, beside the table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardsuite.api import DECK, JOKERS, PERSON, Card, Cell, PlayedTrick, _, card_name
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import theme

Align = Qt.AlignmentFlag
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
TEXT_FORM = "\N{VARIATION SELECTOR-15}"
"""Keeps a suit's sign from being drawn as an emoji."""
_RED, _BLACK = "#c4162a", "#14110a"


class Entry(NamedTuple):
    title: str
    """A trick's number, or the whole text of another row."""
    trick: PlayedTrick | None = None
    badge: Cell = Cell("")
    badge_in_words: str = ""


def rank_sign(card: Card) -> str:
    return card if card in JOKERS else card[0].replace("T", "10")


class TrickList(QListWidget):
    """The lead is first, the person's card is underlined, and the winning card is gold."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.seat = PERSON
        self.setAccessibleName(name)
        self.setItemDelegate(_RowPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def card_at(self, point: QPoint) -> tuple[int, int | None]:
        """The row under a point of the viewport, or -1, and which of its trick's cards lies there."""
        index, em = self.indexAt(point), self.fontInfo().pixelSize()
        if not index.isValid() or not (trick := self.entries[index.row()].trick):
            return index.row(), None
        room = _room_for_trick(QRectF(self.visualRect(index)), em)
        at = math.floor((point.x() - room.left()) * max(4, len(trick.plays)) / room.width())
        return index.row(), at if 0 <= at < len(trick.plays) else None

    def set_entries(self, entries: Sequence[Entry], names: Sequence[str], seat: int = PERSON) -> None:
        self.entries, self.seat = entries, seat
        while self.count() > len(entries):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(entries) - self.count()))
        for row, entry in enumerate(entries):
            self.item(row).setText(_in_words(entry, names))
        self.viewport().update()


def _in_words(entry: Entry, names: Sequence[str]) -> str:
    parts = [entry.title]
    if trick := entry.trick:
        parts = [_("Trick {number}").format(number=entry.title)]
        parts.append(", ".join(f"{names[seat]}: {card_name(card)}" for seat, card in trick.plays))
        parts += [] if trick.winner is None else [_("{name} won").format(name=names[trick.winner])]
    return ". ".join(filter(None, [*parts, entry.badge_in_words]))


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: TrickList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, round(1.8 * self._view.fontInfo().pixelSize()))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, em, font = (
            self._view.entries[index.row()],
            self._view.fontInfo().pixelSize(),
            self._view.font(),
        )
        painter.save()
        smooth(painter)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.FOCUS if self._view.hasFocus() else theme.LINE), 1))
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), em / 3, em / 3)
        box = QRectF(option.rect).adjusted(0.3 * em, 0.22 * em, -0.3 * em, -0.28 * em)
        font.setPixelSize(round(theme.SMALL * em))
        font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        badge = QRectF(box.right() - 3 * em, box.top(), 3 * em, box.height())
        painter.setPen(QColor(theme.TONES[entry.badge.tone]))
        painter.drawText(
            badge, Align.AlignRight | Align.AlignVCenter, _fitted(painter, entry.badge.text, badge)
        )
        if entry.trick:
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(
                QRectF(box.topLeft(), box.bottomLeft()).adjusted(0, 0, 1.1 * em, 0),
                Align.AlignRight | Align.AlignVCenter,
                entry.title,
            )
            _paint_trick(painter, _room_for_trick(QRectF(option.rect), em), entry.trick, self._view.seat, em)
        else:
            box.setRight(badge.right() - painter.fontMetrics().horizontalAdvance(entry.badge.text) - 2)
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(box, Align.AlignVCenter, _fitted(painter, _with_signs(entry.title), box))
        painter.restore()


def _with_signs(text: str) -> str:
    """A pass of three cards fits in a row only with their signs for their names."""
    for card in DECK:
        text = text.replace(card_name(card), _sign(card))
    return text


def _sign(card: Card) -> str:
    return rank_sign(card) + (SUIT_SIGNS[card[1]] + TEXT_FORM if card[1] in SUIT_SIGNS else "")


def _room_for_trick(row: QRectF, em: int) -> QRectF:
    """Between its number and its badge."""
    return row.adjusted(1.8 * em, 0.22 * em, -3.4 * em, -0.28 * em)


def _fitted(painter: QPainter, text: str, box: QRectF) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))


def _paint_trick(painter: QPainter, room: QRectF, trick: PlayedTrick, own: int, em: int) -> None:
    step, font = room.width() / max(4, len(trick.plays)), painter.font()
    font.setPixelSize(round(min(theme.SMALL * em, 0.4 * step)))
    painter.setFont(font)
    for at, (seat, card) in enumerate(trick.plays):
        box = QRectF(room.left() + at * step, room.top(), step - 0.22 * em, room.height())
        painter.setPen(Qt.PenStyle.NoPen)
        if seat == own:
            painter.setBrush(QColor(theme.TEAMS[0]))
            painter.drawRoundedRect(box.translated(0, 0.22 * em), em / 5, em / 5)
        painter.setBrush(QColor(theme.ACCENT if seat == trick.winner else theme.TEXT))
        painter.drawRoundedRect(box, em / 5, em / 5)
        painter.setPen(QColor(_RED if card[1] in "HD" else _BLACK))
        painter.drawText(box, Align.AlignCenter, _sign(card))
