"""Choosing a game and its rules for a shared table, in the window or at a club."""

from collections.abc import Callable, Iterable, Sequence

from cardsuite.api import Choice, Game, Value, Values, _
from cardsuite.app.content import Action, Field, Model
from cardsuite.app.first_game import common_rules
from cardsuite.runner.jobs import Jobs
from cardsuite.storage import rule_sets
from cardsuite.storage.settings import Settings


def in_order_of_offer(games: Iterable[Game]) -> list[Game]:
    """Those that can be shared, with the trick games that have the most ways to play first."""
    return sorted(
        filter(lambda game: game.sharing, games), key=lambda game: (not game.recall, -len(game.presets))
    )


class RulesForm:
    """The fields that choose a game and its rules. They change no setting."""

    def __init__(
        self, games: Sequence[Game], settings: Settings, jobs: Jobs, game_changed: Callable[[], object] = bool
    ) -> None:
        self._games, self._settings, self._jobs = {game.id: game for game in games}, settings, jobs
        self._game_changed = game_changed
        self.game = games[0]
        self._set_rules(self._usual_rules())

    def fields(self) -> list[Field]:
        game, variants = self.game, self._variants()
        titles = {key: variant.title for key, variant in variants.items()}
        suited = [
            each._replace(id=key, rules=dict(self._suited(each.rules))) for key, each in variants.items()
        ]
        chosen = match.id if (match := rule_sets.among(suited, game, self.rules)) else ""
        if not chosen:
            titles[""] = rule_sets.title(game, self.rules, self._settings.store)
        games = Choice("game", _("Game"), "", {each.id: each.title for each in self._games.values()})
        house_rules = Action(_("House Rules…"), self._edit, closes=False) if game.rules else None
        rules = Choice("rules", _("Rules"), "", titles, help=variants[chosen].help if chosen else "")
        return [
            Field(games, game.id, self._choose_game),
            Field(rules, chosen, self._choose_variant, action=house_rules),
        ]

    def _usual_rules(self) -> Values:
        """One who has chosen nothing for the game is offered the rules that most people know."""
        common = None if self._settings.has_chosen(self.game) else common_rules(self.game)
        return self._settings.rules_under(self.game, common.id) if common else self._settings.rules(self.game)

    def _variants(self) -> dict[str, rule_sets.Variant]:
        return {each.id or "standard": each for each in rule_sets.variants(self._settings.store, self.game)}

    def _choose_game(self, game_id: Value) -> None:
        self.game = self._games[str(game_id)]
        self._set_rules(self._usual_rules())
        self._game_changed()

    def _choose_variant(self, key: Value) -> None:
        if variant := self._variants().get(str(key)):
            self._set_rules(self._settings.rules_of(self.game, variant))

    def _edit(self) -> Model:
        from cardsuite.app.sheets.rules import RulesSheet

        game = self.game
        return RulesSheet(self._settings, game, self._jobs, self.rules, self._set_rules, game.sharing)

    def _set_rules(self, rules: Values) -> None:
        self.rules = self._suited(rules)

    def _suited(self, rules: Values) -> Values:
        return self.game.sharing.suited(rules) if self.game.sharing else rules
