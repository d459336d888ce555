"""A game on cards of the author's choosing, for tests of worked examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any, Self

from cardsuite.api import PERSON, Card, Game, Legal, Move, RoundEnd, Shuffle, Table, Turn
from cardsuite.app.sitting import Sitting
from cardsuite.play.bots import Answer, InlineBots
from cardsuite.play.frames import Viewer, usual_context
from cardsuite.play.seats import Computer, Person
from cardsuite.play.table import CardTable, Listener
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record

ANY_CARD = "??"


def dealt_round(*hands: str) -> str:
    """The order of a deck that gives these hands when it is dealt round one card at a time."""
    rounds = zip_longest(*(hand.split() for hand in hands), fillvalue=ANY_CARD)
    return " ".join(card for each in rounds for card in each)


class ScriptedDeal:
    """You make every seat's moves. It stops at each round's end."""

    def __init__(
        self,
        game: Game,
        cards: str | Sequence[Card] = "",
        *,
        preset: str = "",
        changes: Mapping[str, str] | None = None,
        seed: int = 0,
    ) -> None:
        """The first shuffle begins with `cards`, where "??" is any card. `seed` orders the rest."""
        self._sit(Match(game, Record(game.id, game.choose_rules(preset, changes), seed)), cards)

    @classmethod
    def _resumed(cls, game: Game, record: Record) -> Self:
        deal = cls.__new__(cls)
        deal._sit(Match.resume(game, record), "")
        return deal

    def _sit(self, match: Match, cards: str | Sequence[Card]) -> None:
        self._match, self._dealer, game = match, _Dealer(match), match.game
        seats = game.seats_under(match.record.rules)
        self._table = CardTable(
            match, [Person()] * seats, InlineBots(Random(match.record.seed)), clock=self._may_move
        )
        self._table.listeners.append(self._dealer)
        self.context = usual_context(game, match.record.rules, "Ada")
        """What presenters and dialogs are told. Replace it to try other names, shapes or preferences."""
        self._moves_left, self._choices = 0, Sitting(self._table).choices
        self._dealer.stack(cards)
        self._table.start()

    @property
    def turn(self) -> Turn:
        """The seat to move, or the `RoundEnd`."""
        return self._match.turn

    @property
    def legal(self) -> Sequence[Legal]:
        return self._match.legal()

    @property
    def results(self) -> list[Mapping[str, Any]]:
        return [each.result for each in self._match.record.rounds]

    def view(self, seat: int | None = PERSON) -> Any:
        return self._match.view(seat)

    def table(self, seat: int = PERSON) -> Table:
        return self._viewer(seat).frame().table

    def refusal(self, move: Move) -> str | None:
        """Why the seat to move may not make `move`, or None if it may."""
        return self._table.refusal(self._mover, move)

    def play(self, *moves: Move) -> Self:
        """Make each move for the seat whose turn it is. One that is refused fails the test."""
        for move in moves:
            seat = self._mover
            if reason := self._table.submit(seat, move):
                raise AssertionError(f"{move!r} by seat {seat} is refused: {reason}")
        return self

    def play_out(self, level: str = "", *, moves: int = 5_000) -> Self:
        """Let a level's bot play every seat to the round's end, or for so many `moves`."""
        self._moves_left = moves
        seats = range(len(self._table.occupants))
        self._table.occupants = [Computer(level) for _seat in seats]
        self._table.go_on()
        self._table.pause()
        self._table.occupants = [Person() for _seat in seats]
        self._table.start()
        return self

    def next_round(self, cards: str | Sequence[Card] = "") -> Self:
        if not isinstance(self.turn, RoundEnd):
            raise AssertionError("the round is not over")
        self._dealer.stack(cards)
        self._dealer.rounds_read = self._match.rounds_done
        self._table.ready(PERSON)
        return self

    def save(self, path: Path) -> None:
        """Write the record, for `--record` of `plugin check` and `plugin screenshot`."""
        path.write_text(record_file.dumps(self._match.record), encoding="utf-8")

    @property
    def _mover(self) -> int:
        return self.turn if isinstance(self.turn, int) else PERSON

    def _may_move(self) -> bool:
        self._moves_left -= 1
        return self._moves_left >= 0

    def _viewer(self, seat: int) -> Viewer:
        viewer = Viewer(self._table, seat, lambda: self.context)
        self._table.listeners.remove(viewer)  # It is asked for the present only, and holds nothing up.
        return viewer


class _Dealer(Listener):
    """Stacks the next shuffle, whenever that comes."""

    def __init__(self, match: Match) -> None:
        self._match, self._cards = match, list[Card]()
        self.rounds_read = match.rounds_done - isinstance(match.turn, RoundEnd)

    def stack(self, cards: str | Sequence[Card]) -> None:
        self._cards = cards.split() if isinstance(cards, str) else list(cards)
        self.stepped(None)

    def stepped(self, answer: Answer | None) -> None:
        turn, record = self._match.turn, self._match.record
        if not self._cards or not isinstance(turn, Shuffle):
            return
        wanted, self._cards = self._cards, []
        named = Counter(card for card in wanted if card != ANY_CARD)
        if extra := named - Counter(turn.cards):
            raise AssertionError(f"the shuffle has no {' '.join(extra)}, or not so many")
        if len(wanted) > len(turn.cards):
            raise AssertionError(f"the shuffle has only {len(turn.cards)} cards")
        rest = sorted((Counter(turn.cards) - named).elements())
        Random(record.seed).shuffle(rest)
        order = [rest.pop() if card == ANY_CARD else card for card in wanted] + rest
        record.shuffles = [*record.shuffles_made, " ".join(["shuffle", *order])]

    def holds_round(self) -> bool:
        return self._match.rounds_done > self.rounds_read
