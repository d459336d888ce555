"""Two results of the same cards, side by side."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cardsuite.api import Table
from cardsuite.play.narration import headlines
from cardsuite.widgets import Grid, Sheet, label


class ComparisonSheet(Sheet):
    def __init__(self, title: str, note: str) -> None:
        super().__init__(title, width=46)
        self.note = label(note)
        self.setAccessibleDescription(note)
        self._sides = QHBoxLayout()
        self._sides.setSpacing(14)
        self.body.addWidget(self.note)
        self.body.addLayout(self._sides)

    def add_result(self, heading: str, table: Table) -> None:
        """`table` is that of a round's end."""
        result: QWidget
        if table.scores and table.scores.pages:
            page = table.scores.pages[0]
            result = Grid(heading, ["", *page.headings[1:]], page.rows)
            result.setObjectName("compact")
        else:
            result = label(table.summary or "\n".join(headlines(table)))
        side = QVBoxLayout()
        side.setSpacing(4)
        side.addWidget(label(heading, "heading"))
        side.addWidget(result, 1)
        self._sides.addLayout(side, 1)
