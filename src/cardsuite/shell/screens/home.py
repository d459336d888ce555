"""The first screen: a picture of each installed game's table."""

import logging
import math
from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from cardsuite.api import Game, _
from cardsuite.paths import Folders
from cardsuite.play.sample import sample_frame
from cardsuite.registry import Registry
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.screens.screen import Screen
from cardsuite.shell.table.input.offer import Offer
from cardsuite.shell.table.paint.canvas import Canvas, faded, fitted, halo, smooth, text_width, write
from cardsuite.shell.table.paint.felt import cloth
from cardsuite.shell.table.widget import TableWidget
from cardsuite.shell.window import Window
from cardsuite.storage.saves import in_progress
from cardsuite.widgets import literal, theme

PICTURE_ASPECT = 1.45
# Of a tile, as shares of its width.
BORDER, CAPTION = 0.045, 0.24
TILE_HEIGHT = 2 * BORDER + (1 - 2 * BORDER) / PICTURE_ASPECT + CAPTION
NARROWEST_TILE = 250


class Tile(QPushButton):
    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(literal(game.title), parent)
        self.game, self.picture, self.started = game, QPixmap(), False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_started(self, started: bool) -> None:
        self.started = started
        self.setAccessibleDescription(" ".join([self.game.summary, _("In progress") if started else ""]))

    def picture_box(self) -> QRectF:
        border = round(BORDER * self.width())
        width = self.width() - 2 * border
        return QRectF(border, border, width, round(width / PICTURE_ASPECT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, picture = Canvas(self.width()), self.picture_box()
        card, radius = picture.adjusted(0, 0, 0, CAPTION * canvas.unit), 0.03 * canvas.unit
        with QPainter(self) as painter:
            smooth(painter)
            halo(
                painter,
                card,
                radius,
                BORDER * canvas.unit * 0.9,
                faded(theme.ACCENT, 120) if self.underMouse() else QColor(0, 0, 0, 130),
            )
            painter.setBrush(QColor(theme.SURFACE))
            painter.drawRoundedRect(card, radius, radius)
            painter.setBrush(self._picture_brush(picture))
            painter.setClipRect(picture)
            painter.drawRoundedRect(card, radius, radius)
            painter.setClipping(False)
            self._paint_caption(
                painter, canvas, card.adjusted(0.04 * canvas.unit, picture.height(), -0.04 * canvas.unit, 0)
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(
                QPen(QColor(theme.FOCUS), 3) if self.hasFocus() else QPen(QColor(255, 255, 255, 40), 1)
            )
            painter.drawRoundedRect(card, radius, radius)

    def _picture_brush(self, box: QRectF) -> QBrush:
        if self.picture.isNull():
            return QBrush(QColor(0, 0, 0, 70))
        brush, scale = QBrush(self.picture), box.width() / self.picture.width()
        brush.setTransform(QTransform.fromTranslate(box.x(), box.y()).scale(scale, scale))
        return brush

    def _paint_caption(self, painter: QPainter, canvas: Canvas, box: QRectF) -> None:
        unit, left = canvas.unit, Qt.AlignmentFlag.AlignLeft
        row = QRectF(box.x(), box.y() + 0.018 * unit, box.width(), 0.09 * unit)
        if self.started:
            font = canvas.font(0.036, QFont.Weight.Bold)
            badge = QRectF(0, 0, text_width(font, _("In progress")) + 0.05 * unit, 0.062 * unit)
            badge.moveCenter(row.center())
            badge.moveRight(row.right())
            row.setRight(badge.left() - 0.02 * unit)
            painter.setBrush(QColor(theme.ACCENT))
            painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
            write(painter, badge, _("In progress"), font, theme.ON_ACCENT)
        font, title = fitted(canvas.font(0.064, QFont.Weight.Bold), self.game.title, row.width())
        painter.setFont(font)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(row, left | Qt.AlignmentFlag.AlignVCenter, title)
        painter.setFont(canvas.font(max(0.036, 11 / unit), QFont.Weight.Normal))
        painter.setPen(QColor(theme.MUTED))
        painter.drawText(
            box.adjusted(0, 0.108 * unit, 0, 0), left | Qt.TextFlag.TextWordWrap, self.game.summary
        )


class HomeScreen(Screen):
    chosen = Signal(str)

    def __init__(
        self, window: Window, playback: Playback, registry: Registry, folders: Folders, last: str
    ) -> None:
        """The focus begins on the `last` game played."""
        super().__init__()
        self._window, self._last = window, last
        self.chooser = Chooser(playback, registry, folders)
        self.chooser.chosen.connect(self.chosen)

    def begin(self) -> None:
        self._window.show_page(self.chooser)
        self.chooser.refresh()
        for tile in sorted(self.chooser.tiles, key=lambda tile: tile.game.id != self._last)[:1]:
            tile.setFocus()

    def redraw(self) -> None:
        self.chooser.refresh()

    def close(self) -> None:
        self._window.pages.removeWidget(self.chooser)
        self.chooser.deleteLater()


class Chooser(QScrollArea):
    chosen = Signal(str)

    def __init__(self, playback: Playback, registry: Registry, folders: Folders) -> None:
        super().__init__()
        self._playback, self._registry, self._folders = playback, registry, folders
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._page = _Page()
        self.setWidget(self._page)
        self.tiles = [Tile(game, self._page) for game in registry.games.values()]
        for tile in self.tiles:
            tile.clicked.connect(lambda _checked=False, game=tile.game: self.chosen.emit(game.id))
        self._unpainted: list[Tile] = []
        # Pictures are made one at a time after the window is up, and not while it is being resized.
        self._painter = QTimer(self, singleShot=True)
        self._painter.timeout.connect(self._paint_next)

    def refresh(self) -> None:
        """Call whenever it comes into view, or the look changes."""
        for tile in self.tiles:
            tile.set_started(in_progress(self._folders, tile.game.id))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._arrange()

    def _arrange(self) -> None:
        room, count = self.viewport().size(), max(1, len(self.tiles))
        heading = round(0.2 * room.height() if count < 4 else 0.11 * room.height())

        def width_in(columns: int) -> float:
            tallest = (0.96 * room.height() - heading) / math.ceil(count / columns) / TILE_HEIGHT
            return min(0.94 * room.width() / columns, max(tallest, NARROWEST_TILE))

        columns = max(
            range(1, min(count, max(1, room.width() // NARROWEST_TILE)) + 1), key=lambda n: (width_in(n), -n)
        )
        width = int(width_in(columns))
        height, rows = round(width * TILE_HEIGHT), math.ceil(count / columns)
        top = heading + max(0, (room.height() - heading - rows * height) // 3)
        for at, tile in enumerate(self.tiles):
            row, column = divmod(at, columns)
            left = (room.width() - width * min(columns, count - row * columns)) // 2
            tile.setGeometry(left + column * width, top + row * height, width, height)
        self._page.heading = _("Choose a game") if self.tiles else _("No games are installed or turned on")
        self._page.heading_box = QRect(0, top - heading, room.width(), heading)
        self._page.resize(room.width(), max(room.height(), top + rows * height))
        self._page.backdrop = cloth(
            self._playback.settings["table/felt"], self._page.size(), self.devicePixelRatioF()
        )
        self._page.update()
        self._unpainted = list(self.tiles)
        self._painter.start(60)

    def _paint_next(self) -> None:
        if not self._unpainted or not self.isVisible():
            return
        tile, settings = self._unpainted.pop(0), self._playback.settings
        table = TableWidget(self._playback.widget.scene.art, settings["table/felt"])
        size = (tile.picture_box().size() * self.devicePixelRatioF()).toSize()
        # Drawn large and then reduced, since type has a smallest size.
        table.resize(size.expandedTo(QSize(870, 600)) / self.devicePixelRatioF())
        try:
            with self._registry.starting(tile.game.id, "picture"):
                rules = settings.rules(tile.game)
                context = replace(self._playback.context(tile.game, rules), aspect=PICTURE_ASPECT)
                frame = sample_frame(tile.game, rules, context)
                table.present(frame.table, Offer(frame.legal), None)
        except (Exception, SystemExit):  # The game says what is wrong when it is opened.
            logging.getLogger(__name__).exception("%s has no picture", tile.game.id)
        tile.picture = table.grab().scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        tile.picture.setDevicePixelRatio(1)
        tile.update()
        table.deleteLater()
        self._painter.start(0)


class _Page(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.backdrop, self.heading, self.heading_box = QPixmap(), "", QRect()
        self.setAccessibleName(_("Choose a game"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.backdrop)
            painter.fillRect(event.rect(), QColor(6, 10, 14, 120))
            font = Canvas(min(self.heading_box.height() * 1.6, self.width() / 7)).font(0.3, QFont.Weight.Bold)
            write(painter, QRectF(self.heading_box), self.heading, font, theme.TEXT)
