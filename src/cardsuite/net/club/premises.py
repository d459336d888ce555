"""What the parts of a club share, and what can be done to its members."""

from collections.abc import Callable
from weakref import WeakValueDictionary

from cardsuite.api import _
from cardsuite.net.club.listing import Listing
from cardsuite.net.club.roster import MOST_MEMBERS, Member, Roster, folder_of
from cardsuite.net.club.standings import Standings
from cardsuite.net.club.tables import Tables
from cardsuite.net.club.thinking import Thinking
from cardsuite.net.documents import Document
from cardsuite.net.door import portrait_in
from cardsuite.net.keys import is_among, keys_in, new_key
from cardsuite.net.server import Server
from cardsuite.net.wire import Received, RefusedError
from cardsuite.paths import Folders
from cardsuite.registry import Registry
from cardsuite.runner.jobs import Jobs
from cardsuite.storage.settings import Settings
from cardsuite.storage.store import Store


class Premises:
    def __init__(
        self,
        store: Store,
        catalogue: Registry,
        roster: Roster,
        file: Document[Roster],
        server: Server,
        worker: Callable[[], Jobs],
    ) -> None:
        self.store, self.catalogue, self.server = store, catalogue, server
        self.roster, self._file = roster, file
        self.standings, self.thinking = Standings(store), Thinking(worker)
        self.tables = Tables(store, catalogue.games, roster, self.standings, self.thinking, server)
        self.shut_out: list[Callable[[Member, str], object]] = []
        """Each ends the connections that a member has made, and tells them why."""
        self._stores: dict[int, Store] = {}
        self._settings = WeakValueDictionary[int, Settings]()

    def store_of(self, member: Member) -> Store:
        """Each has a data folder of their own, like that of anyone who plays in the window."""
        if member.number not in self._stores:
            store = Store(Folders.under(folder_of(self.store) / "members" / str(member.number)))
            store.attend(self.server.later)
            self._stores[member.number] = store
        return self._stores[member.number]

    def settings_of(self, member: Member) -> Settings:
        self._settings[member.number] = settings = self._settings.get(member.number) or Settings(
            self.store_of(member)
        )
        return settings

    def title_of(self, listing: Listing) -> str:
        game = self.catalogue.games.get(listing.game)
        return game.title if game else listing.game

    def keep(self) -> None:
        self._file.save(self.roster)
        self.tables.changed()

    def admit(self, message: Received) -> Member:
        """Who has sent this `enter`. Raises RefusedError."""
        roster, keys = self.roster, keys_in(message)
        owns = is_among(roster.owners_key, keys)
        member = roster.member_by(keys) or (roster.numbered(roster.owner) if owns else None)
        if not member:
            if not owns and not is_among(roster.invitation, keys):
                raise RefusedError(_("This link does not lead to the club. Ask for a new invitation."), "key")
            if len(roster.members) >= MOST_MEMBERS and not owns:
                raise RefusedError(
                    _("The club has {count} members, and is full.").format(count=MOST_MEMBERS), "full"
                )
            roster.members.append(
                member := Member(roster.free_name(message.get("name")), portrait_in(message))
            )
            self.keep()
            if self._file.trouble:
                roster.members.pop()
                self.keep()
                raise RefusedError(
                    _("The club cannot save a new member just now. Its disk may be full."), "trouble"
                )
        if owns:
            roster.owner = member.number
            self.keep()
        return member

    def renew_invitation(self) -> None:
        self.roster.invitation = new_key()
        self.keep()

    def renew_key(self, member: Member) -> None:
        member.key = new_key()
        self.keep()
        for end in self.shut_out:
            end(member, _("The club's owner has made you a new link. Ask them for it."))

    def remove(self, member: Member) -> None:
        """The invitation is renewed too, or they could come straight back by it."""
        if member in self.roster.members:
            self.roster.members.remove(member)
            self.roster.removed.append(member.number)
            self.renew_invitation()
            self.tables.forget_removed_members()
            for end in self.shut_out:
                end(member, _("You are no longer a member of this club."))
