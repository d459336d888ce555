"""The record of a game: its rules, every move and every round's result. See docs/files.md."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from cardsuite.api import Move, Outcome

Actor: TypeAlias = int | Literal["chance", "table"]
"""Who made a move: a seat, chance, or the table when it goes on to the next round."""

NEXT_ROUND = "next"


class RecordError(Exception):
    """A record that cannot be used. The message, one line, names the cause."""


class Step(NamedTuple):
    actor: Actor
    move: Move


@dataclass(slots=True)
class Round:
    """A finished round, as it was scored at the time."""

    result: Mapping[str, Any]
    outcome: Outcome | None
    game_over: bool
    measures: Mapping[str, float]
    assisted: bool
    rules_version: int
    ended: int
    """Seconds since 1970."""
    level: str = ""
    """The opponents' level, "mixed" where they differ, or "" if they had none or it is not known."""
    counts: bool = True
    """False if seat 0 was not the player's own, as at a table that has no window."""


@dataclass
class Record:
    game: str
    rules: dict[str, Any]
    """As the game began. A later change is a move."""
    seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(6)))
    carry: Any = None
    """What the game before left to this one."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    started: int = field(default_factory=lambda: int(time.time()))
    shuffles: list[Move] = field(default_factory=list)
    """Shuffles to repeat before any new one, for playing another record's cards."""
    steps: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)
    """What redo would play next."""
    rounds: list[Round] = field(default_factory=list)
    assisted: bool = False
    """Whether the unfinished round has had undo, a hint or Auto Play."""

    @property
    def shuffles_made(self) -> list[Move]:
        return [move for actor, move in self.steps if actor == "chance" and move.startswith("shuffle ")]
