"""The people around a table: who is here, who has which seat, and when play begins."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from cardsuite.api import PERSON, Context, Game, Table, Values, _, load
from cardsuite.api.options import defaults
from cardsuite.app.client import Client
from cardsuite.app.session import Session
from cardsuite.net.documents import Document
from cardsuite.net.keys import is_same_name, new_key
from cardsuite.net.seating import Guest, Seating
from cardsuite.net.visit import Visit
from cardsuite.net.waiting import RETURN_SECONDS, Waiting
from cardsuite.net.wire import Message
from cardsuite.play.cast import Cast, portraits_for
from cardsuite.play.faults import contained
from cardsuite.play.seats import AMONG_OTHERS, Computer, Person, Rights
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner.jobs import Jobs
from cardsuite.storage import rule_sets
from cardsuite.storage.store import Later


def usual_preferences(game: Game) -> Values:
    """For guests' tables and for the bots, since the host's own may turn on some help."""
    return defaults(game.preferences)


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


class Room(Listener):
    """Every change ends in `update`, which keeps the seating and only then lets anyone hear of it."""

    def __init__(
        self,
        table: CardTable,
        seating: Seating,
        file: Document[Seating],
        jobs: Jobs,
        later: Later,
        host: Guest | None = None,
    ) -> None:
        """`table` is not yet started. The coach thinks in `jobs`. `host` plays in the window."""
        self.table, self.seating, self.host, self.jobs = table, seating, host, jobs
        self.game, self.file = table.game, file
        rules = table.match.record.rules
        self.name_of_rules = seating.name_of_rules or rule_sets.own_name(self.game, rules, file.store)
        self.rules_title = self.name_of_rules or rule_sets.title(self.game, rules, file.store)
        self.visits: dict[Guest, Visit] = {}
        self.watchers: list[Callable[[], object]] = []
        """Are called when something may have changed."""
        self.keeper: Callable[[], int] = int
        """Gives the member who owns those of a club's tables that have no owner of their own."""
        self.on_news: Callable[[str], object] = lambda text: None
        """Is told what the owner should know, such as that somebody has come."""
        self.on_speech: Callable[[Guest, str], object] = lambda guest, text: None
        self.unattended = False
        """Nobody is there to make room on the disk, so play waits for it, and nothing unsaved is shown."""
        self.teams = self._find_teams()
        self.waiting = Waiting(table, seating, later, self.is_here, self._is_reviewing, self.stand_in)
        self.host_is_reviewing = False
        self.failed = False
        """The game's code has, and is not run again until the table is next opened."""
        self._later = later
        self._just_gone: list[Guest] = []
        """From the lobby, perhaps only to refresh their page. Play does not begin behind their backs."""
        self._playing = self._updating = self._closed = False
        table.listeners.append(self)

    def context(self) -> Context:
        game = self.table.game
        return Context(self.seating.names(game), preferences=usual_preferences(game))

    def portraits(self) -> Mapping[int, str]:
        return {seat: guest.portrait for seat, guest in self.seating.seated.items()}

    @property
    def trouble(self) -> str:
        """Why the table is not on the disk as it stands, if it is not."""
        return self.file.trouble or (self.table.slot.trouble if self.table.slot else "")

    @property
    def held(self) -> bool:
        return self.unattended and bool(self.trouble)

    @property
    def alone(self) -> bool:
        """The game is not one that can be shared, so only its first seat takes a person."""
        return not self.game.sharing

    @property
    def hints_allowed(self) -> bool:
        return self.seating.hints or (
            self.seating.started and len(self.seating.seated) == 1 and not self.host
        )

    @property
    def dealt(self) -> bool:
        """From then on, only the owner gives out seats."""
        return self.seating.started or bool(self.table.match.record.steps)

    @property
    def standing(self) -> list[Guest]:
        """Those who are here and have no seat."""
        return [guest for guest in self.seating.guests if guest.seat is None and guest in self.visits]

    def is_here(self, guest: Guest) -> bool:
        return guest in self.visits or guest is self.host

    def is_owner(self, guest: Guest) -> bool:
        owner = self.seating.owner or self.keeper()
        return guest is self.host or 0 < guest.member == owner

    def counts(self, guest: Guest) -> bool:
        """Whether they will be dealt in."""
        has_called = self.seating.called and self.is_owner(guest)
        return self.is_here(guest) or has_called or self.seating.may_take_days(guest) or self.dealt

    def level_at(self, seat: int) -> str:
        levels = self.game.levels
        return self.seating.levels[seat] or self.game.default_level or (levels[-1].id if levels else "")

    def partners(self, seat: int) -> list[int]:
        team = self.teams.get(seat)
        return [
            at for at in range(len(self.seating.levels)) if team is not None and self.teams.get(at) == team
        ]

    def agrees(self, guest: Guest) -> bool:
        """A program that speaks version 1 cannot say so, and always does."""
        if guest in self.visits and not self.visits[guest].takes_part:
            return True
        if self.is_owner(guest) and not self.seating.people:
            return self.seating.called
        return self.dealt or self.alone or guest.agreed_to == self._partners_of(guest)

    def free_seats(self) -> list[int]:
        """In the order in which they are given out: the second person sits opposite the first."""
        count, seated = 1 if self.alone else len(self.seating.levels), self.seating.seated
        free = [seat for seat in range(count) if seat not in seated or not self.counts(seated[seat])]
        free.sort(key=lambda seat: (seat in seated, seat not in (PERSON, count // 2)))
        return [] if self.dealt else free

    def find_seat(self, guest: Guest, wish: object = None) -> None:
        """Before the deal. One who comes back without their key gets the seat that bears their name."""
        seated = self.seating.seated

        def rank(seat: int) -> tuple[bool, bool]:
            return seat != wish, seat not in seated or not is_same_name(seated[seat].name, guest.name)

        if free := self.free_seats():
            self._put(guest, min(free, key=rank))

    def arrive(self, guest: Guest, visit: Visit) -> None:
        self.dismiss(guest, {"op": "replaced"})
        self.visits[guest] = visit
        if guest.stood_in == "away" and not visit.takes_part:
            guest.stood_in = ""
        self.waiting.note_return(guest)
        self.update()

    def depart(self, guest: Guest) -> None:
        """Their connection has ended. The seat stays theirs."""
        if guest.seat is not None and not self.seating.started and not self.agrees(guest):
            self._just_gone.append(guest)
            self._later(RETURN_SECONDS, partial(self._give_up_on, guest))
        self.visits.pop(guest).stop_following()
        self.update()

    def dismiss(self, guest: Guest, farewell: Message) -> None:
        if visit := self.visits.pop(guest, None):
            visit.stop_following()
            visit.line.send(farewell)
            visit.line.close()

    def agree(self, guest: Guest, yes: bool) -> None:
        guest.agreed_to = self._partners_of(guest) if yes else None
        self.update()

    def start(self) -> None:
        """As soon as all who are seated agree."""
        self.seating.called = True
        self.update()

    def give(self, seat: int, guest: Guest) -> None:
        """Whoever had the seat is left without one."""
        self._put(guest, seat)
        self.update()

    def promise(self, seat: int, name: str) -> None:
        """To whoever next opens the link under `name` or, with none, under any. The seat's key is void."""
        if holder := self.seating.seated.get(seat):
            self.forget(holder)
        guest = self.seating.add(name or _("Guest"))
        guest.seat, guest.expected = seat, "by name" if name else "anyone"
        guest.stood_in = holder.stood_in if holder else "away" if self.seating.started else ""
        self.update()

    def unseat(self, guest: Guest) -> None:
        guest.seat, guest.stood_in = None, ""
        self.update()

    def forget(self, guest: Guest) -> None:
        """Their key stops working."""
        self.dismiss(guest, {"op": "removed", "why": _("The table's owner has taken your seat back.")})
        self.seating.guests.remove(guest)

    def remove(self, guest: Guest) -> None:
        self.forget(guest)
        self.update()

    def swap(self, one: int, other: int) -> None:
        moves, levels = {one: other, other: one}, self.seating.levels
        levels[one], levels[other] = levels[other], levels[one]
        for seat, guest in self.seating.seated.items():
            guest.seat = moves.get(seat, seat)
        self.update()

    def stand_in(self, *guests: Guest) -> None:
        for guest in guests:
            guest.stood_in = "idle" if guest in self.visits else "away"
        self.update()

    def take_back(self, guest: Guest) -> None:
        guest.stood_in = ""
        self.update()

    def renew_link(self) -> None:
        """The old link lets nobody else in. Those who have come keep their own keys."""
        self.seating.key = new_key()
        self.update()

    def speak(self, guest: Guest, text: str) -> None:
        self.tell_all({"op": "said", "seat": guest.seat, "name": guest.name, "text": text})
        self.on_speech(guest, text)

    def tell_all(self, message: Message) -> None:
        for visit in self.visits.values():
            visit.line.send(message)

    def tell_owner(self, news: str) -> None:
        self.on_news(news)
        for guest, visit in self.visits.items():
            if self.is_owner(guest):
                visit.line.send({"op": "notice", "text": news})

    @contained
    def update(self) -> None:
        seating = self.seating
        if not seating.started and self._may_start():
            for guest in seating.guests:
                guest.seat = guest.seat if self.counts(guest) else None
            seating.started = True
        self.keep()
        for guest, visit in list(self.visits.items()):
            if visit.seat != guest.seat:
                self._show_to_seat(guest, visit)
        self._updating = True  # So that a seat's first frame follows at once on its `seated`.
        try:
            if seating.started and not self.failed and not (self.unattended and self.file.trouble):
                self._play_on()
        finally:
            self._updating = False
        self.rested()

    def keep(self) -> None:
        self.file.save(self.seating)

    def holds_turn(self) -> str:
        return _("The game waits until it can be saved.") if self.held else ""

    def holds_round(self) -> bool:
        return self.held or self.waiting.holds_round(self._has_sheet)

    def stepped(self, answer: object) -> None:
        if self.seating.records[-1] != (record := self.table.match.record).id:
            self.seating.go_on_to(record)  # Before the new record's first deal is saved.
            self.keep()

    def rested(self) -> None:
        if self._playing and self.waiting.note_unplayed():
            self.keep()
        self.waiting.watch()
        for watcher in () if self._updating else self.watchers[:]:
            watcher()

    def closed(self) -> None:
        self._closed = True

    def fail(self, error: BaseException) -> None:
        """Also in the lobby, where the table is paused and would pass over it."""
        self.table.pause()
        if self.table.on_fault:
            self.table.on_fault(error)

    def _is_reviewing(self, guest: Guest) -> bool:
        if visit := self.visits.get(guest):
            return visit.review is not None
        return guest is self.host and self.host_is_reviewing

    def _partners_of(self, guest: Guest) -> list[int]:
        seated, partners = self.seating.seated, [] if guest.seat is None else self.partners(guest.seat)
        people = [seated[seat] for seat in partners if seat in seated and seated[seat] is not guest]
        return sorted(each.number for each in people if self.counts(each))

    def _give_up_on(self, guest: Guest) -> None:
        self._just_gone.remove(guest)
        if not self._closed:
            self.update()

    def _may_start(self) -> bool:
        if any(
            guest in self.seating.seated.values() and guest not in self.visits for guest in self._just_gone
        ):
            return False
        players = list(filter(self.counts, self.seating.seated.values()))
        enough = 0 < self.seating.people <= len(players)
        return bool(players) and (self.seating.called or enough) and all(map(self.agrees, players))

    def _put(self, guest: Guest, seat: int) -> None:
        if holder := self.seating.seated.get(seat):
            holder.seat, holder.stood_in = None, ""
        guest.seat = seat

    def _show_to_seat(self, guest: Guest, visit: Visit) -> None:
        visit.stop_following()
        visit.seat = guest.seat
        if guest.seat is not None:
            visit.line.send({"op": "seated", "seat": guest.seat, "key": guest.key, "phrases": phrases()})
        elif visit.takes_part:
            visit.line.send({"op": "unseated"})
        else:
            self.dismiss(guest, {"op": "removed", "why": _("You have no seat any more.")})

    def _play_on(self) -> None:
        table, seating, seated = self.table, self.seating, self.seating.seated
        for seat in range(len(seating.levels)):
            guest = seated.get(seat)
            if guest and not guest.stood_in:
                table.set_occupant(seat, Person(guest=guest is not self.host))
            else:
                table.set_occupant(seat, Computer(self.level_at(seat), stands_in=bool(guest)))
            table.grant(seat, self._rights_of(guest))
        for visit in self.visits.values():
            if visit.seat is not None and not visit.session:
                visit.session = Session(table, visit.seat, self.jobs, _Guest(self, visit), holds_round=False)
        if not self._playing:
            self._playing = True
            self.waiting.restore_unplayed()
            table.start()
        for visit in self.visits.values():
            visit.redraw()
        if self.waiting.at_round_end and not self.holds_round():  # The last who was reading has gone.
            table.ready()
        table.go_on()

    def _rights_of(self, guest: Guest | None) -> Rights:
        if self.alone:
            return replace(AMONG_OTHERS, hint=True, undo=True, redo=True)
        return replace(AMONG_OTHERS, hint=self.hints_allowed, options=bool(guest) and guest is self.host)

    def _picture(self) -> Table:
        match = self.table.match
        return load(self.game.presenter)(match.record.rules).table(match.view(PERSON), self.context())

    def _has_sheet(self) -> bool:
        return self.table.match.over or bool((picture := self._picture()).sheet or picture.summary)

    def _find_teams(self) -> dict[int | None, int | None]:
        """Only the plates on a game's table say who plays with whom."""
        names = self.context().names
        cast = Cast(names, portraits_for(self.game, names, {}))
        return {plate.number: plate.team for plate in cast.seated_at(self._picture()).seats}


class _Guest(Client):
    def __init__(self, room: Room, visit: Visit) -> None:
        self._room = room
        self.output = self._visit = visit

    def context(self) -> Context:
        visit = self._visit
        return replace(self._room.context(), aspect=visit.aspect, hand_order=visit.order, small=visit.small)

    def portraits(self) -> Mapping[int, str]:
        return self._room.portraits()

    def name_of_rules(self) -> str:
        return self._room.name_of_rules
