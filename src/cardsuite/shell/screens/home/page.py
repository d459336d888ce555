"""Lays the home screen out for the room that it has."""

import math
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from cardsuite.api import Game, _
from cardsuite.shell.screens.home.tiles import GameTile, shortcut_tile
from cardsuite.shell.screens.screen import Shortcut
from cardsuite.shell.table.paint.felt import cloth
from cardsuite.widgets import label, theme

FEATURED = 2
"""So many games lead, in large tiles: those with the most ways to play."""
WIDEST, WIDEST_FOR_FEW, NARROWEST_TILE, NARROWEST_SHORTCUT, SHORTCUT_WITH_ICON = 92, 76, 14, 13, 17
"""In ems."""

Ways = Callable[[Game, int], Mapping[str, Callable[[], object]]]
"""At most so many ways to play a game, by title."""


class HomePage(QWidget):
    def __init__(
        self,
        room: QSize,
        felt: str,
        name: str,
        shortcuts: Sequence[Shortcut],
        games: Sequence[Game],
        ways: Ways,
    ) -> None:
        super().__init__()
        self.setAccessibleName(_("Home"))
        self._felt, self._backdrop = felt, QPixmap()
        self._em = em = max(14, round(min(room.width() / 76, room.height() / 50)))
        self._gap = round(theme.ROOMY * em)
        widest = WIDEST if len(games) > FEATURED else WIDEST_FOR_FEW
        self._width = min(room.width() - round(2 * theme.ROOMY * em), widest * em)
        self.setStyleSheet(theme.style_sheet("sheets", em) + theme.style_sheet("home", em))
        self.tiles: list[GameTile] = []
        column = QWidget()
        column.setFixedWidth(self._width)
        around = QHBoxLayout(self)
        around.setContentsMargins(0, self._gap, 0, self._gap)
        around.addWidget(column)
        self._rows = rows = QVBoxLayout(column)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(self._gap)
        rows.addStretch(2)
        greeting = _("What shall we play, {name}?").format(name=name) if name else _("What shall we play?")
        rows.addWidget(heading := label(greeting if games else _("No games are installed or turned on")))
        heading.setObjectName("greeting")
        self._add_shortcuts(shortcuts)
        featured = sorted(games, key=lambda game: -len(game.presets))[:FEATURED]
        others = [game for game in games if game not in featured]
        self._add_games(featured, FEATURED, lambda game: ways(game, 6), low=bool(others))
        most = max(1, (self._width + self._gap) // (NARROWEST_TILE * em + self._gap))
        columns = max(min(most, 4), math.ceil(len(others) / max(1, math.ceil(len(others) / most))))
        self._add_games(others, columns, lambda game: ways(game, 2))
        rows.addStretch(3)

    def _add_shortcuts(self, shortcuts: Sequence[Shortcut]) -> None:
        fit = len(shortcuts) * NARROWEST_SHORTCUT * self._em <= self._width
        columns, grid = len(shortcuts) if fit else 2, QGridLayout()
        grid.setSpacing(self._gap)
        narrow = columns * SHORTCUT_WITH_ICON * self._em > self._width
        for at, shortcut in enumerate(shortcuts):
            row, column = divmod(at, columns)
            span = columns - column if at == len(shortcuts) - 1 else 1
            grid.addWidget(shortcut_tile(shortcut, self._em, narrow=narrow), row, column, 1, span)
            grid.setColumnStretch(column, 1)
        self._rows.addLayout(grid)

    def _add_games(
        self,
        games: Sequence[Game],
        columns: int,
        ways: Callable[[Game], Mapping[str, Callable[[], object]]],
        low: bool = False,
    ) -> None:
        """`low` tiles leave room for more below, where they are wide enough."""
        width = (self._width - (columns - 1) * self._gap) // columns
        for first in range(0, len(games), columns):
            row = QHBoxLayout()
            row.setSpacing(self._gap)
            for game in games[first : first + columns]:
                self.tiles.append(
                    GameTile(game, ways(game), self._em, width, wide=low and width > 34 * self._em)
                )
                row.addWidget(self.tiles[-1])
            row.setAlignment(Qt.AlignmentFlag.AlignLeft)
            self._rows.addLayout(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop.deviceIndependentSize().toSize() != self.size():
            self._backdrop = cloth(self._felt, self.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.fillRect(event.rect(), QColor(6, 10, 14, 110))
