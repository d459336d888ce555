"""Stock sheets that ask for a line of text or a number."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from cardsuite.api import _
from cardsuite.widgets.sheet import Sheet
from cardsuite.widgets.text import announce, label


def digits_only(field: QLineEdit) -> None:
    field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), field))


class TextSheet(Sheet):
    """`accept` gets the text, and returns the reason for refusing it or None to close the sheet."""

    def __init__(self, title: str, question: str, text: str, accept: Callable[[str], str | None]) -> None:
        super().__init__(title, width=21)
        self._accept = accept
        self.field = QLineEdit(text)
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

    def _submit(self) -> None:
        if reason := self._accept(self.field.text()):
            self.refusal.setText(reason)
            self.refusal.show()
            self.field.setFocus()
            announce(self, reason)
        else:
            self.dismiss()


class NumberSheet(TextSheet):
    """Takes only digits, and calls `accept` only with a number from `low` to `high`."""

    def __init__(
        self, title: str, question: str, value: int, low: int, high: int, accept: Callable[[int], str | None]
    ) -> None:
        def check(text: str) -> str | None:
            if text and low <= int(text) <= high:
                return accept(int(text))
            return _("Enter a number from {low:,} to {high:,}.").format(low=low, high=high)

        super().__init__(title, question, str(value), check)
        digits_only(self.field)
