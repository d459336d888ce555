"""Counting practice: a choice of drill, system and shoe above the drill's page."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtWidgets import QHBoxLayout, QWidget

from cardsuite.api import _, ngettext
from cardsuite.widgets import Host, Sheet, label

from ..study.counting import SYSTEMS
from ..study.words import tags_text
from .count_pages import CountdownPage, Page, ShoePage, TrayPage, TruePage
from .parts import choice, tabs

_PAGES = (ShoePage, CountdownPage, TrayPage, TruePage)


class CountingSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(_("Counting Practice"), width=38)
        self._host = host
        self.tabs = tabs(
            _("Drill"), (_("Through a shoe"), _("Deck countdown"), _("Decks left"), _("True count"))
        )
        self.tabs.currentChanged.connect(lambda: self._turn_page())
        titles = {key: system.title for key, system in SYSTEMS.items()}
        self.system = choice(
            _("Counting system"), titles, host.context.preferences["count_system"], self._choose_system
        )
        shoes = {
            decks: ngettext("{count} deck", "{count} decks", decks).format(count=decks)
            for decks in range(1, 9)
        }
        self.decks = choice(_("Decks"), shoes, host.rules["decks"], self._turn_page)
        self.tags = label("", "muted")
        row = QHBoxLayout()
        row.addWidget(self.system)
        row.addWidget(self.tags, 1)
        row.addWidget(self.decks)
        self.body.addWidget(self.tabs)
        self.body.addLayout(row)
        self.add_button(_("Close"))
        self.go = self.add_button(_("Check"), lambda: self.page.go(), primary=True, closes=False)
        self.go.setAutoRepeat(True)  # So that quick clicks each turn a card...
        self.go.setAutoRepeatDelay(10**8)  # ...but holding it down does not.
        self.page = self._new_page()

    def prepare(self) -> QWidget:
        super().prepare()
        return self.page.fields[0]

    def _choose_system(self) -> None:
        self._host.prefer("count_system", self.system.currentData())
        self._turn_page()

    def _new_page(self) -> Page:
        system, kind = SYSTEMS[self.system.currentData()], _PAGES[self.tabs.currentIndex()]
        self.tags.setText(tags_text(system))
        self.decks.setVisible(kind is not CountdownPage)
        page = kind(self._host, system, self.decks.currentData())
        page.stepped.connect(self.go.setText)
        self.body.addWidget(page)
        page.ask()
        return page

    def _turn_page(self) -> None:
        self.page.hide()
        self.page.deleteLater()
        self.page = self._new_page()
        self.page.show()
        for before, after in pairwise([self.decks, *self.page.inputs]):
            self.setTabOrder(before, after)
        if not self.tabs.hasFocus() or self.tabs.underMouse():
            self.page.fields[0].setFocus()
