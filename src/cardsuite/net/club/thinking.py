"""The club's worker processes, shared so that no table's slow bot holds up another table's quick one."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from cardsuite.api import Lazy
from cardsuite.runner import jobs
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.worker import LONG_JOB_SECONDS, Job

QUICK_SECONDS = 0.25
"""A bot that has lately taken longer thinks apart from those that have not."""
MOST_WAITING = 40
"""Jobs of the coach. Past that, a hint or a review is refused."""


class _Timed(Job):
    seconds = 0.0
    """For which it ran."""


class Lane:
    """Jobs in the order of their coming. A second worker starts only if the first is ever busy."""

    def __init__(self, workers: list[Jobs]) -> None:
        self._idle, self.background = workers, self
        self._waiting: deque[_Timed] = deque()

    @property
    def waiting(self) -> int:
        return sum(not job.cancelled for job in self._waiting)

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[jobs.Job], object],
        timeout: float = LONG_JOB_SECONDS,
    ) -> _Timed:
        self._waiting.append(job := _Timed((function, arguments), done, timeout))
        self._hand_out()
        return job

    def _hand_out(self) -> None:
        while self._idle and self._waiting:
            if not (job := self._waiting.popleft()).cancelled:
                finished = partial(self._finished, worker := self._idle.pop(), job, time.monotonic())
                worker.run(*job.call, finished, job.timeout)

    def _finished(self, worker: Jobs, job: _Timed, began: float, result: jobs.Job) -> None:
        job.value, job.error, job.seconds = result.value, result.error, time.monotonic() - began
        self._idle.append(worker)
        self._hand_out()
        if not job.cancelled:
            job.done(job)


class Thinking:
    """As `Jobs`, it is for bots. A bot is taken for slow until it has shown that it is quick."""

    def __init__(self, worker: Callable[[], Jobs]) -> None:
        self._quick, self._slow = Lane([worker(), worker()]), Lane([worker(), worker()])
        self.coach, self.background = Lane([worker()]), Lane([worker()])
        self.coach.background = self.background
        self._seconds: dict[str, float] = {}

    def is_busy(self) -> bool:
        return self.coach.waiting >= MOST_WAITING

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[jobs.Job], object],
        timeout: float = LONG_JOB_SECONDS,
    ) -> _Timed:
        def timed(result: jobs.Job) -> None:
            taken = min(job.seconds, 8 * QUICK_SECONDS)
            self._seconds[bot] = 0.8 * self._seconds.get(bot, 1.5 * QUICK_SECONDS) + 0.2 * taken
            done(result)

        if function is not jobs.decide:
            return self.coach.run(function, arguments, done, timeout)
        bot = repr(arguments[0])
        lane = self._quick if self._seconds.get(bot, QUICK_SECONDS) < QUICK_SECONDS else self._slow
        job = lane.run(function, arguments, timed, timeout)
        return job
