"""Labels, banners, the caption, panels and the marks of empty places, as pixmaps."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPen, QPixmap

from cardsuite.api import CARD_HEIGHT, Label, Panel
from cardsuite.shell.table.paint.canvas import (
    BLACK,
    REGULAR,
    TOP_RAIL,
    Canvas,
    around,
    centred_on,
    fitted,
    halo,
    raised_slab,
    slab,
    text_width,
    write,
)
from cardsuite.shell.table.paint.card_pixmaps import CORNER, Look, mark
from cardsuite.shell.table.paint.pictures import emblem_pixmap
from cardsuite.widgets import theme


@lru_cache(maxsize=12)
def label_pixmap(label: Label, canvas: Canvas, room: float) -> QPixmap:
    """`room` is the widest that the label may be, in card widths."""
    if label.style == "banner":
        return _banner_pixmap(label, canvas, room)
    unit, printed, font = canvas.unit, label.style == "print", canvas.font(label.size)
    if printed:
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 108)
    padding = 0 if printed else label.size * unit * 1.4
    font, text = fitted(font, label.text, room * unit - padding)
    filled = label.style == "line" and label.width
    box = around(room * unit if filled else text_width(font, text) + padding, label.size * unit * 1.75)
    colour = theme.TONES[label.tone]
    if printed:
        return _print_pixmap(label, text, font, box, canvas)
    pixmap = canvas.blank(box.width() + 4, box.height() + 4)
    with centred_on(pixmap) as painter:
        if label.style == "status":  # It lies in the felt, so that it is not taken for a button.
            painter.setBrush(QColor(0, 0, 0, 110 if label.tone == "plain" else 175))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        else:
            slab(
                painter,
                box,
                theme.SNUG * canvas.em,
                None if label.tone == "plain" else theme.faded(colour, 150),
            )
        write(painter, box, text, font, colour)
    return pixmap


def _banner_pixmap(label: Label, canvas: Canvas, room: float) -> QPixmap:
    unit, margin, colour = canvas.unit, theme.WIDE * canvas.em, theme.TONES[label.tone]
    line, below = 1.75 * label.size * unit, 1.3 * canvas.em * bool(label.detail)
    emblem = 1.5 * (line + below) if label.moment else 0
    before = max(margin, 1.08 * emblem)
    free = room * unit - before - margin
    font, text = fitted(canvas.font(label.size, BLACK), label.text, free, smallest=0.5)
    small, detail = fitted(canvas.type(theme.BODY, REGULAR), label.detail, free)
    whole = around(max(text_width(font, text), text_width(small, detail)) + before + margin + 2, line + below)
    pixmap = canvas.blank(whole.width() + 0.3 * unit, max(emblem, whole.height()) + 0.3 * unit)
    with centred_on(pixmap) as painter:
        box, radius = whole.adjusted(emblem / 2, 0, 0, 0), theme.ROOMY * canvas.em
        halo(
            painter,
            box,
            radius,
            0.12 * unit,
            theme.faded(colour, 130) if label.moment else QColor(0, 0, 0, 120),
        )
        slab(painter, box, radius, QColor(colour), 0.016 * unit)
        words = whole.adjusted(before, 0, -margin, -below)
        write(painter, words, text, font, colour)
        write(
            painter,
            QRectF(words.left(), words.bottom() - 0.4 * below, words.width(), below),
            detail,
            small,
            theme.TEXT,
        )
        if label.moment:
            circle = QRectF(whole.left(), -emblem / 2, emblem, emblem)
            halo(painter, circle, emblem / 2, 0.1 * unit, QColor(0, 0, 0, 90))
            painter.setPen(QPen(QColor(colour), 0.025 * unit))
            painter.setBrush(QColor(theme.RAISED))
            painter.drawEllipse(circle)
            face = around(0.78 * emblem, 0.78 * emblem).translated(circle.center())
            picture = emblem_pixmap(label.moment, round(face.width() * canvas.ratio))
            painter.drawPixmap(face, picture, QRectF(picture.rect()))
    return pixmap


def caption_pixmap(caption: str, room: float, canvas: Canvas) -> QPixmap:
    font = canvas.type(theme.CAPTION)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.1 * canvas.em)
    box = around(min(room * canvas.unit, text_width(font, caption.upper()) + 2), TOP_RAIL * canvas.unit)
    pixmap = canvas.blank(box.width(), box.height())
    with centred_on(pixmap) as painter:
        write(painter, box, caption.upper(), font, theme.ACCENT)
    return pixmap


def _print_pixmap(label: Label, text: str, font: QFont, box: QRectF, canvas: Canvas) -> QPixmap:
    ink, radius = theme.faded(theme.TONES[label.tone], 200), label.curve * canvas.unit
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


def slot_pixmap(scale: float, looks: frozenset[Look], canvas: Canvas) -> QPixmap:
    width = scale * canvas.unit
    pixmap, body = (
        canvas.blank(1.24 * width, 1.64 * width),
        around(0.98 * width, (CARD_HEIGHT - 0.02) * width),
    )
    with centred_on(pixmap) as painter:
        painter.setPen(QPen(QColor(255, 255, 255, 50), 0.012 * width))
        painter.setBrush(QColor(0, 0, 0, 36))
        painter.drawRoundedRect(body, CORNER * width, CORNER * width)
        mark(painter, body, width, looks)
    return pixmap


def tray_pixmap(scale: float, headroom: float, canvas: Canvas) -> QPixmap:
    """Of smoked glass, with a brass line where a full stack ends."""
    unit, wall = canvas.unit, 0.07 * canvas.unit
    inside = around(scale * unit, (scale * CARD_HEIGHT + headroom) * unit)
    pixmap = canvas.blank(inside.width() + 3 * wall, inside.height() + 3 * wall)
    with centred_on(pixmap) as painter:
        painter.setPen(QPen(QColor(255, 255, 255, 90), 0.014 * unit))
        painter.setBrush(QColor(0, 0, 0, 80))
        painter.drawRoundedRect(inside.adjusted(-wall, -wall, wall, wall), wall, wall)
        painter.setPen(QPen(theme.faded(theme.ACCENT, 200), 0.02 * unit))
        painter.drawLine(inside.topLeft(), inside.topRight())
    return pixmap


def panel_pixmap(panel: Panel, canvas: Canvas) -> QPixmap:
    unit = canvas.unit
    box = around(panel.width * unit, panel.height * unit)
    pixmap = raised_slab(box.width(), box.height(), canvas).copy()
    with centred_on(pixmap) as painter:
        title = around(box.width() - 0.2 * unit, Panel.TITLE * unit)
        title.moveTop(box.top() + Panel.MARGIN * unit)
        write(painter, title, panel.title, canvas.type(theme.LARGE), theme.TEXT)
    return pixmap
