"""The worker's jobs. They are named, not imported, to keep NumPy out of the window."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar

from cardsuite.api import _
from cardsuite.widgets import Host

from ..study.chart import UPCARDS
from ..study.strategy import Index, chosen_indices

_AI = "cardsuite.plugins.blackjack.ai"
CHART_JOB = f"{_AI}.chart:strategy_chart"
BLOCK_JOB = f"{_AI}.runs:play_block"
REPORT_JOB = f"{_AI}.report:grade"


class IndexLoader(QProgressBar):
    """Fetches the indices an upcard at a time, and is seen only while it does."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._columns: list[list[Index]] = []
        self._cancel: Callable[[], None] = lambda: None
        self.setAccessibleName(_("Working out the indices"))
        self.setRange(0, len(UPCARDS))
        self.hide()

    def load(self, which: str, done: Callable[[list[Index]], object]) -> None:
        """`which` is "none", "top" or "all". This takes the place of any earlier request."""
        self._cancel()
        ready = which == "none" or len(self._columns) == len(UPCARDS)
        self.setVisible(not ready)
        if ready:
            done(chosen_indices((index for column in self._columns for index in column), which))
            return

        def received(column: list[Index]) -> None:
            self._columns.append(column)
            self.load(which, done)

        self.setValue(len(self._columns))
        arguments = dict(self._host.rules), UPCARDS[len(self._columns)]
        self._cancel = self._host.run(f"{_AI}.indices:indices_against", arguments, received)
