"""Draws the home screen, with a picture of each game's table."""

from collections.abc import Callable
from copy import copy
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from cardsuite.app.content import Act
from cardsuite.app.home import Home
from cardsuite.cache import cached, put_in_cache
from cardsuite.shell.panes.home_layout import HomeLayout
from cardsuite.shell.panes.pane import Pane
from cardsuite.shell.panes.tiles import TablePicture
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.table.widget import TableWidget
from cardsuite.shell.window import Window
from cardsuite.widgets import theme

SMALLEST_DRAWING = QSize(870, 580)
"""A picture is drawn at least this large and then reduced, since type has a smallest size."""
DATE_CHECK_MILLISECONDS = 5000
"""A timer set for midnight would miss a sleep or a change of time zone."""


class _Area(QScrollArea):
    resized = Signal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()


class HomePane(Pane):
    def __init__(
        self, window: Window, playback: Playback, perform: Callable[[Act | None], object], home: Home
    ) -> None:
        super().__init__(window, playback, perform)
        self._home, self._area = home, _Area(widgetResizable=True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._first_focus: QWidget = self._area
        self.pictures: list[TablePicture] = []
        self._unpainted: list[TablePicture] = []
        self._easel: TableWidget | None = None
        self._laid_out_for, self._owes_focus = QSize(), False
        # Pictures are made one at a time after the window is up, and not while it is being resized.
        self._painter = QTimer(self, singleShot=True)
        self._painter.timeout.connect(self._paint_next)
        self.date_check = QTimer(self, interval=DATE_CHECK_MILLISECONDS)
        self.date_check.timeout.connect(lambda: self.redraw() if home.out_of_date else None)
        self.date_check.start()
        window.show_page(self._area)
        self._area.resized.connect(self._resized)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._fill)
        self._fill()

    def redraw(self) -> None:
        self._soon.start()  # Choosing a variant changes a dozen settings, and then leaves this screen.

    def _fill(self) -> None:
        self._page = self._home.page()
        self._drop_easel()  # Its deck or felt may have changed.
        self._lay_out(afresh=True)

    def uncovered(self) -> None:
        if self._owes_focus or not self._area.isAncestorOf(self.window.focusWidget() or self.window):
            self._first_focus.setFocus()
        self._owes_focus = False

    def close(self) -> None:
        self._painter.stop()
        self._soon.stop()
        self._drop_easel()
        self.date_check.stop()
        self.window.pages.removeWidget(self._area)
        self._area.hide()
        self._area.deleteLater()

    def _resized(self) -> None:
        if self._area.size() != self._laid_out_for:
            self._lay_out(afresh=False)

    def _lay_out(self, *, afresh: bool) -> None:
        area = self._area
        focused = [each.hasFocus() for each in area.findChildren(QPushButton)]
        older = {each.game.id: each.picture for each in self.pictures}
        self._laid_out_for = area.size()
        room = area.size() - QSize(area.verticalScrollBar().sizeHint().width(), 0)
        page = HomeLayout(self._page, room, self.playback.settings["table/felt"], self.perform)
        if old := area.takeWidget():  # One of its buttons may be in the middle of a click.
            old.deleteLater()
        area.setWidget(page)
        area.verticalScrollBar().setStyleSheet(
            page.styleSheet() + f"QScrollBar {{ background: {theme.BACKGROUND}; }}"
        )
        page.show()
        self.pictures, buttons = page.pictures, page.findChildren(QPushButton)
        for each in self.pictures:
            each.picture = older.get(each.game.id, each.picture)
        kept = (each for each, had in zip(buttons, focused, strict=False) if had)
        # Not the area's focus proxy, to which Tab would jump, passing over all that lies before it.
        self._first_focus = next(chain(kept, buttons if self._page.unfinished else self.pictures), area)
        self._first_focus.setFocus()
        self._owes_focus = not area.isEnabled()  # It lies under a sheet.
        ratio = area.devicePixelRatioF()
        wanted = [each for each in self.pictures if afresh or each.picture.width() < each.width() * ratio]
        self._unpainted = [each for each in wanted if not self._take_cached(each)]
        self._painter.start(60)

    def _place_of(self, target: TablePicture) -> tuple[Path, object]:
        """In the cache: its file and its key."""
        settings, art = self.playback.settings, self.widget.scene.art
        look = [settings[f"table/{name}"] for name in ("deck", "back", "felt")], art.is_waiting, art.notice
        key = self._home.picture_key(target.game), look, art.deck and art.deck.version
        return settings.store.folders.cache / "home" / f"{target.game.id}.picture", key

    def _take_cached(self, target: TablePicture) -> bool:
        """Says whether it is sharp enough. One that is not serves until another is drawn."""
        found = (data := cached(*self._place_of(target))) and target.picture.loadFromData(data)
        return bool(found) and target.picture.width() >= round(target.width() * target.devicePixelRatioF())

    def _paint_next(self) -> None:
        if not self._unpainted:
            self._drop_easel()
            return
        target = self._unpainted.pop(0)
        self._painter.start(0)
        ratio, felt, drawn = target.devicePixelRatioF(), self.playback.settings["table/felt"], list[float]()
        if not (table := self._easel):  # One for all: each table holds megabytes until the collector comes.
            art = copy(self.widget.scene.art)
            art.sharp_from = 0  # The picture is reduced anyway.
            table = self._easel = TableWidget(art, felt)
        table.clear()
        table.resize((target.size() * ratio).expandedTo(SMALLEST_DRAWING) / ratio)
        table.grab(QRect(0, 0, 1, 1))  # Or, being hidden, it takes its size late and draws each card twice.
        self._home.draw_picture(
            target.game, lambda frame: drawn.append(table.present(frame.table, frame.offer, None))
        )
        smooth = Qt.TransformationMode.SmoothTransformation
        target.picture = table.grab().scaled(target.size() * ratio, mode=smooth)
        target.picture.setDevicePixelRatio(1)
        target.update()
        if drawn and target.picture.save(packed := QBuffer(), "PNG", 80):
            put_in_cache(*self._place_of(target), bytes(packed.data().data()))

    def _drop_easel(self) -> None:
        if self._easel:
            self._easel.clear()
            self._easel.deleteLater()
        self._easel = None
