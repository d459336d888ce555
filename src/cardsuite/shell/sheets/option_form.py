"""Forms of declared options: a list with a line of help in each row, and a grid that shows many at once."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cardsuite.api import Choice, Option, Switch, Values, _
from cardsuite.shell.sheets.option_editors import Editor, editor_for
from cardsuite.widgets import button, label, literal, theme, tooltip

_ROOMY_ROWS = 9
"""A grid with this many rows fills the form."""


class OptionForm(QScrollArea):
    """Rows of a title and an editor, in groups under headings. It says how many lie out of sight."""

    edited = Signal(str, object)
    """The option's key and its new value. `show_values` never causes it."""
    pointed_at = Signal(str)
    """The help of the option that the focus or the mouse has reached."""

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, Editor] = {}
        self._helps: dict[str, QLabel] = {}
        self._titles: dict[str, tuple[str, QLabel]] = {}
        self._tiles: dict[QObject, QWidget] = {}
        content = QWidget()
        content.setObjectName("sheetBody")
        self._rows = QVBoxLayout(content)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(4)
        self._rows.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self.verticalScrollBar()
        self.more = button("", lambda: bar.setValue(bar.value() + bar.pageStep() * 3 // 4))
        self.more.setParent(self)
        self.more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.more.setStyleSheet(f"padding: 1px 12px; color: {theme.ACCENT}; border-color: {theme.LINE}")
        bar.valueChanged.connect(self._count_the_rest)
        bar.rangeChanged.connect(self._count_the_rest, Qt.ConnectionType.QueuedConnection)

    def add_group(self, heading: str, options: Iterable[Option]) -> None:
        for at, option in enumerate(options):
            if at == 0:
                self.add_heading(heading)
            self.add_option(option)

    def add_heading(self, text: str) -> None:
        heading = label(text, "heading")
        heading.setContentsMargins(2, 10 if self.editors else 0, 0, 2)
        self._rows.insertWidget(self._rows.count() - 1, heading)

    def add_option(self, option: Option, make: Callable[..., Editor] = editor_for) -> None:
        tile, title, editor = self._make_tile(option, make)
        self._helps[option.key] = label("", "muted")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(title)
        words.addWidget(self._helps[option.key])
        across = QHBoxLayout(tile)
        across.setContentsMargins(12, 6, 10, 6)
        across.setSpacing(14)
        across.addLayout(words, 0 if editor.wide else 3)
        across.addWidget(editor.widget, 2)
        self._rows.insertWidget(self._rows.count() - 1, tile)
        self.explain(option.key, option.help)

    def add_grid(self, options: Sequence[Option]) -> None:
        """Down one column and then the other. Their help is left to `pointed_at`."""
        grid, rows = QGridLayout(), len(options) if len(options) < 6 else (len(options) + 1) // 2
        grid.setSpacing(3)
        for at, option in enumerate(options):
            tile, title, editor = self._make_tile(option, editor_for)
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            tile.setStyleSheet(
                "QComboBox, QAbstractSpinBox, QLineEdit { padding-top: 1px; padding-bottom: 1px }"
            )
            across = QHBoxLayout(tile)
            across.setContentsMargins(10, 3, 4, 3)
            share = 1 if isinstance(option, Switch) else 3 if isinstance(option, Choice) else 2
            across.addWidget(title, 5 - share)
            across.addWidget(editor.widget, share)
            grid.addWidget(tile, at % rows, at // rows)
            grid.setColumnStretch(at // rows, 1)
            grid.setRowStretch(at % rows, 1)
            self.explain(option.key, option.help)
        self._rows.insertLayout(self._rows.count() - 1, grid, rows)
        self._rows.setStretch(self._rows.count() - 1, max(0, _ROOMY_ROWS - rows))

    def explain(self, key: str, help: str) -> None:
        self.editors[key].widget.setAccessibleDescription(help)
        if key in self._helps:
            self._helps[key].setText(help)
            self._helps[key].setVisible(bool(help))
        else:
            self._titles[key][1].setToolTip(tooltip(help))

    def show_values(self, values: Values) -> None:
        for key, editor in self.editors.items():
            if key in values:
                with QSignalBlocker(editor.widget):
                    editor.show(values[key])

    def mark_changed(self, keys: Iterable[str]) -> None:
        """Point out the rules that differ from their preset."""
        marked = set(keys)
        for key, (text, title) in self._titles.items():
            changed = _("{rule} (changed)").format(rule=text) if key in marked else text
            title.setText(literal(changed if key in self._helps else f"{text} •" if key in marked else text))
            title.setStyleSheet(f"color: {theme.ACCENT}" if key in marked else "")
            self.editors[key].widget.setAccessibleName(changed)

    def commit(self) -> None:
        """Take a number that is typed but not yet entered."""
        for box in self.findChildren(QSpinBox):
            box.interpretText()

    def sizeHint(self) -> QSize:
        """Small, so that the form scrolls inside its sheet and the sheet itself never has to."""
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._count_the_rest()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Wheel, QEvent.Type.FocusIn, QEvent.Type.Enter) and isinstance(
            watched, QWidget
        ):
            if watched in self._tiles and kind == QEvent.Type.Enter:
                self.pointed_at.emit(self._tiles[watched].accessibleDescription())
            elif watched in self._tiles.values() and kind == QEvent.Type.Wheel:
                event.ignore()  # The wheel scrolls the form, and changes no value.
                return True
            elif watched in self._tiles.values() and kind == QEvent.Type.FocusIn:
                self.ensureWidgetVisible(watched.parentWidget() or watched, 0, 30)
                self.pointed_at.emit(watched.accessibleDescription())
        return super().eventFilter(watched, event)

    def _make_tile(self, option: Option, make: Callable[..., Editor]) -> tuple[QFrame, QLabel, Editor]:
        editor = self.editors[option.key] = make(option, lambda value: self.edited.emit(option.key, value))
        tile, title, widget = QFrame(), label(literal(option.title)), editor.widget
        title.setBuddy(widget)  # On Linux a drop-down's name is its value, and only this tells what it sets.
        tile.setProperty("role", "tile")
        widget.setAccessibleName(option.title)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._titles[option.key], self._tiles[tile] = (option.title, title), widget
        for watched in (tile, widget):
            watched.installEventFilter(self)
        return tile, title, editor

    def _count_the_rest(self) -> None:
        bar = self.verticalScrollBar()
        edge = bar.value() + self.viewport().height()
        below = sum(
            each.mapTo(self.widget() or self, each.rect().center()).y() > edge
            for each in self._tiles.values()
        )
        self.more.setText(_("{count} more ↓").format(count=below))
        self.more.adjustSize()
        self.more.move((self.viewport().width() - self.more.width()) // 2, self.height() - self.more.height())
        self.more.setVisible(below > 0 and bar.value() < bar.maximum())
