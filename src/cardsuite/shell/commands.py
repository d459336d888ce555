"""What the menu entries that open a sheet do. Each sheet is imported when it is first wanted."""

from cardsuite.api import PERSON, OptionError, _
from cardsuite.runner.record import Record
from cardsuite.shell.stage import Errands
from cardsuite.shell.suite import Suite
from cardsuite.widgets import Sheet, TextSheet


class Commands:
    def __init__(self, suite: Suite) -> None:
        self._suite, self._settings = suite, suite.settings
        suite.export_wanted.connect(self.export_record)

    def new_game(self) -> None:
        from cardsuite.shell.sheets.new_game import NewGameSheet

        suite, match = self._suite, self._suite.real_match
        assert suite.slot
        errands = Errands(suite.stage)
        abandons = bool(
            match and not match.over and any(actor == PERSON for actor, _move in match.record.steps)
        )
        sheet = NewGameSheet(self._settings, suite.slot.game, errands.run, abandons, suite.next_rules())
        sheet.closed.connect(lambda: errands.cancel())
        sheet.start.connect(lambda rules: suite.new_game(rules))
        self._open(sheet)

    def statistics(self) -> None:
        from cardsuite.shell.sheets.statistics import StatisticsSheet

        slot = self._suite.slot
        assert slot
        self._open(StatisticsSheet(slot.statistics, slot.game, self._settings.names(slot.game)[PERSON]))

    def review(self) -> None:
        from cardsuite.shell import records

        records.choose_round(self._suite)

    def open_record(self) -> None:
        from cardsuite.shell import records

        records.choose_file(self._suite)

    def export_record(self, record: Record | None = None) -> None:
        from cardsuite.shell import records

        if session := self._suite.session:
            record = session.match.record
        assert record
        records.export_record(self._suite, record)

    def preferences(self, page: str = "") -> None:
        from cardsuite.shell.sheets.preferences import PreferencesSheet

        sheet = PreferencesSheet(self._settings, self._suite.registry, self._suite.decks, page)
        sheet.plugins_changed.connect(self._suite.take_up_plugins)
        self._open(sheet)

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
        self._open(sheet)

    def rules(self) -> None:
        """Those in force or, away from a table, the keys."""
        if self._suite.sheets:
            self._suite.sheets.open("rules")
        else:
            self.keys()

    def keys(self) -> None:
        from cardsuite.shell.sheets.help import KeysSheet

        self._open(KeysSheet())

    def about(self) -> None:
        from cardsuite.shell.sheets.help import AboutSheet

        self._open(AboutSheet(self._suite.registry.games.values()))

    def _open(self, sheet: Sheet) -> None:
        self._suite.window.layer.open(sheet)
