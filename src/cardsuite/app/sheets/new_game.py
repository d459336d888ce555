"""The New Game sheet: the rules, and the opponents' levels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardsuite.api import Choice, Game, Values, _
from cardsuite.app.closing import closing_move, costs_a_loss
from cardsuite.app.content import Act, Action, Content, Field, Form, Part, Words, question
from cardsuite.app.sheets.rules import RulesSheet
from cardsuite.play.cast import portraits_for
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.match import Match
from cardsuite.storage.settings import Settings
from cardsuite.storage.settings.options import PORTRAIT, SAME_LEVEL, level_options, seat_level_options


def level_help(game: Game, level: str) -> str:
    return next((each.help for each in game.levels if each.id == level), "")


def abandon(match: Match, start: Act, keep: Act | None = None) -> Content:
    text = _("The game in progress is put aside. You can take it up again from the home screen.")
    if costs_a_loss(match):
        text = _("The deal in progress will count as a loss.")
    elif closing_move(match):
        text = _("The {round} that you have seen is played out for you, and counts.")
    elif match.carry is not None:
        text = _("The game in progress will end. Its finished {rounds} stay in your statistics.")
    text = text.format(round=match.game.round_names[0], rounds=match.game.round_names[1])
    if match.carry is not None:
        text += " " + _("What you carry from game to game, such as a bankroll, is kept.")
    answers = Action(_("Keep playing"), keep), Action(_("Start a new game"), start, primary=True)
    return question(_("Leave this game?"), text, *answers)


class NewGameSheet(RulesSheet):
    """The rules and levels are in the settings when `start` is called. It asks before it ends `abandoned`."""

    def __init__(
        self,
        settings: Settings,
        game: Game,
        jobs: Jobs,
        rules: Values | None,
        start: Callable[[Values], object],
        abandoned: Match | None = None,
    ) -> None:
        super().__init__(settings, game, jobs, rules, start)
        self._title, self._yes = _("New game of {game}").format(game=game.title), _("Start")
        self._abandoned = abandoned
        self._options = [*level_options(game), *seat_level_options(game)]
        self._levels = [settings.level(game, seat) for seat in range(len(self._options))]
        """The game's, and then each seat's."""

    def _more_parts(self) -> list[Part]:
        game, names = self._game, self._settings.names(self._game)
        portraits = portraits_for(game, names, {0: self._settings[PORTRAIT]})
        titles, fields = {level.id: level.title for level in game.levels}, []
        for seat, (option, level) in enumerate(zip(self._options, self._levels, strict=True)):
            choice = Choice(option.key, option.title, level, titles, help=level_help(game, level))
            field = Field(choice, level, partial(self._set_level, seat))
            if seat:
                title = _("{name}, {place}").format(name=names[seat], place=option.title.lower())
                field = replace(field, option=replace(choice, title=title), portrait=portraits[seat])
            fields.append(field)
        return [Form(fields[: game.seats_under(self.rules)], "row")] if fields else []

    def _set_level(self, seat: int, level: str) -> None:
        self._levels = [level if seat in (0, at) else old for at, old in enumerate(self._levels)]
        self._note = Words(level_help(self._game, level), "muted")

    def _accept(self) -> object:
        if self._abandoned:
            return abandon(self._abandoned, self._start, partial(setattr, self, "_done", True))
        return self._start()

    def _start(self) -> object:
        self._settings.remember_rules(self._game, self._entry.preset, self.rules)
        for seat, (option, level) in enumerate(zip(self._options, self._levels, strict=True)):
            self._settings.set(option.key, SAME_LEVEL if seat and level == self._levels[0] else level)
        return super()._accept()
