"""A sheet is a dialog that lies on the table, inside the window. It never blocks: connect to `closed`."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from cardsuite.api import _
from cardsuite.widgets.text import button, label


class Sheet(QFrame):
    """A title, a `body` layout that scrolls if the window is small, and a row of buttons.

    With no button added on the right, it has Close. Enter presses the primary button, and Escape closes it.
    """

    closed = Signal()
    opened = Signal(object)
    """Carries a sheet to lay over this one."""

    def __init__(self, title: str, *, width: float = 26, height: float = 0) -> None:
        """`width` and `height` are in lines of text. By default it is as tall as its content."""
        super().__init__()
        self.setObjectName("sheet")
        self.setAccessibleName(title)
        self.title = label(title, "title")
        self._lines = width, height
        self._primary: QPushButton | None = None
        self._on_left = 0
        self._dismissed = False

        self.content = QWidget()
        self.content.setObjectName("sheetBody")
        self.body = QVBoxLayout(self.content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(10)
        scroll = QScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setMinimumHeight(1)  # Its own is more than a line, and would squeeze the buttons.
        scroll.setWidget(self.content)

        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(8)
        self._buttons.addStretch()
        self._frame = QVBoxLayout(self)
        self._frame.addWidget(self.title)
        self._frame.addWidget(scroll, 1)
        self._frame.addLayout(self._buttons)

    def add_button(
        self,
        text: str,
        pressed: Callable[[], object] | None = None,
        *,
        primary: bool = False,
        closes: bool = True,
        left: bool = False,
    ) -> QPushButton:
        """Add a button to the row. It calls `pressed` and then, if it `closes`, dismisses the sheet."""

        def press() -> None:
            if pressed and not self._dismissed:
                pressed()
            if closes:
                self.dismiss()

        widget = button(text, press, primary=primary)
        self._buttons.insertWidget(self._on_left if left else -1, widget)
        self._on_left += left
        if primary:
            self._primary = widget
        return widget

    def _remove_buttons(self) -> None:
        for at in reversed(range(self._buttons.count())):
            if (item := self._buttons.itemAt(at)) and (old := item.widget()):
                self._buttons.removeWidget(old)
                old.hide()
                old.deleteLater()
        self._primary, self._on_left = None, 0

    def open(self, sheet: "Sheet") -> None:
        """Lay another sheet, such as a question, over this one."""
        self.opened.emit(sheet)

    def dismiss(self) -> None:
        if not self._dismissed:
            self._dismissed = True
            self.closed.emit()

    def prepare(self) -> QWidget:
        """Called by the shell as it shows the sheet. Returns what takes the focus: see `setFocusProxy`."""
        if self._buttons.count() == self._on_left + 1:
            self.add_button(_("Close"), primary=True)
        first = self.focusProxy() or self._primary or self.findChildren(QPushButton)[-1]
        self.setFocusProxy(None)  # type: ignore[arg-type]  # Or Tab would skip all that was made before it.
        return first

    def size_within(self, room: QSize) -> QSize:
        line = self.fontMetrics().height()
        self._frame.setContentsMargins(*(round(share * line) for share in (1.1, 0.8, 1.1, 0.9)))
        self._frame.setSpacing(round(0.65 * line))
        margins = self._frame.contentsMargins()
        sides = margins.left() + margins.right() + 2 * self.frameWidth()
        needed = max(self.body.minimumSize().width(), self._buttons.sizeHint().width()) + sides
        width = min(max(round(self._lines[0] * line), needed), room.width())
        inner = width - sides
        body = (
            self.body.heightForWidth(inner)
            if self.body.hasHeightForWidth()
            else self.body.sizeHint().height()
        )
        around = margins.top() + margins.bottom() + 2 * self._frame.spacing() + 4 * self.frameWidth()
        height = self.title.heightForWidth(inner) + body + self._buttons.sizeHint().height() + around
        return QSize(width, min(round(self._lines[1] * line) or height, room.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            focused = self.focusWidget()
            target = focused if isinstance(focused, QPushButton) else self._primary
            if target:
                target.click()
        else:
            super().keyPressEvent(event)


class ChoiceSheet(Sheet):
    """A message or a question. Each answer is a button's text and what it calls; the last is primary."""

    def __init__(
        self, title: str, text: str, answers: Sequence[tuple[str, Callable[[], object] | None]] = ()
    ) -> None:
        super().__init__(title, width=23)
        self.setAccessibleDescription(text)
        message = label(text)
        message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.body.addWidget(message)
        for number, (answer, pressed) in enumerate(answers, 1):
            self.add_button(answer, pressed, primary=number == len(answers))
