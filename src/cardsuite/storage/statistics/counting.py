"""Entering rounds in the database, each once.

To open at once however long the history, each run of `BLOCK` rounds is also kept added up, for
every `Selection` that the player can make.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from sqlite3 import Connection

from cardsuite.api import Game, _
from cardsuite.runner import record_file
from cardsuite.runner.record import Record
from cardsuite.storage import rule_sets
from cardsuite.storage.statistics.summary import ALL_LEVELS, ALL_RULES, AUTO_PLAY, BESTS, Block, merge

BLOCK = 64


@dataclass(frozen=True)
class Afterwards:
    """What became of rounds after their records were written."""

    mistakes: Mapping[tuple[str, int], float] = field(default_factory=dict)
    """By record and round."""
    cleared: Mapping[str, int] = field(default_factory=dict)
    """How many rounds each record had when the statistics were last reset."""


def count(db: Connection, game: Game, label: str, record: Record, afterwards: Afterwards) -> set[int]:
    """Make the rounds of one record agree with it, and return the blocks that this touches."""
    found = db.execute("SELECT counted FROM records WHERE id = ?", (record.id,)).fetchone()
    counted, finished = found[0] if found else 0, len(record.rounds)
    if counted == finished or record.game != game.id:
        return set()
    db.execute("REPLACE INTO records VALUES (?, ?)", (record.id, finished))
    which, chosen = "WHERE record = ? AND number >= ?", (record.id, min(counted, finished))
    kind = label.removeprefix(game.id)
    if counted > finished:  # An older copy of the record is in play, so those rounds will be played anew.
        touched = blocks_of(db, which, chosen)
        db.execute(f"DELETE FROM rounds {which}", chosen)
        db.execute(
            "DELETE FROM grades WHERE game = ? AND kind = ? AND source = ? AND number >= ?",
            (game.id, kind, *chosen),
        )
        return touched
    rule_set, cleared = _rule_set(db, game, label, record), afterwards.cleared.get(record.id, 0)
    db.executemany(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(label, rule_set, record.id, at, each.ended, each.outcome, each.assisted),
                _json(
                    record_file.sound_measures(each.measures)
                    | ({"seconds": each.seconds} if each.seconds else {})
                ),
                afterwards.mistakes.get((record.id, at)),
                AUTO_PLAY if each.auto else each.level,
                each.counts and at >= cleared,
            )
            for at, each in enumerate(record.rounds[counted:], counted)
        ],
    )
    db.execute(
        "INSERT OR IGNORE INTO grades (game, kind, source, number, ended)"
        f" SELECT ?, ?, record, number, ended FROM rounds {which} AND counts ORDER BY id",
        (game.id, kind, *chosen),
    )
    return blocks_of(db, which, chosen)


def _rule_set(db: Connection, game: Game, label: str, record: Record) -> int:
    identity, title = rule_sets.identity(game, record.rules), rule_sets.title(game, record.rules, None)
    if record.winnable:
        identity, title = f"{identity} winnable", _("{rules}, winnable deals").format(rules=title)
    db.execute(
        "INSERT INTO rule_sets VALUES (NULL, ?, ?, ?)"
        " ON CONFLICT (game, identity) DO UPDATE SET title = excluded.title",
        (label, identity, title),
    )
    query = "SELECT id FROM rule_sets WHERE game = ? AND identity = ?"
    return int(db.execute(query, (label, identity)).fetchone()[0])


def blocks_of(db: Connection, which: str, chosen: Sequence[object]) -> set[int]:
    return {row_id // BLOCK for (row_id,) in db.execute(f"SELECT id FROM rounds {which}", chosen)}


def add_up(db: Connection, numbers: Iterable[int]) -> None:
    """Work out the given blocks afresh from their rounds."""
    for number in numbers:
        rows = db.execute(
            "SELECT game, rule_set, level, assisted, outcome, measures, mistakes FROM rounds"
            " WHERE id >= ? AND id < ? AND counts ORDER BY id",
            (number * BLOCK, (number + 1) * BLOCK),
        ).fetchall()
        db.execute("DELETE FROM blocks WHERE number = ?", (number,))
        db.executemany("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?, ?)", _sums(number, rows))


def _sums(number: int, rows: Sequence[tuple[str, int, str, int, str, str, float]]) -> list[Sequence[object]]:
    singles, selections = [single(*row[4:]) for row in rows], defaultdict(list)
    for at, (label, rule_set, level, assisted, *_figures) in enumerate(rows):
        levels = {level} if level == AUTO_PLAY else {level, ALL_LEVELS}
        for selection in product([label], {rule_set, ALL_RULES}, levels, {False, not assisted}):
            selections[selection].append(at)

    @cache  # Most selections hold the same rounds.
    def total(*places: int) -> str:
        return _json(merge(singles[at] for at in places))

    return [(*selection, number, len(places), total(*places)) for selection, places in selections.items()]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def measures_of(text: str, mistakes: float | None) -> dict[str, float]:
    measures: dict[str, float] = json.loads(text)
    return measures if mistakes is None else measures | {"mistakes": mistakes}


def single(outcome: str | None, text: str, mistakes: float | None) -> Block:
    measures = measures_of(text, mistakes)
    won = measures.items() if outcome == "win" else ()
    sums = measures | {f"{word} {key}": value for key, value in won for word in BESTS}
    if mistakes is not None:
        sums |= {f"graded {key}": value for key, value in measures.items()}
    return Block(1, int(mistakes is not None), outcome[0] if outcome else "", sums, measures)
