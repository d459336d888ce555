"""Name plates, labels and the marks of empty places, as pixmaps."""

import math
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from cardsuite.api import CARD_HEIGHT, Label, Panel, Seat, _
from cardsuite.shell.table.paint.canvas import (
    Canvas,
    around,
    centred_on,
    faded,
    fitted,
    halo,
    text_width,
    write,
)
from cardsuite.shell.table.paint.card_pixmaps import CORNER, ring
from cardsuite.widgets import theme

TEAMS = ("#5aa9f5", "#f58a5a", "#b48cf2", "#6fd6a0")


def glass(
    painter: QPainter, box: QRectF, radius: float, edge: QColor | None = None, thickness: float = 1
) -> None:
    """The dark, slightly clear slab that plates, labels and panels are made of."""
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setStops([(0.0, QColor(30, 39, 48, 236)), (1.0, QColor(11, 16, 21, 236))])
    painter.setBrush(shade)
    painter.setPen(QPen(edge or QColor(255, 255, 255, 40), thickness))
    painter.drawRoundedRect(box, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=4)
def _plate(width: float, active: bool, canvas: Canvas) -> QPixmap:
    unit = canvas.unit
    box, radius = around(width * unit, Seat.HEIGHT * unit), 0.12 * unit
    pixmap = canvas.blank(box.width() + 0.3 * unit, box.height() + 0.4 * unit)
    with centred_on(pixmap) as painter:
        halo(painter, box, radius, 0.09 * unit, faded(theme.ACCENT, 170) if active else QColor(0, 0, 0, 80))
        glass(painter, box, radius, *((QColor(theme.ACCENT), 0.025 * unit) if active else ()))
    return pixmap


def seat_pixmap(seat: Seat, canvas: Canvas) -> QPixmap:
    return _seat_pixmap(replace(seat, facts=tuple((caption, value) for caption, value in seat.facts)), canvas)


@lru_cache(maxsize=10)  # As the turn goes round, each plate comes back to how it was.
def _seat_pixmap(seat: Seat, canvas: Canvas) -> QPixmap:
    unit = canvas.unit
    box, pixmap = (
        around(seat.width * unit, Seat.HEIGHT * unit),
        _plate(seat.width, seat.active, canvas).copy(),
    )
    with centred_on(pixmap) as painter:
        row = QRectF(box.left(), box.top() + 0.03 * unit, box.width(), 0.3 * unit) if seat.facts else box
        _draw_name(painter, seat, row, canvas)
        _draw_facts(painter, seat, box.adjusted(0.05 * unit, 0.35 * unit, -0.05 * unit, -0.04 * unit), canvas)
        if seat.dealer:
            middle = box.topRight() + QPointF(-0.06, 0.05) * unit
            painter.setPen(QPen(QColor("#8d8672"), 0.014 * unit))
            painter.setBrush(QColor("#fbf8ee"))
            painter.drawEllipse(middle, 0.135 * unit, 0.135 * unit)
            initial = _("Dealer")[:1]
            write(
                painter,
                around(unit, unit).translated(middle),
                initial,
                canvas.font(0.16, QFont.Weight.Black),
                "#222",
            )
        if seat.tag:
            font = canvas.font(0.125, QFont.Weight.Bold)
            width = min(text_width(font, seat.tag) + 0.2 * unit, box.width())
            badge = around(width, 0.2 * unit).translated(0, box.bottom() + 0.07 * unit)
            painter.setBrush(QColor(theme.TONES[seat.tone]))
            painter.drawRoundedRect(badge, 0.1 * unit, 0.1 * unit)
            write(painter, badge.adjusted(3, 0, -3, 0), seat.tag, font, theme.ON_ACCENT)
    return pixmap


def _draw_name(painter: QPainter, seat: Seat, row: QRectF, canvas: Canvas) -> None:
    unit, room = canvas.unit, row.adjusted(0.2 * canvas.unit, 0, -0.2 * canvas.unit, 0)
    font, name = fitted(canvas.font(0.18, QFont.Weight.Bold), seat.name, room.width(), smallest=0.7)
    colour = theme.ACCENT if seat.active else theme.TEXT
    if name == seat.name:
        write(painter, room, name, font, colour)
    else:
        font = canvas.font(0.115, QFont.Weight.Bold)
        for line, shift in zip(_halves(seat.name), (-0.07, 0.06), strict=True):
            write(painter, room.translated(0, shift * unit), line, font, colour)
    if seat.active:  # A pointer, so that the turn is not told by colour alone.
        tip = row.center() - QPointF(
            (text_width(font, name) if name == seat.name else room.width()) / 2 + 0.04 * unit, 0
        )
        painter.setBrush(QColor(theme.ACCENT))
        painter.drawPolygon(
            QPolygonF([tip, tip - QPointF(0.09, 0.06) * unit, tip - QPointF(0.09, -0.06) * unit])
        )
    if seat.facts:
        plain = seat.team is None
        painter.setBrush(
            QColor(255, 255, 255, 36) if seat.team is None else QColor(TEAMS[seat.team % len(TEAMS)])
        )
        rule = around(row.width() - 0.24 * unit, max(1.0, (0.008 if plain else 0.024) * unit))
        painter.drawRect(rule.translated(0, row.bottom()))


def _halves(name: str) -> tuple[str, str]:
    """A long name as two lines, broken at a space if there is one near its middle."""
    middle = len(name) // 2
    spaces = [at for at, letter in enumerate(name) if letter == " " and abs(at - middle) <= middle / 2]
    cut = min(spaces, key=lambda at: abs(at - middle), default=middle)
    return name[:cut], name[cut:].strip()


def _draw_facts(painter: QPainter, seat: Seat, box: QRectF, canvas: Canvas) -> None:
    small, large = canvas.font(0.12, QFont.Weight.Normal), canvas.font(0.2, QFont.Weight.Bold)
    needs = [max(text_width(small, caption), text_width(large, value)) for caption, value in seat.facts]
    # Equal columns keep still as the figures change, so they give way only to what would not fit.
    if needs and max(needs) <= box.width() / len(needs) - 2:
        needs = [1.0] * len(needs)
    left = box.left()
    for (caption, value), need in zip(seat.facts, needs, strict=True):
        width = box.width() * (need + 1) / (sum(needs) + len(needs))
        write(painter, QRectF(left, box.top(), width, box.height() * 0.4), caption, small, theme.MUTED)
        below = QRectF(left, box.top() + box.height() * 0.38, width, box.height() * 0.6)
        write(painter, below, value, large, theme.TEXT)
        left += width


@lru_cache(maxsize=12)
def label_pixmap(label: Label, canvas: Canvas, room: float) -> QPixmap:
    """`room` is the widest that the label may be, in card widths."""
    unit, printed = canvas.unit, label.style == "print"
    font = canvas.font(
        label.size, QFont.Weight.Bold if label.style in ("print", "banner") else QFont.Weight.DemiBold
    )
    if printed:
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    padding = 0 if printed else label.size * unit * 1.4
    font, text = fitted(font, label.text, room * unit - padding)
    box = around(text_width(font, text) + padding, label.size * unit * 1.75)
    colour = theme.TONES[label.tone]
    if printed:
        return _print_pixmap(label, text, font, box, canvas)
    pixmap = canvas.blank(box.width() + 0.24 * unit, box.height() + 0.24 * unit)
    with centred_on(pixmap) as painter:
        if label.style == "banner":
            halo(painter, box, box.height() / 3, 0.1 * unit, QColor(0, 0, 0, 120))
            glass(painter, box, box.height() / 3, QColor(colour), 0.02 * unit)
        else:
            glass(painter, box, box.height() / 2, faded(colour, 40 if label.tone == "plain" else 150))
        write(painter, box, text, font, colour)
    return pixmap


def _print_pixmap(label: Label, text: str, font: QFont, box: QRectF, canvas: Canvas) -> QPixmap:
    ink, radius = faded(theme.TONES[label.tone], 175), label.curve * canvas.unit
    rise = radius * (1 - math.cos(min(math.pi, box.width() / 2 / radius))) if radius else 0
    pixmap = canvas.blank(box.width() + box.height(), box.height() + 2 * abs(rise))
    with centred_on(pixmap) as painter:
        if not radius:
            write(painter, box.adjusted(-2, 0, 2, 0), text, font, ink)
            return pixmap
        # The outline is bent, not each letter placed, so that joined scripts stay joined.
        line = QPainterPath()
        line.addText(-box.width() / 2, font.pixelSize() * 0.36, font, text)
        for at in range(line.elementCount()):
            point = line.elementAt(at)
            angle, reach = point.x / radius, radius + point.y
            line.setElementPositionAt(at, reach * math.sin(angle), reach * math.cos(angle) - radius)
        line.setFillRule(Qt.FillRule.WindingFill)
        painter.fillPath(line, ink)
    return pixmap


def slot_pixmap(scale: float, highlight: str, canvas: Canvas) -> QPixmap:
    width = scale * canvas.unit
    pixmap, body = canvas.blank(1.2 * width, 1.6 * width), around(0.98 * width, (CARD_HEIGHT - 0.02) * width)
    with centred_on(pixmap) as painter:
        painter.setPen(QPen(QColor(255, 255, 255, 56), 0.018 * width))
        painter.setBrush(QColor(0, 0, 0, 36))
        painter.drawRoundedRect(body, CORNER * width, CORNER * width)
        if highlight:
            ring(painter, body, CORNER * width, 0.04 * width, highlight)
    return pixmap


def panel_pixmap(panel: Panel, canvas: Canvas) -> QPixmap:
    unit = canvas.unit
    box, radius = around(panel.width * unit, panel.height * unit), 0.16 * unit
    pixmap = canvas.blank(box.width() + 0.3 * unit, box.height() + 0.3 * unit)
    with centred_on(pixmap) as painter:
        halo(painter, box, radius, 0.13 * unit, QColor(0, 0, 0, 100))
        glass(painter, box, radius)
        title = around(box.width() - 0.2 * unit, Panel.TITLE * unit)
        title.moveTop(box.top() + Panel.MARGIN * unit)
        write(painter, title, panel.title, canvas.font(0.19, QFont.Weight.Bold), theme.TEXT)
    return pixmap
