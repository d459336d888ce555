"""Patches of felt for the trainers: one with cards on it, and one with a discard tray."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsuite.api import CARD_HEIGHT, Card, _, card_name
from cardsuite.widgets import Host, theme

from ..study.count_drills import Tray

Group = Sequence[Card | None]


class _Felt(QWidget):
    def __init__(self, lines: float) -> None:
        """It is so many lines of text tall."""
        super().__init__()
        self._lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(10 * line, round(self._lines * line))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            lamp = QRadialGradient(QRectF(self.rect()).center(), self.width() * 0.7)
            lamp.setStops([(at, QColor(colour)) for at, colour in enumerate(theme.FELTS["green"])])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(lamp)
            line = self.fontMetrics().height()
            painter.drawRoundedRect(self.rect(), theme.SNUG * line, theme.SNUG * line)
            self._draw(painter, line)

    def _draw(self, painter: QPainter, line: int) -> None:
        raise NotImplementedError


class CardRow(_Felt):
    """Groups of cards side by side, each over a caption."""

    def __init__(self, host: Host, lines: float) -> None:
        super().__init__(lines)
        self._picture = lru_cache(maxsize=60)(host.card)
        self.groups: Sequence[Group] = ()
        self.captions: Sequence[str] = ()

    @property
    def cards(self) -> list[Card | None]:
        return [card for group in self.groups for card in group]

    def lay(self, groups: Sequence[Group], captions: Sequence[str] = ()) -> None:
        self.groups, self.captions = groups, captions
        self.setAccessibleName(
            ", ".join(card_name(card) if card else _("face-down card") for card in self.cards)
        )
        self.update()

    def _draw(self, painter: QPainter, line: int) -> None:
        if not self.groups:
            return
        # In card widths: a card beside the last, or partly over it in a long hand.
        step = 1.06 if len(self.cards) <= 6 and max(map(len, self.groups)) <= 3 else 0.36
        spans = [1 + step * (len(group) - 1) for group in self.groups]
        tall = self.height() - 2.4 * line
        width = int(min(tall / CARD_HEIGHT, self.width() / (sum(spans) + 0.15 * (len(spans) + 1))))
        gap = (self.width() - width * sum(spans)) / (len(spans) + 1)
        x, top = gap, 0.7 * line + (tall - width * CARD_HEIGHT) / 2
        font = self.font()
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(theme.TEXT))
        for at, (group, span) in enumerate(zip(self.groups, spans, strict=True)):
            for place, card in enumerate(group):
                painter.drawPixmap(round(x + place * step * width), round(top), self._picture(card, width))
            caption = QRectF(x - gap, top + width * CARD_HEIGHT, span * width + 2 * gap, 1.6 * line)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, "".join(self.captions[at : at + 1]))
            x += span * width + gap


class TrayPicture(_Felt):
    """A discard tray from the side. Its walls are as tall as the whole shoe."""

    def __init__(self, lines: float) -> None:
        super().__init__(lines)
        self.tray, self._marked = Tray(1, 0), False

    def show_tray(self, tray: Tray, marked: bool = False) -> None:
        """If `marked`, a scale shows where each deck ends."""
        self.tray, self._marked = tray, marked
        self.setAccessibleName(
            _("A discard tray, {share:.0%} full").format(share=tray.discards / 52 / tray.decks)
        )
        self.update()

    def _draw(self, painter: QPainter, line: int) -> None:
        (decks, discards), wide, depth = self.tray, 7.0 * line, QPointF(1.5 * line, -0.9 * line)
        tall = (self.height() - 2.2 * line) * min(1.0, 0.45 + decks / 11)
        left, floor = (self.width() - wide - depth.x()) / 2, (self.height() + tall - depth.y()) / 2

        def box(height: float, front: QColor, side: QColor, top: QColor) -> None:
            corners = [QPointF(x, y) for y in (floor, floor - height) for x in (left, left + wide)]
            for colour, face in (
                (front, [corners[0], corners[1], corners[3], corners[2]]),
                (side, [corners[1], corners[1] + depth, corners[3] + depth, corners[3]]),
                (top, [corners[2], corners[3], corners[3] + depth, corners[2] + depth]),
            ):
                painter.setBrush(colour)
                painter.drawPolygon(QPolygonF(face))

        stack = tall * discards / 52 / decks
        box(stack, QColor("#f1ede2"), QColor("#c9c4b6"), QColor("#9c2b36"))
        for edge in range(1, int(stack / 2)):  # The cards' edges, uneven so that they cannot be counted.
            painter.setPen(QPen(QColor(0, 0, 0, 14 + edge * edge * 7 % 34), 1))
            corner = QPointF(left + wide, floor - 2 * edge)
            painter.drawPolyline([QPointF(left, corner.y()), corner, corner + depth])
        painter.setPen(QPen(QColor(255, 255, 255, 150), 1.5))
        box(tall, QColor(255, 255, 255, 22), QColor(255, 255, 255, 36), QColor(0, 0, 0, 0))
        painter.setPen(QColor(theme.ACCENT))
        for deck in range(decks + 1) if self._marked else ():
            y = floor - tall * deck / decks
            painter.drawLine(QPointF(left - 0.6 * line, y), QPointF(left, y))
            place = QRectF(left - 7 * line, y - line, 6.1 * line, 2 * line)
            text = _("{count} left").format(count=decks - deck)
            painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
