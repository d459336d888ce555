"""Ways to get a computer player's move: in the worker, with a stand-in if it fails, or on the spot."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from cardsuite.api import Amount, Bot, Decision, Legal, Move, Values, _, allows, load, random_move
from cardsuite.runner.jobs import Job, Jobs, checked, decide
from cardsuite.runner.match import Match

TIME_LIMIT, SHORT_TIME_LIMIT = 10.0, 3.0
"""Seconds for a bot's move, and for one whose last move failed."""


class Answer(NamedTuple):
    move: Move
    remark: str = ""
    """What the bot says aloud."""
    fault: str = ""
    """Why the bot gave no move, so that this one stands in. It may quote hidden cards."""


class Bots(Protocol):
    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        """Call `answered`, now or later, unless `cancel` comes first."""

    def cancel(self) -> None: ...


class InlineBots:
    """Answer at once, in this process, with no remark, and let a bot's fault through."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._bots: dict[str, Bot] = {}

    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        if level not in self._bots:
            self._bots[level] = load(match.game.bot(level))
        view, rules = match.view(seat), match.record.rules
        decision = Decision(view, match.legal(), rules, self._rng, seat=seat, unheard=True)
        answered(Answer(checked(self._bots[level](decision)).move))

    def cancel(self) -> None:
        pass


class WorkerBots:
    """Think in the worker process, where one that hangs can be ended."""

    def __init__(self, worker: Jobs, preferences: Callable[[], Values] = dict) -> None:
        self._worker, self._preferences = worker, preferences
        self._job: Job | None = None
        self._time_limit = TIME_LIMIT

    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        if move := match.only_move():
            answered(Answer(move))
            return
        decision = match.decision(seat, self._preferences())

        def finished(job: Job) -> None:
            fault = fault_of(job, decision)
            self._time_limit = SHORT_TIME_LIMIT if fault else TIME_LIMIT
            if fault:
                answered(Answer(modest_move(decision.legal, decision.rng), fault=fault))
            else:
                answered(Answer(job.value.move, job.value.remark))

        self._job = self._worker.run(decide, (match.game.bot(level), decision), finished, self._time_limit)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()


def fault_of(job: Job, decision: Decision[Any]) -> str:
    """What is wrong with a bot's answer, if anything."""
    if job.error or allows(decision.legal, job.value.move):
        return job.error[:160]
    return _("{move!r} is not a legal move").format(move=job.value.move[:40])


def usual_move(legal: Legal, rng: Random) -> Move:
    """One of the moves that `legal` stands for, with nothing wild about its amount."""
    if isinstance(legal, Amount):
        usual = legal.usual in range(legal.low, legal.high + 1)
        return f"{legal.verb} {legal.usual if usual else legal.low}"
    return random_move([legal], rng)


def modest_move(legal: Sequence[Legal], rng: Random) -> Move:
    """The first move or, where all are numbers such as bids, the least above 0, which is often a gamble."""
    numbers = {
        int(number): move
        for move in legal
        if isinstance(move, str) and (number := move.partition(" ")[2]).isdecimal()
    }
    if len(numbers) == len(legal):
        return numbers[min(numbers, key=lambda number: (not number, number))]
    return usual_move(legal[0], rng)
