"""The calendar of Today's Deal: the days played, the streak, and each game's deal of the chosen day."""

from calendar import Calendar
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from cardsuite.api import Game, _
from cardsuite.app import daily
from cardsuite.app.content import (
    EARLIER,
    LATER,
    Action,
    ButtonGrid,
    Columns,
    Content,
    Model,
    Part,
    Row,
    Rows,
    Words,
    to_choose,
)
from cardsuite.app.daily_session import play_daily, score_text, streak_text
from cardsuite.app.navigator import Navigator
from cardsuite.runner.record import RecordError
from cardsuite.storage.games.daily import DailyDeals


class DailyCalendar(Model):
    def __init__(self, nav: Navigator, day: date | None = None) -> None:
        self._nav, self.day = nav, day or nav.today()
        self._games = [game for game in nav.games() if game.daily]

    def choose(self, day: date) -> None:
        self.day = min(day, self._nav.today())

    def content(self) -> Content:
        today, first = self._nav.today(), self.day.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        rows = [self._row(game) for game in self._games]
        note = streak_text(self._nav) or _("Finish any game's deal to begin a streak.")
        month: list[Part] = [
            Words(f"{_months()[first.month - 1]} {first.year}", "heading"),
            self._month(),
            Words(f"{note} {_('A day that you missed can be caught up on.')}", "muted"),
        ]
        deals: list[Part] = [
            Words(_("Today") if self.day == today else self._in_words(self.day), "heading"),
            Rows(_("Deals"), rows, next((at for at, row in enumerate(rows) if not row.done), 0)),
        ]
        turn = partial(Action, left=True, closes=False)
        actions = [
            turn(EARLIER, partial(self.choose, first - timedelta(1)), name=_("The month before")),
            turn(LATER, partial(self.choose, following), off=following > today, name=_("The month after")),
            turn(_("Today"), partial(self.choose, today), off=self.day == today),
            *to_choose(_("Play")),
        ]
        return Content(_("Today's Deal"), [Columns([month, deals])], actions, width=40, height=30)

    def _month(self) -> ButtonGrid:
        played, today = daily.days_played(self._nav.store, self._games), self._nav.today()

        def button(day: date) -> Action | None:
            if day.month != self.day.month:
                return None
            return Action(
                str(day.day),
                partial(self.choose, day),
                primary=day == self.day,
                closes=False,
                off=day > today,
                done=day in played,
                name=", ".join([self._in_words(day), *[_("played")] * (day in played)]),
            )

        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        return ButtonGrid(_("Mo Tu We Th Fr Sa Su").split(), [list(map(button, week)) for week in weeks])

    def _row(self, game: Game) -> Row:
        deals = DailyDeals(self._nav.store, game.id)
        note, done = _("Begun") * deals.begun(self.day), deals.played(self.day)
        with suppress(RecordError):
            if done and (record := deals.load(self.day)) and record.rounds:
                note = score_text(game, record).capitalize()
        act = partial(play_daily, self._nav, game, self.day)
        return Row(game.title, "", act, icon=game.icon, note=note, done=done)

    @staticmethod
    def _in_words(day: date) -> str:
        return _("{day} {month}").format(day=day.day, month=_months()[day.month - 1])


def _months() -> list[str]:
    """In the suite's language, which need not be the system's."""
    text = _("January February March April May June July August September October November December")
    return text.split()
