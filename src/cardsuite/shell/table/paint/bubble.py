"""A hint, note or refusal, in the place that the table keeps for it, or else where it hides least."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardsuite.api import Table, Tone
from cardsuite.shell.table.paint.canvas import REGULAR, Canvas, slab, smooth, text_width
from cardsuite.shell.table.paint.free_space import clearest_place, harm_on
from cardsuite.widgets import announce, label, theme

SMALL_WINDOW_UNIT = 92
"""Type is not set smaller than for cards of this width, unless the cards are."""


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
        self._said: Sequence[str] = ()
        self._radius, self._placed = 8.0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, headline: str, lines: Sequence[str], tone: Tone, *, lasting: bool) -> None:
        self._tone, self._said = tone, lines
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
        unit = min(canvas.unit, max(SMALL_WINDOW_UNIT, 0.9 * canvas.unit))
        if table.notes:
            self._fill(canvas.area(table.notes).toRect(), unit)
        else:
            self._set_type(Canvas(unit))
            self._find_room(table, canvas, room, unit)
        self.update()

    def _fill(self, area: QRect, unit: float) -> None:
        """It rests on the foot of its place, and grows past the top only when nothing else helps.

        A long text is set smaller. A hint gives up its last details before it gets hard to read.
        """
        fewest = min(1, len(self._said)) if self._tone == "good" else len(self._said)
        readable = [max(share * unit, min(unit, SMALL_WINDOW_UNIT)) for share in (1, 0.93, 0.86)]
        tries = product(range(len(self._said), fewest - 1, -1), readable)
        for count, size in (*tries, (fewest, 0.93 * readable[-1]), (fewest, 0.86 * readable[-1])):
            self.body.setText("\n".join(self._said[:count]))
            self._set_type(Canvas(size))
            if (height := self._lines.heightForWidth(area.width())) <= area.height():
                break
        self.setGeometry(area.left(), max(0, area.bottom() - height), area.width(), height)

    def _find_room(self, table: Table, canvas: Canvas, room: QRect, unit: float) -> None:
        lines = ((w.font(), line) for w in (self.headline, self.body) for line in w.text().split("\n"))
        natural = max(text_width(font, line) for font, line in lines) + 0.32 * unit
        widths = [round(min(natural, widest * unit)) for widest in (4.4, 3.4, 2.8, 2.3)]
        sizes = [QSize(width, self._lines.heightForWidth(width)) for width in dict.fromkeys(widths)]
        best, harm = clearest_place(table, canvas, room, sizes), harm_on(table, canvas)
        stays = QRect(self.pos(), best.size())
        good_enough = room.contains(stays) and harm(QRectF(stays)) <= harm(QRectF(best)) + 0.1
        self.setGeometry(stays if good_enough and self._placed else best)
        self._placed = True

    def _set_type(self, scale: Canvas) -> None:
        self._radius = theme.ROOMY * scale.em
        self.headline.setFont(scale.type(theme.BODY))
        self.body.setFont(scale.type(theme.SMALL, REGULAR))
        self._lines.setContentsMargins(*[round(gap * scale.em) for gap in (theme.ROOMY, theme.SNUG) * 2])
        self._lines.invalidate()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            box, edge = QRectF(self.rect()).adjusted(1, 1, -1, -1), QColor(theme.TONES[self._tone])
            for _coat in range(2):  # Twice, so that nothing shows through the text.
                slab(painter, box, self._radius, edge, 1.5)
