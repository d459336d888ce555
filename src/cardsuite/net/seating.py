"""Who has which seat and which key. It is kept beside the shared save, so that a restart finds it again."""

import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from cardsuite.api import PERSON, Game, _
from cardsuite.storage.files import write_atomically

FORMAT = 1
LONGEST_NAME = 24
LARGEST_FILE = 16_384
PATIENCE = 60
"""The usual seconds that a guest may keep the others waiting."""


def new_key() -> str:
    return secrets.token_hex(16)


def is_key(given: str, key: str) -> bool:
    return bool(key) and secrets.compare_digest(given.encode(errors="replace"), key.encode())


def clean_name(typed: str) -> str:
    """One short line, with nothing in it that could hide or reorder the text around it."""
    joiners = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
    visible = "".join(
        letter for letter in " ".join(typed.split()) if letter.isprintable() or letter in joiners
    )
    return visible[:LONGEST_NAME].strip(" " + joiners)


@dataclass
class Place:
    name: str = ""
    """Of the person who has the seat. With none, a bot has it."""
    key: str = ""
    """A guest's. The host needs none."""
    level: str = ""
    """Of the bot that has the seat, or that stands in."""
    portrait: str = ""
    """The one that the person has chosen."""
    offered: bool = False
    """In mid-game, the next to open the link takes this seat."""


@dataclass
class Seating:
    places: list[Place]
    key: str = field(default_factory=new_key)
    started: bool = False
    patience: int = PATIENCE
    """0 is for ever."""
    address: str = ""
    port: int = 0
    public_url: str = ""

    @classmethod
    def empty(cls, seats: int, level: str = "") -> Self:
        return cls([Place(level=level) for _seat in range(seats)])

    @classmethod
    def read(cls, save: Path, seats: int) -> Self | None:
        """The seating beside a shared save, if there is one that suits it."""
        try:
            with path_beside(save).open("rb") as file:
                data = json.loads(file.read(LARGEST_FILE))
            if data.pop("format") != FORMAT:
                return None
            seating = cls(**data | {"places": [Place(**place) for place in data["places"]]})
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return None
        pairs = [(seating, cls([])), *((place, Place()) for place in seating.places)]
        typed = all(
            type(vars(read)[key]) is type(value) for read, like in pairs for key, value in vars(like).items()
        )
        sound = typed and seating.key and seating.port in range(65536) and seating.patience >= 0
        return seating if sound and len(seating.places) == seats else None

    def write(self, save: Path) -> None:
        """Raises OSError."""
        text = json.dumps({"format": FORMAT, **asdict(self)}, indent=1)
        write_atomically(path_beside(save), text.encode(), private=True)

    @property
    def guests(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.key]

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if is_key(key, place.key)), None)

    def free_seats(self) -> list[int]:
        """In the order in which they are given out: the second person sits opposite the first."""
        count = len(self.places)
        order = sorted(range(count), key=lambda seat: seat not in (PERSON, count // 2))
        places = self.places
        return [seat for seat in order if places[seat].offered or not (self.started or places[seat].name)]

    def names(self, game: Game) -> list[str]:
        """By seat, no two alike. The host's seat has no bot's name of its own, so it borrows a guest's."""
        spare = [game.opponents[seat - 1] for seat in self.guests if seat != PERSON]
        bots = [next(iter(spare), _("Computer")), *game.opponents]
        names = [""] * len(self.places)
        for seat in sorted(range(len(names)), key=lambda seat: not self.places[seat].name):
            wanted = self.places[seat].name or bots[seat]
            numbered = (wanted, *(f"{wanted} {number}" for number in range(2, len(names) + 2)))
            names[seat] = next(name for name in numbered if name not in names)
        return names


def path_beside(save: Path) -> Path:
    return save.with_suffix(".seats")
