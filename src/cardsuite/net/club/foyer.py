"""The club's own socket: it lets members in, lists the tables, and opens new ones."""

from collections import defaultdict
from collections.abc import Callable

from cardsuite.api import UsageError, _
from cardsuite.net import terms, wire
from cardsuite.net.club.caller import Caller
from cardsuite.net.club.desks import Desks
from cardsuite.net.club.listing import Listing
from cardsuite.net.club.member_sheets import menu, show
from cardsuite.net.club.premises import Premises
from cardsuite.net.club.roster import Member
from cardsuite.net.keys import is_among, keys_in
from cardsuite.net.seating import LONGEST_WAIT, USUAL_PEOPLE, USUAL_WAIT
from cardsuite.net.server import Channel
from cardsuite.net.wire import Message, Received, RefusedError

MOST_LISTED = 30
"""Of the tables that are not a member's own."""
MOST_CONNECTIONS = 4
"""Of one member. Another ends the oldest."""
NEWS_SECONDS = 1


class Foyer:
    def __init__(self, premises: Premises, desks: Desks) -> None:
        self._premises, self._desks = premises, desks
        self._callers: dict[Channel, Caller] = {}
        self._told: dict[Channel, Message] = {}
        self._news_due = False
        premises.tables.changed = self._plan_news
        premises.shut_out.append(self._shut_out)

    def receive(self, line: Channel, message: Received) -> bool:
        """Raises RefusedError."""
        op, caller = message.get("op"), self._callers.get(line)
        if op == "open":
            self._open(line, message, caller.member if caller else None)
            return True
        if not caller:
            if op != "enter":
                raise RefusedError(_("Enter first."))
            self._enter(line, self._premises.admit(message))
            return False
        handlers: dict[str, Callable[[], object]] = {
            "act": lambda: caller.sheets.act(message),
            "carry": lambda: caller.carry(message.get("what")),
            "dismiss": caller.sheets.dismiss,
            "show": lambda: show(caller, message.get("id")),
        }
        if not isinstance(op, str) or op not in handlers:
            raise wire.unknown_message()
        caller.desk.turn_to(caller.sheets)
        handlers[op]()
        return False

    def hang_up(self, line: Channel) -> None:
        self._told.pop(line, None)
        if caller := self._callers.pop(line, None):
            caller.leave()
            self._plan_news()

    def _enter(self, line: Channel, member: Member) -> None:
        earlier = [each for each, caller in self._callers.items() if caller.member is member]
        for each in earlier[: 1 - MOST_CONNECTIONS]:
            self._end(each, {"op": "replaced"})
        self._callers[line], line.admitted = Caller(self._premises, self._desks, member, line), True
        line.send({"op": "member", "key": member.key, "number": member.number, "name": member.name})
        self._tell([line])
        self._desks.of(member).turn_to(self._callers[line].sheets)
        self._plan_news()

    def _open(self, line: Channel, message: Received, member: Member | None) -> None:
        premises, keys = self._premises, keys_in(message)
        member = premises.roster.member_by(keys) or (None if keys else member)
        if not member and not is_among(premises.roster.invitation, keys):
            raise RefusedError(_("That key is neither the invitation nor a member's."), "key")
        line.admitted = True
        games, name = premises.catalogue.games, _text(message, "game").strip().lower()
        if not (game := games.get(name)):
            text = _("There is no game {name!r} (installed: {known}).")
            raise RefusedError(text.format(name=name[:40], known=", ".join(games)))
        if not isinstance(changes := message.get("set") or {}, dict):
            raise RefusedError(_('"set" must be an object, such as {"play_to": "200"}.'))
        try:
            typed = {key: str(value) for key, value in changes.items()}
            rules = terms.shared_rules(game, _text(message, "preset").strip(), typed, premises.store)
            terms.check_level(game, level := _text(message, "level"))
            seats = game.seats_under(rules) if game.sharing else 1
            people = _number(message, "people", min(USUAL_PEOPLE, seats), 1, 99)
            terms.check_people(people, seats)
        except UsageError as error:
            raise RefusedError(f"{error}"[:400]) from error
        wait, owner = (
            _number(message, "patience", USUAL_WAIT, 0, LONGEST_WAIT),
            member.number if member else 0,
        )
        levels = [level] * game.seats_under(rules)
        seating = premises.tables.open(game, rules, levels, people=people, wait=wait, owner=owner)
        line.send(wire.opened(premises.server.address, seating.id, seating.key))

    def _shut_out(self, member: Member, why: str) -> None:
        for line in [each for each, caller in self._callers.items() if caller.member is member]:
            self._end(line, {"op": "removed", "why": why})

    def _end(self, line: Channel, farewell: Message) -> None:
        self.hang_up(line)
        line.send(farewell)
        line.close()

    def _plan_news(self) -> None:
        if self._callers and not self._news_due:
            self._news_due = True
            self._premises.server.later(NEWS_SECONDS, self._give_news)

    def _give_news(self) -> None:
        self._news_due = False
        self._tell(list(self._callers))

    def _tell(self, lines: list[Channel]) -> None:
        premises, by_member, open_to_all = self._premises, defaultdict[int, list[Listing]](list), []
        for listing in premises.tables.listings():
            for number in listing.members:
                by_member[number].append(listing)
            if listing.id in premises.tables.awake or (listing.free and listing.members):
                open_to_all.append(listing)
        open_to_all.sort(key=lambda each: (not each.free, each.id))
        at_tables = (guest.member for each in premises.tables.awake.values() for guest in each.room.visits)
        alone = (member.number for member, desk in self._desks.open.items() if desk.visit)
        present = {*at_tables, *alone, *(caller.member.number for caller in self._callers.values())}
        here = [_person(each) for each in premises.roster.members if each.number in present]
        trouble = premises.store.trouble and _("The club cannot save just now, so its games wait.")
        for line in lines:
            member = (caller := self._callers[line]).member
            own = by_member[member.number]
            own.sort(key=lambda each: (not each.waits_for(member.number), each.over, each.id))
            others = [each for each in open_to_all if member.number not in each.members][:MOST_LISTED]
            message = {
                "op": "club",
                "you": _person(member) | {"owner": caller.owns},
                "here": here,
                "yours": [each.message(premises.title_of(each), member.number) for each in own]
                + caller.own_games,
                "tables": [each.message(premises.title_of(each)) for each in others],
                "menu": [
                    {"id": key, "title": each.title, "detail": each.detail}
                    for key, each in menu(caller).items()
                ],
                "trouble": trouble,
            }
            if message != self._told.get(line):
                self._told[line] = message
                line.send(message)


def _person(member: Member) -> Message:
    return {"name": member.name, "portrait": member.portrait}


def _text(message: Received, key: str) -> str:
    if not isinstance(text := "" if message.get(key) is None else message[key], str):
        raise RefusedError(_('"{key}" must be text.').format(key=key))
    return text


def _number(message: Received, key: str, usual: int, low: int, high: int) -> int:
    number = usual if message.get(key) is None else message[key]
    if type(number) is not int or not low <= number <= high:
        raise RefusedError(
            _('"{key}" must be a whole number from {low} to {high}.').format(key=key, low=low, high=high)
        )
    return number
