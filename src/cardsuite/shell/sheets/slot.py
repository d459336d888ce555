"""What the widget of one part of a sheet knows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardsuite.app.content import Act

P = TypeVar("P")
Perform = Callable[[Act | None, tuple[Any, ...], bool], None]
"""Calls an act with its arguments, and closes the sheet first if so told."""


@dataclass
class Slot(Generic[P]):
    part: P
    """The latest, whose acts are the ones to call."""
    perform: Perform
    follow: Callable[[P], bool] | None = None
    """Set by a widget that can show another part in place. It says whether it could."""
    choose: Callable[[], None] | None = None
    """Set by a list that is chosen from."""
    has_button: bool = False
    """The sheet has one that chooses, so a click on the list only selects."""

    def do(self, act: Act | None, *arguments: object, closes: bool = False) -> None:
        self.perform(act, arguments, closes)
