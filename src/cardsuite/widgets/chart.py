"""A line chart with axes. The mouse or the arrow keys read off its points."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsuite.api import _
from cardsuite.widgets import theme
from cardsuite.widgets.text import announce

_Align = Qt.AlignmentFlag
_MOST_DOTS = 60


def ticks(low: float, high: float, most: int, *, whole: bool = False) -> list[float]:
    """Evenly spaced round numbers that span `low` to `high` in about `most` steps."""
    if math.isclose(low, high, abs_tol=1e-6):
        margin = max(1.0, abs(low) / 100)
        low, high = low - margin, high + margin
    rough = max((high - low) / max(1, most), 1.0 if whole else 0.0)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [at * step for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _figure(value: float) -> str:
    return f"{round(value, 2) + 0.0:,.2f}".rstrip("0").rstrip(".")


class LineChart(QWidget):
    """`points` are (round, value), in order of rounds."""

    def __init__(self, title: str = "", points: Sequence[tuple[int, float]] = ()) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._to_pixels = QTransform()
        self.show_points(title, points)

    def show_points(
        self,
        title: str,
        points: Sequence[tuple[int, float]],
        *,
        breaks: Mapping[int, float] | None = None,
        format: str = "",
        unit: str = "",
    ) -> None:
        """The line does not lead to a round in `breaks`: it starts anew before it, at the value given."""
        self._breaks, self._unit = breaks or {}, unit or _("Round")
        self._figure: Callable[[float], str] = format.format if format else _figure
        self.points = [point for point in points if math.isfinite(point[1])]
        self._marked: int | None = None
        self.setAccessibleName(_("Chart: {title}").format(title=title))
        self.setAccessibleDescription(self._description())
        self.update()

    @property
    def reading(self) -> str:
        """The marked point in words."""
        if self._marked is None:
            return ""
        number, value = self.points[self._marked]
        text = _("{round} {number:,}: {value}").format(
            round=self._unit, number=number, value=self._figure(value)
        )
        if number in self._breaks:
            return _("{reading}, starting anew from {value}").format(
                reading=text, value=self._figure(self._breaks[number])
            )
        return text

    def _description(self) -> str:
        if not self.points:
            return _("Nothing to chart yet.")
        values = [value for _round, value in self.points]
        figures = {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}
        text = _("From {first} to {last}. Lowest {low}, highest {high}. The arrow keys read each point.")
        return text.format(**{name: self._figure(value) for name, value in figures.items()})

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 8) * self.fontMetrics().height()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.points:
            wanted = self._to_pixels.inverted()[0].map(event.position()).x()
            after = min(bisect_left(self.points, (wanted,)), len(self.points) - 1)
            self._marked = min(max(after - 1, 0), after, key=lambda at: abs(self.points[at][0] - wanted))
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._marked = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count, key = len(self.points), Qt.Key
        leap = max(1, count // 10)
        moves: dict[int, int] = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Home: -count, key.Key_End: count}
        moves |= {key.Key_PageUp: -leap, key.Key_PageDown: leap}
        if not count or event.key() not in moves:
            super().keyPressEvent(event)
            return
        at = count if self._marked is None else self._marked
        self._marked = max(0, min(at + moves[event.key()], count - 1))
        announce(self, self.reading)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.FOCUS if self.hasFocus() else theme.BACKGROUND), 2))
            painter.setBrush(QColor(theme.BACKGROUND))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            painter.setPen(QColor(theme.MUTED))
            if not self.points:
                painter.drawText(self.rect(), _Align.AlignCenter, self._description())
                return
            font = self.font()
            font.setPixelSize(max(9, round(self.fontInfo().pixelSize() * 0.85)))
            painter.setFont(font)
            plot = self._draw_axes(painter)
            self._draw_runs(painter, plot)
            if self._marked is not None:
                self._draw_mark(painter, plot, self._to_pixels.map(QPointF(*self.points[self._marked])))

    def _draw_axes(self, painter: QPainter) -> QRectF:
        """Also fixes the scale. Returns the area inside the axes."""
        metrics = QFontMetricsF(painter.font())
        line, values = metrics.height(), [*(value for _round, value in self.points), *self._breaks.values()]
        whole = all(float(value).is_integer() for value in values)
        levels = ticks(min(values), max(values), round(self.height() / line / 2.6), whole=whole)
        gutter = max(metrics.horizontalAdvance(self._figure(level)) for level in levels)
        plot = QRectF(self.rect()).adjusted(gutter + 1.4 * line, 1.2 * line, -2 * line, -2 * line)
        first, last = self.points[0][0], self.points[-1][0]
        first, last = (first, last) if last > first else (first - 1, last + 1)
        across, up = plot.width() / (last - first), plot.height() / (levels[-1] - levels[0])
        self._to_pixels = QTransform(
            across, 0, 0, -up, plot.left() - first * across, plot.bottom() + levels[0] * up
        )
        for level in levels:
            y = round(self._to_pixels.map(QPointF(first, level)).y()) + 0.5
            painter.setPen(QColor(theme.RAISED if level else theme.MUTED))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.MUTED))
            place = QRectF(0, y - line, plot.left() - line / 2, 2 * line)
            painter.drawText(place, _Align.AlignRight | _Align.AlignVCenter, self._figure(level))
        played = range(self.points[0][0], self.points[-1][0] + 1)
        steps = ticks(first, last, round(plot.width() / line / 7), whole=True)
        for at, number in enumerate(step for step in map(round, steps) if step in played):
            x = self._to_pixels.map(QPointF(number, 0)).x()
            text = _figure(number) if at else f"{self._unit} {_figure(number)}"
            painter.drawText(
                QRectF(x - 5 * line, plot.bottom(), 10 * line, 2 * line), _Align.AlignCenter, text
            )
        return plot

    def _draw_runs(self, painter: QPainter, plot: QRectF) -> None:
        runs = [[self.points[0]]]
        for before, point in pairwise(self.points):
            if point[0] in self._breaks:
                runs.append([(before[0], self._breaks[point[0]])])
            runs[-1].append(point)
        painter.setPen(QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DotLine))
        for run, following in pairwise(runs):
            painter.drawLine(*(self._to_pixels.map(QPointF(*end)) for end in (run[-1], following[0])))
        for run in runs:
            self._draw_line(
                painter, plot, _thinned(run, int(plot.width() * len(run) / len(self.points)) // 3)
            )

    def _draw_line(self, painter: QPainter, plot: QRectF, points: Sequence[tuple[int, float]]) -> None:
        spots = [self._to_pixels.map(QPointF(*point)) for point in points]
        floor = max(plot.top(), min(self._to_pixels.map(QPointF(0, 0)).y(), plot.bottom()))
        wash, strong, faint = QLinearGradient(plot.topLeft(), plot.bottomLeft()), _accent(80), _accent(12)
        wash.setStops([(0.0, strong), (1.0, strong)])
        wash.setColorAt((floor - plot.top()) / plot.height(), faint)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([QPointF(spots[0].x(), floor), *spots, QPointF(spots[-1].x(), floor)]))
        painter.setPen(QPen(_accent(), 2 if len(self.points) < 150 else 1))
        # Segment by segment: Qt takes far longer to stroke one long, jagged path.
        for start, end in pairwise(spots):
            painter.drawLine(start, end)
        painter.setBrush(_accent())
        for spot in spots if len(self.points) <= _MOST_DOTS else spots[-1:]:
            painter.drawEllipse(spot, 2.0, 2.0)

    def _draw_mark(self, painter: QPainter, plot: QRectF, spot: QPointF) -> None:
        painter.setPen(QColor(theme.LINE))
        painter.drawLine(QPointF(spot.x(), plot.top()), QPointF(spot.x(), plot.bottom()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.FOCUS))
        painter.drawEllipse(spot, 4.5, 4.5)
        tag = QFontMetricsF(painter.font()).boundingRect(self.reading).adjusted(-8, -3, 8, 3)
        tag.moveTop(plot.top() if spot.y() > plot.center().y() else plot.bottom() - tag.height())
        tag.moveLeft(max(plot.left(), min(spot.x() - tag.width() / 2, plot.right() - tag.width())))
        painter.setBrush(QColor(theme.RAISED))
        painter.drawRoundedRect(tag, 5, 5)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(tag, _Align.AlignCenter, self.reading)


def _accent(alpha: int = 255) -> QColor:
    colour = QColor(theme.ACCENT)
    colour.setAlpha(alpha)
    return colour


def _thinned(points: Sequence[tuple[int, float]], columns: int) -> Sequence[tuple[int, float]]:
    """The ends, and the lowest and highest point of each column, so that no peak is lost."""
    size = len(points) // max(1, columns)
    if size < 3:
        return points
    runs = (points[at : at + size] for at in range(0, len(points), size))
    peaks = {pick(run, key=lambda point: point[1]) for run in runs for pick in (min, max)}
    return sorted(peaks | {points[0], points[-1]})
