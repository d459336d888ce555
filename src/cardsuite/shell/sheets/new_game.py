"""The New Game sheet: a preset or a saved rule set, house rules and the opponents' level."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QVBoxLayout

from cardsuite.api import Game, Lazy, OptionError, Text, Value, Values, _
from cardsuite.runner.match import Match
from cardsuite.shell.sheets.option_editors import OptionForm, StatusLine, side_list
from cardsuite.storage.rule_sets import differences, in_words, nearest_preset
from cardsuite.storage.settings import Settings
from cardsuite.storage.settings.options import level_options
from cardsuite.widgets import ChoiceSheet, Sheet, TextSheet, button, label, tooltip

RunJob = Callable[[Lazy[Callable[..., Any]], tuple[Any, ...], Callable[[Any], object]], Callable[[], None]]


class _Entry(NamedTuple):
    """A line of the list: a preset, or one of the player's own rule sets."""

    title: str
    help: str
    preset: str
    own_rules: dict[str, Any] | None = None


def abandon_sheet(match: Match, start: Callable[[], object], keep: Callable[[], object] | None) -> Sheet:
    text = _("The game in progress will end. Its finished rounds stay in your statistics.")
    if match.game.patience and match.game.patience.give_up:
        text = _("The deal in progress will count as a loss.")
    if match.carry is not None:
        text += " " + _("You keep what goes from game to game, such as your bankroll.")
    return ChoiceSheet(
        _("Abandon this game?"), text, [(_("Keep playing"), keep), (_("Start a new game"), start)]
    )


class NewGameSheet(Sheet):
    start = Signal(object)
    """Carries every rule's value. The rules and the level are in the settings by then."""

    def __init__(
        self,
        settings: Settings,
        game: Game,
        run_job: RunJob,
        abandoned: Match | None,
        rules: Values | None = None,
    ) -> None:
        """It starts from `rules`, or else from those in the settings. It asks before it ends `abandoned`."""
        title = _("New game of {game}").format(game=game.title)
        super().__init__(title, width=47, height=34 if len(game.rules) > 4 else 23)
        self._settings, self._game, self._run_job, self._abandoned = settings, game, run_job, abandoned
        self.rules, self._level = dict(rules or settings.rules(game)), settings.level(game)
        self._entries: list[_Entry] = []
        self._cancel_appraisal: Callable[[], None] | None = None

        self.presets = side_list(_("Rule sets"))
        self.form = OptionForm()
        self.status = StatusLine()
        self._about = label()
        self.save_button = button(_("Save as…"), self._ask_for_name)
        self.delete_button = button(_("Delete"), self._ask_to_delete)
        self.save_button.setAccessibleName(_("Save these rules under a name"))
        self.delete_button.setAccessibleName(_("Delete this rule set"))
        self._lay_out()
        self.add_button(_("Cancel"))
        self.start_button = self.add_button(_("Start"), self._ask_to_start, primary=True, closes=False)
        self.setFocusProxy(self.presets if game.rules else self.start_button)
        self.presets.currentRowChanged.connect(self._choose_entry)
        self.form.edited.connect(self._edited)
        self.closed.connect(self._stop_appraising)
        nearest = nearest_preset(game, self.rules) if self.rules != settings.rules(game) else None
        self._list_entries(nearest.id if nearest else settings.preset(game))

    def _lay_out(self) -> None:
        game = self._game
        for option in level_options(game):
            self.form.add_option(option)
        self.form.add_group(_("House rules"), game.rules)
        left, right, across = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        across.setSpacing(12)
        self.body.addLayout(across, 1)
        self.body.addWidget(self.status)
        across.addLayout(left, 2 if game.rules else 0)
        across.addLayout(right, 7)
        left.setSpacing(6)
        for widget in (self.presets, self.save_button, self.delete_button):
            left.addWidget(widget)
            widget.setVisible(bool(game.rules))
        right.addWidget(self._about)
        right.addWidget(self.form, 1)

    @property
    def _entry(self) -> _Entry:
        return self._entries[self.presets.currentRow()]

    def _list_entries(self, preset: str, name: str = "") -> None:
        """Fill the list, and select the named rule set, or else what the present rules are."""
        game = self._game
        self._entries = [_Entry(each.title, each.help, each.id) for each in game.presets]
        self._entries = self._entries or [_Entry(_("Standard"), game.summary, "")]
        titles = {entry.preset: entry.title for entry in self._entries}
        row = next((at for at, entry in enumerate(self._entries) if entry.preset == preset), 0)
        for title, (base, rules) in sorted(self._settings.rule_sets(game).items()):
            if title == name or (not name and (base, rules) == (preset, self.rules)):
                row = len(self._entries)
            about = _("Your own rules, based on {preset}.").format(preset=titles.get(base, game.title))
            self._entries.append(_Entry(title, about, base, rules))
        with QSignalBlocker(self.presets):
            self.presets.clear()
            for entry in self._entries:
                item = QListWidgetItem(entry.title, self.presets)
                item.setToolTip(tooltip(f"{entry.title}: {entry.help}"))
                font = item.font()
                font.setItalic(entry.own_rules is not None)
                item.setFont(font)
            self.presets.setCurrentRow(row)
        self._show()

    def _choose_entry(self) -> None:
        entry = self._entry
        self.rules = dict(entry.own_rules or self._settings.rules_under(self._game, entry.preset))
        self._show()

    def _edited(self, key: str, value: Value) -> None:
        if key in self.rules:
            self.rules[key] = value
        else:
            self._level = str(value)
        self._show()

    def _show(self) -> None:
        game, entry = self._game, self._entry
        self._about.setText(entry.help)
        self.presets.setAccessibleDescription(entry.help)
        self.form.show_values(self.rules | {f"{game.id}/level": self._level})
        for option in level_options(game):
            self.form.explain(option.key, next(each.help for each in game.levels if each.id == self._level))
        self.form.mark_changed(rule.key for rule in differences(game, entry.preset, self.rules))
        conflict = game.conflict(self.rules) if game.conflict else None
        self.start_button.setEnabled(not conflict)
        self.save_button.setEnabled(not conflict)
        self.delete_button.setEnabled(entry.own_rules is not None)
        self._stop_appraising()
        self.status.say(in_words(game, conflict or ""), bad=True)
        if game.appraise and not conflict:
            self.status.say("…")  # Keeps the line's room, so that the rows do not jump.
            self._cancel_appraisal = self._run_job(game.appraise, (dict(self.rules),), self._appraised)

    def _appraised(self, line: object) -> None:
        self.status.say(str(line))

    def _stop_appraising(self) -> None:
        if self._cancel_appraisal:
            self._cancel_appraisal()
            self._cancel_appraisal = None

    def _ask_for_name(self) -> None:
        self.form.commit()
        name = self._entry.title if self._entry.own_rules is not None else ""
        self.open(TextSheet(_("Save these rules"), _("What is this rule set called?"), name, self._save))

    def _save(self, typed: str) -> str | None:
        try:
            name = Text(_("The name"), "", "").parse(typed)
        except OptionError as error:
            return f"{error}."
        if not name:
            return _("Type a name for it.")
        others = (each for each in self._entries if each is not self._entry or each.own_rules is None)
        if any(each.title.casefold() == name.casefold() for each in others):
            return _("There is already a rule set of that name.")
        self._settings.save_rule_set(self._game, name, self._entry.preset, self.rules)
        self._list_entries(self._entry.preset, name)
        return None

    def _ask_to_delete(self) -> None:
        question = _("Delete your rule set “{name}”?").format(name=self._entry.title)
        self.open(
            ChoiceSheet(_("Delete rule set"), question, [(_("Delete"), self._delete), (_("Keep"), None)])
        )

    def _delete(self) -> None:
        self._settings.delete_rule_set(self._game, self._entry.title)
        self._list_entries(self._entry.preset)

    def _ask_to_start(self) -> None:
        self.form.commit()
        if not self.start_button.isEnabled():
            return
        if self._abandoned:
            self.open(abandon_sheet(self._abandoned, self._start, self.dismiss))
        else:
            self._start()

    def _start(self) -> None:
        self._settings.remember_rules(self._game, self._entry.preset, self.rules)
        for option in level_options(self._game):
            self._settings.set(option.key, self._level)
        self.start.emit(dict(self.rules))
        self.dismiss()
