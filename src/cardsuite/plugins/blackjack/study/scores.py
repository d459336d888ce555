"""A drill's accuracy and bests, which are kept between runs."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

from cardsuite.api import _


@dataclass
class Score:
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    #: Of a right answer, in milliseconds. 0 where there is none.
    best_time: int = 0

    @classmethod
    def read(cls, stored: Any) -> Score:
        """A stored one that makes no sense starts afresh."""
        names = {field.name for field in fields(cls)}
        known = {name: stored[name] for name in names & set(stored)} if isinstance(stored, dict) else {}
        if not all(type(value) is int and 0 <= value < 10**12 for value in known.values()):
            return cls()
        return score if (score := cls(**known)).right <= score.asked else cls()

    def mark(self, right: bool, milliseconds: int = 0) -> None:
        self.asked, self.right = self.asked + 1, self.right + right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        if right and milliseconds:
            self.best_time = min(self.best_time or milliseconds, milliseconds)

    def __str__(self) -> str:
        if not self.asked:
            return ""
        parts = [
            _("{right:,} of {asked:,} right ({share:.0%})").format(
                right=self.right, asked=self.asked, share=self.right / self.asked
            ),
            _("{streak} in a row, best {best}").format(streak=self.streak, best=self.best_streak),
            _("best time {seconds:.1f} s").format(seconds=self.best_time / 1000) if self.best_time else "",
        ]
        return " · ".join(filter(None, parts))
