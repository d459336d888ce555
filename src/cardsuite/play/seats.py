"""Who sits in a seat."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Person:
    """The table waits for this seat's moves to be submitted."""


@dataclass(frozen=True, slots=True)
class Computer:
    level: str = ""
    """One of the game's levels. By default, the game's default."""
    stands_in: bool = False
    """It plays for a person, as in Auto Play."""


Occupant: TypeAlias = Person | Computer
