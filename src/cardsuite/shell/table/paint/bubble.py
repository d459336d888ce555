"""A hint, note or refusal, laid where it hides least of the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardsuite.api import Table, Tone
from cardsuite.shell.table.paint.canvas import Canvas, smooth, text_width
from cardsuite.shell.table.paint.free_space import clearest_place
from cardsuite.shell.table.paint.lettering import glass
from cardsuite.widgets import announce, label, theme

SMALL_WINDOW_UNIT = 92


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

    def place(self, table: Table, canvas: Canvas, room: QRect) -> None:
        # In a large window it grows less than the cards, and leaves them more room.
        unit = min(canvas.unit, max(SMALL_WINDOW_UNIT, 0.82 * canvas.unit))
        self._radius = 0.12 * unit
        self.headline.setFont(Canvas(unit).font(0.165, QFont.Weight.Bold))
        self.body.setFont(Canvas(unit).font(0.145, QFont.Weight.Normal))
        self._lines.setContentsMargins(*[round(size * unit) for size in (0.16, 0.1, 0.16, 0.11)])
        natural = max(
            text_width(w.font(), line) for w in (self.headline, self.body) for line in w.text().split("\n")
        )
        widths = [round(min(natural + 0.32 * unit + 4, widest * unit)) for widest in (4.4, 3.4, 2.8, 2.3)]
        sizes = [QSize(width, self._lines.heightForWidth(width)) for width in dict.fromkeys(widths)]
        self.setGeometry(clearest_place(table, canvas, room, sizes))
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
