"""Tells the statistics what the person's mistakes cost in each finished round of a graded game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardsuite.api import RoundEnd, Values
from cardsuite.play.bots import Answer
from cardsuite.play.coach import coach_of
from cardsuite.play.review import positions
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner.jobs import cost_of_mistakes
from cardsuite.runner.record import Record, RecordError
from cardsuite.runner.worker import Job, Worker

RECENT_ROUNDS = 20
"""How far back to look for rounds that were left ungraded when their record was put away."""


class Grader(Listener):
    def __init__(self, table: CardTable, worker: Worker, preferences: Callable[[], Values]) -> None:
        assert table.slot
        self._table, self._slot, self._worker, self._preferences = table, table.slot, worker, preferences
        self._jobs: dict[tuple[str, int], Job] = {}
        self._due: list[Record] = []
        table.listeners.append(self)

    def catch_up(self) -> None:
        recent = self._slot.statistics.rounds(RECENT_ROUNDS)
        for record_id in {each.record_id for each in recent if "mistakes" not in each.measures}:
            with suppress(RecordError):
                self._grade(self._slot.find_record(record_id))

    def closed(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].cancel()

    def stepped(self, answer: Answer | None) -> None:
        if isinstance(self._table.match.turn, RoundEnd):
            self._due.append(self._table.match.record)

    def rested(self) -> None:
        while self._due:  # Only now is the round in the statistics.
            self._grade(self._due.pop(0))

    def _grade(self, record: Record) -> None:
        game = self._slot.game
        for index in self._slot.statistics.ungraded(record.id):
            if (key := (record.id, index)) not in self._jobs:
                found = positions(game, record, index, self._preferences())
                arguments = coach_of(game), [each.choice for each in found if each.choice]
                self._jobs[key] = self._worker.run(cost_of_mistakes, arguments, partial(self._graded, key))

    def _graded(self, key: tuple[str, int], job: Job) -> None:
        if not job.error:  # One that failed stays listed, and is not tried again at every round.
            del self._jobs[key]
            self._slot.statistics.set_mistakes(*key, job.value)
