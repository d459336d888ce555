"""From one seat's view to what the player sees and hears. No Qt is involved."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, field
from itertools import groupby
from typing import Generic, Literal, TypeAlias

from cardsuite.api.cards import DECK, JOKERS, card_name
from cardsuite.api.engine import PERSON, View
from cardsuite.api.frozen import Frozen
from cardsuite.api.moves import Legal, Move
from cardsuite.api.options import Values
from cardsuite.api.table import Table

HandOrder: TypeAlias = Literal["ascending", "descending", "rank"]


class Context(Frozen):
    """What a presenter knows besides the view."""

    names: Sequence[str]
    """By seat."""
    legal: Sequence[Legal] = ()
    """The person's moves. Empty unless the table waits for the person, so also under Auto Play."""
    optional: Sequence[Legal] = ()
    aspect: float = 1.6
    """The window's width over its height, from 1.2 to 2. A table of that shape fills the window.

    A game that can be shared is also asked for upright tables, down to 0.5, for its guests' phones.
    """
    hand_order: HandOrder = "ascending"
    preferences: Values = field(default_factory=dict)
    """The player's values for `Game.preferences`."""
    _: KW_ONLY
    seat: int = PERSON
    """Whose view is drawn, and who "you" are. Always the person's, unless the game has `sharing`."""
    small: bool = False
    """A phone. A table about 5.3 across its shorter side can be read there, and typing covers the cards."""
    left_handed: bool = False
    """The player wants a patience's stock and foundations to change sides."""
    review: bool = False
    """The table is a review's: every hand lies open and is there to be read, and nothing is asked."""
    daily: bool = False
    """It is Today's Deal, which is played to no target. The suite takes that off a `Scoreboard` by itself."""


class Beat(Frozen):
    """One moment in the showing of a move."""

    table: Table | None = None
    """A table to show on the way, such as the full trick before it is gathered. None is the new view's."""
    _: KW_ONLY
    say: str = ""
    """For screen readers. If no beat of a move says anything, the shell describes what changed."""
    note: str = ""
    """Shown to everyone for a few seconds, and announced."""
    pause: float = 0.0
    """How long to stay, where 1 is long enough to read a trick at the player's speed."""
    celebrate: bool = False
    quick: bool = False
    """The next beat follows before this one's cards have landed, as when a patience finishes itself."""


class Presenter(ABC, Generic[View]):
    def __init__(self, rules: Values) -> None:
        self.rules = rules

    @abstractmethod
    def table(self, view: View, context: Context) -> Table:
        """The table for any view at all, the one before the first shuffle included."""

    @abstractmethod
    def rules_text(self) -> str:
        """The rules in force, in Markdown."""

    def beats(self, before: View, after: View, context: Context) -> Iterable[Beat]:
        """How to show one step of the game. The table of `after` follows in any case."""
        return ()

    def describe(self, move: Move) -> str:
        """A seat's move in the player's words, for hints and the review."""
        runs = groupby(move.split(), key=lambda word: word in DECK + JOKERS)
        text = " ".join(", ".join(map(card_name, run)) if cards else " ".join(run) for cards, run in runs)
        return text[:1].upper() + text[1:]
