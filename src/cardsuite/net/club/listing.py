"""All that stays in memory of a table that is asleep, and how the club's page lists it."""

from sys import intern
from typing import NamedTuple, Self

from cardsuite.api import _, ngettext
from cardsuite.net.seating import Seating, Sleep
from cardsuite.net.wire import Message


class Listing(NamedTuple):
    id: str
    game: str
    rules: str
    owner: int
    people: tuple[tuple[str, str, int, bool], ...]
    """For each who has a seat: their name, portrait and member's number, and whether they are awaited."""
    free: int
    started: bool
    over: bool
    since: int

    @classmethod
    def of(cls, seating: Seating, state: Sleep) -> Self:
        people = tuple(
            (intern(guest.name), intern(guest.portrait), guest.member, seat in state.awaited)
            for seat, guest in sorted(seating.seated.items())
        )
        free = 0 if seating.started else len(seating.levels) - len(people)
        game, rules = intern(seating.game), intern(state.rules)
        return cls(
            seating.id, game, rules, seating.owner, people, free, seating.started, state.over, state.since
        )

    @property
    def members(self) -> set[int]:
        return {self.owner, *(member for _name, _portrait, member, _awaited in self.people)} - {0}

    @property
    def names(self) -> str:
        return ", ".join(name for name, *_rest in self.people)

    def waits_for(self, member: int) -> bool:
        return not self.over and any(
            awaited for _name, _portrait, each, awaited in self.people if each == member
        )

    def message(self, title: str, reader: int = 0) -> Message:
        """For one of its `members`, or else for anyone."""
        return {
            "table": self.id,
            "game": self.game,
            "title": title,
            "rules": self.rules,
            "people": self.names,
            "faces": [portrait for _name, portrait, *_rest in self.people if portrait],
            "state": self._state(reader),
            "waits": bool(reader) and self.waits_for(reader),
            "free": self.free,
        }

    def _state(self, reader: int) -> str:
        if self.over:
            return _("The game is over")
        if reader and self.waits_for(reader):
            return _("Your turn") if self.started else _("Waiting for you")
        if self.free:
            return ngettext("{count} seat free", "{count} seats free", self.free).format(count=self.free)
        if reader and (names := ", ".join(name for name, *_rest, awaited in self.people if awaited)):
            return _("Waiting for {names}").format(names=names)
        return _("Playing") if self.started else _("About to begin")
