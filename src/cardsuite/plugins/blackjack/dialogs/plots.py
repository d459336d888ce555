"""The plan's two charts: edge and frequency by true count, and the fan of likely bankrolls."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsuite.api import _
from cardsuite.widgets import theme, ticks

from ..money import CENTS, as_text
from ..study.counting import signed
from ..study.plan import Tally

_Align = Qt.AlignmentFlag
#: The shares of players that the fan's lines lie above.
FAN_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_LOWEST, _HIGHEST = -6, 8


def _tint(colour: str, alpha: int) -> QColor:
    tint = QColor(colour)
    tint.setAlpha(alpha)
    return tint


class _Plot(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._area, self._line = QRectF(), 0.0

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 8) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.BACKGROUND))
            painter.drawRoundedRect(self.rect(), 8, 8)
            font = self.font()
            font.setPixelSize(max(9, round(self.fontInfo().pixelSize() * theme.CAPTION)))
            painter.setFont(font)
            line = self._line = QFontMetricsF(font).height()
            self._area = QRectF(self.rect()).adjusted(0, 2.6 * line, -1.4 * line, -2 * line)
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(
                QRectF(line, 0, self.width(), 2 * line), _Align.AlignVCenter, self.accessibleName()
            )
            self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _draw_levels(
        self, painter: QPainter, low: float, high: float, word: Callable[[float], str]
    ) -> Callable[[float], float]:
        """Draws the vertical axis, and returns where a value lies on it."""
        area, line = self._area, self._line
        levels = ticks(low, high, max(3, round(area.height() / line / 1.8)), whole=True)
        area.setLeft(
            max(painter.fontMetrics().horizontalAdvance(word(level)) for level in levels) + 1.2 * line
        )

        def height(value: float) -> float:
            return area.bottom() - area.height() * (value - levels[0]) / (levels[-1] - levels[0])

        for level in levels:
            y = round(height(level)) + 0.5
            painter.setPen(QColor(theme.RAISED if level else theme.MUTED))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(
                QRectF(0, y - line, area.left() - line / 2, 2 * line),
                _Align.AlignRight | _Align.AlignVCenter,
                word(level),
            )
        return height

    def _write(self, painter: QPainter, x: float, y: float, text: str, colour: str = theme.MUTED) -> None:
        painter.setPen(QColor(colour))
        painter.drawText(QRectF(x - 100, y - 20, 200, 40), _Align.AlignCenter, text)


class CountPlot(_Plot):
    def __init__(self) -> None:
        super().__init__(_("Your edge and the share of rounds, by true count"))
        self.rows: list[tuple[int, float, float]] = []

    def show_tally(self, tally: Tally) -> None:
        shown = {count: sums for count, sums in tally.by_count.items() if _LOWEST <= count <= _HIGHEST}
        self.rows = [
            (count, 100 * sums.rounds / tally.rounds, 100 * sums.edge) for count, sums in shown.items()
        ]
        row = _("{count}: {share:.1f}% of rounds, edge {edge:+.2f}%")
        lines = [row.format(count=signed(count), share=share, edge=edge) for count, share, edge in self.rows]
        self.setAccessibleDescription(". ".join(lines))
        self.setToolTip("\n".join(lines))
        self.update()

    def _draw(self, painter: QPainter) -> None:
        if not self.rows:
            return
        self._area.adjust(0, 0, 0, -1.1 * self._line)
        edges = [0.0, *(edge for _count, _share, edge in self.rows)]
        height = self._draw_levels(painter, min(edges), max(edges), lambda level: f"{signed(level)}%")
        area, commonest = self._area, max(share for _count, share, _edge in self.rows)
        step, points = area.width() / (_HIGHEST - _LOWEST + 1), []
        self._write(painter, area.left() / 2, area.bottom() + 2.1 * self._line, "%", theme.FOCUS)
        for count, share, edge in self.rows:
            x, tall = area.left() + (count - _LOWEST + 0.5) * step, 0.92 * area.height() * share / commonest
            painter.fillRect(
                QRectF(x - 0.4 * step, area.bottom() - tall, 0.8 * step, tall), _tint(theme.FOCUS, 70)
            )
            figure = f"{share:.0f}" if share >= 0.95 else f"{share:.1f}".removeprefix("0")
            self._write(painter, x, area.bottom() + self._line, signed(count))
            self._write(painter, x, area.bottom() + 2.1 * self._line, figure, theme.FOCUS)
            points.append(QPointF(x, height(edge)))
        painter.setPen(QPen(QColor(theme.ACCENT), 2))
        painter.drawPolyline(points)
        painter.setPen(Qt.PenStyle.NoPen)
        for point, edge in zip(points, edges[1:], strict=True):
            painter.setBrush(QColor(theme.GOOD if edge > 0 else theme.BAD))
            painter.drawEllipse(point, 3.2, 3.2)


class FanPlot(_Plot):
    def __init__(self) -> None:
        super().__init__(_("Likely bankroll: the middle 50% and 90% of players"))
        self._hours: Sequence[float] = ()
        self.lines: Sequence[Sequence[float]] = ()

    def show_fan(self, hours: Sequence[float], lines: Sequence[Sequence[float]]) -> None:
        """`lines` has the dollars after each of `hours`, for each of `FAN_SHARES`."""
        self._hours, self.lines = hours, lines
        low, middle, high = (_dollars(line[-1]) for line in lines[::2]) if lines else ("", "", "")
        text = _(
            "After {hours:,.0f} hours, nine players in ten have {low} to {high}, and half have over {middle}."
        )
        self.setToolTip(text.format(hours=hours[-1], low=low, middle=middle, high=high) if lines else "")
        self.setAccessibleDescription(self.toolTip())
        self.update()

    def _draw(self, painter: QPainter) -> None:
        if not self.lines:
            return
        height, area = (
            self._draw_levels(painter, min(self.lines[0]), max(self.lines[-1]), _dollars),
            self._area,
        )

        def across(hours: float) -> float:
            return area.left() + area.width() * hours / self._hours[-1]

        for hours in ticks(0, self._hours[-1], 4, whole=True):
            if hours <= self._hours[-1]:
                text = f"{hours:,.0f}" if hours else _("0 hours")
                self._write(painter, across(hours), area.bottom() + self._line, text)
        lines = [
            [QPointF(across(hours), height(value)) for hours, value in zip(self._hours, line, strict=True)]
            for line in self.lines
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_tint(theme.ACCENT, 50))
        for lower, upper in ((lines[0], lines[4]), (lines[1], lines[3])):
            painter.drawPolygon(QPolygonF([*lower, *reversed(upper)]))
        painter.setPen(QPen(QColor(theme.ACCENT), 2))
        painter.drawPolyline(lines[2])


def _dollars(amount: float) -> str:
    return as_text(round(amount) * CENTS)
