"""One person's whole application: the ways from each activity to every other."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from cardsuite.api import Game, Values, _
from cardsuite.app.closing import is_begun
from cardsuite.app.content import Action, Content
from cardsuite.app.display import Display
from cardsuite.app.navigator import Catalogue, Navigator
from cardsuite.app.opening import CannotOpenError
from cardsuite.app.own_game import Demonstration, GameSession
from cardsuite.app.own_session import OwnSession
from cardsuite.app.rule_changes import RuleChanges
from cardsuite.app.saved_games import saved_match, take_up
from cardsuite.app.session import Session
from cardsuite.play.seats import Computer
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.match import Match
from cardsuite.runner.record import RecordError
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings

LAST_GAME_MEMO = "last_game"


class Suite(Navigator):
    """Each activity's module is imported when it is first wanted, which keeps the start quick."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        jobs: Jobs,
        display: Display,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(catalogue, settings, jobs, display, today)
        self._rule_changes = RuleChanges(settings)
        settings.changed.connect(self.setting_chosen)

    @property
    def session(self) -> Session | None:
        return self.current if isinstance(self.current, Session) else None

    def show_home(self) -> None:
        from cardsuite.app.home import LAST_PLAYED_MEMO, Home
        from cardsuite.app.shortcuts import shortcuts

        if last := self.settings.memo(LAST_GAME_MEMO):
            self.settings.set_memo(LAST_PLAYED_MEMO, last)
        self.leave_game()
        self.settings.set_memo(LAST_GAME_MEMO, "")
        self.show(Home(self, partial(shortcuts, self)))

    def visit(self, game: Game) -> None:
        if question := self.introduction(game):
            self.display.open(question)
        else:
            self.open_game(game.id)

    def introduction(self, game: Game) -> Content | None:
        """What a newcomer to the game is asked."""
        from cardsuite.app.first_game import introduction, is_first_visit
        from cardsuite.app.syllabus import Syllabus

        if not is_first_visit(self, game):
            return None
        return introduction(self, game, lambda: Syllabus(self, game).go_on())

    def open_game(
        self,
        game_id: str,
        rules: Values | None = None,
        seed: int | None = None,
        demo: bool = False,
        *,
        again: bool = False,
    ) -> None:
        game, told = self.catalogue.games[game_id], list[str]()
        self.clear()
        with self.opening(game), self.catalogue.starting(game_id, "resume"):
            slot, usual = self.saves.open(game, demo), self.settings.rules(game)
            old = self.saves.table.match if self.saves.table else None
            winnable = self.settings["table/winnable_deals"]
            match = take_up(
                slot,
                rules,
                seed,
                usual_rules=usual,
                again=again,
                winnable=winnable,
                in_play=old,
                tell=told.append,
            )
            if not match.record.steps:
                self._rule_changes.forget(game)
            self._play_saved(match, slot)
            for text in told:
                self.say(_("Your last game"), text)

    def take_up(self, game: Game, record_id: str) -> None:
        self.clear()
        with self.opening(game):
            slot = self.saves.open(game, demo=False)
            try:
                match = slot.take_up(record_id, saved_match(slot))
            except RecordError as error:
                title = _("{game} cannot be opened").format(game=game.title)
                raise CannotOpenError(title, str(error)) from error
            self._play_saved(match, slot)

    def new_game(self, game: Game, rules: Values | None = None) -> None:
        demo = bool((slot := self.saves.slot) and slot.game is game and slot.demo)
        self.open_game(game.id, self.next_rules(game) if rules is None else rules, demo=demo)

    def choose_rules(self, game: Game, rules: Values | None = None) -> None:
        from cardsuite.app.sheets.new_game import NewGameSheet

        match, start = self.saves.peek(game), partial(self.new_game, game)
        left = match if match and not match.over and is_begun(match) else None
        self.display.open(
            NewGameSheet(self.settings, game, self.jobs, rules or self.next_rules(game), start, left)
        )

    def next_rules(self, game: Game) -> Values:
        table = self.saves.table
        in_play = table.match.rules if table and table.game is game else None
        return self._rule_changes.for_next_game(game, in_play)

    def ways_to_learn(self) -> list[list[Action]]:
        """For the Learn menu, in groups. It loads no game's code."""
        games = self.games()
        daily = [Action(_("Today's Deal…"), self.show_calendar)] * any(game.daily for game in games)
        rated = any(game.levels or game.coach for game in games)
        lessons = [
            Action(_("{game} Lessons…").format(game=game.title), partial(self.learn, game))
            for game in games
            if game.lessons
        ]
        drills = [
            Action(f"{game.title}: {each.title}", partial(self.drill, game, each.id))
            for game in games
            for each in game.dialogs
            if each.teaches
        ]
        return [daily + [Action(_("Progress and Puzzles…"), self.show_progress)] * rated, lessons, drills]

    def drill(self, game: Game, dialog_id: str) -> None:
        """It opens over the game's own table, whose rules it follows."""
        from cardsuite.app.first_game import is_first_visit, settle_in

        if is_first_visit(self, game):
            settle_in(self, game)
        if not (isinstance(self.current, GameSession) and self.current.game is game):
            self.open_game(game.id)
        if self.session:
            self.display.open(dialog_id)

    def export(self) -> None:
        from cardsuite.app.export import export

        if (session := self.session) and session.frame.rights.export:
            self.display.open(export(self, session.table.match.record))

    def learn(self, game: Game) -> None:
        from cardsuite.app.syllabus import Syllabus

        self.display.open(Syllabus(self, game).content())

    def show_calendar(self, day: date | None = None) -> None:
        from cardsuite.app.daily_calendar import DailyCalendar

        self.display.open(DailyCalendar(self, day))

    def show_progress(self, game: Game | None = None) -> None:
        from cardsuite.app.progress import Progress

        if sheet := Progress.of(self, game):
            self.display.open(sheet)

    def play_puzzles(self, game: Game, theme: str = "") -> None:
        from cardsuite.app.puzzle_session import Finding

        Finding(self, game, theme)

    def go_back(self) -> None:
        self.clear()
        if (table := self.saves.table) and (slot := self.saves.slot):
            with self.opening(table.game):
                self._play_saved(table.match, slot)
        else:
            self.show_home()

    def leave_game(self) -> None:
        self.clear()
        self.saves.leave()

    def setting_chosen(self, key: str) -> None:
        """Also for a value that the setting had already, since the game in play may have another."""
        self._rule_changes.note(key)
        self._pass_on_settings()

    def _play_saved(self, match: Match, slot: SaveSlot) -> None:
        game = match.game
        self.saves.table = table = self.table("demo" if slot.demo else "game", match, slot)
        session: GameSession
        if slot.demo:
            session = Demonstration(self, table)
        elif game.patience:
            from cardsuite.app.patience_session import PatienceSession

            session = PatienceSession(self, table)
        else:
            session = GameSession(self, table)
        if not slot.demo:
            self.settings.set_memo(LAST_GAME_MEMO, game.id)
            self.grade_at(table)
        self.show(session)
        self._pass_on_settings()

    def _pass_on_settings(self) -> None:
        """To a table at which the person chooses their opponents."""
        if isinstance(session := self.current, OwnSession) and session.table.rights(session.seat).autoplay:
            table = session.table
            for seat, occupant in enumerate(table.occupants):
                if isinstance(occupant, Computer):
                    table.set_occupant(seat, replace(occupant, level=self.settings.level(table.game, seat)))
            if table.slot and not table.slot.demo:
                self._rule_changes.pass_to(table)
