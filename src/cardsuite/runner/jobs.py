"""What is asked of whoever runs long jobs, as `runner.worker.Worker` does, and the commonest job."""

from collections.abc import Callable
from typing import Any, Protocol

from cardsuite.api import Advice, Bot, Decision, Lazy, load


class Job(Protocol):
    value: Any
    error: str

    def cancel(self) -> None: ...


class Jobs(Protocol):
    @property
    def background(self) -> "Jobs":
        """For jobs that nobody waits for."""

    def run(
        self,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        done: Callable[[Job], object],
        timeout: float = ...,
    ) -> Job:
        """`done` gets the job later, with its `value` or `error`, unless it is cancelled first."""


def rest() -> None:
    """A job that only lets others have their turn."""


def decide(bot: Lazy[Bot], decision: Decision[Any]) -> Advice:
    return checked(load(bot)(decision))


def checked(advice: Advice) -> Advice:
    if not isinstance(advice, Advice) or not isinstance(advice.move, str):
        raise TypeError(f"a bot must return an Advice that holds a move, not {advice!r}")
    return advice
