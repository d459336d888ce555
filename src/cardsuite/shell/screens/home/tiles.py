"""The home screen's parts: a shortcut, and a game with its ways to play."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
)

from cardsuite.api import Game, _
from cardsuite.paths import RESOURCES
from cardsuite.shell.screens.screen import Shortcut
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import button, label, literal, theme

PICTURE_ASPECT = 1.5
Policy = QSizePolicy.Policy


def home_button(text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
    widget = button(text, pressed, primary=primary)
    widget.setAutoDefault(True)  # So that Enter presses it.
    widget.setSizePolicy(Policy.Ignored, Policy.Fixed)
    return widget


def shortcut_tile(shortcut: Shortcut, em: int, *, narrow: bool) -> QPushButton:
    """A `narrow` one has no icon."""
    tile = home_button("", shortcut.act, primary=shortcut.primary)
    tile.setObjectName("shortcut")
    tile.setSizePolicy(Policy.Ignored, Policy.Preferred)
    tile.setAccessibleName(shortcut.title)
    tile.setAccessibleDescription(shortcut.detail)
    icon, words, row = QLabel(), QVBoxLayout(), QHBoxLayout(tile)
    drawing = QIcon(str(RESOURCES / "icons" / f"{shortcut.icon}.svg"))
    icon.setPixmap(drawing.pixmap(QSize(em, em) * 2.4, tile.devicePixelRatioF()))
    words.setSpacing(0)
    words.addStretch()
    for text, name in ((shortcut.title, "name"), (shortcut.detail, "detail")):
        words.addWidget(line := label(text))
        line.setObjectName(name)
        line.setProperty("primary", shortcut.primary)
    words.addStretch()
    row.setContentsMargins(*[round(theme.ROOMY * em), round(theme.TIGHT * em)] * 2)
    row.setSpacing(round(theme.ROOMY * em))
    row.addWidget(icon)
    icon.setHidden(narrow)
    row.addLayout(words, 1)
    return tile


class TablePicture(QPushButton):
    """Opens its game."""

    def __init__(self, game: Game, em: int) -> None:
        super().__init__(literal(game.title))
        self.game, self.picture, self._em = game, QPixmap(), em
        self.badge = label(wrap=False)
        """For the tile to lay beside the title, where it covers no card."""
        self.badge.setObjectName("badge")
        self.setAutoDefault(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(game.summary)

    def show_picture(self, picture: QPixmap, in_progress: bool) -> None:
        self.picture = picture
        self.badge.setText(_("In progress") if in_progress else "")
        self.setAccessibleDescription(f"{self.game.summary} {self.badge.text()}".strip())
        self.update()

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


class GameTile(QFrame):
    def __init__(
        self, game: Game, ways: Mapping[str, Callable[[], object]], em: int, width: int, *, wide: bool
    ) -> None:
        """`ways` to play, by title. A `wide` tile has its picture beside the words rather than above."""
        super().__init__()
        self.setObjectName("game")
        margin = round(theme.SNUG * em)
        across = round(0.53 * width) if wide else width - 2 * margin - 2
        self.picture = TablePicture(game, em)
        self.picture.setFixedSize(across, round(across / PICTURE_ASPECT))
        buttons, columns = QGridLayout(), 3 if not wide and len(ways) > 4 else 2
        buttons.setSpacing(round(theme.TIGHT * em))
        for at, (title, act) in enumerate(ways.items()):
            buttons.addWidget(way := home_button(title, act), *divmod(at, columns))
            way.setAccessibleName(f"{game.title}: {title}")
        words = QVBoxLayout()
        words.setSpacing(round(theme.TIGHT * em))
        words.setContentsMargins(margin // 2, margin // 2 * wide, margin // 2, margin // 2)
        words.addLayout(heading := QHBoxLayout())
        heading.addWidget(title_label := label(game.title, "title" if width > 20 * em else ""), 1)
        heading.addWidget(self.picture.badge)
        title_label.setObjectName("" if width > 20 * em else "name")
        words.addWidget(label(game.summary, "muted"))
        words.addStretch()
        words.addSpacing(round(theme.TIGHT * em))
        words.addLayout(buttons)
        parts = QBoxLayout(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom, self
        )
        parts.setContentsMargins(margin, margin, margin, margin)
        parts.setSpacing(margin)
        parts.addWidget(self.picture)
        parts.addLayout(words, 1)
        self.setFixedWidth(width)
