"""Draws a table, and a sheet on it, into a file. No setting is read."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from cardsuite.api import Legal, Table
from cardsuite.decks.library import DEFAULT_DECK, OWN_BACK, DeckLibrary
from cardsuite.paths import Folders
from cardsuite.play.offer import Offer
from cardsuite.shell.background import start_worker
from cardsuite.shell.sheets.layer import SheetLayer
from cardsuite.shell.table.widget import TableWidget
from cardsuite.widgets import Sheet, theme


class Snapshot(QWidget):
    def __init__(self, width: int, height: int) -> None:
        theme.apply()
        super().__init__()
        self._table = TableWidget(
            DeckLibrary(Folders.of_user(), start_worker).open(DEFAULT_DECK, OWN_BACK), "green"
        )
        self._table.setParent(self)
        self._table.resize(width, height)
        self._layer = SheetLayer(self)
        self._layer.set_type_size(max(15, round(min(height / 50, width / 68))))
        self.resize(width, height)
        self.show()
        self.aspect = self._table.aspect

    def show_table(self, table: Table, legal: Sequence[Legal], optional: Sequence[Legal]) -> None:
        self._table.present(table, Offer(legal, optional, asking=bool(legal)), None)

    def show_sheet(self, sheet: Sheet) -> None:
        self._layer.open(sheet)

    def save(self, path: Path) -> bool:
        QApplication.processEvents()
        return self.grab().save(str(path))
