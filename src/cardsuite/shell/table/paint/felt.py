"""The felt and its leather rail."""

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

from cardsuite.shell.table.paint.canvas import RAIL, TOP_RAIL, Canvas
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
    inner, radius = whole.adjusted(rail, TOP_RAIL * canvas.unit, -rail, -rail), 0.2 * canvas.unit
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for depth in range(1, 7):
            painter.setPen(QPen(QColor(0, 0, 0, 17), depth * depth * rail / 12))
            painter.drawRoundedRect(inner, radius, radius)
        leather = QLinearGradient(whole.topLeft(), whole.topRight())
        leather.setStops([(0.0, QColor("#17120f")), (0.5, QColor("#2e231c")), (1.0, QColor("#17120f"))])
        edge = QPainterPath()
        edge.addRect(whole.adjusted(-1, -1, 1, 1))
        edge.addRoundedRect(inner, radius, radius)
        painter.fillPath(edge, leather)
        painter.setPen(QPen(QColor(214, 172, 96, 150), max(1.0, rail / 9)))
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
