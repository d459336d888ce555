"""The rules in force, the keys, and the About box."""

from collections.abc import Callable, Iterable
from importlib.metadata import version

from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel

from cardsuite.api import Card, Game, _
from cardsuite.paths import RESOURCES
from cardsuite.widgets import Grid, Prose, Sheet, label


class RulesSheet(Sheet):
    def __init__(self, game: Game, text: str, card: Callable[[Card, int], QPixmap]) -> None:
        super().__init__(_("Rules of {game}").format(game=game.title), width=33)
        self.setProperty("help", True)
        prose = Prose(text, card=card)
        prose.setAccessibleName(self.accessibleName())
        self.body.addWidget(prose)
        self.setFocusProxy(prose)
        self.add_button(_("About"), lambda: self.open(AboutSheet([game])), closes=False, left=True)
        self.add_button(_("Keys"), lambda: self.open(KeysSheet()), closes=False, left=True)


class KeysSheet(Sheet):
    def __init__(self) -> None:
        super().__init__(_("Keys"), width=29)
        self.setProperty("help", True)
        keys = [
            (_("Left, Right"), _("Go to the next card that you can play")),
            (_("Shift+Left, Shift+Right"), _("Move the card along your hand")),
            (_("Up, Down"), _("Go through everything on the table")),
            (_("Enter, Space"), _("Play or select the card; press the button")),
            (_("Tab"), _("Go between the cards and the buttons")),
            (_("Digits, then Enter"), _("Bid or bet")),
            (_("A letter"), _("Press a button: its tooltip names its key")),
            (_("Escape"), _("Put a card back; close a sheet")),
        ]
        self.body.addWidget(Grid(_("Keys"), [_("Key"), _("What it does")], keys))
        self.body.addWidget(label(_("The menus show the other shortcuts."), "muted"))


class AboutSheet(Sheet):
    def __init__(self, games: Iterable[Game]) -> None:
        super().__init__(_("About cardsuite"), width=33)
        icon = QLabel()
        icon.setPixmap(QIcon(str(RESOURCES / "icon.svg")).pixmap(72))
        text = _("Card games for the desktop, with play money only.\nVersion {version}, on Qt {qt}.")
        words = label(text.format(version=version("cardsuite"), qt=qVersion()))
        self.setAccessibleDescription(words.text())
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(icon)
        row.addWidget(words, 1)
        self.body.addLayout(row)
        if credits := "\n\n".join(f"### {game.title}\n\n{game.about}" for game in games if game.about):
            self.body.addWidget(Prose(credits))
        self.add_button(_("Licences"), self._show_licences, closes=False, left=True)

    def _show_licences(self) -> None:
        from cardsuite.shell.sheets.licences import LicencesSheet

        self.open(LicencesSheet())
