"""Keeps a fault in a game's code from ending the suite."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Fallible(Protocol):
    def fail(self, error: BaseException) -> None: ...


Owner = TypeVar("Owner", bound=Fallible)


def contained(method: Callable[Concatenate[Owner, P], R]) -> Callable[Concatenate[Owner, P], R | None]:
    """For a method that runs a game's code: whatever that raises goes to the owner's `fail`."""

    @wraps(method)
    def guarded(owner: Owner, /, *arguments: P.args, **keywords: P.kwargs) -> R | None:
        try:
            return method(owner, *arguments, **keywords)
        except (Exception, SystemExit) as error:
            owner.fail(error)
            return None

    return guarded
