"""How a game went: each side's score, round by round, against the target."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cardsuite.api import Course, _
from cardsuite.widgets import theme
from cardsuite.widgets.chart import ticks

_Align = Qt.AlignmentFlag
_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
"""So that the sides are not told apart by colour alone."""


class CourseChart(QWidget):
    def __init__(self, courses: Sequence[Course], target: float | None) -> None:
        super().__init__()
        self._courses, self._target = courses, target
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(_("The course of the game"))
        lines = (f"{each.name}: {', '.join(f'{score:g}' for score in each.scores)}" for each in courses)
        self.setAccessibleDescription(". ".join(lines))

    def minimumSizeHint(self) -> QSize:
        return QSize(13, 14) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self.font()
        em = self.fontInfo().pixelSize()
        font.setPixelSize(round(theme.SMALL * em))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            painter.setPen(QColor(theme.FOCUS if self.hasFocus() else theme.BACKGROUND))
            painter.setBrush(QColor(theme.BACKGROUND))
            painter.drawRoundedRect(self.rect(), theme.SNUG * em, theme.SNUG * em)
            room = QRectF(self.rect()).adjusted(theme.ROOMY * em, theme.SNUG * em, -em, -1.8 * em)
            room.setTop(self._paint_key(painter, room, em) + em)
            self._paint_plot(painter, room.adjusted(2.4 * em, 0, 0, 0), em)

    def _pen(self, number: int, em: float) -> QPen:
        return QPen(QColor(theme.team_colour(self._courses[number].team)), em / 6, _DASHES[number % 4])

    def _paint_key(self, painter: QPainter, room: QRectF, em: float) -> float:
        """Two sides to a line. Returns its lower edge."""
        cell = QRectF()
        for number, course in enumerate(self._courses):
            cell = QRectF(
                room.left() + number % 2 * room.width() / 2,
                room.top() + number // 2 * 1.3 * em,
                room.width() / 2,
                1.3 * em,
            )
            painter.setPen(self._pen(number, em))
            start = QPointF(cell.left(), cell.center().y())
            painter.drawLine(start, start + QPointF(1.4 * em, 0))
            text = cell.adjusted(1.8 * em, 0, -em / 4, 0)
            name = QFontMetricsF(painter.font()).elidedText(
                course.name, Qt.TextElideMode.ElideRight, text.width()
            )
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(text, _Align.AlignVCenter, name)
        return cell.bottom()

    def _paint_plot(self, painter: QPainter, plot: QRectF, em: float) -> None:
        scores = [0, self._target or 0, *(score for course in self._courses for score in course.scores)]
        levels = ticks(min(scores), max(scores), 6, whole=True)
        rounds = max(1, *(len(course.scores) for course in self._courses))

        def at(number: float, score: float) -> QPointF:
            share = (score - levels[0]) / (levels[-1] - levels[0])
            return QPointF(
                plot.left() + plot.width() * number / rounds, plot.bottom() - plot.height() * share
            )

        for level in levels:
            painter.setPen(QColor(theme.LINE if level == 0 else theme.RAISED))
            painter.drawLine(at(0, level), at(rounds, level))
            painter.setPen(QColor(theme.MUTED))
            box = QRectF(0, at(0, level).y() - em, plot.left() - em / 3, 2 * em)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, f"{level:g}")
        for number in ticks(0, rounds, 6, whole=True)[1:]:
            if number <= rounds:
                box = QRectF(at(number, 0).x() - em, plot.bottom(), 2 * em, 1.7 * em)
                painter.drawText(box, _Align.AlignCenter, f"{number:g}")
        if self._target is not None:
            painter.setPen(QPen(QColor(theme.ACCENT), 1.2))
            painter.drawLine(at(0, self._target), at(rounds, self._target))
        for number, course in reversed(list(enumerate(self._courses))):
            points = [at(played, score) for played, score in enumerate([0, *course.scores])]
            painter.setPen(pen := self._pen(number, em))
            painter.drawPolyline(QPolygonF(points))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(pen.color())
            painter.drawEllipse(points[-1], em / 3.5, em / 3.5)
