"""The one painter of charts."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from cardsuite.api import Plot, Point, Series
from cardsuite.widgets import theme
from cardsuite.widgets.theme import faded

_Align = Qt.AlignmentFlag
_MOST_DOTS = 60
_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
"""So that lines are not told apart by colour alone."""


def ticks(low: float, high: float, most: int, *, whole: bool = False) -> list[float]:
    """Evenly spaced round numbers that span `low` to `high` in about `most` steps."""
    if math.isclose(low, high, abs_tol=1e-6):
        margin = max(1.0, abs(low) / 100)
        low, high = low - margin if low else 0.0, high + margin
    rough = max((high - low) / max(1, most), 1.0 if whole else 0.0)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [at * step for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


class ChartDrawing:
    def __init__(self, painter: QPainter, widget: QWidget, plot: Plot) -> None:
        self._painter, self._widget, self._plot = painter, widget, plot
        self._lines = [each for each in plot.series if not each.bars]
        self._bars = [each for each in plot.series if each.bars]
        font = widget.font()
        font.setPixelSize(max(9, round(widget.fontInfo().pixelSize() * 0.8)))
        painter.setFont(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._metrics = QFontMetricsF(font)
        self._row = self._metrics.height()
        self._area = QRectF(widget.rect()).adjusted(
            self._row, self._row / 2, -1.5 * self._row, -2 * self._row
        )
        self.to_pixels = QTransform()

    def draw(self, marked: float | None) -> None:
        painter, whole = self._painter, QRectF(self._widget.rect())
        painter.setPen(QPen(QColor(theme.FOCUS if self._widget.hasFocus() else theme.BACKGROUND), 2))
        painter.setBrush(QColor(theme.BACKGROUND))
        painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), 8, 8)
        if not self._plot.series:
            self._write(whole, self._plot.in_words())
            return
        self._draw_key()
        self._draw_axes()
        for series in self._bars:
            self._draw_bars(series)
        for name, level in self._plot.landmarks:
            self._draw_level(level, faded(theme.MUTED, 150) if name else QColor(theme.ACCENT), name)
        for series in reversed(self._lines):
            self._draw_series(series)
        if marked is not None:
            self._draw_mark(marked)

    def _at(self, x: float, y: float) -> QPointF:
        return self.to_pixels.map(QPointF(x, y))

    def _write(
        self, box: QRectF, text: str, colour: str = theme.MUTED, side: Qt.AlignmentFlag = _Align.AlignHCenter
    ) -> None:
        self._painter.setPen(QColor(colour))
        text = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        self._painter.drawText(box, side | _Align.AlignVCenter, text)

    def _write_under(self, x: float, row: int, text: str, colour: str = theme.MUTED) -> None:
        top = self._area.bottom() + (0.5 + 1.1 * row) * self._row
        self._write(QRectF(self._at(x, 0).x() - 5 * self._row, top, 10 * self._row, self._row), text, colour)

    def _pen(self, series: Series) -> QPen:
        number = self._lines.index(series)
        team = number - 1 if series.team is None and number else series.team
        colour = QColor(theme.ACCENT if team is None else theme.team_colour(team))
        return QPen(colour, 2 if len(series.points) < 150 else 1, _DASHES[number % len(_DASHES)])

    def _draw_key(self) -> None:
        """The title, and the lines' names two abreast. They take their room from the top of the area."""
        row = QRectF(self._area.topLeft(), self._area.topRight() + QPointF(0, 1.2 * self._row))
        if self._plot.titled:
            self._write(row, self._plot.title, theme.TEXT, _Align.AlignLeft)
            row.translate(0, row.height())
        for number, series in enumerate(self._lines if len(self._lines) > 1 else ()):
            cell = row.adjusted(number % 2 * row.width() / 2, 0, (number % 2 - 1) * row.width() / 2, 0)
            self._painter.setPen(self._pen(series))
            start = QPointF(cell.left(), cell.center().y())
            self._painter.drawLine(start, start + QPointF(1.3 * self._row, 0))
            self._write(cell.adjusted(1.7 * self._row, 0, 0, 0), series.name, theme.TEXT, _Align.AlignLeft)
            if number % 2 or series is self._lines[-1]:
                row.translate(0, row.height())
        self._area.setTop(row.top() + 0.7 * self._row)

    def _draw_axes(self) -> None:
        """Also fixes the scale."""
        plot, area, row = self._plot, self._area, self._row
        values = [level for _name, level in plot.landmarks] + [0.0] * bool(self._bars)
        for series in self._lines:
            values += [*(value for _x, value in series.points), *series.breaks.values()]
            values += [end for band in series.bands for ends in band for end in ends]
        area.setBottom(area.bottom() - 1.1 * row * len(self._bars))
        whole = all(float(value).is_integer() for value in values)
        levels = ticks(min(values), max(values), max(3, round(area.height() / row / 1.6)), whole=whole)
        area.setLeft(max(self._metrics.horizontalAdvance(plot.figure(each)) for each in levels) + 1.3 * row)
        places = sorted({x for series in plot.series for x, _value in series.points})
        margin = 0.5 if self._bars or len(places) == 1 else 0
        across = area.width() / (places[-1] - places[0] + 2 * margin)
        up = area.height() / (levels[-1] - levels[0])
        left, bottom = area.left() - (places[0] - margin) * across, area.bottom() + levels[0] * up
        self.to_pixels = QTransform(across, 0, 0, -up, left, bottom)
        for level in levels:
            self._draw_level(level, QColor(theme.RAISED if level else theme.MUTED))
            box = QRectF(0, self._at(0, level).y() - row, area.left() - row / 2, 2 * row)
            self._write(box, plot.figure(level), side=_Align.AlignRight)
        steps = (
            places if self._bars else ticks(places[0], places[-1], round(area.width() / row / 5), whole=True)
        )
        for at, x in enumerate(x for x in steps if places[0] <= x <= places[-1]):
            self._write_under(x, 0, plot.place(x, named=not at and not self._bars))

    def _draw_level(self, level: float, colour: QColor, name: str = "") -> None:
        y, area = round(self._at(0, level).y()) + 0.5, self._area
        self._painter.setPen(QPen(colour, 1, Qt.PenStyle.DashLine if name else Qt.PenStyle.SolidLine))
        self._painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
        self._write(
            QRectF(area.left() + 4, y - self._row, area.width(), self._row), name, side=_Align.AlignLeft
        )

    def _draw_bars(self, series: Series) -> None:
        tallest, row = max(value for _x, value in series.points) or 1, 1 + self._bars.index(series)
        for x, value in series.points:
            top = self._area.bottom() - 0.92 * self._area.height() * value / tallest
            corner, far = QPointF(self._at(x - 0.4, 0).x(), top), self._at(x + 0.4, 0).x()
            self._painter.fillRect(QRectF(corner, QPointF(far, self._area.bottom())), faded(theme.FOCUS, 70))
            self._write_under(x, row, self._plot.figure(value, series), theme.FOCUS)

    def _draw_series(self, series: Series) -> None:
        painter, pen = self._painter, self._pen(series)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(pen.color().name(), 50))
        for band in series.bands:
            lows, highs = (
                [self._at(x, ends[end]) for (x, _value), ends in zip(series.points, band, strict=True)]
                for end in (0, 1)
            )
            painter.drawPolygon(QPolygonF([*lows, *reversed(highs)]))
        runs = [[series.points[0]]]
        for before, point in pairwise(series.points):
            if point[0] in series.breaks:
                runs.append([(before[0], series.breaks[point[0]])])
            runs[-1].append(point)
        painter.setPen(QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DotLine))
        for run, following in pairwise(runs):
            painter.drawLine(self._at(*run[-1]), self._at(*following[0]))
        for run in runs:
            columns = int(self._area.width() * len(run) / len(series.points)) // 3
            self._draw_run(series, _thinned(run, columns), pen)

    def _draw_run(self, series: Series, points: Sequence[Point], pen: QPen) -> None:
        painter, area, spots = self._painter, self._area, [self._at(*point) for point in points]
        if len(self._plot.series) == 1 and not series.bands:
            floor = max(area.top(), min(self._at(0, 0).y(), area.bottom()))
            wash = QLinearGradient(area.topLeft(), area.bottomLeft())
            wash.setStops([(0.0, faded(theme.ACCENT, 80)), (1.0, faded(theme.ACCENT, 80))])
            wash.setColorAt((floor - area.top()) / area.height(), faded(theme.ACCENT, 12))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon([QPointF(spots[0].x(), floor), *spots, QPointF(spots[-1].x(), floor)])
        painter.setPen(pen)
        # Segment by segment: Qt takes far longer to stroke one long, jagged path.
        for start, end in pairwise(spots):
            painter.drawLine(start, end)
        painter.setPen(Qt.PenStyle.NoPen)
        dotted = len(series.points) <= _MOST_DOTS and not series.bands
        for x, value in points if dotted else points[-1:]:
            signed = "+" in self._plot.format and value
            painter.setBrush(QColor(theme.GOOD if value > 0 else theme.BAD) if signed else pen.color())
            painter.drawEllipse(self._at(x, value), 3, 3)

    def _draw_mark(self, marked: float) -> None:
        painter, area = self._painter, self._area
        x, reading = self._at(marked, 0).x(), self._plot.reading(marked)
        spots = [self._at(*point) for series in self._lines for point in series.points if point[0] == marked]
        painter.setPen(QColor(theme.LINE))
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.FOCUS))
        for spot in spots:
            painter.drawEllipse(spot, 4.5, 4.5)
        wrapped, room = _Align.AlignCenter | Qt.TextFlag.TextWordWrap, self._widget.width()
        tag = self._metrics.boundingRect(QRectF(0, 0, room - 24, 0), wrapped, reading).adjusted(-8, -3, 8, 3)
        low = any(spot.y() > area.center().y() for spot in spots[:1])
        tag.moveTop(area.top() if low else area.bottom() - tag.height())
        tag.moveLeft(max(4, min(x - tag.width() / 2, room - 4 - tag.width())))
        painter.setBrush(QColor(theme.RAISED))
        painter.drawRoundedRect(tag, 5, 5)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(tag, wrapped, reading)


def _thinned(points: Sequence[Point], columns: int) -> Sequence[Point]:
    """The ends, and the lowest and highest point of each column, so that no peak is lost."""
    size = len(points) // max(1, columns)
    if size < 3:
        return points
    runs = (points[at : at + size] for at in range(0, len(points), size))
    peaks = {pick(run, key=lambda point: point[1]) for run in runs for pick in (min, max)}
    return sorted(peaks | {points[0], points[-1]})
