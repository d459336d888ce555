"""Asks the bots for their moves, and stands in for one that fails."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from cardsuite.api import Amount, Decision, Move, _, allows, random_move
from cardsuite.runner.match import Match
from cardsuite.runner.worker import Job
from cardsuite.shell.stage import Stage

DECIDE = "cardsuite.runner.jobs:decide"
PATIENCE, SHORT_PATIENCE = 10.0, 3.0
"""Seconds for a bot's move, and for one whose last move failed."""


class Answer(NamedTuple):
    move: Move
    complaint: str = ""


def ordinary_move(match: Match, rng: Random) -> Move:
    """Some legal move, with nothing wild about its amount."""
    move = rng.choice(match.legal())
    if isinstance(move, Amount):
        return f"{move.verb} {move.usual if move.usual in range(move.low, move.high + 1) else move.low}"
    return random_move([move], rng)


def fault_of(job: Job, decision: Decision[Any]) -> str:
    """What is wrong with a bot's answer, if anything."""
    if job.error or allows(decision.legal, job.value.move):
        return job.error[:160]
    return _("{move!r} is not a legal move").format(move=job.value.move[:40])


class Players:
    def __init__(self, stage: Stage, answered: Callable[[], object]) -> None:
        self._stage, self._answered = stage, answered
        self._job: Job | None = None
        self._patience = PATIENCE
        self.answer: Answer | None = None

    def ask(self, match: Match, seat: int) -> None:
        """Have `answer` filled in, unless that is done or under way."""
        if self._job or self.answer:
            return
        if move := match.only_move():
            self.answer = Answer(move)
            return
        game, settings = match.game, self._stage.settings
        decision = match.decision(seat, settings.preferences(game))

        def finished(job: Job) -> None:
            fault = fault_of(job, decision)
            self._job, self._patience = None, SHORT_PATIENCE if fault else PATIENCE
            if fault:
                message = _(
                    "The computer failed to move for {name} ({fault}), so a legal move was made instead."
                )
                complaint = message.format(name=settings.names(game)[seat], fault=fault)
                self.answer = Answer(ordinary_move(match, decision.rng), complaint)
            else:
                self.answer = Answer(job.value.move)
            self._answered()

        bot = game.bot(settings.level(game))
        self._job = self._stage.background.run(DECIDE, (bot, decision), finished, self._patience)

    def cancel(self) -> None:
        """The position has changed, so any answer is stale."""
        if self._job:
            self._job.cancel()
        self._job = self.answer = None
