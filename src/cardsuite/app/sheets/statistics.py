"""Wins and streaks, the game's own measures and its charts, by rule set and level."""

from functools import partial
from pathlib import Path
from typing import Any

from cardsuite.api import Game, Plot, Series, _
from cardsuite.app.content import (
    NO_WORDS,
    Action,
    AskFile,
    Content,
    Figures,
    Meter,
    Model,
    Part,
    Picker,
    Pickers,
    Words,
    question,
)
from cardsuite.app.figures import figures, level_title
from cardsuite.storage.games import Kind
from cardsuite.storage.statistics import ALL_LEVELS, ALL_RULES, AUTO_PLAY, Selection, Statistics, Summary


def counting(done: float | None) -> Meter:
    return Meter(_("Counting your archived games. You can play on meanwhile."), done)


class StatisticsSheet(Model):
    def __init__(self, statistics: Statistics, game: Game, player_name: str) -> None:
        self._game, self._player_name = game, player_name
        self._own, self._shared = statistics, Statistics(statistics.storage, game, Kind.SHARED)
        self._statistics, self._selection, self._chart = statistics, Selection(), 0
        self._notices: list[str] = []
        self._status = NO_WORDS

    def close(self) -> None:
        self._shared.close()

    def content(self) -> Content:
        game, statistics = self._game, self._statistics
        done, filters, summary = statistics.progress(), self._filters(), statistics.summary(self._selection)
        parts: list[Part] = [
            Pickers(filters),
            Figures(figures(game, summary), self._coverage(summary) * (done is None)),
            counting(done),
        ]
        self._notices += statistics.take_notices()
        trouble = " ".join([*self._notices, statistics.trouble]).strip()
        status = Words(trouble, "bad") if trouble and not self._status.text else self._status
        button = partial(Action, closes=False, left=True, off=len(filters[0].choices) < 2)
        export = AskFile(
            _("Export statistics"), _("CSV files (*.csv)"), self._export, f"{game.id}-statistics.csv"
        )
        return Content(
            _("{game} statistics").format(game=game.title),
            [*parts, *self._charts(summary), status],
            [button(_("Export CSV…"), lambda: export), button(_("Reset…"), self._ask_to_reset)],
            width=47,
            height=34 if game.charts else 0,
        )

    def _filters(self) -> list[Picker]:
        game, chosen, played = self._game, self._selection, self._statistics.levels()
        rule_sets = [
            (ALL_RULES, _("All rules")),
            *((each.id, each.title) for each in self._statistics.rule_sets()),
        ]
        filters = [Picker(_("Rule set"), rule_sets, chosen.rule_set, partial(self._select, "rule_set"))]
        known = [level.id for level in game.levels if level.id in played]
        levels = [
            (each, level_title(game, each)) for each in [*known, *sorted(played - {*known}, reverse=True)]
        ]
        if len(game.levels) > 1 or len(levels) > 1 or AUTO_PLAY in played:
            levels.insert(0, (ALL_LEVELS, _("All levels")))
            filters.append(
                Picker(_("Level of the opponents"), levels, chosen.level, partial(self._select, "level"))
            )
        if game.sharing:
            kinds = [(False, _("Your own games")), (True, _("With friends"))]
            filters.append(
                Picker(_("Played with"), kinds, self._statistics is self._shared, self._choose_company)
            )
        leaves_out = _("Leaves out {rounds} with undo, hints or Auto Play.").format(
            rounds=game.round_names[1]
        )
        select = partial(self._select, "unassisted")
        return [*filters, Picker(_("Without help"), (), chosen.unassisted, select, help=leaves_out)]

    def _select(self, field: str, value: Any) -> None:
        self._selection, self._status = self._selection._replace(**{field: value}), NO_WORDS

    def _choose_company(self, shared: bool) -> None:
        self._statistics = self._shared if shared else self._own
        self._selection = Selection(unassisted=self._selection.unassisted)

    def _charts(self, summary: Summary) -> list[Part]:
        if not (charts := self._game.charts):
            return []
        titles, chart = list(enumerate(each.title for each in charts)), charts[self._chart]
        tabs = Picker(_("Charts"), titles, self._chart, partial(setattr, self, "_chart"))
        line = Series(chart.title, summary.series(chart), breaks=dict(summary.breaks(chart).items()))
        unit = self._game.round_names[0].capitalize()
        return [Pickers([tabs], "tabs"), Plot(chart.title, [line], unit=unit, format=chart.format)]

    def _coverage(self, summary: Summary) -> str:
        rounds, graded, (one, many) = summary.rounds, summary.graded, self._game.round_names
        text = _("From {count:,} finished {rounds}.") if rounds else _("No finished {rounds} yet.")
        notes = [text.format(count=rounds, rounds=one if rounds == 1 else many)]
        if self._selection.level == ALL_LEVELS and AUTO_PLAY in self._statistics.levels():
            notes.append(_("Those with Auto Play count apart, among the levels."))
        if (self._game.graded or graded) and graded < rounds:
            notes.append(_("Mistakes are priced in {count:,} of them.").format(count=graded))
        if rounds and self._game.charts and self._game.charts[self._chart].per:
            notes.append(_("Each point of the chart is a recent average."))
        return " ".join(notes)

    def _export(self, file: Path) -> None:
        failure = self._statistics.export_csv(self._player_name, file)
        self._status = (
            Words(failure, "bad") if failure else Words(_("Exported to {path}").format(path=file), "good")
        )

    def _ask_to_reset(self) -> Content:
        text = _(
            "This clears your {game} statistics under every rule set and level, and cannot be undone. "
            "The game in progress stays as it is, and past games can still be reviewed."
        )
        answers = Action(_("Reset"), self._reset), Action(_("Keep them"), primary=True)
        return question(_("Reset statistics?"), text.format(game=self._game.title), *answers)

    def _reset(self) -> None:
        if self._statistics.reset():
            self._selection, self._status = Selection(), NO_WORDS
        else:
            self._status = Words(
                _("Nothing was reset. {reason}").format(reason=self._statistics.trouble), "bad"
            )
