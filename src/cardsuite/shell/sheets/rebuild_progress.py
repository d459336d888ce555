"""What a sheet shows while the statistics are being counted anew."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from cardsuite.api import _
from cardsuite.storage.statistics import Statistics
from cardsuite.widgets import label


class RebuildProgress(QWidget):
    """Hidden unless a rebuild is running."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar()
        self.bar.setAccessibleName(text := _("Counting your archived games. You can play on meanwhile."))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(text, "muted"))
        layout.addWidget(self.bar)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._look_again)
        self.hide()

    def watch(self, statistics: Statistics) -> bool:
        """Whether there is a rebuild to wait for."""
        self._statistics, done = statistics, statistics.progress()
        self.setHidden(done is None)
        if done is None:
            self._timer.stop()
        else:
            self.bar.setValue(round(100 * done))
            self._timer.start()
        return done is not None

    def _look_again(self) -> None:
        if not self.watch(self._statistics):
            self.finished.emit()
