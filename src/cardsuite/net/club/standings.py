"""Each member's finished games and wins, in all and against each other member."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from cardsuite.api import PERSON, RoundEnd
from cardsuite.net import documents
from cardsuite.net.club.roster import folder_of
from cardsuite.runner.match import Match
from cardsuite.storage.store import Store

FORMAT = 1
ALONE = "alone"


class Score(NamedTuple):
    games: int = 0
    wins: int = 0


@dataclass
class _Counts:
    scores: dict[str, list[int]] = field(default_factory=dict)
    """By "GAME/MEMBER", "GAME/MEMBER/OPPONENT" or "GAME/MEMBER/alone"."""
    counted: dict[str, str] = field(default_factory=dict)
    """The last record of each table that is in them."""

    @classmethod
    def parse(cls, fields: object) -> Self:
        counts = documents.built(cls, fields)
        counts.scores = {key: list(Score(*each)) for key, each in counts.scores.items()}
        return counts


class Standings:
    def __init__(self, store: Store) -> None:
        """Raises OSError."""
        self._file = documents.Document(store, folder_of(store) / "standings.json", _Counts.parse, FORMAT)
        self._counts = self._file.read() or _Counts()

    def games(self) -> set[str]:
        return {key.partition("/")[0] for key in self._counts.scores}

    def score(self, game: str, member: int, against: int | str = "") -> Score:
        return Score(*self._counts.scores.get(f"{game}/{member}/{against}".rstrip("/"), ()))

    def count(
        self,
        table: str,
        match: Match,
        members: Mapping[int, int],
        partners: Callable[[int], list[int]] | None,
    ) -> None:
        """A game that is over, once. `members` are by seat. One who played alone has no `partners`."""
        end, counts = match.turn, self._counts
        if not (match.over and members and isinstance(end, RoundEnd)):
            return
        if counts.counted.get(table) == match.record.id:
            return
        outcomes = dict(enumerate(end.outcomes)) or {PERSON: end.outcome}
        for seat, member in members.items():
            won, key = outcomes.get(seat) == "win", f"{match.game.id}/{member}"
            results = {key if partners else f"{key}/{ALONE}": won}
            for other, opponent in members.items():
                if partners and other not in (seat, *partners(seat)):
                    results[f"{key}/{opponent}"] = won and outcomes.get(other) != "win"
            for each, is_win in results.items():
                games, wins = counts.scores.get(each, Score())
                counts.scores[each] = [games + 1, wins + is_win]
        counts.counted[table] = match.record.id
        self._file.save(counts)

    def forget_table(self, table: str) -> None:
        self._counts.counted.pop(table, None)
