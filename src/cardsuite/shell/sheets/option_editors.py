"""An editor for each kind of declared option, and a form of them, for Preferences and New Game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cardsuite.api import Choice, Number, Option, OptionError, Switch, Text, Value, Values, _
from cardsuite.widgets import announce, label, theme
from cardsuite.widgets.numbers import NumberBox

Edited = Callable[[Value], object]
_SPIN_LIMIT = 2**31 - 1


@dataclass(frozen=True)
class Editor:
    """A widget that calls back when the player changes it, and how to put a value into it."""

    widget: QWidget
    show: Callable[[Value], object]


def editor_for(option: Option, edited: Edited) -> Editor:
    if isinstance(option, Switch):
        return _check_box(option, edited)
    if isinstance(option, Choice):
        return _combo_box(option, edited)
    if isinstance(option, Number) and max(-option.low, option.high) <= _SPIN_LIMIT:
        return _spin_box(option, edited)
    return _line(option, edited)


def slider_for(option: Number, edited: Edited) -> Editor:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(option.low, option.high)
    slider.setSingleStep(max(1, (option.high - option.low) // 20))
    slider.setTracking(False)
    slider.valueChanged.connect(edited)
    return Editor(slider, lambda value: slider.setValue(int(value)))


def _check_box(option: Switch, edited: Edited) -> Editor:
    box = QCheckBox()

    def show(value: Value) -> None:
        box.setChecked(bool(value))
        box.setText(option.label(value))

    box.toggled.connect(show)
    box.toggled.connect(edited)
    return Editor(box, show)


def _combo_box(option: Choice, edited: Edited) -> Editor:
    values = list(option.labels)
    box = QComboBox()
    box.addItems([option.label(value) for value in values])
    box.currentIndexChanged.connect(lambda index: edited(values[index]))
    return Editor(box, lambda value: box.setCurrentIndex(values.index(value)))


def _spin_box(option: Number, edited: Edited) -> Editor:
    box = NumberBox(option.low, option.high)
    box.setSingleStep(50 if option.high - option.low >= 1000 else 1)
    box.valueChanged.connect(edited)
    return Editor(box, lambda value: box.setValue(int(value)))


def _line(option: Option, edited: Edited) -> Editor:
    """For text, and for a kind of option that a plugin has made up."""
    field = QLineEdit()
    if isinstance(option, Text):
        field.setMaxLength(option.longest)

    def typed(text: str) -> None:
        try:
            value = option.parse(text)
        except OptionError as error:
            field.setStyleSheet(f"border-color: {theme.BAD}")
            announce(field, str(error))
        else:
            field.setStyleSheet("")
            edited(value)

    def show(value: Value) -> None:
        if not field.hasFocus() or not field.isModified():  # Never pull text from under the player's hands.
            field.setText(option.format(value))
            field.setCursorPosition(0)

    field.textEdited.connect(typed)
    return Editor(field, show)


class OptionForm(QScrollArea):
    """Rows of a title, a line of help and an editor, in groups under headings."""

    edited = Signal(str, object)
    """The option's key and its new value. `show_values` never causes it."""

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, Editor] = {}
        self._helps: dict[str, QLabel] = {}
        self._titles: dict[str, tuple[str, QLabel]] = {}
        content = QWidget()
        content.setObjectName("sheetBody")
        self._rows = QVBoxLayout(content)
        self._rows.setContentsMargins(0, 0, 4, 0)
        self._rows.setSpacing(4)
        self._rows.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add_group(self, heading: str, options: Iterable[Option]) -> None:
        for at, option in enumerate(options):
            if at == 0:
                self.add_heading(heading)
            self.add_option(option)

    def add_heading(self, text: str) -> None:
        heading = label(text, "heading")
        heading.setContentsMargins(2, 10 if self.editors else 0, 0, 2)
        self._append(heading)

    def add_option(self, option: Option, make: Callable[..., Editor] = editor_for) -> None:
        editor = make(option, lambda value: self.edited.emit(option.key, value))
        widget = editor.widget
        widget.setAccessibleName(option.title)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        widget.installEventFilter(self)
        title = label(option.title)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(title)
        self._helps[option.key] = label("", "muted")
        words.addWidget(self._helps[option.key])
        row = QFrame()
        row.setProperty("role", "tile")
        across = QHBoxLayout(row)
        across.setContentsMargins(12, 6, 10, 6)
        across.setSpacing(14)
        across.addLayout(words, 3)
        across.addWidget(widget, 2)
        self._append(row)
        self.editors[option.key] = editor
        self._titles[option.key] = option.title, title
        self.explain(option.key, option.help)

    def explain(self, key: str, help: str) -> None:
        self._helps[key].setText(help)
        self._helps[key].setVisible(bool(help))
        self.editors[key].widget.setAccessibleDescription(help)

    def show_values(self, values: Values) -> None:
        for key, editor in self.editors.items():
            if key in values:
                with QSignalBlocker(editor.widget):
                    editor.show(values[key])

    def mark_changed(self, keys: Iterable[str]) -> None:
        """Point out the rules that differ from their preset."""
        marked = set(keys)
        for key, (text, title) in self._titles.items():
            title.setText(_("{rule} (changed)").format(rule=text) if key in marked else text)
            title.setStyleSheet(f"color: {theme.ACCENT}" if key in marked else "")

    def commit(self) -> None:
        """Take a number that is typed but not yet entered."""
        for box in self.findChildren(QSpinBox):
            box.interpretText()

    def sizeHint(self) -> QSize:
        """Small, so that the form scrolls inside its sheet and the sheet itself never has to."""
        return self.minimumSizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWidget) and any(watched is each.widget for each in self.editors.values()):
            if event.type() == QEvent.Type.Wheel:  # The wheel scrolls the form, and changes no value.
                event.ignore()
                return True
            if event.type() == QEvent.Type.FocusIn:
                self.ensureWidgetVisible(watched.parentWidget() or watched, 0, 30)
        return super().eventFilter(watched, event)

    def _append(self, widget: QWidget) -> None:
        self._rows.insertWidget(self._rows.count() - 1, widget)


class StatusLine(QLabel):
    """A line that takes no room while it is empty, and that a screen reader hears when it changes."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.hide()

    def say(self, text: str, *, bad: bool = False) -> None:
        if text != self.text():
            announce(self, text)
        self.setText(text)
        self.setStyleSheet(f"color: {theme.BAD if bad else theme.GOOD}")
        self.setVisible(bool(text))


def side_list(name: str) -> QListWidget:
    """The list at a sheet's left that chooses what the rest shows."""
    choices = QListWidget()
    choices.setAccessibleName(name)
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return choices
