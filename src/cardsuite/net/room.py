"""The people around a shared table: who is here, who is awaited, and what they are told of each other."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from cardsuite.api import PERSON, Context, Game, RoundEnd, Values, _, load
from cardsuite.net.guest import Guest
from cardsuite.net.seating import Place, Seating, new_key
from cardsuite.net.timing import Countdown, Later
from cardsuite.net.wire import Message
from cardsuite.play.cast import Company, portraits_for
from cardsuite.play.faults import contained
from cardsuite.play.seats import Computer, Occupant, Person
from cardsuite.play.table import CardTable, Listener
from cardsuite.storage.files import reason

SCORE_SHEET_SECONDS = 30
"""How long the next round waits for the others, once somebody is ready."""


def usual_preferences(game: Game) -> Values:
    """For guests' tables and for the bots, since the host's own may turn on some help."""
    return {option.key: option.default for option in game.preferences}


class Chair(NamedTuple):
    """A seat, as everyone is told of it."""

    name: str
    portrait: str
    team: int | None
    who: Literal["host", "guest", "bot", "free"]
    away: bool
    """A guest with no connection."""
    stood_in: bool
    awaited: bool
    ready: bool
    """Has read the round's result."""


class Room(Listener):
    def __init__(self, table: CardTable, seating: Seating, later: Later) -> None:
        """`table` is not yet started. A seat with a name and no key is the host's, in the window."""
        self.table, self.seating = table, seating
        self.guests: dict[int, Guest] = {}
        self.on_change: Callable[[], object] = lambda: None
        self.on_news: Callable[[str], object] = lambda text: None
        """Is told what the host should know, such as that somebody has come."""
        self.on_speech: Callable[[int, str], object] = lambda seat, text: None
        self._stood_in: set[int] = set()
        self._countdown = Countdown(later)
        self._told: object = None
        self._teams = self._find_teams()
        table.listeners.append(self)

    @property
    def context(self) -> Context:
        """What every seat's presenter is told alike."""
        game = self.table.game
        return Context(self.seating.names(game), preferences=usual_preferences(game))

    def chosen_portraits(self) -> dict[int, str]:
        return {seat: place.portrait for seat, place in enumerate(self.seating.places)}

    @property
    def chairs(self) -> list[Chair]:
        names, free, awaited = self.context.names, self.seating.free_seats(), self._awaited()
        portraits = portraits_for(self.table.game, names, self.chosen_portraits())
        return [
            Chair(
                names[seat],
                portraits[seat],
                self._teams.get(seat),
                "guest" if place.key else "host" if place.name else "free" if seat in free else "bot",
                away=bool(place.key) and seat not in self.guests,
                stood_in=seat in self._stood_in,
                awaited=seat in awaited,
                ready=self._at_round_end and seat in self.table.ready_seats,
            )
            for seat, place in enumerate(self.seating.places)
        ]

    @property
    def seconds_left(self) -> float | None:
        """Until the table stops waiting for those who are awaited."""
        return self._countdown.seconds_left

    def start(self) -> None:
        self.seating.started = True
        self.store()
        for seat, guest in self.guests.items():
            self._show_table(seat, guest)
        self._seat_everyone()
        self.table.start()

    def arrive(self, seat: int, guest: Guest) -> None:
        """A guest takes a seat, or comes back to it."""
        if seat in self.guests:
            self._dismiss(seat, {"op": "replaced"})
        self._stood_in.discard(seat)
        if self.seating.started:
            self._seat_everyone()  # Before the guest listens, so that the first thing sent is their frame.
            self._show_table(seat, guest)
        self.guests[seat] = guest
        self._told = None
        self._update()

    def depart(self, seat: int) -> None:
        """A guest's connection has ended. The seat stays theirs."""
        self.guests.pop(seat).stop_following(self.table)
        self._update()

    def take_back(self, seat: int) -> None:
        """A guest takes over from the bot that stood in."""
        self._stood_in.discard(seat)
        self._update()

    def stand_in(self, seat: int) -> None:
        """A bot plays for a guest until they return."""
        self._stood_in.add(seat)
        self._update()

    def remove(self, seat: int) -> None:
        """The guest's key stops working, and the seat is free or, in mid-game, a bot's."""
        self._dismiss(seat, {"op": "removed"})
        self.seating.places[seat] = Place(level=self.seating.places[seat].level)
        self._stood_in.discard(seat)
        self.store()
        self._update()

    def offer(self, seat: int) -> None:
        """The next to open the link takes this seat: a guest who has lost their key, or a latecomer."""
        place = self.seating.places[seat]
        self._dismiss(seat, {"op": "removed"})
        place.key, place.offered = place.key and new_key(), True
        self.store()
        self._update()

    def swap(self, one: int, other: int) -> None:
        """Before play, two seats change places."""
        places, moves = self.seating.places, {one: other, other: one}
        places[one], places[other] = places[other], places[one]
        self.guests = {moves.get(seat, seat): guest for seat, guest in self.guests.items()}
        for seat in moves.keys() & self.guests.keys():
            self.guests[seat].line.send(self.welcome(seat))
        self._told = None
        self.store()
        self._update()

    def set_level(self, seat: int, level: str) -> None:
        self.seating.places[seat].level = level
        self.store()
        self._update()

    def set_patience(self, seconds: int) -> None:
        self.seating.patience = seconds
        self.store()
        self._update()

    def renew_link(self) -> None:
        """The old link lets nobody else in. Those who have a seat keep it."""
        self.seating.key = new_key()
        self.store()
        self.on_change()

    def speak(self, seat: int, text: str) -> None:
        self.tell_all({"op": "said", "seat": seat, "text": text})
        self.on_speech(seat, text)

    def welcome(self, seat: int) -> Message:
        return {"op": "seated", "seat": seat, "key": self.seating.places[seat].key}

    def tell_all(self, message: Message) -> None:
        for guest in self.guests.values():
            guest.line.send(message)

    def store(self) -> None:
        try:
            if self.table.slot:
                self.seating.write(self.table.slot.path)
        except OSError as error:
            text = _("The seats are not being saved ({reason}), so a restart would need a new link.")
            self.on_news(text.format(reason=reason(error)))

    def holds_round(self) -> bool:
        """Until every guest who is here has read the result. An empty room does not play on."""
        return not self.table.ready_seats or any(seat in self.guests for seat in self._awaited())

    def rested(self) -> None:
        self._watch_the_time()
        chairs, table = self.chairs, self.table
        state = chairs, self.seating.started, self._at_round_end, self._countdown.awaited
        if state != self._told:
            self._told, left = state, self.seconds_left
            self.tell_all(
                {
                    "op": "room",
                    "title": table.game.title,
                    "started": self.seating.started,
                    "seats": [chair._asdict() for chair in chairs],
                    "seconds": None if left is None else round(left),
                    "round_over": self._at_round_end,
                    "patience": self.seating.patience,
                }
            )
            self.on_change()

    def fail(self, error: BaseException) -> None:
        self.table.fail(error)

    @contained
    def redraw(self, seat: int) -> None:
        self.guests[seat].redraw()

    @property
    def _at_round_end(self) -> bool:
        return isinstance(self.table.match.turn, RoundEnd)

    def _find_teams(self) -> dict[int | None, int | None]:
        """Only the plates on a game's table say who plays with whom."""
        game, match, context = self.table.game, self.table.match, self.context
        picture = load(game.presenter)(match.record.rules).table(match.view(PERSON), context)
        company = Company(context.names, portraits_for(game, context.names, {}))
        return {plate.number: plate.team for plate in company.seated_at(picture).seats}

    def _update(self) -> None:
        table = self.table
        if self.seating.started:
            self._seat_everyone()
            for seat in self.guests:
                self.redraw(seat)
            if self._at_round_end and not self.holds_round():  # The last who was reading has gone.
                table.ready(min(table.ready_seats))
        self.rested()

    def _seat_everyone(self) -> None:
        self.table.counts = self._is_hosts(PERSON)
        for seat, place in enumerate(self.seating.places):
            occupant: Occupant = Person()
            if not place.name or seat in self._stood_in:
                occupant = Computer(place.level, stands_in=bool(place.name))
            self.table.set_occupant(seat, occupant)

    def _show_table(self, seat: int, guest: Guest) -> None:
        guest.follow(self.table, seat, lambda: self.context, self.chosen_portraits)

    def _dismiss(self, seat: int, farewell: Message) -> None:
        if guest := self.guests.pop(seat, None):
            guest.stop_following(self.table)
            guest.line.send(farewell)
            guest.line.close()

    def _is_hosts(self, seat: int) -> bool:
        place = self.seating.places[seat]
        return bool(place.name) and not place.key

    def _attentive(self) -> set[int]:
        """The people who are here and play for themselves."""
        return {*self.guests, *filter(self._is_hosts, [PERSON])} - self._stood_in

    def _awaited(self) -> set[int]:
        table = self.table
        if table.paused:
            return set()
        if self._at_round_end:
            return self._attentive() - table.ready_seats
        return {seat for seat in range(len(self.seating.places)) if table.waits_for(seat)}

    def _watch_the_time(self) -> None:
        """The time runs only while somebody is kept waiting."""
        table, awaited, patience = self.table, self._awaited(), self.seating.patience
        if self._at_round_end:
            if table.match.over:  # Whether to play again is the host's to say.
                awaited &= self.guests.keys()
            if awaited and table.ready_seats:
                self._countdown.watch(table.seq, SCORE_SHEET_SECONDS, self._end_the_reading)
                return
        elif patience and self._attentive() - awaited:
            for seat in awaited.intersection(self.seating.guests):
                self._countdown.watch((table.seq, patience), patience, partial(self.stand_in, seat))
                return
        self._countdown.stop()

    def _end_the_reading(self) -> None:
        table = self.table
        table.ready_seats.update(self.guests if table.match.over else range(len(self.seating.places)))
        table.ready(min(table.ready_seats))
