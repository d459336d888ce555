"""A panel's buttons, chips and number field: real widgets, painted to the table's scale."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from cardsuite.api import Button, Chip, Entry, OptionError, _
from cardsuite.shell.table.paint.canvas import REGULAR, Canvas, around, smooth, write
from cardsuite.shell.table.paint.card_pixmaps import focus_outline, ring
from cardsuite.shell.table.paint.chips import colours_of, draw_chip
from cardsuite.widgets import literal, theme, tooltip
from cardsuite.widgets.numbers import NumberLine, whole_number

GAP = 0.04


class TableButton(QPushButton):
    """It stays enabled while it is off, so that it can be focused and pressed to learn why."""

    def __init__(self, control: Button | Chip, parent: QWidget) -> None:
        super().__init__(parent)
        self.control, self.canvas = control, Canvas()
        self.off = ""
        self.hinted = self.shows_focus = False
        self._pressed_before = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, control: Button | Chip, canvas: Canvas, off: str) -> None:
        if (control, canvas, off) == (self.control, self.canvas, self.off) and self.text():
            return
        self.control, self.canvas, self.off = control, canvas, off
        if isinstance(control, Chip):
            name, key = _("Add {value}").format(value=control.value) if control.value else _("Clear"), ""
        else:
            name, key = control.text, _("Key: {key}").format(key=control.key.upper()) if control.key else ""
        self.setText(literal(name))
        self.setAccessibleName(name)
        about = " ".join(filter(None, [control.detail if isinstance(control, Button) else "", key]))
        self.setAccessibleDescription(_("Unavailable. {reason}").format(reason=off) if off else about)
        self.setToolTip(tooltip(off or key))
        self.setCursor(Qt.CursorShape.ArrowCursor if off else Qt.CursorShape.PointingHandCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_before = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Two quick clicks on a chip add it twice. On a button they are one gesture, and make one move.
        if self._pressed_before and isinstance(self.control, Chip):
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = GAP * self.canvas.unit
        box = around(self.width() - 2 * gap, self.height() - 2 * gap)
        with QPainter(self) as painter:
            smooth(painter)
            painter.translate(self.width() / 2, self.height() / 2 + self.isDown() * gap / 3)
            if isinstance(self.control, Chip):
                box = around(*[min(box.width(), box.height()) + gap / 2] * 2)
                radius = box.height() / 2
                self._paint_chip(painter, box, self.control.value)
            else:
                radius = theme.SNUG * self.canvas.em
                self._paint_button(painter, box, radius, self.control)
            painter.setOpacity(1)
            if self.hinted:
                ring(painter, box, radius, gap * 0.8, theme.ADVICE)
            if self.hasFocus() and self.shows_focus:
                inset = 1.3 * gap * self.hinted  # Inside the green, which it would hide.
                focus_outline(painter, box.adjusted(inset, inset, -inset, -inset), radius - inset, gap * 0.45)

    def _paint_button(self, painter: QPainter, box: QRectF, radius: float, button: Button) -> None:
        gold = button.primary and not self.off
        colours = (
            ("#1f2730", "#1f2730") if self.off else ("#f6d583", "#e8b650") if gold else ("#3f4e5e", "#344150")
        )
        light = 114 if self.underMouse() and not self.off else 100
        shade = QLinearGradient(box.topLeft(), box.bottomLeft())
        shade.setStops([(0.0, QColor(colours[0]).lighter(light)), (1.0, QColor(colours[1]).lighter(light))])
        painter.setBrush(shade)
        painter.setPen(QPen(QColor(255, 255, 255, 12 if self.off else 34), 1))
        painter.drawRoundedRect(box, radius, radius)
        ink = "#7b8794" if self.off else theme.ON_ACCENT if gold else theme.TEXT
        room, canvas = box.adjusted(3, 0, -3, 0), self.canvas
        if button.detail:
            faint = ink if self.off or gold else "#c5ced8"
            write(
                painter,
                room.translated(0, 0.125 * canvas.unit),
                button.detail,
                canvas.type(theme.CAPTION, REGULAR),
                faint,
            )
            room.translate(0, -0.07 * canvas.unit)
        write(painter, room, button.text, canvas.type(theme.LARGE), ink)

    def _paint_chip(self, painter: QPainter, box: QRectF, value: int) -> None:
        painter.setOpacity(0.4 if self.off else 1)
        if self.underMouse() and not self.off:
            painter.scale(1.07, 1.07)
        draw_chip(painter, box.height() / 2, value)
        text = str(value) if value else "\N{MULTIPLICATION SIGN}"
        font = self.canvas.font(0.19 if not value else 0.16 if value < 100 else 0.13, QFont.Weight.Black)
        write(painter, around(box.width() * 0.7, box.height()), text, font, colours_of(value)[1])


class NumberField(NumberLine):
    def __init__(self, control: Entry, parent: QWidget) -> None:
        super().__init__(parent)
        self.control = control
        self.off = ""
        self._unit = 0.0
        self.textChanged.connect(self._align)

    def _align(self, text: str) -> None:
        """Qt hides the placeholder of a centred field that has the focus."""
        self.setAlignment(Qt.AlignmentFlag.AlignCenter if text else Qt.AlignmentFlag.AlignLeft)

    def describe(self, control: Entry, canvas: Canvas, off: str) -> None:
        self.control, self.off = control, off
        self.setAccessibleName(control.name)
        self.setPlaceholderText(control.name)
        self.setReadOnly(bool(off))
        if canvas.unit != self._unit:
            self._unit = unit = canvas.unit
            self.setStyleSheet(
                f"QLineEdit {{ background: #090d11; font-size: {round(theme.LARGE * canvas.em)}px;"
                f" font-weight: 700; border: 2px solid {theme.LINE};"
                f" border-radius: {round(theme.SNUG * canvas.em)}px;"
                f" margin: {round(GAP * unit)}px; padding: 0 {round(2 * GAP * unit)}px;"
                " selection-background-color: #3d566e;"
                f" selection-color: {theme.TEXT} }} QLineEdit:focus {{ border-color: {theme.FOCUS} }}"
            )

    def add(self, value: int) -> None:
        """Add a chip. Like typing, it replaces an amount that was only offered."""
        try:
            so_far = whole_number(self.text()) if self.isModified() else 0
        except OptionError:
            so_far = 0
        self.setText(str(max(0, so_far + value)) if value else "")
        self.setModified(True)
        self.selectAll()


def identity(control: Button | Chip | Entry) -> tuple[str, ...]:
    """What makes a control the same one on the next table."""
    if isinstance(control, Button):
        return "button", control.move, control.opens
    return ("chip", str(control.value)) if isinstance(control, Chip) else ("entry", control.verb)
