"""A sitting, graded against the system that the player is learning."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardsuite.api import Move

from .questions import Question


class Error(NamedTuple):
    round: int
    #: The decision as the drills ask it, with the system's move and the reason for it.
    question: Question
    chosen: Move
    #: In cents, on average. A slip that the cards left happened to favour costs nothing.
    cost: float


@dataclass
class Report:
    bets: int = 0
    plays: int = 0
    errors: list[Error] = field(default_factory=list)
    #: In cents: what all plays gave up against the best for the cards seen.
    against_perfect: float = 0.0

    @property
    def wrong_bets(self) -> int:
        return sum(error.question.is_bet for error in self.errors)

    @property
    def wrong_plays(self) -> int:
        return len(self.errors) - self.wrong_bets

    @property
    def cost(self) -> float:
        return sum(error.cost for error in self.errors)
