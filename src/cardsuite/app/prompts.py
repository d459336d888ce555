"""What a client is given to show besides the table. It draws them, and knows nothing of what they do."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.api import Move, ScoreSheet, Tone
from cardsuite.api.frozen import Frozen
from cardsuite.app.content import Act, Action, Columns, Content, Part, Words
from cardsuite.play.tracking import Spot


class Tip(Frozen):
    """What the coach or a lesson says over the table."""

    headline: str
    lines: Sequence[str] = ()
    tone: Tone = "accent"
    move: Move = ""
    """The one to point out."""
    details: Sequence[str] = ()
    """The figures behind it, for one who asks."""
    spots: Sequence[Spot] = ()
    """The cards that make `move`."""
    onto: str = ""
    """The pile to which they go."""
    passing: bool = False
    """It goes once it has been read, rather than with the next move."""

    def in_full(self) -> Content:
        """A line that the details spell out is not said twice."""
        short = (line for line in self.lines if not any(each.startswith(line[:-1]) for each in self.details))
        return Content(self.headline, [Words(line) for line in (*short, *self.details)], width=28)


class Bar(Frozen):
    """The strip under the table."""

    text: str = ""
    actions: Sequence[Action] = ()
    """The primary one takes the keyboard. One that never `closes` repeats while it is held down."""
    passage: Tip | None = None
    """Words above those, in a space that keeps its height: a lesson's, a puzzle's or the review's."""
    progress: float | None = None
    """From 0 to 1."""
    prompt: str = ""
    """Stands in for the primary action while a move on the table is wanted."""
    stale: bool = False
    """The table has moved on from the passage, and the next is yet to come."""


class Shortcut(NamedTuple):
    """Something that the home screen offers beside the games."""

    title: str
    detail: str
    icon: str
    """One of resources/icons."""
    act: Act
    primary: bool = False


class Result(Frozen):
    """The sheet at a round's end."""

    title: str
    text: str = ""
    dialog: str = ""
    """The game's own sheet, for a client that can show it in place of all but the actions."""
    scores: ScoreSheet | None = None
    parts: Sequence[Part] = ()
    actions: Sequence[Action] = ()
    passing: bool = False
    """It asks nothing, and closes by itself once there has been time to read it."""

    @property
    def wide(self) -> bool:
        return any(isinstance(part, Columns) for part in self.parts)

    def content(self) -> Content:
        parts = [Words(self.text), *self.parts]
        return Content(self.title, parts, self.actions, width=46 if self.wide else 23)
