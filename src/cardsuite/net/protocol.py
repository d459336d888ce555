"""A table's side of the protocol: it reads guests' messages, any of which may be nonsense, and answers."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from cardsuite.api import _
from cardsuite.net import report, wire
from cardsuite.net.controls import controls, obey
from cardsuite.net.door import Door, Member
from cardsuite.net.intents import Intents, rules_message
from cardsuite.net.room import Room, phrases
from cardsuite.net.seating import Guest
from cardsuite.net.server import Channel
from cardsuite.net.visit import Visit
from cardsuite.net.wire import Message, Received, RefusedError

SECONDS_BETWEEN_PHRASES = 1.5


def stopped() -> Message:
    """A fault's own text may quote a hand, so only the log gets that."""
    return {"op": "stopped", "why": _("The game has stopped, because of a fault in its code. It is saved.")}


@dataclass(frozen=True)
class House:
    """What a table knows of the place where it stands."""

    link: Callable[[str], str]
    """Makes the table's link around a key."""
    close: Callable[[], object] = lambda: None
    """Closes the table at its owner's word."""
    is_club: bool = False
    member_by: Callable[[list[str]], Member | None] = lambda keys: None
    is_busy: Callable[[], bool] = bool
    """Whether the coach has as much waiting as it takes."""


class TableProtocol:
    def __init__(self, room: Room, house: House) -> None:
        self._room, self._table, self._house = room, room.table, house
        self._door = Door(room, house.member_by)
        self._told: dict[Visit, object] = {}
        self._handlers: dict[str, Callable[[Guest, Received], object]] = {
            "agree": lambda guest, message: room.agree(guest, message.get("yes") is not False),
            "back": lambda guest, message: room.take_back(guest),
            "carry": self._carry,
            "leave": self._leave,
            "order": self._order,
            "ready": self._ready,
            "rules": lambda guest, message: room.visits[guest].line.send(rules_message(room.table.match)),
            "say": self._say,
            "sit": self._sit,
        }
        room.watchers.append(self._tell_of_the_room)

    def receive(self, line: Channel, message: Received) -> bool:
        seq, op = self._table.seq, message.get("op")
        try:
            self._take(line, op if isinstance(op, str) else "", message)
        except RefusedError as refused:
            line.send(refused.message)
        except (Exception, SystemExit) as error:  # A game's own code has failed.
            self._room.fail(error)
        return op in ("move", "ready") and self._table.seq != seq

    def hang_up(self, line: Channel) -> None:
        if guest := self._guest_on(line):
            self._room.depart(guest)

    def _take(self, line: Channel, op: str, message: Received) -> None:
        room, guest = self._room, self._guest_on(line)
        if not guest:
            if op != "join" or line.admitted:
                raise RefusedError(_("Join first."))
            self._join(line, message)
        elif op in self._handlers:
            self._handlers[op](guest, message)
        elif room.failed:
            raise RefusedError(stopped()["why"])
        elif op == "move" and room.held:
            room.visits[guest].ask_again()
            raise RefusedError(room.holds_turn(), "trouble")
        elif intent := Intents(room.visits[guest], self._house.is_busy).by_op.get(op):
            intent(message)
            if op == "review":
                room.rested()  # The others wait longer for one who is reviewing.
        else:
            raise RefusedError(_("You are here already.")) if op == "join" else wire.unknown_message()

    def _guest_on(self, line: Channel) -> Guest | None:
        return next((guest for guest, visit in self._room.visits.items() if visit.line is line), None)

    def _join(self, line: Channel, message: Received) -> None:
        room, guest = self._room, self._door.admit(message)
        visit, line.admitted = Visit(line, message, lambda: room.held), True
        room.keep()
        if visit.takes_part:
            known_as = {"table": room.seating.id, "key": guest.key, "person": guest.number}
            line.send({"op": "admitted", **known_as, "phrases": phrases()})
        room.arrive(guest, visit)
        if room.failed:
            line.send(stopped())

    def _ready(self, guest: Guest, message: Received) -> None:
        session, seq = self._room.visits[guest].session, self._table.seq
        if not session or not self._room.waiting.at_round_end or message.get("seq", seq) != seq:
            raise RefusedError(_("The round is not over."))
        session.ready()

    def _sit(self, guest: Guest, message: Received) -> None:
        wish = message.get("seat")
        if type(wish) is not int or wish not in self._room.free_seats():
            raise RefusedError(_("That seat is not free."))
        if guest.seat is None or wish in self._room.seating.seated:
            self._room.give(wish, guest)
        else:
            self._room.swap(guest.seat, wish)

    def _leave(self, guest: Guest, message: Received) -> None:
        room = self._room
        if guest.seat is None or room.alone:
            raise RefusedError(_("You have no seat to give up."))
        room.unseat(guest)
        if not room.is_owner(guest):
            room.tell_owner(_("{name} has given up their seat.").format(name=guest.name))

    def _say(self, guest: Guest, message: Received) -> None:
        visit, now = self._room.visits[guest], time.monotonic()
        if message.get("text") not in phrases():
            raise RefusedError(_("Only the table's own phrases can be said."))
        if now - visit.last_spoke >= SECONDS_BETWEEN_PHRASES:
            visit.last_spoke = now
            self._room.speak(guest, message["text"])

    def _order(self, guest: Guest, message: Received) -> None:
        if not self._room.is_owner(guest) or not isinstance(order := message.get("order"), str):
            raise RefusedError(_("Only the table's owner gives orders."))
        if order == "close":
            self._house.close()
        else:
            obey(self._room, order)

    def _carry(self, guest: Guest, message: Received) -> None:
        if message.get("what") != "invitation":
            what, key = "seat", guest.key
            note = _("This link is your own seat, with its cards. Open it yourself, and show it to nobody.")
        elif self._room.is_owner(guest):
            what, key, note = (
                "invitation",
                self._room.seating.key,
                _("Whoever has this link can come to the table."),
            )
        else:
            raise RefusedError(_("Only the table's owner invites people."))
        self._room.visits[guest].line.send(wire.link_message(self._house.link(key), what, note))

    def _tell_of_the_room(self) -> None:
        room, seating, countdown = self._room, self._room.seating, self._room.waiting.countdown
        told, self._told, left = self._told, {}, countdown.seconds_left
        if not room.visits:
            return
        common: Message = {
            "op": "room",
            "title": room.game.title,
            "rules": room.rules_title,
            "started": seating.started,
            "seats": [seat._asdict() for seat in report.seats(room)],
            "partnerships": report.partnerships(room),
            "waiting": [
                {"person": guest.number, "name": name, "portrait": guest.portrait}
                for guest, name in report.standing(room).items()
            ],
            "round_over": room.waiting.at_round_end,
            "patience": seating.wait,
            "hints": room.hints_allowed,
            "alone": room.alone,
            "club": self._house.is_club,
            "trouble": room.trouble and report.trouble(room),
        }
        for guest, visit in room.visits.items():
            owns = room.is_owner(guest)
            you = {"person": guest.number, "seat": guest.seat, "owner": owns, "agreed": room.agrees(guest)}
            message = common | {"you": you, "status": report.status(room, guest)}
            if owns:
                message["controls"] = wire.plain(controls(room, for_good=self._house.is_club))
            self._told[visit] = message, countdown.awaited
            if self._told[visit] != told.get(visit):
                visit.line.send(message | {"seconds": None if left is None else round(left)})
