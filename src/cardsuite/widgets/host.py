"""What the shell offers a game's dialog."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from PySide6.QtGui import QPixmap

from cardsuite.api import Card, Context, Lazy, Move, Table, Value, Values


class Host(Protocol):
    @property
    def view(self) -> Any:
        """The person's view. The game waits while a sheet is open, so only `play` changes it."""

    @property
    def context(self) -> Context:
        """Names, the person's legal moves and the game's preferences."""

    @property
    def table(self) -> Table:
        """The presenter's table of `view`."""

    @property
    def rules(self) -> Values:
        """The rules in force."""

    @property
    def results(self) -> Sequence[Mapping[str, Any]]:
        """The stored result of each finished round of this record."""

    @property
    def choices(self) -> Sequence[tuple[Any, Move]]:
        """In a `graded` game: the person's own moves at this sitting, each with the view it was made from."""

    def prefer(self, key: str, value: Value) -> None:
        """Set one of `Game.preferences`. Raises OptionError for a bad value."""

    def play(self, move: Move) -> str | None:
        """Make the person's move. Returns the reason if it is refused."""

    def run(
        self, function: Lazy[Callable[..., Any]], arguments: tuple[Any, ...], done: Callable[[Any], object]
    ) -> Callable[[], None]:
        """Call a module-level function in the worker process, and then `done` with its value.

        Returns what cancels it; closing the sheet does that too. A failure is shown to the player.
        """

    def card(self, card: Card | None, width: int) -> QPixmap:
        """A card of the player's deck, or its back."""

    def recall(self, key: str) -> Any:
        """The JSON value last given to `remember`, or None. Check it: a user may have edited it."""

    def remember(self, key: str, value: Any) -> None:
        """Keep a small JSON value between runs."""
