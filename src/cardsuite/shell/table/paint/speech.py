"""A few words in a bubble that points at its speaker."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPixmap, QPolygonF

from cardsuite.api import Point, Seat, Table
from cardsuite.shell.table.paint.canvas import Canvas, around, centred_on, halo
from cardsuite.shell.table.paint.free_space import harm_on
from cardsuite.widgets import theme

_WIDEST, _TAIL = 2.1, 0.11
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def speech_place(text: str, speaker: Seat, table: Table, canvas: Canvas) -> tuple[QRectF, Point]:
    """The bubble on the side of the plate where it hides least, and its tail's tip from its middle."""
    unit, tail = canvas.unit, _TAIL * canvas.unit
    words = QFontMetricsF(_font(text, canvas)).boundingRect(QRectF(0, 0, _WIDEST * unit, 0), _WRAPPED, text)
    size = around(
        min(words.width(), _WIDEST * unit) + 2 * theme.ROOMY * canvas.em, words.height() + canvas.em * 0.8
    )
    plate = canvas.box(speaker.x, speaker.y, speaker.width + 0.06, Seat.HEIGHT + 0.1)
    face, across, down = plate.left() + 0.43 * unit, size.width() / 2 + tail, size.height() / 2 + tail
    over_face = max(face, plate.left() + size.width() / 2)
    below = plate.bottom() + 0.1 * unit * bool(speaker.tag)
    choices = [
        (QPointF(plate.right() + across, plate.center().y()), (-across, 0.0)),
        (QPointF(plate.left() - across, plate.center().y()), (across, 0.0)),
        (QPointF(over_face, below + down), (face - over_face, -down)),
        (QPointF(over_face, plate.top() - down), (face - over_face, down)),
    ]
    harm, felt = (
        harm_on(table, canvas),
        canvas.box(table.width / 2, table.height / 2, table.width, table.height),
    )
    bubbles = [(size.translated(middle), tip) for middle, tip in choices]
    return min(bubbles, key=lambda each: (not felt.contains(each[0]), harm(each[0])))


def speech_pixmap(text: str, bubble: QRectF, tip: Point, canvas: Canvas) -> QPixmap:
    box, tail, radius = around(bubble.width(), bubble.height()), _TAIL * canvas.unit, theme.ROOMY * canvas.em
    pixmap = canvas.blank(box.width() + 3 * tail, box.height() + 3 * tail)
    with centred_on(pixmap) as painter:
        halo(painter, box.translated(0, tail / 6), radius, 0.7 * tail, QColor(0, 0, 0, 100))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(box, radius, radius)
        point = QPointF(*tip)
        inward = QPointF(0, -1 if tip[1] > 0 else 1) if tip[1] else QPointF(-1 if tip[0] > 0 else 1, 0)
        root, aside = point + inward * 1.5 * tail, QPointF(inward.y(), inward.x()) * tail
        painter.drawPolygon(QPolygonF([point, root + aside, root - aside]))
        painter.setPen(QColor(theme.ON_ACCENT))
        painter.setFont(_font(text, canvas))
        margin = theme.ROOMY * canvas.em - 1
        painter.drawText(box.adjusted(margin, 0, -margin, 0), _WRAPPED, text)
    return pixmap


def _font(text: str, canvas: Canvas) -> QFont:
    return canvas.type(theme.LARGE if len(text) <= 16 else theme.SMALL)
