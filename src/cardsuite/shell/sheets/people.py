"""Tiles for people or choices, each with its drop-down and its menu."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QLabel, QMenu, QVBoxLayout, QWidget

from cardsuite.app.content import People, Tile, Words
from cardsuite.shell.sheets.slot import Slot
from cardsuite.shell.sheets.small_parts import WordsLabel
from cardsuite.shell.table.paint.pictures import portrait_pixmap
from cardsuite.widgets import button, literal


class PeopleView(QWidget):
    """It keeps its widgets as people come and go, so that the keyboard's focus stays where it is."""

    def __init__(self, slot: Slot[People]) -> None:
        super().__init__()
        self.tiles = [_TileView(slot) for _tile in slot.part.tiles]
        down = QVBoxLayout(self)
        down.setContentsMargins(0, 0, 0, 0)
        down.setSpacing(4)
        for tile in self.tiles:
            down.addWidget(tile)
        self._follow(slot.part)
        slot.follow = self._follow

    def _follow(self, part: People) -> bool:
        if fits := len(part.tiles) == len(self.tiles):
            for view, tile in zip(self.tiles, part.tiles, strict=True):
                view.show_tile(tile)
        return fits


class _TileView(QFrame):
    def __init__(self, slot: Slot[People]) -> None:
        super().__init__()
        self._slot, self._tile = slot, Tile("")
        self.setProperty("role", "tile")
        self._portrait, self.title, self.detail = QLabel(), WordsLabel(), WordsLabel()
        self.box, self.button, self.menu = QComboBox(), button("", lambda: self._act(0)), QMenu(self)
        self.box.currentIndexChanged.connect(lambda: self._pick())
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.menu.aboutToShow.connect(self._fill_menu)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(12, 4, 10, 4)
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.detail)
        row.addWidget(self._portrait)
        row.addLayout(words, 1)
        row.addWidget(self.box)
        row.addWidget(self.button)

    def show_tile(self, tile: Tile) -> None:
        old, self._tile, ratio = self._tile, tile, self.devicePixelRatioF()
        if tile.portrait != old.portrait:
            picture = portrait_pixmap(tile.portrait, round(36 * ratio)).copy()
            picture.setDevicePixelRatio(ratio)
            self._portrait.setPixmap(picture)
        self._portrait.setEnabled(not tile.dim)
        self.title.say(Words(tile.title, "heading" if tile.portrait else ""))
        self.detail.say(Words(tile.detail, "muted"))
        if (picker := tile.picker) and picker != old.picker:
            with QSignalBlocker(self.box):
                self.box.clear()
                for value, text in picker.choices:
                    self.box.addItem(text, value)
                self.box.setCurrentIndex(self.box.findData(picker.value))
        self.box.setAccessibleName(", ".join(dict.fromkeys([picker.name if picker else "", tile.title])))
        self.button.setText(literal(text := tile.menu or "".join(each.text for each in tile.actions)))
        self.button.setAccessibleName(f"{text}: {tile.title}, {tile.detail}")
        if tile.menu:
            self.button.setMenu(self.menu)
        for widget, shown in (
            (self._portrait, tile.portrait),
            (self.box, picker),
            (self.button, tile.actions),
        ):
            widget.setVisible(bool(shown))

    def _pick(self) -> None:
        self._slot.do(self._tile.picker.act if self._tile.picker else None, self.box.currentData())

    def _act(self, at: int) -> None:
        self._slot.do(self._tile.actions[at].act)

    def _fill_menu(self) -> None:
        self.menu.clear()
        for each in self._tile.actions:
            self.menu.addAction(literal(each.text)).triggered.connect(
                lambda _on=False, act=each.act: self._slot.do(act)
            )
