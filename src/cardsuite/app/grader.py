"""Grades a person's rounds in the background, the latest first, and takes puzzles from their mistakes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from cardsuite.api import Game, RoundEnd, Values
from cardsuite.app import puzzle_search
from cardsuite.app.asking import Asking, Errand
from cardsuite.app.grades import grade_rounds, is_rated
from cardsuite.app.puzzles import Puzzles, has_puzzles
from cardsuite.app.rating import Standing, standing
from cardsuite.play.bots import Answer
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner.jobs import Job, Jobs, rest
from cardsuite.runner.record import RecordError
from cardsuite.storage.statistics import Statistics
from cardsuite.storage.statistics.grades import Grade, Grades, Source
from cardsuite.storage.store import Store

PUZZLES_FROM = 100
"""The last so many rounds. An older mistake may have been outgrown."""


def grading(
    grades: Grades,
    game: Game,
    source: Source,
    rounds: set[int],
    preferences: Values,
    graded: Callable[[], object],
) -> Asking[bool]:
    """Grade and store these rounds of a record. False if any of them is still due."""
    left = set(rounds)

    def keep(number: int, grade: Grade) -> None:
        if grades.put(source, number, grade, overrules=bool(record.stints)):
            left.discard(number)
            graded()

    try:
        record = grades.record(source)
        yield from grade_rounds(game, record, rounds, keep, preferences)
    except RecordError as error:
        logging.getLogger(__name__).warning("%s cannot be graded: %s", source.name, error)
    return not left


class Grader:
    """One for each game. A record that fails is passed over until the next start of the suite."""

    def __init__(self, store: Store, game: Game, jobs: Jobs, preferences: Callable[[], Values]) -> None:
        self.game, self._store, self._jobs, self._preferences = game, store, jobs, preferences
        self.changed: list[Callable[[], object]] = []
        """Are called when a round has been graded, and when a piece of work ends."""
        self.statistics = Statistics(store, game)
        self.grades = Grades(self.statistics)
        self._passed_over: set[Source] = set()
        self._errand: Errand[bool] | Job | None = None
        self._in_hand: Source | None = None
        self._sifts = has_puzzles(game)
        self._wanted: list[str] = []

    @property
    def running(self) -> bool:
        return self._errand is not None

    @property
    def waiting(self) -> int:
        """Rounds that are yet to be graded."""
        return self.grades.waiting() if self.running else 0

    @property
    def puzzles(self) -> Puzzles:
        return Puzzles(self._store, self.game, self._preferences())

    def standing(self) -> Standing:
        return standing(self.game, self.grades)

    def watch(self, table: CardTable) -> None:
        """Grade each round of a table that saves, as it ends."""
        table.listeners.append(_RoundEnds(table, self.start))
        self.start()

    def start(self) -> None:
        """Go on with whatever is due. An older record that is being graded gives way to a later one."""
        if is_rated(self.game):
            self.grades.take_stock()
            if self._in_hand and (due := self.grades.due(self._passed_over)) and due[0] != self._in_hand:
                self._cancel()
            self._go_on()

    def stock_up(self, theme: str = "") -> None:
        """Somebody is at the puzzles, so find one in bots' games before it is asked for."""
        self._wanted = [theme] * has_puzzles(self.game)
        self._go_on()

    def stop(self) -> None:
        self._cancel()
        self.statistics.close()

    def _cancel(self) -> None:
        if self._errand:
            self._errand.cancel()
        self._errand = self._in_hand = None

    def _go_on(self) -> None:
        if not self._errand and (work := self._next_work()):
            self._errand = errand = Errand(work, self._jobs.background, self._ended)
            errand.start()

    def _next_work(self) -> Asking[bool] | None:
        if self._sifts and self.puzzles.has_room() and (found := self.grades.unsifted(PUZZLES_FROM)):
            source, number, ended, marks = found
            slips = [each.step for each in sorted(marks, key=lambda each: -each.cost) if each.loss >= 1]
            return self._sifting(source, number, slips, date.fromtimestamp(ended))
        if due := self.grades.due(self._passed_over):
            self._in_hand = due[0]
            return grading(self.grades, self.game, *due, self._preferences(), self._tell)
        if self._wanted and self.puzzles.is_short_of(theme := self._wanted.pop()):
            return self._stocking(theme)
        return None

    def _stocking(self, theme: str) -> Asking[bool]:
        yield from self.puzzles.from_bots(theme)
        return True

    def _sifting(self, source: Source, number: int, slips: list[int], day: date) -> Asking[bool]:
        """One puzzle from a round is enough: its other mistakes often repeat the same idea."""
        with suppress(RecordError):
            for step in slips:
                record = self.grades.record(source)
                if find := (
                    yield from puzzle_search.in_own_round(self.game, record, step, self._preferences())
                ):
                    self.puzzles.add(find, day)
                    break
        return self.grades.note_sifted(source, number)

    def _ended(self, finished: bool | None) -> None:
        if not finished and self._in_hand:
            self._passed_over.add(self._in_hand)
        elif not finished:
            self._sifts = False
        # An empty job comes between, or a long run of rounds with no choice in them would hold up the table.
        self._errand, self._in_hand = self._jobs.background.run(rest, (), self._rested), None

    def _rested(self, _job: Job) -> None:
        self._errand = None
        self._go_on()
        self._tell()

    def _tell(self) -> None:
        for listener in self.changed[:]:
            listener()


class _RoundEnds(Listener):
    def __init__(self, table: CardTable, saved: Callable[[], object]) -> None:
        self._table, self._saved, self._ended = table, saved, False

    def stepped(self, answer: Answer | None) -> None:
        self._ended |= isinstance(self._table.match.turn, RoundEnd)

    def rested(self) -> None:
        """Only now is a round that has just ended in the statistics."""
        if self._ended:
            self._ended = False
            self._saved()
