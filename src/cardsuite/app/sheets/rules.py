"""Choosing a game's rules: a preset or a saved rule set, and house rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardsuite.api import Game, OptionError, Sharing, Text, Value, Values, _
from cardsuite.app.content import (
    NO_WORDS,
    Action,
    AskText,
    Columns,
    Content,
    Field,
    Form,
    Model,
    Part,
    Picker,
    Pickers,
    Words,
    question,
)
from cardsuite.runner.jobs import Job, Jobs
from cardsuite.storage import rule_sets
from cardsuite.storage.rule_draft import RuleDraft
from cardsuite.storage.rule_sets import Variant, differences, in_words, nearest_preset, stated, variants
from cardsuite.storage.settings import Settings


class RulesSheet(Model):
    """It makes no rules those of the next game. `chosen` gets every rule's value."""

    def __init__(
        self,
        settings: Settings,
        game: Game,
        jobs: Jobs,
        rules: Values | None,
        chosen: Callable[[Values], object],
        sharing: Sharing | None = None,
    ) -> None:
        """It starts from `rules`, or else from those in the settings, and keeps them fit for `sharing`."""
        self._settings, self._game, self._jobs, self._chosen = settings, game, jobs, chosen
        self._sharing = sharing or Sharing()
        self._title, self._yes = _("{game} with friends").format(game=game.title), _("Use These Rules")
        self._note = self._status = NO_WORDS
        self._appraisal: Job | None = None
        self._done = False
        self._draft = RuleDraft(game, rules or settings.rules(game))
        nearest = nearest_preset(game, self.rules) if self.rules != settings.rules(game) else None
        self._list_entries(nearest.id if nearest else settings.preset(game))
        self._judge()

    @property
    def rules(self) -> dict[str, Any]:
        return self._draft.rules

    def content(self) -> Content | None:
        game, refused = self._game, self._status.role == "bad"
        changed = differences(game, self._entry.preset, self.rules)
        fields = [
            Field(rule, self.rules[rule.key], partial(self._edit, rule.key), changed=rule in changed)
            for rule in game.rules
        ]
        columns: list[list[Part]] = [[Words(blurb := self._blurb()), Form(fields, "grid", self._note)]]
        actions = [
            Action(_("Cancel")),
            Action(self._yes, self._accept, primary=True, closes=False, off=refused),
        ]
        if game.rules:
            titles = [(each, each.title) for each in self._entries]
            own = [each for each in self._entries if each.named]
            sets = Picker(_("Rule sets"), titles, self._entry, self._choose, help=blurb, own=own)
            columns.insert(0, [Pickers([sets], "side")])
            left, kept = partial(Action, closes=False, left=True), self._entry not in own
            actions[:0] = [
                left(_("Save as…"), self._ask_for_name, off=refused, name=_("Save these rules under a name")),
                left(_("Delete"), self._ask_to_delete, off=kept, name=_("Delete this rule set")),
            ]
        parts = [Columns(columns), self._status, *self._more_parts()]
        height = 32 if len(game.rules) > 10 else 27 if len(game.rules) > 4 else 23
        return None if self._done else Content(self._title, parts, actions, width=47, height=height)

    def close(self) -> None:
        if self._appraisal:
            self._appraisal.cancel()

    def _more_parts(self) -> list[Part]:
        return []

    def _accept(self) -> object:
        self._done = True
        self._chosen(dict(self.rules))
        return None

    def _list_entries(self, preset: str, name: str = "") -> None:
        """Fill the list, and select the named rule set, or else what the present rules are."""
        self._entries = entries = variants(self._settings.store, self._game)
        own = (each for each in entries if each.named)
        named = (
            each
            for each in own
            if each.title == name or (not name and (each.preset, each.rules) == (preset, self.rules))
        )
        self._entry = next(named, None) or next((each for each in entries if each.id == preset), entries[0])

    def _choose(self, entry: Variant) -> None:
        rules = self._settings.rules_of(self._game, entry)
        self._entry, self._draft, self._note = entry, RuleDraft(self._game, rules), NO_WORDS
        self._judge()

    def _edit(self, key: str, value: Value) -> None:
        along = self._draft.change(key, value)
        self._note = Words(self._sharing.refusal(self.rules) or along, "accent")
        self._judge()

    def _judge(self) -> None:
        """Say why the rules do not go together, or else have the game appraise them."""
        game = self._game
        if self._sharing.refusal(self.rules):
            self._draft = RuleDraft(game, self._sharing.suited(self.rules))
        self.close()
        if conflict := game.conflict and game.conflict(self.rules):
            self._status = Words(in_words(game, conflict), "bad")
        elif game.appraise:
            self._status = Words("…", "good")  # Keeps the line's room, so that the rows do not jump.
            self._appraisal = self._jobs.run(game.appraise, (dict(self.rules),), self._appraised)
        else:
            self._status = NO_WORDS

    def _appraised(self, job: Job) -> None:
        self._status = Words(job.error, "accent") if job.error else Words(str(job.value), "good")
        self.changed()

    def _blurb(self) -> str:
        """Of the rules as they stand, which need not be those of the list's chosen line."""
        game, entry = self._game, self._entry
        for each in (entry, *self._entries):
            if all(rule.move or self.rules[rule.key] == each.rules[rule.key] for rule in game.rules):
                return each.help
        base = next((each for each in self._entries if each.preset == entry.preset), entry)
        changes = "; ".join(stated(rule, self.rules) for rule in differences(game, entry.preset, self.rules))
        return _("{preset}, but with {changes}.").format(preset=base.title, changes=changes)

    def _ask_for_name(self) -> AskText:
        name = self._entry.title if self._entry.named else ""
        return AskText(_("Save these rules"), _("What is this rule set called?"), name, self._save)

    def _save(self, typed: str) -> str | None:
        try:
            name = Text(_("The name"), "", "").parse(typed)
        except OptionError as error:
            return f"{error}."
        if not name:
            return _("Type a name for it.")
        others = (each for each in self._entries if each is not self._entry or not each.named)
        if any(each.title.casefold() == name.casefold() for each in others):
            return _("There is already a rule set of that name.")
        rule_sets.save_named(self._settings.store, self._game, name, self._entry.preset, self.rules)
        self._list_entries(self._entry.preset, name)
        return None

    def _ask_to_delete(self) -> Content:
        text = _("Delete your rule set “{name}”?").format(name=self._entry.title)
        return question(
            _("Delete rule set"), text, Action(_("Delete"), self._delete), Action(_("Keep"), primary=True)
        )

    def _delete(self) -> None:
        rule_sets.delete_named(self._settings.store, self._game, self._entry.title)
        self._list_entries(self._entry.preset)
