"""Progress: a game's rating, its weakest theme, the puzzles due and the next lesson, with one way on."""

from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Self

from cardsuite.api import Game, Level, Plot, Series, _, ngettext
from cardsuite.app.content import (
    Act,
    Action,
    Columns,
    Content,
    Figure,
    Figures,
    Model,
    Part,
    Picker,
    Pickers,
    Row,
    Rows,
    Words,
)
from cardsuite.app.grades import is_rated
from cardsuite.app.home import LAST_PLAYED_MEMO
from cardsuite.app.navigator import Navigator
from cardsuite.app.puzzles import Puzzles, has_puzzles
from cardsuite.app.rating import FEWEST, Standing, earned
from cardsuite.app.syllabus import Syllabus
from cardsuite.storage.games import Kind

_DASH = "\u2013"
REDRAW_SECONDS = 1.0
"""While old rounds are being graded, the sheet follows at this pace."""


class Progress(Model):
    def __init__(self, nav: Navigator, games: list[Game], game: Game) -> None:
        self._nav, self._games, self._game = nav, games, game
        self._grader = nav.grader(game)
        self._redraw_due = self._closed = False
        self._choose(game.id)

    @classmethod
    def of(cls, nav: Navigator, game: Game | None = None) -> Self | None:
        """By default it opens on the game in play, or one with puzzles due, or the last that was played."""
        games = list(filter(is_rated, nav.games()))
        wanted = game or (nav.current and nav.current.game)
        due = (each for each in games if Puzzles(nav.store, each).due(nav.today()))
        last = (each for each in games if each.id == nav.settings.memo(LAST_PLAYED_MEMO))
        saved = (each for each in games if nav.store.has(Kind.REAL.save_path(nav.store.folders, each.id)))
        first = next(chain((each for each in games if each is wanted), due, last, saved, games), None)
        return cls(nav, games, first) if first else None

    def close(self) -> None:
        self._closed = True
        self._stop_following()

    def content(self) -> Content:
        game, standing, syllabus = self._game, self._grader.standing(), Syllabus(self._nav, self._game)
        if self._grader.statistics.progress() is not None:
            self._graded()
        due = self._grader.puzzles.due(self._nav.today()) if has_puzzles(game) else 0
        choices = [(each.id, each.title) for each in self._games]
        tabs = Pickers([Picker(_("Game"), choices, game.id, self._choose)], "tabs")
        parts: list[Part] = [
            *([tabs] if choices[1:] else []),
            Figures(self._figures(standing, due, syllabus), self._basis(standing)),
            Columns([[self._plot(standing)], self._ways_to_practise(standing, syllabus)]),
        ]
        title = _("Progress in {game}").format(game=game.title)
        return Content(title, parts, self._actions(standing, due, syllabus), width=47, height=32)

    def _choose(self, game_id: str) -> None:
        self._stop_following()
        self._game = next(each for each in self._games if each.id == game_id)
        self._grader = self._nav.grader(self._game)
        self._grader.changed.append(self._graded)
        self._grader.start()
        self._grader.stock_up()

    def _stop_following(self) -> None:
        if self._graded in self._grader.changed:
            self._grader.changed.remove(self._graded)

    def _graded(self) -> None:
        if not self._redraw_due:
            self._redraw_due = True
            self._nav.display.later(REDRAW_SECONDS, self._redraw)

    def _redraw(self) -> None:
        self._redraw_due = False
        if not self._closed:
            self._grader.start()  # It has to wait while the statistics are rebuilt.
            self.changed()

    def _figures(self, standing: Standing, due: int, syllabus: Syllabus) -> list[Figure]:
        about = _(
            "What your own choices gave up against the coach, with one standard error. "
            "Those with a hint, after an undo or by Auto Play are left out."
        )
        figures = [
            Figure(_("Rating"), str(standing.rating or _DASH), about),
            Figure(_("Weakest theme"), standing.themes[0][0] if standing.themes[1:] else _DASH),
        ]
        if has_puzzles(self._game):
            puzzles = self._grader.puzzles
            counts = _("{coming} more are coming, and {solved} are solved.")
            counts = counts.format(coming=puzzles.coming(self._nav.today()), solved=puzzles.solved())
            figures.append(Figure(_("Puzzles due"), str(due), counts))
        if syllabus.lessons:
            text = _("{done} of {count}").format(done=len(syllabus.done), count=len(syllabus.lessons))
            figures.append(Figure(_("Lessons done"), text))
        return figures

    def _plot(self, standing: Standing) -> Plot:
        points = [(rounds, round(rating.value)) for rounds, rating in standing.history]
        band = [
            (round(each.value - each.error), round(each.value + each.error)) for _at, each in standing.history
        ]
        return Plot(
            _("Rating"),
            [Series(_("Rating"), points, bands=[band])],
            unit=self._game.round_names[0].capitalize(),
            format="{:.0f}",
            landmarks=standing.landmarks,
        )

    def _ways_to_practise(self, standing: Standing, syllabus: Syllabus) -> list[Part]:
        game, rated = self._game, dict(standing.themes)
        rows = [
            Row(theme, act=self._puzzles(theme), note=str(rated.get(theme, "")))
            for theme in dict.fromkeys([*rated, *game.scale.themes])
        ]
        if lesson := self._next_lesson(syllabus):
            rows.append(Row(lesson.text, act=lesson.act))
        heading = _("Choose a theme for its puzzles") if has_puzzles(game) else _("By theme")
        return [Words(heading, "muted"), Rows(_("Themes"), rows)] if rows else []

    def _puzzles(self, theme: str = "") -> Act | None:
        return self._leaving(self._nav.play_puzzles, self._game, theme) if has_puzzles(self._game) else None

    def _next_lesson(self, syllabus: Syllabus) -> Action | None:
        if syllabus.next is None:
            return None
        text = _("Next Lesson: {title}").format(title=syllabus.lessons[syllabus.next].title)
        return Action(text, self._leaving(syllabus.go_on))

    def _leaving(self, act: Act, *arguments: object) -> Act:
        return partial(self._nav.leave_for, partial(act, *arguments))

    def _basis(self, standing: Standing) -> str:
        (one, many), waiting = self._game.round_names, self._grader.waiting
        text = _("From {choices:,} choices in your last {count:,} {rounds}.")
        if not standing.rating:
            text = _("A rating takes {fewest} choices of your own, and {choices} are graded.")
        rounds = one if standing.rounds == 1 else many
        text = text.format(choices=standing.choices, count=standing.rounds, rounds=rounds, fewest=FEWEST)
        text += " " + _("It is measured against our coach, not against people.")
        if waiting:
            text += " " + _("Still to grade: {count:,}.").format(count=waiting)
        return " ".join(
            [text, *self._grader.statistics.take_notices(), self._grader.statistics.trouble]
        ).strip()

    def _actions(self, standing: Standing, due: int, syllabus: Syllabus) -> list[Action]:
        """The one way on is the first of: the puzzles due, a level that has been earned, a lesson, a game."""
        nav, game = self._nav, self._game
        if due:
            text = ngettext("Solve {count} Puzzle", "Solve {count} Puzzles", due).format(count=due)
            onward = Action(text, self._puzzles())
        elif level := earned(game, standing.rating, nav.settings.level(game)):
            text = _("Move Up to {level}").format(level=level.title)
            onward = Action(text, self._leaving(self._move_up, level))
        else:
            play = Action(_("Play {game}").format(game=game.title), self._leaving(nav.visit, game))
            onward = self._next_lesson(syllabus) or play
        aside = [Action(_("A Puzzle"), self._puzzles(), left=True)] * (has_puzzles(game) and not due)
        return [*aside, Action(_("Close")), replace(onward, primary=True)]

    def _move_up(self, level: Level) -> None:
        self._nav.settings.set(f"{self._game.id}/level", level.id)
        self._nav.open_game(self._game.id)
