"""Stock sheets that ask for a line of text or a number."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from cardsuite.api import OptionError, _
from cardsuite.widgets.numbers import NumberLine, range_text
from cardsuite.widgets.sheet import Sheet
from cardsuite.widgets.text import announce, label


class TextSheet(Sheet):
    """`accept` gets the text, and returns the reason for refusing it or None to close the sheet."""

    def __init__(self, title: str, question: str, text: str, accept: Callable[[str], str | None]) -> None:
        super().__init__(title, width=21)
        self._accept = accept
        self.field = self._new_field()
        self.field.setText(text)
        self.field.setAccessibleName(question)
        self.field.selectAll()
        self.refusal = label("", "bad")
        self.refusal.hide()
        self.field.textEdited.connect(self.refusal.hide)
        for widget in (label(question), self.field, self.refusal):
            self.body.addWidget(widget)
        self.setFocusProxy(self.field)
        self.add_button(_("Cancel"))
        self.add_button(_("OK"), self._submit, primary=True, closes=False)

    def _new_field(self) -> QLineEdit:
        return QLineEdit()

    def _submit(self) -> None:
        if reason := self._accept(self.field.text()):
            self.refusal.setText(reason)
            self.refusal.show()
            self.field.setFocus()
            announce(self, reason)
        else:
            self.dismiss()


class NumberSheet(TextSheet):
    """Calls `accept` only with a whole number from `low` to `high`."""

    def __init__(
        self, title: str, question: str, value: int, low: int, high: int, accept: Callable[[int], str | None]
    ) -> None:
        def check(_text: str) -> str | None:
            try:
                number = self._line.number()
            except OptionError as error:
                return str(error)
            return accept(number) if low <= number <= high else range_text(low, high)

        super().__init__(title, question, str(value), check)

    def _new_field(self) -> QLineEdit:
        self._line = NumberLine()
        return self._line
