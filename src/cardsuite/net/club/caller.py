"""A member at the club's page."""

from collections.abc import Callable
from typing import NamedTuple

from cardsuite.api import _
from cardsuite.app.shortcuts import shortcuts
from cardsuite.net import wire
from cardsuite.net.club.desk import OWN, Desk
from cardsuite.net.club.desks import Desks
from cardsuite.net.club.premises import Premises
from cardsuite.net.club.roster import Member
from cardsuite.net.server import Channel
from cardsuite.net.sheets import Sheets
from cardsuite.net.wire import Message, RefusedError


class Entry(NamedTuple):
    title: str
    detail: str
    act: Callable[[], object]


class Caller:
    def __init__(self, premises: Premises, desks: Desks, member: Member, line: Channel) -> None:
        self.premises, self.member, self.line = premises, member, line
        self.sheets, self._desks = Sheets(line.send), desks
        suite = self.desk.suite
        self.shortcuts = {
            each.icon: Entry(each.title, each.detail, self._anew(each.icon)) for each in shortcuts(suite)
        }
        self.begun = [
            game for game in suite.catalogue.games.values() if suite.saves.slot_of(game).in_progress()
        ]

    @property
    def desk(self) -> Desk:
        return self._desks.of(self.member)

    @property
    def own_games(self) -> list[Message]:
        """Listed after their tables."""
        return [
            {"table": f"{OWN}-{game.id}", "game": game.id, "title": game.title, "rules": "", "people": ""}
            | {"state": _("Your own game"), "icon": game.icon}
            for game in self.begun
        ]

    @property
    def owns(self) -> bool:
        return self.member.number == self.premises.roster.owner

    def carry(self, what: object) -> None:
        if what != "invitation":
            note = _("This link is you, with your seats and cards. Open it yourself, and show it to nobody.")
            self.send_link(self.member.key, "member", note)
        elif self.owns:
            address = self.premises.server.address
            note = address.reach if address.is_local else _("Whoever has this link can join the club.")
            self.send_link(self.premises.roster.invitation, what, note)
        else:
            raise RefusedError(_("Only the club's owner invites people."))

    def send_link(self, key: str, what: str, note: str) -> None:
        self.line.send(wire.link_message(self.premises.server.address.link(key), what, note))

    def leave(self) -> None:
        self.sheets.close_all()
        self.desk.turn_from(self.sheets)

    def _anew(self, icon: str) -> Callable[[], object]:
        """The desk may have been closed and opened again since the menu was made."""
        return lambda: next(each for each in shortcuts(self.desk.suite) if each.icon == icon).act()
