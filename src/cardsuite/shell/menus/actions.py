"""What the menu entries that open a sheet do. Each sheet is imported when it is first wanted."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from cardsuite.api import PERSON, Game, OptionError, Values, _
from cardsuite.runner.record import Record
from cardsuite.shell.background import SheetJobs
from cardsuite.shell.decks.library import DeckLibrary
from cardsuite.shell.friends import HOSTING_MEMO
from cardsuite.shell.screens.screen import Shortcut
from cardsuite.shell.screens.switcher import Screens
from cardsuite.widgets import TextSheet


class SheetActions(QObject):
    """Those that concern a game act on the one that is shown."""

    def __init__(self, screens: Screens, decks: DeckLibrary) -> None:
        super().__init__(screens)
        self._screens, self._decks, self._settings = screens, decks, screens.settings
        self._layer, self._registry = screens.window.layer, screens.registry
        screens.new_game_wanted.connect(self.new_game)
        screens.export_wanted.connect(self.export_record)
        screens.shortcuts = self._home_shortcuts
        if self._settings.memo(HOSTING_MEMO):
            QTimer.singleShot(0, self, self._go_on_hosting)

    def friends(self) -> None:
        from cardsuite.shell.friends.opening import play_with_friends

        play_with_friends(self._screens)

    def _home_shortcuts(self) -> Iterable[Shortcut]:
        from cardsuite.shell.menus.shortcuts import home_shortcuts

        return home_shortcuts(self._screens, self.friends)

    def _go_on_hosting(self) -> None:
        from cardsuite.shell.friends.opening import offer_to_go_on

        if not self._screens.session:
            offer_to_go_on(self._screens, self._settings.memo(HOSTING_MEMO))

    def new_game(self, game: Game, rules: Values | None = None) -> None:
        from cardsuite.shell.sheets.new_game import NewGameSheet

        screens, jobs = self._screens, SheetJobs(self._screens.worker, self._layer.tell)
        match = screens.saves.peek(game)
        begun = match and not match.over and any(step.actor == PERSON for step in match.record.steps)
        sheet = NewGameSheet(
            self._settings, game, jobs.run, match if begun else None, rules or screens.next_rules(game)
        )
        sheet.closed.connect(lambda: jobs.cancel())
        sheet.start.connect(lambda rules: screens.new_game(game, rules))
        self._layer.open(sheet)

    def statistics(self, game: Game) -> None:
        from cardsuite.shell.sheets.statistics import StatisticsSheet

        statistics = self._screens.saves.slot_of(game).statistics
        self._layer.open(StatisticsSheet(statistics, game, self._settings.names(game)[PERSON]))

    def review(self, game: Game) -> None:
        from cardsuite.shell.menus import records

        records.choose_round(self._screens, game)

    def open_record(self) -> None:
        from cardsuite.shell.menus import records

        records.choose_file(self._screens)

    def export_record(self, record: Record) -> None:
        from cardsuite.shell.menus import records

        records.export_record(self._screens, record)

    def preferences(self, page: str = "") -> None:
        from cardsuite.shell.sheets.preferences import PreferencesSheet

        sheet = PreferencesSheet(self._settings, self._registry, self._decks, page)
        sheet.plugins_changed.connect(self._screens.take_up_plugins)
        self._layer.open(sheet)

    def plugins(self) -> None:
        self.preferences("plugin")

    def name(self, first: bool = False) -> None:
        def accept(text: str) -> str | None:
            try:
                self._settings.set_text("player/name", text.strip() or _("You"))
            except OptionError:
                return _("A name is one line of at most 30 characters.")
            return None

        title = _("Welcome to cardsuite") if first else _("Set Player Name")
        sheet = TextSheet(title, _("What is your name?"), self._settings["player/name"], accept)
        sheet.closed.connect(lambda: self._settings["player/name"] or accept(""))  # Ask only once.
        if first:
            sheet.closed.connect(lambda: QTimer.singleShot(0, self, self._offer_lessons))
        self._layer.open(sheet)

    def _offer_lessons(self) -> None:
        from cardsuite.shell.screens.course import offer_lessons

        offer_lessons(self._screens)

    def rules(self) -> None:
        """Those in force or, away from a table, the keys."""
        if self._screens.session:
            self._screens.open_dialog("rules")
        else:
            self.keys()

    def keys(self) -> None:
        from cardsuite.shell.sheets.help import KeysSheet

        self._layer.open(KeysSheet())

    def about(self) -> None:
        from cardsuite.shell.sheets.help import AboutSheet

        self._layer.open(AboutSheet(self._registry.games.values()))
