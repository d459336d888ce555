"""The marks on cards. Each kind has a shape as well as a colour."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from cardsuite.widgets import theme

COLOURS = {"star": theme.ACCENT, "new": theme.FOCUS, "good": theme.GOOD, "bad": theme.BAD}
_STROKES = {
    "new": [[(-0.5, 0.0), (0.5, 0.0)], [(0.0, -0.5), (0.0, 0.5)]],
    "good": [[(-0.48, 0.04), (-0.14, 0.38), (0.48, -0.32)]],
    "bad": [[(-0.36, -0.36), (0.36, 0.36)], [(-0.36, 0.36), (0.36, -0.36)]],
}


def draw_badge(painter: QPainter, kind: str, middle: QPointF, radius: float) -> None:
    ink = QColor(theme.ON_ACCENT)
    painter.setPen(QPen(ink, radius / 9))
    painter.setBrush(QColor(COLOURS[kind]))
    painter.drawEllipse(middle, radius, radius)
    painter.setPen(QPen(ink, radius / 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for stroke in _STROKES.get(kind, ()):
        painter.drawPolyline(QPolygonF([middle + QPointF(*point) * radius for point in stroke]))
    painter.setPen(Qt.PenStyle.NoPen)
    if kind == "star":
        painter.setBrush(ink)
        tips = [(tip * math.pi / 5, radius * (0.32 if tip % 2 else 0.74)) for tip in range(10)]
        painter.drawPolygon(QPolygonF([middle + QPointF(math.sin(a), -math.cos(a)) * far for a, far in tips]))
