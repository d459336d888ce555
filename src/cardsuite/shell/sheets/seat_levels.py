"""The New Game sheet's row of computer players: one level for them all, and each seat's own."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from cardsuite.api import Choice, Game, Value, _
from cardsuite.play.cast import portraits_for
from cardsuite.shell.sheets.option_editors import editor_for
from cardsuite.shell.table.paint.pictures import portrait_pixmap
from cardsuite.storage.settings import Settings
from cardsuite.storage.settings.options import PORTRAIT, SAME_LEVEL, level_options, seat_level_options
from cardsuite.widgets import label, literal

_COLUMNS = 4


class SeatLevels(QWidget):
    explained = Signal(str)
    """Carries the help of a level that has just been chosen."""

    def __init__(self, settings: Settings, game: Game) -> None:
        super().__init__()
        self._settings, self._game = settings, game
        self._options = [*level_options(game), *seat_level_options(game)]
        self._levels = [settings.level(game, seat) for seat in range(len(self._options))]
        """The game's, and then each seat's."""
        self.editors, names = [], settings.names(game)
        self._portraits = portraits_for(game, names, {0: settings[PORTRAIT]})
        self._pictures: dict[int, QLabel] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for seat, option in enumerate(self._options):
            assert isinstance(option, Choice)
            titles = {level.id: level.title for level in game.levels}
            self.editors.append(editor_for(replace(option, labels=titles), partial(self._edited, seat)))
            title = _("{name}, {place}").format(name=names[seat], place=option.title.lower())
            grid.addWidget(self._tile(seat, title if seat else option.title), *divmod(seat, _COLUMNS))
            grid.setColumnStretch(seat % _COLUMNS, 4 if seat else 3)
        if not self._options:
            self.hide()
        self._show()

    def remember(self) -> None:
        for seat, (option, level) in enumerate(zip(self._options, self._levels, strict=True)):
            self._settings.set(option.key, SAME_LEVEL if seat and level == self._levels[0] else level)

    def show_portraits(self, side: int) -> None:
        ratio = self.devicePixelRatioF()
        for seat, picture in self._pictures.items():
            pixmap = QPixmap(portrait_pixmap(self._portraits[seat], round(side * ratio)))
            pixmap.setDevicePixelRatio(ratio)
            picture.setPixmap(pixmap)

    def _tile(self, seat: int, title: str) -> QFrame:
        tile, box, heading = QFrame(), self.editors[seat].widget, label(literal(title), "muted")
        heading.setBuddy(box)
        tile.setProperty("role", "tile")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tile.setStyleSheet("QComboBox { padding-top: 1px; padding-bottom: 1px }")
        box.setAccessibleName(_("Level of {player}").format(player=title) if seat else title)
        inside = QGridLayout(tile)
        inside.setContentsMargins(8, 4, 6, 5)
        inside.setVerticalSpacing(1)
        if seat:
            inside.addWidget(self._pictures.setdefault(seat, QLabel()), 0, 0, 2, 1)
        inside.addWidget(heading, 0, 1)
        inside.addWidget(box, 1, 1)
        inside.setColumnStretch(1, 1)
        return tile

    def _edited(self, seat: int, level: Value) -> None:
        self._levels = [str(level) if seat in (0, at) else old for at, old in enumerate(self._levels)]
        self._show()
        self.explained.emit(self.editors[seat].widget.accessibleDescription())

    def _show(self) -> None:
        helps = {level.id: level.help for level in self._game.levels}
        for editor, level in zip(self.editors, self._levels, strict=True):
            with QSignalBlocker(editor.widget):
                editor.show(level)
            editor.widget.setAccessibleDescription(helps[level])
