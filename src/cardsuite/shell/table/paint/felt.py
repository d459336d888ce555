"""The felt and its wooden rail."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from cardsuite.shell.table.paint.canvas import RAIL, Canvas
from cardsuite.widgets.theme import FELTS


def cloth(name: str, size: QSize, ratio: float) -> QPixmap:
    light, dark = FELTS.get(name, FELTS["green"])
    # The light changes slowly, so a small picture of it, enlarged, is as good and far quicker.
    lamp = QImage(96, 96, QImage.Format.Format_RGB32)
    with QPainter(lamp) as painter:
        gradient = QRadialGradient(QPointF(48, 42), 74)
        gradient.setStops([(0.0, QColor(light)), (0.3, QColor(light).darker(110)), (1.0, QColor(dark))])
        painter.fillRect(lamp.rect(), gradient)
    stretch = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    pixmap = QPixmap.fromImage(lamp.scaled(size * ratio, *stretch))
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), QBrush(_fibres()))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def felt(name: str, size: QSize, canvas: Canvas) -> QPixmap:
    pixmap = cloth(name, size, canvas.ratio)
    rail, whole = RAIL * canvas.unit, QRectF(0, 0, size.width(), size.height())
    inner, radius = whole.adjusted(rail, rail, -rail, -rail), 0.3 * canvas.unit
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for depth in range(1, 7):
            painter.setPen(QPen(QColor(0, 0, 0, 17), depth * depth * rail / 12))
            painter.drawRoundedRect(inner, radius, radius)
        wood = QLinearGradient(whole.topLeft(), whole.bottomRight())
        shades = ("#3a2012", "#5e371d", "#40230f", "#683e21", "#452713", "#58331a", "#2e190c")
        wood.setStops([(at / (len(shades) - 1), QColor(shade)) for at, shade in enumerate(shades)])
        edge = QPainterPath()
        edge.addRect(whole.adjusted(-1, -1, 1, 1))
        edge.addRoundedRect(inner, radius, radius)
        painter.fillPath(edge, wood)
        painter.setPen(QPen(QColor(255, 226, 180, 26), rail / 3))
        painter.drawRoundedRect(
            inner.adjusted(-rail / 2, -rail / 2, rail / 2, rail / 2), radius + rail / 2, radius + rail / 2
        )
        painter.setPen(QPen(QColor(214, 172, 96, 200), max(1.0, rail / 9)))
        painter.drawRoundedRect(inner, radius, radius)
    return pixmap


@cache
def _fibres() -> QImage:
    side = 160
    noise = Random(0).randbytes(side * side)
    tile = QImage(noise, side, side, side, QImage.Format.Format_Indexed8)
    tile.setColorTable(
        [(abs(level - 128) // 15 << 24) | (0xFFFFFF if level > 128 else 0) for level in range(256)]
    )
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
