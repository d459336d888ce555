"""Computer players. They also give the hints, the review and Auto Play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeAlias

from cardsuite.api.engine import PERSON, View
from cardsuite.api.frozen import Frozen
from cardsuite.api.moves import Legal, Move, random_move
from cardsuite.api.options import Values


@dataclass(slots=True)
class Decision(Generic[View]):
    """All that a bot is told. It keeps no memory between calls, and takes its chance from `rng`."""

    view: View
    legal: Sequence[Legal]
    rules: Values
    rng: Random
    preferences: Values = field(default_factory=dict)
    """The player's values for `Game.preferences`. Empty where no settings are read."""
    seat: int = PERSON
    """The seat to move, whose view this is."""
    unheard: bool = field(default=False, kw_only=True)
    """Only the move will be used, as in `simulate`, so a bot may spare itself the words."""
    effort: float = field(default=1.0, kw_only=True)
    """A coach that searches makes its search this many times as large, as for a puzzle."""
    asked: Move = field(default="", kw_only=True)
    """The move that is being graded. A coach that cannot price every move, as in a pass, prices this too."""


@dataclass(slots=True)
class Advice:
    """A bot's answer."""

    move: Move
    reason: str = ""
    """A short, true sentence for the hint."""
    values: Mapping[Move, float] = field(default_factory=dict)
    """What moves are worth, higher being better, in the unit of `Game.cost`. Review compares them."""
    details: Sequence[str] = ()
    """More lines for the hint, such as each choice's value in words."""
    costly: Collection[Move] = ()
    """Moves bad enough to warn of, in a `Game` that is `graded`."""
    remark: str = field(default="", kw_only=True)
    """A few words that the bot says aloud as it moves. Every seat hears them, so they must reveal no card."""
    taste: bool = field(default=False, kw_only=True)
    """The choice is a matter of taste, such as how much to bet, so no other move counts as a mistake."""
    against: Mapping[Move, str] = field(default_factory=dict, kw_only=True)
    """Why the advised move beats each of these. A review or a warning gives `reason` for any other."""
    theme: str = field(default="", kw_only=True)
    """The kind of choice, as a heading such as "Bidding". The rating and the puzzles are sorted by it."""
    sound: Collection[Move] = field(default=(), kw_only=True)
    """Moves that the game advises elsewhere, as a chart does. They never count as mistakes."""

    def cost_of(self, move: Move) -> float | None:
        """How much worse `move` is than the advised one, where both have a value."""
        if move == self.move or self.taste or move in self.sound:
            return 0.0
        if move in self.values and self.move in self.values:
            return max(0.0, self.values[self.move] - self.values[move])
        return None


class Scale(Frozen):
    """How the costs of a person's choices become their rating."""

    slip: float | Callable[[Any], float] = 0.0
    """The cost of a plain mistake, or a function of the view that gives it. No choice counts for more.

    With none, every mistake counts alike, and there are no puzzles.
    """
    landmarks: Mapping[str, float] = field(default_factory=dict)
    """The rating of each level by its id, as `cardsuite review` gives it for a long record."""
    themes: Sequence[str] = ()
    """Those of `Advice.theme` in which there are puzzles, for someone who has yet to play."""

    def slip_at(self, view: Any) -> float:
        return self.slip(view) if callable(self.slip) else self.slip


Bot: TypeAlias = Callable[[Decision[Any]], Advice]
"""A module-level function, so that the worker process can import it."""


def random_bot(decision: Decision[Any]) -> Advice:
    return Advice(random_move(decision.legal, decision.rng))
