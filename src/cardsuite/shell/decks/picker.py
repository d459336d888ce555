"""The deck chooser: a list of decks, a row of backs and a fanned hand."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QIcon, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from cardsuite.api import _
from cardsuite.shell.decks.card_art import CardArt
from cardsuite.shell.decks.catalogue import DeckEntry, Origin
from cardsuite.shell.decks.library import BACKS, DEFAULT_DECK, OWN_BACK, DeckLibrary
from cardsuite.shell.decks.preview import HandPreview

_CHECK_PAUSE_MS = 40


def _title_with_origin(entry: DeckEntry) -> str:
    return {
        Origin.OURS: "{title}",
        Origin.PLUGIN: _("{title} (plugin)"),
        Origin.USER: _("{title} (yours)"),
        Origin.KDE: _("{title} (KDE)"),
        Origin.AISLERIOT: _("{title} (Aisleriot)"),
    }[entry.origin].format(title=entry.title)


class DeckPicker(QWidget):
    """Emits `changed(deck_id, back_id)` when the player chooses, and never for `set_choice`."""

    changed = Signal(str, str)

    def __init__(self, library: DeckLibrary, deck_id: str, back_id: str) -> None:
        super().__init__()
        self._library = library
        self._deck_id, self._back_id = deck_id, back_id
        self._entries: list[DeckEntry] = []
        self._checked_rows: set[int] = set()
        self._checker = QTimer(self, interval=_CHECK_PAUSE_MS)
        self._checker.timeout.connect(self._check_next_visible)

        self.decks = QListWidget(wordWrap=True, accessibleName=_("Deck"))
        self.decks.setResizeMode(QListView.ResizeMode.Adjust)
        self.decks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.decks.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.decks.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.decks.currentRowChanged.connect(self._deck_chosen)
        self.decks.verticalScrollBar().valueChanged.connect(self._start_checking)
        self.backs = _BackStrip()
        self.backs.currentRowChanged.connect(self._back_chosen)
        self.preview = HandPreview()
        self.caption = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._lay_out()
        self._list_decks()

    def set_choice(self, deck_id: str, back_id: str) -> None:
        self._deck_id, self._back_id = deck_id, back_id
        self._show_choice()

    def _lay_out(self) -> None:
        where = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        where.setText(_("Put your own decks in {folder}").format(folder=self._library.folders.decks))
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        where.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open_folder = QPushButton(_("Open folder"), autoDefault=False)
        self.open_folder.setAccessibleDescription(where.text())
        self.open_folder.clicked.connect(self._show_folder)
        footer = QHBoxLayout()
        footer.addWidget(where, 1)
        footer.addWidget(self.open_folder)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.decks, 0, 0, 3, 1)
        grid.addWidget(self.preview, 0, 1)
        grid.addWidget(self.backs, 1, 1)
        grid.addWidget(self.caption, 2, 1)
        grid.addLayout(footer, 3, 0, 1, 2)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 5)
        grid.setRowStretch(0, 1)
        self.decks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.decks.setMinimumWidth(170)

    def _list_decks(self) -> None:
        self._entries = self._library.entries()
        self._checked_rows.clear()
        with QSignalBlocker(self.decks):
            self.decks.clear()
            self.decks.addItems([_title_with_origin(entry) for entry in self._entries])
        self._show_choice()
        self._start_checking()

    def _show_choice(self) -> None:
        art = self._library.open(self._deck_id, self._back_id)
        deck_id = DEFAULT_DECK if art.notice else self._deck_id
        back_id = self._back_id if self._back_id in BACKS else OWN_BACK
        with QSignalBlocker(self.decks), QSignalBlocker(self.backs):
            self.decks.setCurrentRow(next((i for i, e in enumerate(self._entries) if e.id == deck_id), 0))
            self.backs.setCurrentRow(list(BACKS).index(back_id))
        self.backs.show_art(
            [self._library.open(deck_id if back == OWN_BACK else DEFAULT_DECK, back) for back in BACKS]
        )
        self.preview.show_art(art)
        self.caption.setText(art.notice or _("Back: {title}").format(title=BACKS[back_id]))

    def _deck_chosen(self, row: int) -> None:
        if row < 0:
            return
        if fault := self._check(row):
            self._show_choice()
            self.caption.setText(fault)
        else:
            self._choose(self._entries[row].id, self._back_id)

    def _back_chosen(self, row: int) -> None:
        if row >= 0:
            self._choose(self._deck_id, list(BACKS)[row])

    def _choose(self, deck_id: str, back_id: str) -> None:
        self.set_choice(deck_id, back_id)
        self.changed.emit(deck_id, back_id)

    def _check(self, row: int) -> str | None:
        self._checked_rows.add(row)
        entry = self._entries[row]
        fault = self._library.fault(entry)
        if fault:
            item = self.decks.item(row)
            with QSignalBlocker(self.decks):
                item.setText(f"{_title_with_origin(entry)}\n{fault}")
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        return fault

    def _start_checking(self) -> None:
        if self.isVisible():
            self._checker.start()

    def _check_next_visible(self) -> None:
        """One deck a tick, and only those in view: a first look at a large deck takes tenths of a second."""
        view = self.decks.viewport().rect()
        for row in range(self.decks.count()):
            if row not in self._checked_rows and view.intersects(
                self.decks.visualItemRect(self.decks.item(row))
            ):
                self._check(row)
                return
        self._checker.stop()

    def _show_folder(self) -> None:
        folder = self._library.folders.decks
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.caption.setText(_("The folder cannot be created: {cause}.").format(cause=error.strerror))
        else:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowActivate and self._library.entries() != self._entries:
            # The player is back from the file manager, with a new deck in the folder.
            self._list_decks()
        elif kind in (QEvent.Type.Show, QEvent.Type.Resize):
            self._start_checking()
        elif kind == QEvent.Type.Hide:
            self._checker.stop()
        return super().event(event)


class _BackStrip(QListWidget):
    """The backs in one row, as large as its width allows."""

    def __init__(self) -> None:
        super().__init__()
        self._art: list[CardArt] = []
        self.setAccessibleName(_("Card back"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setWrapping(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setStyleSheet("QListWidget { padding: 2px; } QListWidget::item { padding: 0; margin: 0; }")
        for title in BACKS.values():
            item = QListWidgetItem(self)
            item.setToolTip(title)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, title)

    def show_art(self, art: list[CardArt]) -> None:
        self._art = art
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._draw()

    def _draw(self) -> None:
        step = max(20, min(84, self.viewport().width() // self.count()))
        thumbnail = QSize(step - 8, round((step - 8) * 1.4))
        cell = QSize(step, thumbnail.height() + 8)
        self.setIconSize(thumbnail)
        self.setFixedHeight(cell.height() + 2 * self.frameWidth())
        for row, art in enumerate(self._art):
            pixmap = QPixmap.fromImage(art.image(None, thumbnail * self.devicePixelRatioF()))
            pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            icon = QIcon(pixmap)
            # Without this, Qt tints the chosen back.
            icon.addPixmap(pixmap, QIcon.Mode.Selected)
            self.item(row).setIcon(icon)
            self.item(row).setSizeHint(cell)
