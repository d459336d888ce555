"""What each key does at the table."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cardsuite.shell.table.input.card_handling import CardHandling
from cardsuite.shell.table.input.controls import NumberField, TableButton
from cardsuite.shell.table.input.focus import Focus
from cardsuite.shell.table.input.panels import Panels

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ENTER = (Key.Key_Return, Key.Key_Enter)
ACROSS, DOWN = {Key.Key_Left.value: -1, Key.Key_Right.value: 1}, {Key.Key_Up.value: -1, Key.Key_Down.value: 1}


class Keys(QObject):
    escaped = Signal()

    def __init__(self, table: QWidget, handling: CardHandling, panels: Panels, focus: Focus) -> None:
        super().__init__(table)
        self._table, self._handling, self._panels, self._focus = table, handling, panels, focus

    def press(self, target: QObject, event: QKeyEvent) -> bool:
        """Says whether the key is used up. `target` is the widget that has the focus."""
        key, text, focus = event.key(), event.text(), self._focus
        if event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier):
            return False
        focus.update_points()
        shifted = focus.point if event.modifiers() & Modifier.ShiftModifier else None
        if key in DOWN:
            focus.walk(DOWN[key], usable_only=False)
        elif key in ACROSS and shifted and shifted.spot:
            focus.set_shown(True)
            self._handling.shift(shifted.spot, ACROSS[key])
        elif key in ACROSS and not isinstance(target, TableButton | NumberField):
            focus.walk(ACROSS[key], usable_only=True)
        elif key == Key.Key_Escape:
            self._escape()
        elif key == Key.Key_Space and isinstance(target, NumberField) and not target.hasSelectedText():
            return False  # "1 000" is a thousand, and not a bet of 1.
        elif key in ENTER or (key == Key.Key_Space and not isinstance(target, TableButton)):
            if not event.isAutoRepeat():
                self._confirm(target, key in ENTER)
        elif text.isalpha():
            if not event.isAutoRepeat() and not self._panels.press_key(event):
                self._handling.hurried.emit()
                return not isinstance(target, NumberField)
        elif (text.isdecimal() or text in (".", ",")) and not isinstance(target, NumberField):
            self._type_digit(event)
        else:
            return False
        return True

    def release(self, event: QKeyEvent) -> None:
        # The press may have come before the focus did. A focus event would not tell: Qt also gives Tab as
        # the reason when it hides a widget that has the focus.
        if event.key() in (Key.Key_Tab, Key.Key_Backtab, *ENTER):
            self._focus.set_shown(True)

    def _escape(self) -> None:
        self._handling.cancel()
        self.escaped.emit()
        self._focus.take()
        if field := self._panels.field:
            field.selectAll()

    def _type_digit(self, event: QKeyEvent) -> None:
        """With no field, the focus goes to that number's button, so that Enter never chooses another."""
        self._handling.hurried.emit()
        digit, field = event.text(), self._panels.field
        if field and not event.isAutoRepeat():
            field.setFocus()
            field.insert(digit)
        elif not field and (numbered := self._panels.numbered()):
            starting = (button for number, button in numbered.items() if number.startswith(digit))
            (numbered.get(digit) or next(starting, self._table)).setFocus()
            self._focus.set_shown(True)

    def _confirm(self, target: QObject, enter: bool) -> None:
        self._focus.set_shown(True)
        handling, spot = self._handling, point.spot if (point := self._focus.point) else None
        pick = handling.offer.pick(handling.pile(spot).pick) if spot else None
        if isinstance(target, TableButton):
            target.click()
        elif isinstance(target, NumberField):
            self._panels.submit(target.control.verb)
        elif enter and pick and len(handling.picked) == pick.count:
            self._panels.submit(pick.verb)
        elif enter and spot and not pick and handling.is_hinted(spot):
            handling.chosen.emit(handling.hint)  # Also where the card has other places to go.
        elif spot:
            handling.activate(spot, aim=not enter)
        else:
            handling.hurried.emit()
            self._focus.take()
