"""The two ends of what a person is shown: an activity, and the window or page that draws it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from cardsuite.api import Context, Game
from cardsuite.app.content import AskFile, AskText, Content, Model
from cardsuite.app.prompts import Bar, Tip
from cardsuite.play.frames import Frame

Sheet: TypeAlias = Content | Model | AskText | AskFile | str
"""A text is the id of one of the game's own dialogs. An action of a bar may return any of these."""


class Activity:
    """What fills the window: the home screen, a seat at a table, or a review."""

    game: Game | None = None
    title = ""

    def begin(self) -> None:
        """It has been put on show."""

    def bar(self) -> Bar | None:
        return None

    def parting(self) -> str:
        """What the person must agree to before they leave it, if anything."""
        return ""

    def close(self) -> None:
        pass


class Output:
    """All that an activity can have drawn."""

    def show(self, frames: Sequence[Frame]) -> None:
        raise NotImplementedError

    def tell(self, tip: Tip) -> None:
        pass

    def speak(self, seat: int, text: str) -> None:
        """A few words from a seat."""

    def changed(self) -> None:
        """The activity's bar, result or page is no longer what it was."""

    def open(self, sheet: Sheet) -> None:
        pass

    def copy(self, text: str) -> None:
        """To the clipboard."""

    def later(self, seconds: float, call: Callable[[], object]) -> object:
        raise NotImplementedError


class Client:
    """One person at one table: their choices, and where it is drawn for them."""

    output: Output

    def context(self) -> Context:
        """The names, the screen's shape and the person's preferences."""
        raise NotImplementedError

    def portraits(self) -> Mapping[int, str]:
        """Those that people have chosen, by seat."""
        return {}

    def name_of_rules(self) -> str:
        """For the table's caption, where the person has named these rules."""
        return ""

    @property
    def warns(self) -> bool:
        """Whether the person wants to be warned of costly moves. Only then is `Output.later` needed."""
        return False

    @property
    def plays_forced(self) -> bool:
        """Whether they want their only legal card played for them."""
        return False

    @property
    def aids(self) -> tuple[bool, bool]:
        """Whether they want the card tracker, and the earlier tricks."""
        return False, False
