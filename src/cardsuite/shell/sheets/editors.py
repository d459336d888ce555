"""An editor for each kind of declared option."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from cardsuite.api import Choice, Number, Option, OptionError, Switch, Text, Value
from cardsuite.app.content import Field
from cardsuite.play.cast import CAST
from cardsuite.shell.sheets.strip import PictureStrip
from cardsuite.shell.table.paint.felt import cloth
from cardsuite.shell.table.paint.pictures import portrait_pixmap
from cardsuite.widgets import announce, theme, tooltip
from cardsuite.widgets.numbers import NumberBox

Edited = Callable[[Value | None], object]
_SPIN_LIMIT = 2**31 - 1


@dataclass(frozen=True)
class Editor:
    """A widget that calls back when the player changes it, and how to put a value into it."""

    widget: QWidget
    show: Callable[[Value], object]


def editor_for(field: Field, edited: Edited) -> Editor:
    option = field.option
    if field.look == "portraits":
        return _portraits(edited)
    if field.look == "slider" and isinstance(option, Number):
        return _slider(option, edited)
    if isinstance(option, Switch):
        return _check_box(option, edited)
    if isinstance(option, Choice):
        return _combo_box(option, edited, felts=field.look == "felts")
    if isinstance(option, Number) and max(-option.low, option.high) <= _SPIN_LIMIT:
        return _spin_box(option, edited)
    return _line(option, edited)


def _portraits(edited: Edited) -> Editor:
    names = [portrait.title() for portrait in CAST]
    strip = PictureStrip(names, 1, lambda row, size: portrait_pixmap(CAST[row], size.width()))
    strip.currentRowChanged.connect(lambda row: edited(CAST[row]))
    return Editor(strip, lambda value: strip.setCurrentRow(CAST.index(value) if value in CAST else 0))


def _slider(option: Number, edited: Edited) -> Editor:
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


class _ComboBox(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long choice off in the middle of a letter."""
        self.initStyleOption(option := QStyleOptionComboBox())
        room = self.width() - round(2.4 * self.fontMetrics().height())
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        with (painter := QStylePainter(self)):
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        """Wide enough for every choice, however narrow the box."""
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 2 * self.fontMetrics().height())
        super().showPopup()


def _combo_box(option: Choice, edited: Edited, *, felts: bool) -> Editor:
    values = list(option.labels)
    box = _ComboBox()
    box.addItems([option.label(value) for value in values])
    for index, felt in enumerate(values if felts else ()):
        box.setIconSize(QSize(36, 16))
        box.setItemIcon(index, QIcon(cloth(felt, box.iconSize(), 2.0)))
    box.currentIndexChanged.connect(lambda index: edited(values[index]))

    def show(value: Value) -> None:
        box.setCurrentIndex(values.index(value))
        box.setToolTip(tooltip(box.currentText()))

    return Editor(box, show)


def _spin_box(option: Number, edited: Edited) -> Editor:
    box = NumberBox(option.low, option.high)
    box.setSingleStep(50 if option.high - option.low >= 1000 else 1)
    box.valueChanged.connect(edited)

    def show(value: Value) -> None:
        if value != box.value():  # Setting the value that it has would wipe out what is being typed.
            box.setValue(int(value))

    return Editor(box, show)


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
