"""The people at a table, their seats and the owner's choices. It is kept beside the save."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from cardsuite.api import PERSON, Game, _
from cardsuite.net import documents
from cardsuite.net.addresses import Address
from cardsuite.net.keys import new_key, told_apart
from cardsuite.runner.record import Record
from cardsuite.storage.store import Store

FORMAT = 2
USUAL_PEOPLE = 2
USUAL_WAIT, LONGEST_WAIT = 60, 3600
"""Seconds that a guest may keep the others waiting."""
USUAL_PAUSE = 0.9
"""The least seconds before a bot's move."""


@dataclass(eq=False)
class Guest:
    """A person at a table, with or without a seat."""

    number: int
    """By which others speak of them. It is no secret."""
    name: str
    portrait: str = ""
    key: str = field(default_factory=new_key)
    seat: int | None = None
    member: int = 0
    """Their number in the club, if they have one."""
    at_window: bool = False
    """Plays, or last played, in the window that hosts."""
    agreed_to: list[int] | None = None
    """The partners with whom they have agreed to play."""
    stood_in: Literal["", "idle", "away"] = ""
    """Why a bot plays for them."""
    expected: Literal["", "by name", "anyone"] = ""
    """The owner has promised the seat to somebody who has yet to open the link."""


@dataclass
class Unplayed:
    """What people have said in one round that the record does not hold."""

    round: int = 0
    ready: list[int] = field(default_factory=list)
    early: dict[int, str] = field(default_factory=dict)


@dataclass
class Reach:
    """Where a server listens."""

    address: str = ""
    port: int = 0
    public_url: str = ""
    page: str = ""
    """The address in its last link."""

    def reached_at(self, address: Address) -> tuple["Reach", str]:
        """Now that it listens there, and what the owner must be told of that."""
        text = _("The link has changed: {old} is now {new}. Send everyone the new link.")
        news = text.format(old=self.page, new=address.page) if self.page not in ("", address.page) else ""
        return Reach(address.host, address.port, address.public, address.page), news


@dataclass
class Sleep:
    """What a club must know of a table without reading its record."""

    since: int
    rules: str
    awaited: list[int]
    over: bool


@dataclass
class Seating:
    levels: list[str]
    """By seat: of the bot that has it, or that stands in."""
    game: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    """As they are typed, for a club's table that has no record yet."""
    name_of_rules: str = ""
    """What the member who opened a club's table calls them."""
    records: list[str] = field(default_factory=list)
    """The ids of the last two records played in these seats. A kill may leave the earlier one saved."""
    guests: list[Guest] = field(default_factory=list)
    last_number: int = 0
    id: str = field(default_factory=lambda: new_key()[:12])
    key: str = field(default_factory=new_key)
    called: bool = False
    """The owner has said to start."""
    started: bool = False
    people: int = USUAL_PEOPLE
    """Play starts once so many are here and agree. With 0, the owner starts it."""
    wait: int = USUAL_WAIT
    """0 is for ever."""
    pause: float = USUAL_PAUSE
    hints: bool = False
    owner: int = 0
    """The member who owns a club's table."""
    unplayed: Unplayed = field(default_factory=Unplayed)
    reach: Reach = field(default_factory=Reach)
    sleep: Sleep | None = None

    @classmethod
    def parse(cls, fields: Any) -> Self:
        """Raises ValueError, TypeError or LookupError."""
        seating = documents.built(cls, _from_format_1(fields) if fields["format"] == 1 else fields)
        seats = [guest.seat for guest in seating.guests if guest.seat is not None]
        each_once = len(set(seats) & set(range(len(seating.levels)))) == len(seats)
        in_range = seating.reach.port in range(65536) and seating.wait >= 0 and 0 <= seating.pause <= 60
        if not (each_once and in_range and seating.key):
            raise ValueError(_("its values are out of range"))
        return seating

    def is_of(self, record: Record) -> bool:
        """Format 1 did not name its record, and the records of its time do not name their kind."""
        return record.id in self.records or not (self.records or record.kind)

    def fit_to(self, record: Record, seats: int) -> None:
        """Unseat everyone, unless these are known to be the seats in which the record's hands were dealt."""
        if (record.steps and not (self.started and self.is_of(record))) or len(self.levels) != seats:
            self.levels = (self.levels * seats or [""] * seats)[:seats]
            self.empty()
            self.people *= not record.steps  # Only the owner can tell when everyone is back.
        self.game, self.people = record.game, min(self.people, seats)
        self.go_on_to(record)

    def go_on_to(self, record: Record) -> None:
        if self.records[-1:] != [record.id]:
            self.records, self.unplayed = [*self.records[-1:], record.id], Unplayed()

    def empty(self) -> None:
        self.called, self.started, self.records = False, False, []
        for guest in self.guests:
            guest.seat, guest.stood_in, guest.expected, guest.agreed_to = None, "", "", None

    def add(self, name: str, portrait: str = "", member: int = 0) -> Guest:
        self.last_number += 1
        self.guests.append(guest := Guest(self.last_number, name, portrait, member=member))
        return guest

    @property
    def seated(self) -> dict[int, Guest]:
        return {guest.seat: guest for guest in self.guests if guest.seat is not None}

    def may_take_days(self, guest: Guest) -> bool:
        """A member at a table with no clock is waited for, though they are not here."""
        has_said_yes = self.started or guest.agreed_to is not None or guest.member == self.owner
        return bool(guest.member) and not self.wait and has_said_yes

    def names(self, game: Game) -> list[str]:
        """By seat, no two alike. The first seat has no bot's name of its own, so it borrows one."""
        seated = self.seated
        spare = [game.opponents[seat - 1] for seat in sorted(seated) if seat != PERSON]
        bots = [next(iter(spare), _("Computer")), *game.opponents]
        order = sorted(range(len(self.levels)), key=lambda seat: seat not in seated)
        names = told_apart(seated[seat].name if seat in seated else bots[seat] for seat in order)
        return [name for _seat, name in sorted(zip(order, names, strict=True))]


def seats_file(store: Store, save: Path) -> documents.Document[Seating]:
    return documents.Document(store, save.with_suffix(".seats"), Seating.parse, FORMAT)


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    """It knew people only as seats. The window's player had a name and no key."""
    places = [{**place} for place in fields["places"]]
    guests = [
        place
        | {"number": seat + 1, "seat": seat, "key": place["key"] or new_key(), "at_window": not place["key"]}
        | {"expected": "by name" if place.get("offered") else ""}
        for seat, place in enumerate(places)
        if place.get("name")
    ]
    levels = [place.get("level", "") for place in places]
    renamed = {"wait": fields["patience"], "reach": fields}
    return fields | renamed | {"levels": levels, "guests": guests, "last_number": len(places)}
