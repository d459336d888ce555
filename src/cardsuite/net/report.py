"""What people are told of a room, in words that the window, the terminal and the page all show."""

from typing import Literal, NamedTuple

from cardsuite.api import _, ngettext
from cardsuite.net.keys import told_apart
from cardsuite.net.room import Room
from cardsuite.net.seating import Guest
from cardsuite.play.cast import portraits_for


class SeatReport(NamedTuple):
    name: str
    portrait: str
    team: int | None
    who: Literal["host", "guest", "bot", "free"]
    state: str
    level: str = ""
    free: bool = False
    away: bool = False
    """A guest with no connection."""
    stood_in: bool = False
    awaited: bool = False
    ready: bool = False
    """Has read the round's result."""
    agreed: bool = False
    owner: bool = False


def seats(room: Room) -> list[SeatReport]:
    table, seating, awaited = room.table, room.seating, room.waiting.awaited
    names, free, seated = seating.names(table.game), room.free_seats(), seating.seated
    portraits = portraits_for(table.game, names, room.portraits())
    titles = {level.id: level.title for level in table.game.levels}

    def report(seat: int) -> SeatReport:
        looks = names[seat], portraits[seat], room.teams.get(seat)
        if not (guest := seated.get(seat)):
            level = titles.get(room.level_at(seat), "")
            if seating.started:
                return SeatReport(*looks, "bot", _("a bot"), level)
            return SeatReport(*looks, "free", _("a bot, if nobody comes"), level, seat in free)
        return SeatReport(
            *looks,
            "host" if guest is room.host else "guest",
            _state(room, guest),
            free=seat in free,
            away=not room.is_here(guest),
            stood_in=bool(guest.stood_in),
            awaited=seat in awaited,
            ready=room.waiting.at_round_end and seat in table.ready_seats,
            agreed=room.agrees(guest),
            owner=room.is_owner(guest),
        )

    return list(map(report, range(len(names))))


def standing(room: Room) -> dict[Guest, str]:
    """Those who wait for a seat, by names that tell them apart."""
    return dict(zip(room.standing, told_apart(guest.name for guest in room.standing), strict=True))


def partnerships(room: Room) -> str:
    """Who plays with whom, where anyone does."""
    names, seated = room.seating.names(room.table.game), room.seating.seated
    sides = sorted({tuple(room.partners(seat)) for seat in range(len(names))})
    if max(map(len, sides)) < 2:
        return ""
    called = [name if at in seated or room.seating.started else "" for at, name in enumerate(names)]
    words = [
        _(" and ").join(called[at] or _("a bot") for at in side)
        if any(called[at] for at in side)
        else _("bots")
        for side in sides
    ]
    text = _(", against ").join(words) + "."
    return text[:1].upper() + text[1:] if sides[0][0] not in seated else text


def status(room: Room, reader: Guest | None) -> str:
    """What the lobby waits for, or what one with no seat can do. With no `reader`, for the terminal."""
    seating, owns = room.seating, reader is None or room.is_owner(reader)
    if room.dealt and not seating.started:
        if owns:
            return _("Who sat where is not known. Give each person their own seat, then start.")
        return _("Who sat where is not known, so the table's owner will give you your seat.")
    if reader and reader.seat is None:
        if room.free_seats():
            return _("Choose a free seat.")
        return _("No seat is free. The table's owner can give you one, or hand yours back.")
    if seating.started:
        return ""
    players = [guest for guest in seating.seated.values() if room.counts(guest)]
    if not seating.called and (missing := seating.people - len(players)) > 0:
        text = ngettext("Waiting for {count} more person.", "Waiting for {count} more people.", missing)
        return text.format(count=missing)
    undecided = [guest for guest in players if not room.agrees(guest)]
    if not seating.called and not seating.people:
        undecided = [guest for guest in undecided if guest is reader and not owns]
        if not undecided:
            return _("Press Start when everyone is here.") if owns else _("Waiting for the owner to start.")
    if reader in undecided:
        return _("Play starts when everyone has agreed to these seats.")
    names = ", ".join(guest.name for guest in undecided)
    return _("Waiting for {names} to agree to these seats.").format(names=names) if names else ""


def _state(room: Room, guest: Guest) -> str:
    states = (
        (guest.expected == "anyone", _("on offer to the next who opens the link")),
        (guest.expected, _("on offer to whoever opens the link under this name")),
        (guest.stood_in, _("a bot stands in")),
        (not room.is_here(guest), _("not connected")),
        (room.is_owner(guest), _("the table's owner")),
        (room.seating.started, _("here")),
        (room.agrees(guest), _("ready")),
    )
    return next((text for applies, text in states if applies), _("not ready yet"))


def wanted(room: Room) -> list[int]:
    """The seats of those who have something to do."""
    seating, table = room.seating, room.table
    if not seating.started:
        others = [
            guest for guest in seating.seated.values() if room.counts(guest) and not room.is_owner(guest)
        ]
        all_set = bool(others) and all(map(room.agrees, others))
        undecided = {seat: guest for seat, guest in seating.seated.items() if not room.agrees(guest)}
        return [seat for seat, guest in undecided.items() if all_set or guest in others]
    if room.waiting.at_round_end:
        return sorted(seating.seated.keys() - table.ready_seats)
    return [seat for seat, guest in seating.seated.items() if guest.stood_in or table.waits_for(seat)]


def trouble(room: Room) -> str:
    """For guests, who are not told of the host's folders."""
    return held_up() if room.held else _("The host cannot save the game just now, perhaps for a full disk.")


def held_up() -> str:
    return _("The club's disk may be full. The game waits until it can be saved.")
