"""A person's puzzles in one game: which are due, each as it is set, and when it returns."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardsuite.api import PERSON, Advice, Game, Move, Values
from cardsuite.api.options import defaults
from cardsuite.app import puzzle_search
from cardsuite.app.asking import Asking, Errand
from cardsuite.app.coach import coach_of
from cardsuite.app.practice import PracticeMatch, branch
from cardsuite.app.puzzle_search import Find
from cardsuite.app.suit_swap import swapped, with_suits_swapped
from cardsuite.runner import record_file
from cardsuite.runner.jobs import Jobs
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.saves import open_slot
from cardsuite.storage.store import Store

INTERVALS = (1, 3, 8)
"""Days until it returns, after so many right answers in a row. One more, and it is solved."""
MOST_OPEN = 30
"""No more are taken from a person's games while so many are unsolved."""
MOST_IN_STOCK = 10


def has_puzzles(game: Game) -> bool:
    return game.graded and coach_of(game) is not None and bool(game.scale.slip)


@dataclass(frozen=True)
class Puzzle:
    id: str
    match: PracticeMatch
    """At the position, with the person to move. It can be played out."""
    right: frozenset[Move]
    advice: Advice
    theme: str
    played: Move
    """The person's own move here, in the suits of this showing. Empty if it is from bots' games."""

    @property
    def own(self) -> bool:
        return bool(self.played)

    @property
    def best(self) -> Move:
        return self.advice.move

    @property
    def reason(self) -> str:
        return self.advice.reason

    def is_right(self, move: Move) -> bool:
        return move in self.right

    def why_not(self, move: Move) -> str:
        return self.advice.against.get(move, self.advice.reason)


class _Card(NamedTuple):
    """A puzzle's line in the notes. Its position is a record of its own."""

    step: int
    right: list[Move]
    theme: str
    own: bool
    due: str
    """A date. Empty for one from bots' games that has not been set yet."""
    streak: int = 0
    tries: int = 0


_TYPES = (int, list, str, bool, str, int, int)
_OPEN, _SOLVED = "open", "solved"


class Puzzles:
    def __init__(self, store: Store, game: Game, preferences: Values | None = None) -> None:
        self.game, self._store = game, store
        self._preferences = preferences or defaults(game.preferences)
        self._notes = store.notes(f"{game.id}.puzzles")

    def due(self, today: date) -> int:
        return sum(_is_due(card, today) for card in self._cards().values())

    def coming(self, today: date) -> int:
        """Those that are due on a later day."""
        return sum(card.due > today.isoformat() for card in self._cards().values())

    def solved(self) -> int:
        return len(self._notes.get(_SOLVED, []))

    def has_room(self) -> bool:
        return sum(bool(card.due) for card in self._cards().values()) < MOST_OPEN

    def is_short_of(self, theme: str) -> bool:
        """Whether another from bots' games should be found ahead of time."""
        stock = [card.theme for card in self._cards().values() if not card.due]
        return len(stock) < MOST_IN_STOCK and sum(theme in ("", each) for each in stock) < 2

    def add(self, find: Find, played_on: date | None = None) -> str:
        """One from the person's game is first due on the day after it was `played_on`."""
        name = f"{find.record.id[:40]}-{find.step}"
        if name not in self._cards() and name not in self._notes.get(_SOLVED, []):
            self._store.write(self._path(name), record_file.dumps(find.record).encode())
            due = (played_on + timedelta(INTERVALS[0])).isoformat() if played_on else ""
            self._put(name, _Card(find.step, sorted(find.right), find.theme, bool(played_on), due))
        return name

    def from_bots(self, theme: str = "") -> Asking[str]:
        """Add one, under the game's common rules. Gives its name, or "" if none was found."""
        game = self.game
        rules, seed = (
            game.choose_rules(game.daily.preset if game.daily else ""),
            int.from_bytes(os.urandom(6)),
        )
        find = yield from puzzle_search.in_bots_games(game, rules, self._preferences, seed, theme)
        return self.add(find) if find else ""

    def next(
        self, today: date, jobs: Jobs, done: Callable[[Puzzle | None], object], theme: str = ""
    ) -> Errand[Puzzle | None]:
        """What is due comes first, and then one from bots' games. That may take some seconds."""
        errand = Errand(self.setting(today, theme), jobs, done)
        errand.start()
        return errand

    def setting(self, today: date, theme: str = "") -> Asking[Puzzle | None]:
        cards = {name: card for name, card in self._cards().items() if theme in ("", card.theme)}
        due = sorted(
            (name for name in cards if _is_due(cards[name], today)), key=lambda name: cards[name].due
        )
        for name in [*due, *(name for name in cards if not cards[name].due)]:
            if puzzle := (yield from self._set(name)):
                return puzzle
        name = yield from self.from_bots(theme)
        return (yield from self._set(name)) if name else None

    def answered(self, puzzle: Puzzle, right: bool, today: date) -> int | None:
        """Note a first try. Gives the days until the puzzle returns, or None if it is solved."""
        if not (card := self._cards().get(puzzle.id)):
            return None
        streak = card.streak + 1 if right else 0
        if streak >= len(INTERVALS) or (right and not card.due):  # Nobody has gone wrong in the latter.
            self._notes.set(_SOLVED, [*self._notes.get(_SOLVED, []), puzzle.id])
            self._drop(puzzle.id)
            return None
        due = (today + timedelta(INTERVALS[streak])).isoformat()
        self._put(puzzle.id, card._replace(due=due, streak=streak, tries=card.tries + 1))
        return INTERVALS[streak]

    def _set(self, name: str) -> Asking[Puzzle | None]:
        """One that cannot be read any more, or that today's coach answers otherwise, is dropped."""
        card, coach, game = self._cards().get(name), coach_of(self.game), self.game
        if not card or not coach:
            return None
        with suppress(RecordError):
            record = self._store.read(self._path(name), record_file.loads, record_file.MAX_BYTES)
            if record and 0 <= card.step < len(record.steps):
                other = with_suits_swapped(game, record, card.step, Random(f"{name}/{card.tries}"))
                for shown, swap in [*([other] if other else []), (record, None)]:
                    match = branch(game, shown, card.step)
                    moves = [*card.right, record.steps[card.step].move]
                    *right, played = [swapped(move, swap) for move in moves] if swap else moves
                    if match.turn != PERSON:
                        break
                    advice = yield coach, match.decision(PERSON, self._preferences)
                    if advice.move in right:
                        if self._shares_the_live_cards(record, card.step):
                            match.keep_secret()
                        return Puzzle(name, match, frozenset(right), advice, card.theme, played * card.own)
        self._drop(name)
        return None

    def _shares_the_live_cards(self, record: Record, step: int) -> bool:
        """Whether playing on would show cards that the saved game has yet to deal, as from one shoe."""
        with suppress(RecordError):
            saved = open_slot(self._store, self.game).peek()
            if set(saved.shuffles_made[-1:]) & set(record.shuffles_made):
                return branch(self.game, record, step, Match.resume(self.game, saved)).mixed
        return False

    def _cards(self) -> Mapping[str, _Card]:
        """The notes may have been edited."""
        return {
            name: _Card(**fields)
            for name, fields in self._notes.get(_OPEN, {}).items()
            if record_file.is_name(name)
            and isinstance(fields, dict)
            and {key: type(value) for key, value in fields.items()}
            == dict(zip(_Card._fields, _TYPES, strict=True))
            and all(isinstance(move, str) for move in fields["right"])
            and fields["streak"] >= 0
        }

    def _put(self, name: str, card: _Card) -> None:
        self._notes.set(_OPEN, self._notes.get(_OPEN, {}) | {name: card._asdict()})

    def _drop(self, name: str) -> None:
        self._notes.set(_OPEN, {key: each for key, each in self._notes.get(_OPEN, {}).items() if key != name})
        self._store.remove(self._path(name))

    def _path(self, name: str) -> Path:
        return self._store.folders.data / "puzzles" / self.game.id / f"{name}.json"


def _is_due(card: _Card, today: date) -> bool:
    return "" < card.due <= today.isoformat()
