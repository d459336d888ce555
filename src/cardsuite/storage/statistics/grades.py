"""What the coach made of each round that counts. Like the statistics, it can be worked out anew."""

import json
from collections.abc import Collection, Sequence
from datetime import date, datetime, time
from sqlite3 import Connection
from typing import NamedTuple

from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.games.daily import DailyDeals
from cardsuite.storage.games.save_file import SaveFile
from cardsuite.storage.statistics.counting import add_up, blocks_of
from cardsuite.storage.statistics.queries import DAILY, DAYS_CLEARED, Statistics


class Mark(NamedTuple):
    """A choice that was made with no help."""

    step: int
    theme: str
    cost: float
    """In the game's points or money."""
    loss: float
    """From 0 to 1, which is a whole `Scale.slip` or more."""


class Grade(NamedTuple):
    marks: Sequence[Mark]
    cost: float
    """Of all the seat's own choices, those made with help too."""
    ended: int


class Source(NamedTuple):
    """Where a record lies."""

    kind: str
    """A `Kind`'s value, or `DAILY`."""
    name: str
    """Its id, or its day."""


class Tally(NamedTuple):
    """A graded round."""

    choices: int
    loss: float


_WHICH = "game = ? AND kind = ? AND source = ?"
_LATEST_FIRST = "ORDER BY ended DESC, id DESC"


class Grades:
    """Of one game: alone, with friends and in Today's Deals. It raises for no fault of the disk."""

    def __init__(self, statistics: Statistics) -> None:
        self._statistics, self._store, self._game = statistics, statistics.storage, statistics.game
        self._dailies = DailyDeals(self._store, self._game.id)
        # The landmarks are measured anew whenever the coach changes, and so are the player's rounds.
        self._basis = json.dumps(dict(self._game.scale.landmarks), sort_keys=True)

    def take_stock(self) -> None:
        """Enter the days that have been played, and the rounds that another coach graded, as due."""
        game, cleared = self._game, set(map(str, self._store.notes(self._game.id).get(DAYS_CLEARED, [])))
        days = [(day.isoformat(), _noon(day)) for day in self._dailies.days() if game.daily]

        def work(db: Connection) -> None:
            db.executemany(
                "INSERT OR IGNORE INTO grades (game, kind, source, number, ended) VALUES (?, ?, ?, ?, ?)",
                [
                    (game.id, DAILY, day, number, noon)
                    for day, noon in days
                    if day not in cleared
                    for number in range(game.daily.rounds if game.daily else 0)
                ],
            )
            for others in ("basis > '' AND basis < ?", "basis > ?"):  # Unlike "!=", these use the index.
                db.execute(
                    f"UPDATE grades SET basis = '' WHERE game = ? AND {others}", (game.id, self._basis)
                )

        self._statistics.change(work)

    def waiting(self) -> int:
        query = "SELECT count(*) FROM grades WHERE game = ? AND basis = ''"
        return sum(count for (count,) in self._statistics.rows(query, self._game.id))

    def due(self, passed_over: Collection[Source] = ()) -> tuple[Source, set[int]] | None:
        """The latest record with rounds to grade, and those rounds."""

        def work(db: Connection) -> tuple[Source, set[int]] | None:
            query = f"SELECT kind, source FROM grades WHERE game = ? AND basis = '' {_LATEST_FIRST}"
            sources = map(Source._make, db.execute(query, (self._game.id,)))
            if not (source := next((each for each in sources if each not in passed_over), None)):
                return None
            rows = db.execute(f"SELECT number FROM grades WHERE {_WHICH} AND +basis = ''", self._key(source))
            return source, {number for (number,) in rows}

        return self._statistics.run(work, None, lasting=True)

    def is_behind(self, choices: int) -> bool:
        """Whether a round is due that is later than the last so many graded choices."""

        def work(db: Connection) -> bool:
            total, query = 0, f"SELECT basis, choices FROM grades WHERE game = ? {_LATEST_FIRST}"
            for basis, more in db.execute(query, (self._game.id,)):
                if not basis or (total := total + more) >= choices:
                    return not basis
            return False

        return self._statistics.run(work, False, lasting=True)

    def record(self, source: Source) -> Record:
        """Raises RecordError."""
        if source.kind != DAILY:
            return SaveFile(self._store, self._game, Kind(source.kind)).find_record(source.name)
        if record := self._dailies.load(date.fromisoformat(source.name)):
            return record
        raise RecordError(source.name)

    def put(self, source: Source, number: int, grade: Grade, *, overrules: bool = True) -> bool:
        """Unless it `overrules`, a cost that the statistics have from an earlier release stays."""
        marks = [(step, theme, round(cost, 4), round(loss, 4)) for step, theme, cost, loss in grade.marks]
        figures = len(marks), sum(each.loss for each in grade.marks), json.dumps(marks), grade.ended

        def work(db: Connection) -> None:
            db.execute(
                f"UPDATE grades SET choices = ?, loss = ?, marks = ?, ended = ?, basis = ?"
                f" WHERE {_WHICH} AND number = ?",
                (*figures, self._basis, *self._key(source), number),
            )
            if self._game.graded and source.kind != DAILY:
                which, chosen = "WHERE record = ? AND number = ?", (source.name, number)
                db.execute(
                    f"UPDATE rounds SET mistakes = ? {which} AND (? OR mistakes IS NULL)",
                    (float(grade.cost), *chosen, overrules),
                )
                add_up(db, blocks_of(db, which, chosen))

        return self._statistics.change(work)

    def tallies(self, most: int = -1) -> list[Tally]:
        """Of the latest rounds that had a choice, the earliest first."""
        query = f"SELECT choices, loss FROM grades WHERE game = ? AND choices {_LATEST_FIRST} LIMIT ?"
        return list(map(Tally._make, reversed(self._statistics.rows(query, self._game.id, most))))

    def marks(self, rounds: int) -> list[Sequence[Mark]]:
        """Those of the last so many `tallies`."""
        query = f"SELECT marks FROM grades WHERE game = ? AND choices {_LATEST_FIRST} LIMIT ?"
        return self._statistics.run(
            lambda db: [_marks(text) for (text,) in db.execute(query, (self._game.id, rounds))], []
        )

    def unsifted(self, rounds: int) -> tuple[Source, int, int, Sequence[Mark]] | None:
        """Of the last so many rounds, one that has a whole slip and has not been searched for puzzles.

        Gives its record, its number, when it ended and its marks.
        """
        recent = f"SELECT * FROM grades WHERE game = ? {_LATEST_FIRST} LIMIT ?"
        query = f"SELECT kind, source, number, ended, marks FROM ({recent}) WHERE loss >= 1 AND NOT sifted"

        def work(db: Connection) -> tuple[Source, int, int, Sequence[Mark]] | None:
            for kind, name, number, ended, text in db.execute(query, (self._game.id, rounds)):
                return Source(kind, name), number, ended, _marks(text)
            return None

        return self._statistics.run(work, None, lasting=True)

    def note_sifted(self, source: Source, number: int) -> bool:
        query, chosen = f"UPDATE grades SET sifted = 1 WHERE {_WHICH} AND number = ?", self._key(source)
        return self._statistics.change(lambda db: db.execute(query, (*chosen, number)))

    def _key(self, source: Source) -> tuple[str, str, str]:
        return self._game.id, *source


def _marks(text: str) -> list[Mark]:
    return list(map(Mark._make, json.loads(text)))


def _noon(day: date) -> int:
    return int((datetime.combine(day, time(12)) - datetime(1970, 1, 1)).total_seconds())
