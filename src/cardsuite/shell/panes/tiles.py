"""The home screen's parts: a shortcut, and a game with its ways to play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QIcon,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMenu, QPushButton, QSizePolicy, QVBoxLayout

from cardsuite.api import _
from cardsuite.app.content import Act
from cardsuite.app.home import PICTURE_ASPECT, GameEntry
from cardsuite.app.prompts import Shortcut
from cardsuite.paths import RESOURCES
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import button, label, literal, theme, tooltip

Policy = QSizePolicy.Policy
Perform = Callable[[Act | None], object]


def _home_button(text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
    widget = button(text, pressed, primary=primary)
    widget.setAutoDefault(True)  # So that Enter presses it.
    widget.setSizePolicy(Policy.Ignored, Policy.Fixed)
    return widget


def shortcut_tile(shortcut: Shortcut, em: int, perform: Perform, *, narrow: bool) -> QPushButton:
    """A `narrow` one has no icon."""
    tile = _home_button("", partial(perform, shortcut.act), primary=shortcut.primary)
    tile.setObjectName("shortcut")
    tile.setAccessibleName(shortcut.title)
    tile.setAccessibleDescription(shortcut.detail)
    tile.setToolTip(tooltip(shortcut.detail))
    icon, words, row = QLabel(), QVBoxLayout(), QHBoxLayout(tile)
    drawing = QIcon(str(RESOURCES / "icons" / f"{shortcut.icon}.svg"))
    icon.setPixmap(drawing.pixmap(QSize(em, em) * 2.2, tile.devicePixelRatioF()))
    words.setSpacing(0)
    words.addStretch()
    for text, name in ((shortcut.title, "name"), (shortcut.detail, "detail")):
        words.addWidget(line := label(text, wrap=False))
        line.setObjectName(name)
        line.setProperty("primary", shortcut.primary)
    words.addStretch()
    row.setContentsMargins(round(theme.ROOMY * em), 0, round(theme.SNUG * em), 0)
    row.setSpacing(round(theme.ROOMY * em))
    row.addWidget(icon)
    icon.setHidden(narrow)
    row.addLayout(words, 1)
    return tile


class TablePicture(QPushButton):
    """Opens its game."""

    def __init__(self, tile: GameEntry, em: int, perform: Perform) -> None:
        super().__init__(literal(tile.game.title))
        self.game, self.picture, self._em = tile.game, QPixmap(), em
        self.setAutoDefault(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"{tile.game.summary} {_('In progress') * tile.in_progress}".strip())
        self.setToolTip(tooltip(self.accessibleDescription()))
        self.clicked.connect(lambda: perform(tile.play.act))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, radius = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), theme.SNUG * self._em
        brush = QBrush(QColor(0, 0, 0, 70))
        if not self.picture.isNull():
            brush, scale = QBrush(self.picture), self.width() / self.picture.width()
            brush.setTransform(QTransform.fromScale(scale, scale))
        ring = theme.FOCUS if self.hasFocus() else theme.ACCENT if self.underMouse() else ""
        with QPainter(self) as painter:
            smooth(painter)
            painter.setBrush(brush)
            painter.setPen(QPen(QColor(ring), 3) if ring else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(box, radius, radius)


def game_tile(tile: GameEntry, picture: TablePicture, em: int, width: int, perform: Perform) -> QFrame:
    def offer_ways() -> None:
        menu = QMenu(ways)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(theme.style_sheet("menus", em))
        for way in tile.ways:
            menu.addAction(literal(way.text), partial(perform, way.act))
        menu.popup(ways.mapToGlobal(ways.rect().bottomLeft()))

    frame, margin = QFrame(), round(theme.TIGHT * em)
    frame.setObjectName("game")
    frame.setFixedWidth(width)
    picture.setFixedSize(across := width - 2 * margin - 2, round(across / PICTURE_ASPECT))
    font = frame.font()
    font.setPixelSize(round(theme.SMALL * em))
    font.setBold(True)
    variant = QFontMetrics(font).elidedText(tile.variant, Qt.TextElideMode.ElideRight, across - 2 * em + 4)
    name = label(tile.game.title)
    ways = _home_button(f"{variant} \N{BLACK DOWN-POINTING SMALL TRIANGLE}", offer_ways)
    ways.setToolTip(tooltip(tile.variant))
    name.setObjectName("name")
    name.setIndent(margin)
    ways.setAccessibleName(_("{game}: rules").format(game=tile.game.title))
    column = QVBoxLayout(frame)
    column.setContentsMargins(margin, margin, margin, margin)
    column.setSpacing(margin)
    column.addWidget(picture)
    column.addWidget(name)
    if width > 12 * em:
        column.addWidget(summary := label(tile.game.summary, "muted"))
        summary.setIndent(margin)
        summary.setObjectName("summary")
    column.addStretch()
    column.addWidget(ways)
    return frame
