"""The club's members, its invitation and where it listens."""

import secrets
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from cardsuite.api import _
from cardsuite.net import documents
from cardsuite.net.keys import clean_name, is_among, is_same_name, new_key
from cardsuite.net.seating import USUAL_PAUSE, Reach
from cardsuite.net.wire import RefusedError
from cardsuite.storage.store import Store

FORMAT = 1
MOST_MEMBERS = 200


def folder_of(store: Store) -> Path:
    return store.folders.data / "club"


@dataclass(eq=False)
class Member:
    name: str
    portrait: str = ""
    key: str = field(default_factory=new_key)
    number: int = field(default_factory=lambda: 1 + secrets.randbits(48))
    """Random, so that no loss of this list can give a newcomer another's seats."""


@dataclass
class Roster:
    invitation: str = field(default_factory=new_key)
    owners_key: str = field(default_factory=new_key)
    """Whoever comes with it owns the club."""
    owner: int = 0
    members: list[Member] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    """Tables that were asleep at the time learn of it when they wake."""
    reach: Reach = field(default_factory=Reach)
    pause: float = USUAL_PAUSE

    def numbered(self, number: int) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def member_by(self, keys: list[str]) -> Member | None:
        """The first key that is a member's counts."""
        return next((member for key in keys for member in self.members if is_among(member.key, [key])), None)

    def free_name(self, typed: object, member: Member | None = None) -> str:
        """Raises RefusedError."""
        if not (name := clean_name(typed)):
            raise RefusedError(_("Type the name that the others will see."), "name")
        if any(is_same_name(each.name, name) for each in self.members if each is not member):
            text = _(
                "{name} is a member already. If that is you, choose Your Name and Link on your other device, "
                "or ask the club's owner for a new link. If not, type another name."
            )
            raise RefusedError(text.format(name=name), "name")
        return name


def roster_file(store: Store) -> documents.Document[Roster]:
    return documents.Document(
        store, folder_of(store) / "members.json", partial(documents.built, Roster), FORMAT
    )
