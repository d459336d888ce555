"""A game some way into a round, for its picture."""

from random import Random

from cardsuite.api import PERSON, Context, Game, Values
from cardsuite.play.bots import usual_move
from cardsuite.play.frames import Frame, Viewer
from cardsuite.play.seats import Person
from cardsuite.play.table import CardTable
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record

SEED = 4


def sample_frame(game: Game, rules: Values, context: Context) -> Frame:
    match, rng = Match(game, Record(game.id, dict(rules), SEED)), Random(SEED)
    table = CardTable(match, [Person()] * game.seats_under(rules), rounds=1)
    table.start()
    for _move in range(game.picture_moves):
        if isinstance(seat := match.turn, int):
            table.submit(seat, usual_move(rng.choice(table.legal(seat)), rng))
    return Viewer(table, PERSON, lambda: context).frame()
