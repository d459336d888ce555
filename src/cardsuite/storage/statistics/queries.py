"""One game's statistics, as the sheets and the command line ask for them."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from cardsuite.api import Game, _
from cardsuite.runner.record import Record
from cardsuite.storage import rule_sets
from cardsuite.storage.files import reason, write_atomically
from cardsuite.storage.games import Kind
from cardsuite.storage.games.daily import DailyDeals
from cardsuite.storage.statistics.counting import Afterwards, measures_of, single
from cardsuite.storage.statistics.database import Database
from cardsuite.storage.statistics.rebuild import History, Rebuild, readable
from cardsuite.storage.statistics.summary import (
    ALL_LEVELS,
    ALL_RULES,
    AUTO_PLAY,
    Block,
    FinishedRound,
    Selection,
    Summary,
    summarise,
)
from cardsuite.storage.store import Store

T = TypeVar("T")
ROUND_BY_ROUND = 4000
"""Up to this many rounds, a chart has a point for each. Beyond, it has one for each block."""
AT_ONCE = 16
"""An archive of up to this many records is counted on the spot, and a longer one in a thread."""
DAILY = ".daily"
"""Among the grades, the kind of a Today's Deal. It counts in the rating, though not in the statistics."""
DAYS_CLEARED = "days_before_reset"
_NOT_DONE = object()


class RuleSet(NamedTuple):
    id: int
    title: str
    rounds: int


class Statistics:
    """The records are the authority, and this is their index.

    No method raises for a fault of the disk: each sets `trouble` and returns what it can. Nor does any
    but `catch_up` wait for a long rebuild: until `progress` is None, there seem to be no rounds.
    """

    def __init__(self, store: Store, game: Game, kind: Kind = Kind.REAL) -> None:
        self.game, self.storage = game, store
        self._kind, self._label = kind, kind.label(game.id)
        self._database = Database(store.folders.data / "statistics.sqlite")
        self._history = History(store, game, kind)
        self._rebuild: Rebuild | None = None

    @property
    def trouble(self) -> str:
        return self._database.trouble or (self._rebuild.trouble if self._rebuild else "")

    def take_notices(self) -> list[str]:
        notices, self._database.notices = self._database.notices, []
        return notices

    def close(self) -> None:
        if self._rebuild:
            self._rebuild.stop()
            self._rebuild = None
        self._database.close()

    def progress(self) -> float | None:
        """How far a rebuild has come, from 0 to 1, or None if there is none to wait for."""
        self.run(lambda _db: None, None)
        return self._rebuild.progress if self._rebuild and not self._rebuild.trouble else None

    def catch_up(self, show_progress: Callable[[float], object] = lambda _done: None) -> None:
        """For a reader with no window: wait for any rebuild, and count what a kill left uncounted."""
        while (done := self.progress()) is not None and self._rebuild:
            show_progress(done)
            self._rebuild.join(0.2)
        self.run(lambda db: self._history.index(readable([self._history.save]), Afterwards(), db), None)

    def store(self, records: Sequence[Record]) -> bool:
        """Count the rounds of `records` that are not counted yet. False if that must be tried again."""
        return self.change(partial(self._history.index, records, Afterwards()))

    def rule_sets(self) -> list[RuleSet]:
        """Those that have been played, the most played first."""
        query = (
            "SELECT s.id, s.identity, s.title, sum(b.rounds) AS played FROM rule_sets s JOIN blocks b"
            " ON b.game = s.game AND b.rule_set = s.id AND b.level = ? AND b.unassisted = 0"
            " WHERE s.game = ? GROUP BY s.id ORDER BY played DESC"
        )
        rows, names = self.rows(query, ALL_LEVELS, self._label), self._names()
        return [RuleSet(number, names.get(rules, title), played) for number, rules, title, played in rows]

    def _names(self) -> dict[str, str]:
        """By identity. They are not stored with the rounds, since the player may name rules afterwards."""
        variants = reversed(rule_sets.variants(self.storage, self.game))
        return {rule_sets.identity(self.game, each.rules): each.title for each in variants}

    def levels(self) -> set[str]:
        """Those that have been played against, with "" for rounds that have none."""
        query = "SELECT DISTINCT level FROM blocks WHERE game = ? AND rule_set = ? AND level != ?"
        return {level for (level,) in self.rows(query, self._label, ALL_RULES, ALL_LEVELS)}

    def summary(self, selection: Selection | None = None) -> Summary:
        chosen = (self._label, *(selection or Selection()))

        def work(db: Connection) -> Summary:
            scope = "FROM blocks WHERE game = ? AND rule_set = ? AND level = ? AND unassisted = ?"
            if db.execute(f"SELECT total(rounds) {scope}", chosen).fetchone()[0] > ROUND_BY_ROUND:
                rows = db.execute(f"SELECT summary {scope} ORDER BY number", chosen)
                return summarise([Block(*json.loads(text)) for (text,) in rows])
            rows = db.execute(
                "SELECT outcome, measures, mistakes FROM rounds WHERE game = ? AND ? IN (rule_set, ?)"
                " AND ? IN (level, CASE WHEN level = ? THEN level ELSE ? END)"
                " AND NOT (assisted AND ?) AND counts ORDER BY id",
                (*chosen[:2], ALL_RULES, chosen[2], AUTO_PLAY, ALL_LEVELS, chosen[3]),
            )
            return summarise([single(*row) for row in rows])

        return self.run(work, summarise([]))

    def rounds(self, limit: int = -1, offset: int = 0, *, counted_only: bool = False) -> list[FinishedRound]:
        """The latest first. Those from before a reset are among them, since they can still be reviewed."""
        query = (
            "SELECT record, number, ended, outcome, assisted, identity, title, level, measures, mistakes"
            " FROM rounds r JOIN rule_sets s ON s.id = r.rule_set WHERE r.game = ? AND counts >= ?"
            " ORDER BY r.id DESC LIMIT ? OFFSET ?"
        )
        names = self._names()

        def work(db: Connection) -> list[FinishedRound]:
            rows = db.execute(query, (self._label, counted_only, limit, offset))
            return [
                FinishedRound._make(
                    [*about, bool(helped), names.get(rules, title), measures_of(text, cost), level]
                )
                for *about, helped, rules, title, level, text, cost in rows
            ]

        return self.run(work, [])

    def round_count(self) -> int:
        """The length of `rounds()`."""
        return sum(count for (count,) in self.rows("SELECT count(*) FROM rounds WHERE game = ?", self._label))

    def reset(self) -> bool:
        """Stop counting the rounds played so far."""

        def work(db: Connection) -> None:
            db.execute("UPDATE rounds SET counts = 0 WHERE game = ?", (self._label,))
            db.execute("DELETE FROM blocks WHERE game = ?", (self._label,))
            kinds = [
                (self.game.id, kind) for kind in (self._kind.value, *[DAILY] * (self._kind is Kind.REAL))
            ]
            db.executemany("DELETE FROM grades WHERE game = ? AND kind = ?", kinds)
            self._history.note_reset(db.execute("SELECT id, counted FROM records"))

        if (done := self.change(work)) and self._kind is Kind.REAL:
            days = sorted(map(str, DailyDeals(self.storage, self.game.id).days()))
            self.storage.notes(self.game.id).set(DAYS_CLEARED, days or None)
        return done

    def export_csv(self, player_name: str, path: Path) -> str | None:
        """Write every round that counts, the earliest first. Returns the reason if that fails."""
        from cardsuite.storage.statistics.export import as_csv

        rounds = self.rounds(counted_only=True)
        if self.trouble:
            return self.trouble
        try:
            write_atomically(path, as_csv(self.game, player_name, rounds[::-1]))
        except OSError as error:
            return _("{path} cannot be written: {reason}.").format(path=path, reason=reason(error))
        return None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.run(lambda db: db.execute(query, values).fetchall(), [])

    def change(self, work: Callable[[Connection], object]) -> bool:
        """Whether it has been done."""
        return self.run(work, _NOT_DONE, lasting=True) is not _NOT_DONE

    def run(self, work: Callable[[Connection], T], otherwise: T, *, lasting: bool = False) -> T:
        """Do `work` once the database holds all of this game's history, or else start on that."""
        if self._rebuild and not self._rebuild.may_be_repeated:
            return otherwise
        history, self._rebuild = self._history, None

        def once_whole(db: Connection) -> T:
            if not history.is_indexed(db):
                if len(history.archive.files()) > AT_ONCE:
                    self._rebuild = Rebuild(history, self._database.in_use)
                    return otherwise
                history.index_the_rest(set(), history.afterwards(), db)
            return work(db)

        value = self._database.run(once_whole, otherwise, lasting=lasting)
        if self._rebuild:
            self._rebuild.start()
        return value
