"""A room with no sockets and no real time: messages are handed in, and timers are rung by the test."""

import json
from random import Random

import pytest

from cardsuite.api import Pick, random_move
from cardsuite.net.protocol import Reception
from cardsuite.net.room import Room
from cardsuite.net.seating import Seating
from cardsuite.play.bots import InlineBots
from cardsuite.play.seats import Person
from cardsuite.play.table import CardTable
from cardsuite.plugins.spades import SPADES
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record


class Visitor:
    """Stands in for a `Line`."""

    def __init__(self, reception):
        self.reception, self.heard, self.seated, self.closed = reception, [], False, False

    def send(self, message):
        self.heard.append(json.loads(json.dumps(message)))

    def close(self):
        self.closed = True

    def say(self, op, **fields):
        """Returns the reason if it is refused."""
        before = len(self.heard)
        self.reception.receive(self, {"op": op, **fields})
        return next((each["why"] for each in self.heard[before:] if each["op"] == "refused"), None)

    def last(self, op):
        return next((each for each in reversed(self.heard) if each["op"] == op), None)

    @property
    def frame(self):
        return self.last("frame")

    def move(self, rng=Random(0)):  # noqa: B008
        legal = [each if isinstance(each, str) else Pick(**each) for each in self.frame["legal"]]
        assert self.say("move", seq=self.frame["seq"], move=random_move(legal, rng)) is None

    def hang_up(self):
        self.reception.hang_up(self)


class Party:
    def __init__(self, people=2, game=SPADES, preset="partnership", match=None, bots=None, **changes):
        match = match or Match(game, Record(game.id, game.choose_rules(preset, changes)))
        seats, self.timers = game.seats_under(match.rules), []
        self.seating = Seating.empty(seats, game.levels[0].id)
        self.table = CardTable(match, [Person()] * seats, bots or InlineBots(Random(0)), shared=True)
        self.room = Room(self.table, self.seating, lambda seconds, ring: self.timers.append((seconds, ring)))
        self.reception = Reception(self.room, people)

    def join(self, name="Ada", key=None, **fields):
        visitor = Visitor(self.reception)
        visitor.say("join", key=key or self.seating.key, name=name, **fields)
        return visitor

    def play(self, *visitors, until=lambda: False):
        """For as long as one of them is asked."""
        while not until() and (asked := next((each for each in visitors if each.frame["legal"]), None)):
            asked.move()

    def let_time_pass(self):
        timers, self.timers[:] = self.timers[:], []
        for _seconds, ring in timers:
            ring()


@pytest.fixture
def party():
    return Party
