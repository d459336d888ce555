"""Drawing in card widths onto pixmaps that are sharp at any window size and scale factor."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRegion,
    QTransform,
)

from cardsuite.api import Area, Point, Table
from cardsuite.api.frozen import Frozen
from cardsuite.widgets import theme
from cardsuite.widgets.theme import faded

RAIL, TOP_RAIL = 0.08, 0.24
"""The edge around the felt, in card widths. The caption is written on the top one."""
EM = 0.16
"""In card widths: what the theme's sizes are multiples of."""
REGULAR, BOLD, BLACK = QFont.Weight.Normal, QFont.Weight.Bold, QFont.Weight.Black
SMALLEST_TYPE = 10


class Canvas(Frozen):
    """How the table lies in the widget."""

    unit: float = 90.0
    """A card's width in logical pixels."""
    left: float = 0.0
    top: float = 0.0
    ratio: float = 1.0
    """Device pixels to a logical one."""

    @classmethod
    def fitting(cls, table: Table, size: QSize, ratio: float) -> Self:
        room = min(size.width() / (table.width + 2 * RAIL), size.height() / (table.height + RAIL + TOP_RAIL))
        unit = max(8, math.floor(room))
        top = (size.height() - unit * (table.height + RAIL - TOP_RAIL)) / 2
        return cls(unit, (size.width() - unit * table.width) / 2, top, ratio)

    @property
    def em(self) -> float:
        return EM * self.unit

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.left + x * self.unit, self.top + y * self.unit)

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.point(x - width / 2, y - height / 2), self.point(x + width / 2, y + height / 2))

    def area(self, area: Area) -> QRectF:
        return self.box(area.x, area.y, area.width, area.height)

    def on_table(self, point: QPointF) -> Point:
        return (point.x() - self.left) / self.unit, (point.y() - self.top) / self.unit

    def font(self, size: float, weight: QFont.Weight = BOLD) -> QFont:
        """`size` is in card widths."""
        font = QFont()
        font.setPixelSize(max(1, round(size * self.unit)))
        font.setWeight(weight)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        return font

    def type(self, size: float, weight: QFont.Weight = BOLD) -> QFont:
        """`size` is one of the theme's."""
        return self.font(size * EM, weight)

    def blank(self, width: float, height: float) -> QPixmap:
        """A clear pixmap of at least this many logical pixels, with a whole pixel at its middle."""
        pixmap = QPixmap(2 * math.ceil(width * self.ratio / 2), 2 * math.ceil(height * self.ratio / 2))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap


@contextmanager
def centred_on(pixmap: QPixmap) -> Iterator[QPainter]:
    """A smooth painter with no pen, whose origin is the middle of the pixmap."""
    with QPainter(pixmap) as painter:
        smooth(painter)
        size = pixmap.deviceIndependentSize()
        painter.translate(size.width() / 2, size.height() / 2)
        yield painter


def smooth(painter: QPainter) -> None:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)


def around(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)


def tilted(pixmap: QPixmap, angle: float, canvas: Canvas) -> QPixmap:
    box = around(pixmap.deviceIndependentSize().width(), pixmap.deviceIndependentSize().height())
    room = QTransform().rotate(angle).mapRect(box)
    result = canvas.blank(room.width(), room.height())
    with centred_on(result) as painter:
        painter.rotate(angle)
        painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
    return result


def halo(painter: QPainter, box: QRectF, radius: float, blur: float, colour: QColor) -> None:
    """A soft shadow or glow, as layers: a blur effect would double the cost of a frame."""
    layers = max(6, min(20, round(blur * painter.device().devicePixelRatioF() / 1.5)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(colour.name(), round(colour.alpha() / layers)))
    for layer in range(layers):
        grow = blur * ((layer + 1) / layers) ** 1.7
        painter.drawRoundedRect(box.adjusted(-grow, -grow, grow, grow), radius + grow, radius + grow)


def slab(
    painter: QPainter, box: QRectF, radius: float, edge: QColor | None = None, thickness: float = 1
) -> None:
    """The dark stuff that plates, labels and panels are made of."""
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setStops([(0.0, QColor(25, 33, 42, 244)), (1.0, QColor(14, 19, 25, 244))])
    painter.setBrush(shade)
    painter.setPen(QPen(edge or QColor(255, 255, 255, 30), thickness))
    painter.drawRoundedRect(box, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=2)
def raised_slab(width: float, height: float, canvas: Canvas) -> QPixmap:
    """A slab with its shadow, which takes most of a frame to draw."""
    pixmap, radius = canvas.blank(width + 2 * canvas.em, height + 2 * canvas.em), theme.ROOMY * canvas.em
    with centred_on(pixmap) as painter:
        inside = QRegion(around(width, height).adjusted(radius, radius, -radius, -radius).toRect())
        painter.setClipRegion(QRegion(around(2 * width, 2 * height).toRect()) - inside)
        halo(painter, around(width, height), radius, radius, QColor(0, 0, 0, 80))
        painter.setClipping(False)
        slab(painter, around(width, height), radius)
    return pixmap


def text_width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted(font: QFont, text: str, width: float, smallest: float = 0.6) -> tuple[QFont, str]:
    """Shrink the type until the text fits, and past a point cut the text short instead."""
    font, floor = QFont(font), max(SMALLEST_TYPE, font.pixelSize() * smallest)
    while text_width(font, text) > width and font.pixelSize() > floor:
        font.setPixelSize(font.pixelSize() - 1)
    if text_width(font, text) > width:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)
    return font, text


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: QColor | str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One line in `box`, fitted to its width."""
    font, text = fitted(font, text, box.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    painter.setPen(Qt.PenStyle.NoPen)
