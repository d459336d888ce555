"""Widgets that show text as it is. Qt's own take "<b>" for markup and "&" for a shortcut."""

import html
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

Role = Literal["", "title", "heading", "figure", "muted", "good", "bad", "warning"]


def label(text: str = "", role: Role = "", *, wrap: bool = True) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def literal(text: str) -> str:
    """`text` for a button, tab or menu entry."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """`text` for `setToolTip`."""
    return f"<p>{html.escape(text)}</p>" if text else ""


class OnceButton(QPushButton):
    """A double click presses it once, and not at all if it came up under the first half.

    One that is meant to be pressed again and again says so with `setAutoRepeat`.
    """

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.autoRepeat():
            self.mousePressEvent(event)


def without_exit(function: Callable[[], object]) -> None:
    """Call a game's code from a slot, where PySide would take SystemExit as the end of the program."""
    try:
        function()
    except SystemExit as error:
        raise RuntimeError(f"it tried to exit the program with {error.code!r}") from error


def button(text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
    widget = OnceButton(literal(text))
    widget.setProperty("primary", primary)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: without_exit(pressed))
    return widget


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, if one is listening."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
