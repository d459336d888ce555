"""What earlier releases stored in other places and forms, brought to where this one keeps it."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardsuite.api import decode_text
from cardsuite.runner.record import Record
from cardsuite.storage.store import KeyedFile, Notes

if TYPE_CHECKING:
    from sqlite3 import Connection


def move_memos(settings: KeyedFile) -> None:
    """What was earned or made lay in the settings, as [memo] GAME/KEY. It leaves once the notes hold it."""
    moved = []
    for key, text in list(settings.values.items()):
        if found := re.fullmatch(r"memo/([a-z0-9_-]{1,64})/(.+)", key):
            notes, value = settings.store.notes(found[1]), text.split() if found[2] == "lessons" else text
            with suppress(ValueError, RecursionError):
                value = value if found[2] in ("lessons", "clock") else json.loads(text)
            if notes.set(found[2], value if notes.get(found[2]) is None else notes.get(found[2])):
                moved.append(key)
    if moved:
        settings.update(dict.fromkeys(moved))


def move_clock(notes: Notes, record: Record) -> None:
    """A patience's clock lay in the settings, beside the id of its record."""
    record_id, _space, seconds = notes.get("clock", "").partition(" ")
    if record_id == record.id and seconds.isdecimal():
        record.seconds = record.seconds or int(seconds[:9])


def listed_grades(path: Path) -> dict[tuple[str, int], float]:
    """What mistakes cost, by record and round, from mistakes.txt. They serve until a round is graded anew."""
    text = decode_text(path.read_bytes()) if path.is_file() else ""
    # A last line with no end may have been cut short, so that round is graded anew.
    grades = re.finditer(r"(?<![^\r\n])(\S+) (\d{1,9}) (\d+(?:\.\d+)?(?:e-\d+)?)[ \t]*[\r\n]", text)
    return {(found[1], int(found[2])): float(found[3]) for found in grades}


def cleared_by_time(reset_at: int, records: Iterable[Record]) -> dict[str, int]:
    """The first release noted only the time of a reset, and not how many rounds each record had."""
    return {record.id: sum(each.ended <= reset_at for each in record.rounds) for record in records}


def renew_database(db: "Connection", version: int, schema: str) -> None:
    """Give an empty or older database today's tables, with its rounds in them. The blocks are left empty."""
    if version:
        db.execute("CREATE TEMP TABLE earlier AS SELECT * FROM rounds")
        db.execute("DROP TABLE rounds")
        db.execute("DROP TABLE blocks")
    for statement in schema.split(";"):
        db.execute(statement)
    if version:
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(earlier)"))
        db.execute(f"INSERT INTO rounds ({columns}) SELECT * FROM earlier")
        db.execute("DROP TABLE earlier")
        db.execute(
            "INSERT INTO grades (game, kind, source, number, ended)"
            " SELECT replace(game, '.shared', ''), substr(game, instr(game || '.', '.')),"
            " record, number, ended FROM rounds WHERE counts ORDER BY id"
        )
