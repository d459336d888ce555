"""The game's best bot at the player's side: hints, warnings, and what mistakes have cost."""

from collections.abc import Callable

from cardsuite.api import PERSON, Advice, Bot, Game, Lazy, _, allows
from cardsuite.runner.match import Match
from cardsuite.runner.review import decision_of, positions
from cardsuite.runner.worker import Job
from cardsuite.shell.players import DECIDE
from cardsuite.shell.stage import Stage
from cardsuite.storage.saves import SaveSlot

PATIENCE = 20.0


def coach_of(game: Game) -> Lazy[Bot] | None:
    return game.coach or (game.levels[-1].bot if game.levels else None)


class Coach:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._job: Job | None = None
        self._grading: set[tuple[str, int]] = set()
        self._closed = False

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self, match: Match, done: Callable[[Advice | None], object]) -> None:
        """Calls `done` with advice for the person, or with None if the coach fails."""
        self.cancel()
        decision = decision_of(match, PERSON, self._stage.settings.preferences(match.game))

        def finished(job: Job) -> None:
            self._job = None
            if job.error or not allows(decision.legal, job.value.move):
                fault = job.error or _("{move!r} is not a legal move").format(move=job.value.move[:40])
                self._stage.table.say(_("The coach has failed."), [fault[:160]], "bad")
                done(None)
            else:
                done(job.value)

        self._job = self._stage.background.run(DECIDE, (coach_of(match.game), decision), finished, PATIENCE)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def close(self) -> None:
        """Rounds that are still ungraded are graded when their game is next opened."""
        self.cancel()
        self._closed = True

    def grade(self, match: Match, slot: SaveSlot) -> None:
        """Have the statistics told what mistakes cost in each finished round that lacks the figure."""
        game, record, preferences = match.game, match.record, self._stage.settings.preferences(match.game)
        for index in slot.statistics.ungraded(record.id):
            if (key := (record.id, index)) not in self._grading:
                self._grading.add(key)

                def finished(job: Job, key: tuple[str, int] = key) -> None:
                    if not job.error and not self._closed:
                        self._grading.discard(key)
                        slot.statistics.set_mistakes(*key, job.value)

                choices = [each.choice for each in positions(game, record, index, preferences) if each.choice]
                self._stage.background.run(
                    "cardsuite.runner.jobs:cost_of_mistakes", (coach_of(game), choices), finished
                )
