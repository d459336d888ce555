"""Finished rounds as CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from cardsuite.api import Game
from cardsuite.storage.statistics.summary import FinishedRound

_COLUMNS = ("player", "game", "rules", "record", "round", "ended", "outcome", "assisted")
_NOT_TEXT = re.compile(r"\s*(?:[=+\-@'\uff1d\uff0b\uff0d\uff20]|(?:true|false|[\d.$][\d\s.,:/%e+-]*)$)", re.I)


def as_csv(game: Game, player_name: str, rounds: Sequence[FinishedRound]) -> bytes:
    keys = list(dict.fromkeys(key for each in rounds for key in each.measures))
    text = io.StringIO()
    # Quoted, so that a spreadsheet set to split at semicolons cannot cut a formula out of a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*_COLUMNS, *map(_as_text, keys), "level"])
    player, title = _as_text(player_name), _as_text(game.title)
    for each in rounds:
        ended = datetime.fromtimestamp(each.ended, UTC).isoformat()
        about = [_as_text(each.rules_title), _as_text(each.record_id), each.round_index + 1, ended]
        figures = [each.measures.get(key) for key in keys]
        writer.writerow(
            [player, title, *about, each.outcome, int(each.assisted), *figures, _as_text(each.level)]
        )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet from taking "=1+1" for a formula or "007" for a number."""
    return f"'{text}" if _NOT_TEXT.match(text) else text
