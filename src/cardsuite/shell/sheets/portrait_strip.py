"""The row of portraits from which the player picks their own."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from cardsuite.api import Option, Value
from cardsuite.play.cast import CAST
from cardsuite.shell.sheets.option_editors import Edited, Editor
from cardsuite.shell.table.paint.pictures import portrait_pixmap
from cardsuite.widgets import theme

_RING = 3


class _Strip(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFlow(QListView.Flow.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(40)
        self.setStyleSheet(
            "QListWidget { border: none } ::item { padding: 0; border-radius: 8px }"
            f" ::item:selected {{ background: {theme.ACCENT} }}"
            f" ::item:selected:focus {{ background: {theme.FOCUS} }}"
        )
        for portrait in CAST:
            QListWidgetItem(self).setData(Qt.ItemDataRole.AccessibleTextRole, portrait.title())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        step = max(4 * _RING, self.viewport().width() // len(CAST))
        if self.iconSize().width() != (side := step - 2 * _RING):
            self.setIconSize(QSize(side, side))
            self.setFixedHeight(step)
            for row, portrait in enumerate(CAST):
                icon = QIcon(pixmap := portrait_pixmap(portrait, round(side * self.devicePixelRatioF())))
                icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or else Qt tints it.
                self.item(row).setIcon(icon)
                self.item(row).setSizeHint(QSize(step, step))


def portrait_editor(_option: Option, edited: Edited) -> Editor:
    strip = _Strip()
    strip.currentRowChanged.connect(lambda row: edited(CAST[row]))

    def show(value: Value) -> None:
        strip.setCurrentRow(CAST.index(value) if value in CAST else 0)

    return Editor(strip, show, wide=True)
