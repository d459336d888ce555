"""Reads guests' messages, any of which may be nonsense, and turns them into what happens in the room."""

import re
import time
from collections.abc import Callable, Mapping
from typing import Any

from cardsuite.api import RoundEnd, _, allows, load
from cardsuite.net.guest import Guest
from cardsuite.net.room import Room
from cardsuite.net.seating import Place, clean_name, is_key, new_key
from cardsuite.net.server import Line
from cardsuite.net.wire import refusal
from cardsuite.play.cast import CAST

SECONDS_BETWEEN_PHRASES = 1.5
_PICTURED_CARD = re.compile(r"!\[([^\]]*)\]\(card:\w\w\)")
_ALIGNED_CELL = re.compile(r'(<t[hd]) style="[^"]*"')
"""The page's policy allows no inline style."""


def phrases() -> list[str]:
    """All that people can say to each other. Free text would let partners name their cards."""
    return [
        _("Hello!"),
        _("Good luck!"),
        _("Well played!"),
        _("Thanks!"),
        _("Oops!"),
        _("One moment"),
        _("Good game!"),
    ]


class Reception:
    def __init__(self, room: Room, people: int = 0) -> None:
        """Play starts by itself once so many `people` are seated. With 0, the host starts it."""
        self._room, self._people = room, people
        self._knocked = ""

    def receive(self, line: Line, message: Mapping[str, Any]) -> bool:
        seq, seat, op = self._room.table.seq, self._seat_of(line), message.get("op")
        handlers: dict[str, Callable[[int, Mapping[str, Any]], str | None]] = {
            "move": self._move,
            "ready": self._ready,
            "screen": self._screen,
            "back": lambda seat, message: self._room.take_back(seat),
            "sit": self._sit,
            "say": self._say,
            "rules": self._rules,
        }
        if seat is None:
            why = self._join(line, message) if op == "join" and not line.seated else _("Join first.")
        elif isinstance(op, str) and op in handlers:
            why = handlers[op](seat, message)
        else:
            why = _("You are seated already.") if op == "join" else _("The table knows no such message.")
        if why:
            line.send(refusal(why))
        return self._room.table.seq != seq

    def hang_up(self, line: Line) -> None:
        if (seat := self._seat_of(line)) is not None:
            self._room.depart(seat)

    def _seat_of(self, line: Line) -> int | None:
        return next((seat for seat, guest in self._room.guests.items() if guest.line is line), None)

    def _join(self, line: Line, message: Mapping[str, Any]) -> str | None:
        room, seating = self._room, self._room.seating
        key, name = message.get("key"), message.get("name") or ""
        if not isinstance(key, str) or not isinstance(name, str):
            return _("The key and the name must be text.")
        if (seat := seating.seat_of(key)) is None:
            if not is_key(key, seating.key):
                line.send(refusal(_("This link does not lead to a table. Ask for a new one."), cause="key"))
                return None
            if (seat := self._give_seat(clean_name(name) or _("Guest"), message)) is None:
                line.send(refusal(_("The table is full. The host can give you a seat."), cause="full"))
                return None
        guest, line.seated = Guest(line), True
        guest.set_screen(message)
        line.send(room.welcome(seat) | {"phrases": phrases()})
        room.arrive(seat, guest)
        if not seating.started and 0 < self._people <= len(seating.guests):
            room.start()
        return None

    def _give_seat(self, name: str, wishes: Mapping[str, Any]) -> int | None:
        room, places, free = self._room, self._room.seating.places, self._room.seating.free_seats()
        if not free:
            if name != self._knocked:
                room.on_news(_("{name} has opened the link, but there is no free seat.").format(name=name))
            self._knocked = name
            return None
        seat = min(free, key=lambda seat: (places[seat].name != name, seat != wishes.get("seat")))
        portrait = wishes["portrait"] if wishes.get("portrait") in CAST else ""
        places[seat] = Place(name, new_key(), places[seat].level, portrait)
        room.store()
        room.on_news(_("{name} has joined.").format(name=name))
        return seat

    def _move(self, seat: int, message: Mapping[str, Any]) -> str | None:
        table, seq, move = self._room.table, message.get("seq"), message.get("move")
        if type(seq) is not int or not isinstance(move, str):
            return _("A move needs the number of its frame, and its text.")
        if not self._room.seating.started:
            return _("The game has not begun.")
        if seq != table.seq:
            return _("The game has moved on.")
        if not table.waits_for(seat):
            return _("It is not your turn.")
        if not allows(table.legal(seat), move):
            return table.refusal(seat, move) or _("That move is not allowed now.")
        return table.submit(seat, move)

    def _ready(self, seat: int, message: Mapping[str, Any]) -> str | None:
        table = self._room.table
        if not isinstance(table.match.turn, RoundEnd) or message.get("seq", table.seq) != table.seq:
            return _("The round is not over.")
        table.ready(seat)
        return None

    def _screen(self, seat: int, message: Mapping[str, Any]) -> None:
        self._room.guests[seat].set_screen(message)
        self._room.redraw(seat)

    def _sit(self, seat: int, message: Mapping[str, Any]) -> str | None:
        seating, wish = self._room.seating, message.get("seat")
        if seating.started or type(wish) is not int or wish not in seating.free_seats():
            return _("That seat is not free.")
        self._room.swap(seat, wish)
        return None

    def _say(self, seat: int, message: Mapping[str, Any]) -> str | None:
        guest, now = self._room.guests[seat], time.monotonic()
        if message.get("text") not in phrases():
            return _("Only the table's own phrases can be said.")
        if now - guest.last_spoke >= SECONDS_BETWEEN_PHRASES:
            guest.last_spoke = now
            self._room.speak(seat, message["text"])
        return None

    def _rules(self, seat: int, message: Mapping[str, Any]) -> None:
        from markdown_it import MarkdownIt

        table = self._room.table
        markdown = MarkdownIt("js-default").disable(["link", "image", "autolink"])  # HTML in it stays text.
        try:
            text = load(table.game.presenter)(table.match.rules).rules_text()
            html = markdown.render(_PICTURED_CARD.sub(r"\1", text))  # Its name will do.
        except Exception as error:
            table.fail(error)
        else:
            self._room.guests[seat].line.send({"op": "rules", "html": _ALIGNED_CELL.sub(r"\1", html)})
