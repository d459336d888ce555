"""A seat at Today's Deal: the one try, and its result beside the rival's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from cardsuite.api import PERSON, Game, Table, _, ngettext
from cardsuite.api.plots import worded
from cardsuite.app import daily
from cardsuite.app.analysis import final_table
from cardsuite.app.content import Action, Content, Part, Row, Rows, Words, to_choose
from cardsuite.app.navigator import Navigator
from cardsuite.app.opening import CannotOpenError
from cardsuite.app.own_session import OwnSession
from cardsuite.app.patience.clock import clock_text
from cardsuite.app.patience.seat import PatienceSeat
from cardsuite.app.prompts import Bar, Result
from cardsuite.app.sheets.comparison import side_by_side
from cardsuite.app.study import Study
from cardsuite.play.bots import WorkerBots
from cardsuite.play.frames import Frame
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games.daily import DailyDeals


def play_daily(nav: Navigator, game: Game, day: date) -> None:
    """A deal that has been played shows its result again."""
    deals = DailyDeals(nav.store, game.id)
    nav.clear()
    with nav.opening(game):
        try:
            with suppress(OSError):  # The first save tells of that.
                if not deals.lock.take():
                    raise RecordError(_("It is open in another window."))
            session = PatienceDaily if game.patience else DailySession
            nav.show(session(nav, daily.daily_match(game, day, deals.load(day)), day, deals))
        except RecordError as error:
            raise CannotOpenError(_("Today's Deal cannot be opened"), f"{deals.folder}: {error}") from error
        finally:
            if not isinstance(nav.current, DailySession):
                deals.lock.release()


def score_text(game: Game, record: Record) -> str:
    """Of a finished try. Raises RecordError."""
    assert game.daily
    if not game.patience:
        return worded(daily.score_of(game, record), game.daily.format)
    if record.rounds[-1].outcome == "win":
        return _("won in {time}").format(time=clock_text(record.seconds))
    return _("not won")


def streak_text(nav: Navigator) -> str:
    days = daily.streak(daily.days_played(nav.store, nav.catalogue.games.values()), nav.today())
    return ngettext("Streak: {days} day.", "Streak: {days} days.", days).format(days=days) if days else ""


class DailySession(OwnSession):
    def __init__(self, nav: Navigator, match: Match, day: date, deals: DailyDeals) -> None:
        game, self._record = match.game, match.record
        table = daily.daily_table(match, WorkerBots(nav.jobs), nav.bots_may_move, self._save)
        self.day, self._deals, self._rival = day, deals, daily.rival_of(game)
        self._name = _("Today's Deal") if day == nav.today() else _("The deal of {day}").format(day=day)
        super().__init__(nav, table, f"{{game}}: {self._name}")
        self.frame = self._dressed(self.frame)
        nav.grade_at(table)
        self._rivals_try: daily.RivalsTry | None = None
        self._rivals_record: Record | None = None
        self._rival_is_done = self._copied = False

    def close(self) -> None:
        if self._rivals_try:
            self._rivals_try.table.close()
        self._deals.lock.release()
        super().close()

    def result(self) -> Result:
        if not self.over:
            return super().result()
        self._ask_rival()
        sides = [(self.client.context().names[0], self._record)]
        if self._rival and self._rivals_record:
            sides.append((_("{level} in your seat").format(level=self._rival.title), self._rivals_record))
        parts: list[Part] = [Words(_("Copied: {line}").format(line=self.share_line()) * self._copied, "good")]
        if len(self._record.rounds) == 1 and not self.game.patience:
            parts.append(side_by_side([(name, self._final_table(record)) for name, record in sides]))
        copy = Action(_("Copy Result"), self._copy, left=True, closes=False)
        return Result(
            f"{self._name}: {score_text(self.game, self._record)}",
            f"{self._comparison()} {streak_text(self.nav)}".strip(),
            parts=parts,
            actions=[copy, *self._result_actions()],
        )

    def dialog_refusal(self, dialog_id: str) -> str:
        helps = (each.assists for each in self.game.dialogs if each.id == dialog_id and each.assists)
        return _("Today's Deal is played with no help.") * any(each(self.viewer.view) for each in helps)

    def share_line(self) -> str:
        """For friends who have yet to play, so it names no card and no bid."""
        game, text = self.game, _("cardsuite {game}, {day}: {score}.")
        parts = [text.format(game=game.title, day=self.day, score=score_text(game, self._record))]
        if self._rival and self._rivals_record:
            parts.append(f"{self._rival.title}: {score_text(game, self._rivals_record)}.")
        return " ".join([*parts, streak_text(self.nav)]).strip()

    def _bar_in_play(self) -> Bar:
        assert self.game.daily
        text = _("The same cards for everyone. Only this try counts: no hint or undo.")
        if (rounds := self.game.daily.rounds) > 1:
            number = min(rounds, len(self._record.rounds) + (not self.frame.round_over))
            text = _("{number} of {count}.").format(number=number, count=rounds) + " " + text
        return Bar(text, [Action(_("Leave for Now"), self.nav.go_back)])

    def _after_round(self) -> Sequence[Action]:
        if not self.over:
            return ()
        back = partial(play_daily, self.nav, self.game, self.day)
        studies = [
            Study(self.nav, self.game, self._record, at, back) for at in range(len(self._record.rounds))
        ]
        if len(studies) > 1:
            return [Action(_("Review…"), partial(self._choose_round, studies), closes=False)]
        return [Action(_("Review"), studies[0].review), Action(_("Replay"), studies[0].replay)]

    def _choose_round(self, studies: Sequence[Study]) -> Content:
        terms = self.game.daily
        assert terms
        name, rounds = self.game.round_names[0].capitalize(), self._record.rounds
        rows = [
            Row(
                f"{name} {at + 1}",
                "",
                study.review,
                note=worded(rounds[at].measures.get(terms.measure, 0), terms.format),
            )
            for at, study in enumerate(studies)
        ]
        return Content(_("Review"), [Rows(_("Review"), rows)], to_choose(_("Review")), width=20)

    def _after_game(self) -> Sequence[Action]:
        return [Action(_("More Deals"), partial(self.nav.show_calendar, self.day))]

    def _ending(self) -> str:
        return _("Come back tomorrow for new cards.")

    def _has_result(self) -> bool:
        return self.over or super()._has_result()

    def _dressed(self, frame: Frame) -> Frame:
        beats = [replace(each, table=each.table and daily.without_target(each.table)) for each in frame.beats]
        return replace(frame, table=daily.without_target(frame.table), beats=beats)

    def _save(self, match: Match) -> None:
        self._deals.save(self.day, match.record, finished=daily.is_finished(match.game, match.record))

    def _ask_rival(self) -> None:
        if not self._rival or self._rivals_try or self._rival_is_done:
            return
        with suppress(RecordError):
            stored = Match.resume(self.game, self._deals.load_rival(self.day)).record
            if daily.is_finished(self.game, stored):
                self._rivals_record, self._rival_is_done = stored, True
                return
        bots = WorkerBots(self.jobs)
        self._rivals_try = daily.RivalsTry(self.game, self.day, self._rival, bots, self._rival_has_played)
        self._rivals_try.table.start()

    def _rival_has_played(self, record: Record | None) -> None:
        self._rivals_record, self._rival_is_done = record, True
        if record:
            self._deals.save_rival(self.day, record)
        self.output.changed()

    def _comparison(self) -> str:
        if not self._rival:
            return ""
        if not (record := self._rivals_record):
            failed, waiting = _("{level} could not play the deal."), _("{level} is playing your cards…")
            return (failed if self._rival_is_done else waiting).format(level=self._rival.title)
        lead = daily.score_of(self.game, self._record) - daily.score_of(self.game, record)
        text = _("{level} made {score} from your seat.")
        if lead >= 0:
            beaten = _("You beat {level}, who made {score} from your seat.")
            text = beaten if lead else _("{level} made {score} from your seat too.")
        return text.format(level=self._rival.title, score=score_text(self.game, record))

    def _final_table(self, record: Record) -> Table:
        context = self.viewer.context()
        if self._rival and record is not self._record:
            context = replace(context, names=[self._rival.title, *context.names[1:]])
        return final_table(self.game, record, 0, context)

    def _copy(self) -> None:
        self._copied = True
        self.output.copy(self.share_line())


class PatienceDaily(PatienceSeat, DailySession):
    """The deal can be won, and the time is the score. Moves may be taken back, as the clock runs on."""

    def __init__(self, nav: Navigator, match: Match, day: date, deals: DailyDeals) -> None:
        super().__init__(nav, match, day, deals)
        self.table.grant(PERSON, replace(self.table.rights(PERSON), undo=True, redo=True))

    def _bar_in_play(self) -> Bar:
        ways = [
            Action(_("Restart"), partial(self.table.undo, 0), off=not self.frame.rights.undo),
            Action(_("Leave for Now"), self.nav.go_back),
        ]
        return Bar(_("The same cards for everyone, with no hint  ·  {time}").format(time=self._time()), ways)
