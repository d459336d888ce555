"""The arrow with which a hint shows where a card goes."""

import math

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cardsuite.api import Point
from cardsuite.shell.table.paint.canvas import Canvas, smooth
from cardsuite.widgets import theme

BOW = 0.16
"""How far its middle bends aside, as a share of its length."""
THICKNESS, HEAD = 0.075, 0.3


class Arrow(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ends: tuple[Point, Point] | None = None
        self._canvas, self._outline = Canvas(), QPainterPath()
        self.hide()

    def point(self, ends: tuple[Point, Point] | None, canvas: Canvas) -> None:
        if (ends, canvas) == (self.ends, self._canvas):
            return
        self.ends, self._canvas = ends, canvas
        if ends:
            outline = _outline(QLineF(canvas.point(*ends[0]), canvas.point(*ends[1])), canvas.unit)
            self.setGeometry(outline.boundingRect().toRect().adjusted(-4, -4, 4, 4))
            self._outline = outline.translated(-self.pos())
            self.update()
        self.setVisible(bool(ends))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            painter.setPen(QPen(QColor(theme.BACKGROUND), max(1.0, 0.016 * self._canvas.unit)))
            painter.setBrush(QColor(theme.ADVICE))
            painter.drawPath(self._outline)


def _outline(way: QLineF, unit: float) -> QPainterPath:
    bend = way.center() + QPointF(way.dy(), -way.dx()) * math.copysign(BOW, way.dx())
    last = QLineF(way.p2(), bend)
    last.setLength(HEAD * unit)
    across = QPointF(last.dy(), -last.dx()) / 2
    shaft, head, stroker = QPainterPath(way.p1()), QPainterPath(), QPainterPathStroker()
    shaft.quadTo(bend, last.p2())
    stroker.setWidth(THICKNESS * unit)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    head.addPolygon(QPolygonF([way.p2(), last.p2() + across, last.p2() - across, way.p2()]))
    return stroker.createStroke(shaft).united(head)
