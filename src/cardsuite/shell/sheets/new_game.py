"""The New Game sheet: a preset or a saved rule set, house rules and the opponents' levels."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QVBoxLayout, QWidget

from cardsuite.api import Game, Lazy, OptionError, Text, Value, Values, _
from cardsuite.runner.match import Match
from cardsuite.shell.sheets.option_editors import StatusLine
from cardsuite.shell.sheets.option_form import OptionForm
from cardsuite.shell.sheets.seat_levels import SeatLevels
from cardsuite.storage.rule_draft import RuleDraft
from cardsuite.storage.rule_sets import differences, in_words, nearest_preset, preset_rules, stated
from cardsuite.storage.settings import Settings
from cardsuite.widgets import ChoiceSheet, Sheet, TextSheet, announce, label, theme, tooltip
from cardsuite.widgets.lists import SideList

RunJob = Callable[[Lazy[Callable[..., Any]], tuple[Any, ...], Callable[[Any], object]], Callable[[], None]]


class _Entry(NamedTuple):
    """A line of the list: a preset, or one of the player's own rule sets."""

    title: str
    help: str
    preset: str
    own_rules: dict[str, Any] | None = None


def abandon_sheet(match: Match, start: Callable[[], object], keep: Callable[[], object] | None) -> Sheet:
    text = _("The game in progress will end. Its finished {rounds} stay in your statistics.")
    text = text.format(rounds=match.game.round_names[1])
    if match.game.patience and match.game.patience.give_up:
        text = _("The deal in progress will count as a loss.")
    if match.carry is not None:
        text += " " + _("You keep what goes from game to game, such as your bankroll.")
    return ChoiceSheet(
        _("Abandon this game?"), text, [(_("Keep playing"), keep), (_("Start a new game"), start)]
    )


class NewGameSheet(Sheet):
    start = Signal(object)
    """Carries every rule's value. The rules and the levels are in the settings by then."""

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
        super().__init__(title, width=47, height=32 if len(game.rules) > 4 else 23)
        self._settings, self._game, self._run_job, self._abandoned = settings, game, run_job, abandoned
        self._draft = RuleDraft(game, rules or settings.rules(game))
        self._entries: list[_Entry] = []
        self._cancel_appraisal: Callable[[], None] | None = None

        self.presets = SideList(_("Rule sets"))
        self.levels = SeatLevels(settings, game)
        self.form = OptionForm()
        self.status = StatusLine()
        self._about, self._help = label(), label("", "muted")
        self.save_button = self.add_button(_("Save as…"), self._ask_for_name, closes=False, left=True)
        self.delete_button = self.add_button(_("Delete"), self._ask_to_delete, closes=False, left=True)
        self.save_button.setAccessibleName(_("Save these rules under a name"))
        self.delete_button.setAccessibleName(_("Delete this rule set"))
        self._lay_out()
        self.add_button(_("Cancel"))
        self.start_button = self.add_button(_("Start"), self._ask_to_start, primary=True, closes=False)
        self.setFocusProxy(self.presets if game.rules else self.start_button)
        self.presets.currentRowChanged.connect(self._choose_entry)
        self.form.edited.connect(self._edited)
        self.form.pointed_at.connect(self._explain)
        self.levels.explained.connect(self._explain)
        self.closed.connect(self._stop_appraising)
        nearest = nearest_preset(game, self.rules) if self.rules != settings.rules(game) else None
        self._list_entries(nearest.id if nearest else settings.preset(game))

    def _lay_out(self) -> None:
        self.form.add_grid(self._game.rules)
        right, across = QVBoxLayout(), QHBoxLayout()
        across.setSpacing(12)
        right.setSpacing(6)
        self.body.setSpacing(8)
        self.body.addLayout(across, 1)
        across.addWidget(self.presets)
        across.addLayout(right, 1)
        for part in (self._about, self.form, self._help):
            right.addWidget(part, part is self.form)
        for widget in (self.status, self.levels):
            self.body.addWidget(widget)
        for each in (self.presets, self.save_button, self.delete_button):
            each.setHidden(not self._game.rules)

    def prepare(self) -> QWidget:
        self.levels.show_portraits(round(2.3 * self.fontMetrics().height()))
        return super().prepare()

    @property
    def rules(self) -> dict[str, Any]:
        return self._draft.rules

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
        rules = entry.own_rules or self._settings.rules_under(self._game, entry.preset)
        self._draft = RuleDraft(self._game, rules)
        self._explain("")
        self._show()

    def _edited(self, key: str, value: Value) -> None:
        along = self._draft.change(key, value)
        self._show()
        self._explain(along or self.form.editors[key].widget.accessibleDescription(), stressed=bool(along))

    def _explain(self, text: str, *, stressed: bool = False) -> None:
        self._help.setText(text)
        self._help.setStyleSheet(f"color: {theme.ACCENT}" if stressed else "")
        if stressed:
            announce(self, text)

    def _blurb(self) -> str:
        """Of the rules as they stand, which need not be those of the list's chosen line."""
        game, entry = self._game, self._entry
        for each in (entry, *self._entries):
            rules = each.own_rules or preset_rules(game, each.preset)
            if all(rule.move or self.rules[rule.key] == rules[rule.key] for rule in game.rules):
                return each.help
        base = next((each for each in self._entries if each.preset == entry.preset), entry)
        changes = "; ".join(stated(rule, self.rules) for rule in differences(game, entry.preset, self.rules))
        return _("{preset}, but with {changes}.").format(preset=base.title, changes=changes)

    def _show(self) -> None:
        game, entry = self._game, self._entry
        self._about.setText(self._blurb())
        self.presets.setAccessibleDescription(self._about.text())
        self.form.show_values(self.rules)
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
        self.levels.remember()
        self.start.emit(dict(self.rules))
        self.dismiss()
