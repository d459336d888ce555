"""Every finished round, counted once. The records are the authority, and this is their index.

To open at once however long the history, each run of `BLOCK` rounds is also kept added up, for
every choice of rule set and of assisted rounds that the player can make.
"""

import json
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from cardsuite.api import Game, _
from cardsuite.paths import Folders
from cardsuite.runner import record_file
from cardsuite.runner.record import Record, RecordError, Round
from cardsuite.storage import rule_sets
from cardsuite.storage.files import reason, write_atomically
from cardsuite.storage.games.archive import Archive, save_path
from cardsuite.storage.statistics.database import Database
from cardsuite.storage.statistics.summary import Block, FinishedRound, Summary, merge, summarise

ALL_RULES = 0
BLOCK = 64
ROUND_BY_ROUND = 4000
"""Up to this many rounds, a chart has a point for each. Beyond, it has one for each block."""


class RuleSet(NamedTuple):
    id: int
    title: str
    rounds: int


class Statistics:
    """No method raises for a fault of the disk: each sets `trouble` and returns what it can."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._database = Database(folders.data / "statistics.sqlite")
        # Records do not hold what mistakes cost, so a rebuilt database takes that from here.
        self._grades = folders.data / "archive" / "mistakes.txt"

    @property
    def trouble(self) -> str:
        return self._database.trouble

    def take_notices(self) -> list[str]:
        notices, self._database.notices = self._database.notices, []
        return notices

    def close(self) -> None:
        self._database.close()

    def store(self, game: Game, records: Sequence[Record]) -> bool:
        """Count the rounds of `records` that are not counted yet. False if that must be tried again."""

        def work(db: Connection) -> bool:
            self._fill(db, game)
            _add_up(db, {block for record in records for block in _count(db, game, record)})
            return True

        return self._database.run(work, False)

    def rule_sets(self, game: Game) -> list[RuleSet]:
        """Those that have been played, the most played first."""

        def work(db: Connection) -> list[RuleSet]:
            self._fill(db, game)
            rows = db.execute(
                "SELECT s.id, s.title, sum(b.rounds) AS played FROM rule_sets s JOIN blocks b"
                " ON b.game = s.game AND b.rule_set = s.id AND b.unassisted = 0"
                " WHERE s.game = ? GROUP BY s.id ORDER BY played DESC",
                (game.id,),
            )
            return [RuleSet(*row) for row in rows]

        return self._database.run(work, [])

    def summary(self, game: Game, rule_set: int = ALL_RULES, *, unassisted: bool = False) -> Summary:
        def work(db: Connection) -> Summary:
            self._fill(db, game)
            scope = "FROM blocks WHERE game = ? AND rule_set = ? AND unassisted = ?"
            chosen = (game.id, rule_set, unassisted)
            if db.execute(f"SELECT total(rounds) {scope}", chosen).fetchone()[0] > ROUND_BY_ROUND:
                rows = db.execute(f"SELECT summary {scope} ORDER BY number", chosen)
                return summarise([Block(*json.loads(text)) for (text,) in rows])
            column, wanted = ("rule_set", rule_set) if rule_set else ("game", game.id)
            rows = db.execute(
                f"SELECT outcome, measures, mistakes FROM rounds WHERE {column} = ?"
                " AND NOT (assisted AND ?) ORDER BY id",
                (wanted, unassisted),
            )
            return summarise([_single(*row) for row in rows])

        return self._database.run(work, summarise([]))

    def recent(self, game_id: str, limit: int = 50, offset: int = 0) -> list[FinishedRound]:
        """The latest first. A `limit` of -1 gives them all."""

        def work(db: Connection) -> list[FinishedRound]:
            rows = db.execute(
                "SELECT record, number, ended, outcome, assisted, title, measures, mistakes FROM rounds r"
                " JOIN rule_sets s ON s.id = r.rule_set WHERE r.game = ? ORDER BY r.id DESC LIMIT ? OFFSET ?",
                (game_id, limit, offset),
            )
            return [
                FinishedRound(record, number, ended, outcome, bool(assisted), title, _measures(*figures))
                for record, number, ended, outcome, assisted, title, *figures in rows
            ]

        return self._database.run(work, [])

    def ungraded(self, record_id: str) -> list[int]:
        query = "SELECT number FROM rounds WHERE record = ? AND mistakes IS NULL ORDER BY number"
        return self._database.run(lambda db: [number for (number,) in db.execute(query, (record_id,))], [])

    def set_mistakes(self, record_id: str, round_index: int, cost: float) -> None:
        def work(db: Connection) -> None:
            which, chosen = "WHERE record = ? AND number = ?", (record_id, round_index)
            db.execute(f"UPDATE rounds SET mistakes = ? {which}", (float(cost), *chosen))
            _add_up(db, _blocks_of(db, which, chosen))

        self._database.run(work, None)
        with suppress(OSError):
            self._grades.parent.mkdir(parents=True, exist_ok=True)
            with self._grades.open("a", encoding="utf-8") as file:
                file.write(f"{record_id} {round_index} {float(cost)}\n")

    def reset(self, game: Game) -> bool:
        """Forget a game's rounds. `records` still says that they were counted, so none comes back."""

        def work(db: Connection) -> bool:
            self._fill(db, game)
            for table in ("rounds", "blocks", "rule_sets"):
                db.execute(f"DELETE FROM {table} WHERE game = ?", (game.id,))
            write_atomically(self._reset_mark(game), f"{int(time.time())}\n".encode())
            return True

        return self._database.run(work, False)

    def export_csv(self, game: Game, player_name: str, path: Path) -> str | None:
        """Write every round, the earliest first. Returns the reason if that fails."""
        from cardsuite.storage.statistics.export import as_csv

        rounds = self.recent(game.id, -1)
        if self.trouble:
            return self.trouble
        try:
            write_atomically(path, as_csv(game, player_name, rounds[::-1]))
        except OSError as error:
            return _("{path} cannot be written: {reason}.").format(path=path, reason=reason(error))
        return None

    def _reset_mark(self, game: Game) -> Path:
        """When the statistics were last reset. It is kept with the archive, to outlive the database."""
        return Archive(self._folders, game.id).folder / "statistics-reset.txt"

    def _fill(self, db: Connection, game: Game) -> None:
        """Count all of a game's records, if this database has never seen the game."""
        if db.execute("SELECT 1 FROM games WHERE id = ?", (game.id,)).fetchone():
            return
        db.execute("INSERT INTO games VALUES (?)", (game.id,))
        reset = -1
        with suppress(OSError, ValueError):
            reset = int(self._reset_mark(game).read_text(encoding="utf-8"))
        records = (record for record in self._records(game) if record.game == game.id)
        touched = {block for record in records for block in _count(db, game, record, after=reset)}
        if touched and game.graded:
            query = "UPDATE rounds SET mistakes = ? WHERE record = ? AND number = ? AND game = ?"
            db.executemany(query, ((*grade, game.id) for grade in self._kept_grades()))
        _add_up(db, touched)

    def _kept_grades(self) -> Iterator[tuple[float, str, int]]:
        with suppress(OSError), self._grades.open(encoding="utf-8", errors="replace") as file:
            for line in file:
                if found := re.fullmatch(r"(\S+) (\d{1,9}) (\d+(?:\.\d+)?(?:e-\d+)?)\n", line):
                    yield float(found[3]), found[1], int(found[2])

    def _records(self, game: Game) -> Iterator[Record]:
        yield from Archive(self._folders, game.id).records()
        with suppress(RecordError):
            yield record_file.read(save_path(self._folders, game.id))


def _count(db: Connection, game: Game, record: Record, after: int = -1) -> set[int]:
    """Make the rounds of one record agree with it, and return the blocks that this touches."""
    found = db.execute("SELECT counted FROM records WHERE id = ?", (record.id,)).fetchone()
    counted, finished = found[0] if found else 0, len(record.rounds)
    if counted == finished:
        return set()
    db.execute("REPLACE INTO records VALUES (?, ?)", (record.id, finished))
    which, chosen = "WHERE record = ? AND number >= ?", (record.id, min(counted, finished))
    if counted > finished:  # An older copy of the record is in play, so those rounds will be played anew.
        touched = _blocks_of(db, which, chosen)
        db.execute(f"DELETE FROM rounds {which}", chosen)
        return touched
    rule_set = _rule_set(db, game, record)
    db.executemany(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
        (
            (game.id, rule_set, record.id, at, *_columns(each))
            for at, each in enumerate(record.rounds[counted:], counted)
            if each.ended > after
        ),
    )
    return _blocks_of(db, which, chosen)


def _columns(finished: Round) -> tuple[object, ...]:
    measures = _json(record_file.sound_measures(finished.measures))
    return finished.ended, finished.outcome, finished.assisted, measures


def _rule_set(db: Connection, game: Game, record: Record) -> int:
    identity, title = rule_sets.identity(game, record.rules), rule_sets.title(game, record.rules)
    db.execute(
        "INSERT INTO rule_sets VALUES (NULL, ?, ?, ?)"
        " ON CONFLICT (game, identity) DO UPDATE SET title = excluded.title",
        (game.id, identity, title),
    )
    query = "SELECT id FROM rule_sets WHERE game = ? AND identity = ?"
    return int(db.execute(query, (game.id, identity)).fetchone()[0])


def _blocks_of(db: Connection, which: str, chosen: Sequence[object]) -> set[int]:
    return {row_id // BLOCK for (row_id,) in db.execute(f"SELECT id FROM rounds {which}", chosen)}


def _add_up(db: Connection, numbers: Iterable[int]) -> None:
    """Work out the given blocks afresh from their rounds."""
    for number in numbers:
        scopes = defaultdict(list)
        for game_id, rule_set, assisted, *figures in db.execute(
            "SELECT game, rule_set, assisted, outcome, measures, mistakes FROM rounds"
            " WHERE id >= ? AND id < ? ORDER BY id",
            (number * BLOCK, (number + 1) * BLOCK),
        ):
            single = _single(*figures)
            for unassisted in (False,) if assisted else (False, True):
                scopes[game_id, rule_set, unassisted].append(single)
                scopes[game_id, ALL_RULES, unassisted].append(single)
        db.execute("DELETE FROM blocks WHERE number = ?", (number,))
        db.executemany(
            "INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)",
            ((*scope, number, len(rounds), _json(merge(rounds))) for scope, rounds in scopes.items()),
        )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _measures(text: str, mistakes: float | None) -> dict[str, float]:
    measures: dict[str, float] = json.loads(text)
    return measures if mistakes is None else measures | {"mistakes": mistakes}


def _single(outcome: str | None, text: str, mistakes: float | None) -> Block:
    measures = _measures(text, mistakes)
    return Block(1, int(mistakes is not None), outcome[0] if outcome else "", measures, measures)
