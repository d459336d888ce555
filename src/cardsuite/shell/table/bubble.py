"""A hint, note or refusal, laid where it hides least of the table."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardsuite.api import CARD_HEIGHT, Seat, Table, Tone
from cardsuite.shell.table.canvas import Frame, smooth, text_width
from cardsuite.shell.table.geometry import poses_of
from cardsuite.shell.table.lettering import glass
from cardsuite.widgets import announce, label, theme


class Bubble(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.headline, self.body = label(), label()
        self._lines = QVBoxLayout(self)
        self._lines.setSpacing(2)
        self._lines.addWidget(self.headline)
        self._lines.addWidget(self.body)
        self._tone: Tone = "plain"
        self._radius = 8.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, headline: str, lines: Sequence[str], tone: Tone, *, lasting: bool) -> None:
        self._tone = tone
        self.headline.setText(headline)
        self.body.setText("\n".join(lines))
        self.body.setVisible(bool(lines))
        self._timer.stop()
        if not lasting:
            self._timer.start(2000 + 55 * (len(headline) + len(self.body.text())))
        self.show()
        self.raise_()
        announce(self, " ".join([headline, *lines]))

    def dismiss_lasting(self) -> None:
        if not self._timer.isActive():
            self.hide()

    def place(self, table: Table, frame: Frame, room: QRect) -> None:
        unit = frame.unit
        self._radius = 0.12 * unit
        self.headline.setFont(frame.font(0.165, QFont.Weight.Bold))
        self.body.setFont(frame.font(0.145, QFont.Weight.Normal))
        self._lines.setContentsMargins(*[round(size * unit) for size in (0.16, 0.1, 0.16, 0.11)])
        natural = max(
            text_width(w.font(), line) for w in (self.headline, self.body) for line in w.text().split("\n")
        )
        inner, weights = (
            room.adjusted(*[round(0.16 * unit * side) for side in (1, 1, -1, -1)]),
            [(*_edges(area), weight) for area, weight in _weights(table, frame)],
        )
        boxes = []
        for widest in (4.4, 3.0, 2.4):
            width = round(min(natural + 0.32 * unit + 4, widest * unit))
            height = self._lines.heightForWidth(width)
            for down in range(9):
                for across in (4, 3, 5, 2, 6, 1, 7, 0, 8):
                    x, y = (inner.width() - width) * across / 8, (inner.height() - height) * down / 8
                    boxes.append(QRectF(inner.x() + x, inner.y() + y, width, height))

        def harm(box: QRectF) -> float:
            left, top, right, bottom = _edges(box)
            hidden = sum(
                (min(right, x2) - max(left, x1)) * (min(bottom, y2) - max(top, y1)) * weight
                for x1, y1, x2, y2, weight in weights
                if x1 < right and left < x2 and y1 < bottom and top < y2
            )
            return hidden / unit**2 + 0.02 * (box.center() - QRectF(room).center()).manhattanLength() / unit

        self.setGeometry(min(boxes, key=harm).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            for _coat in range(2):  # Twice, so that nothing shows through the text.
                glass(
                    painter,
                    QRectF(self.rect()).adjusted(1, 1, -1, -1),
                    self._radius,
                    QColor(theme.TONES[self._tone]),
                    2,
                )


def _edges(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()


def _weights(table: Table, frame: Frame) -> Iterator[tuple[QRectF, float]]:
    """How much it matters to see each part of the table."""
    for pile in table.piles:
        area = QRectF()
        for pose in poses_of(pile):
            sideways = 45 < pose.angle % 180 < 135
            area |= frame.box(
                pose.x, pose.y, *[pose.scale, pose.scale * CARD_HEIGHT][:: -1 if sideways else 1]
            )
        if not pile.cards:  # Something may be about to land there.
            area = frame.box(pile.x, pile.y, pile.scale, pile.scale * CARD_HEIGHT)
        yield area, 10 if any(pile.cards) else 0.4 if pile.cards else 1
    for panel in table.panels:
        yield frame.box(panel.x, panel.y, panel.width, panel.height), 12
    for seat in table.seats:
        yield frame.box(seat.x, seat.y, seat.width, Seat.HEIGHT), 4
    for chips in table.chips:
        yield frame.box(chips.x, chips.y, 0.8, 0.8), 4
    for text in table.labels:
        box = frame.box(text.x, text.y, text.size * 0.6 * len(text.text) + 0.3, text.size * 2)
        yield box, 0.3 if text.style == "print" else 8
