"""A finished round, position by position."""

from dataclasses import dataclass
from typing import Any

from cardsuite.api import PERSON, Decision, Game, Move, RoundEnd, Values, allows
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, Step


@dataclass
class Position:
    steps: int
    """How many of the record's steps lead here."""
    open_view: Any
    """With every card shown."""
    decision: Decision[Any] | None
    """The person's, if they had a choice here."""
    next_step: Step | None

    @property
    def choice(self) -> tuple[Decision[Any], Move] | None:
        """The person's decision and the move that they made, unless that was an optional one."""
        if self.decision and self.next_step and allows(self.decision.legal, self.next_step.move):
            return self.decision, self.next_step.move
        return None


def positions(game: Game, record: Record, round_index: int, preferences: Values) -> list[Position]:
    """Each point of a round at which a seat was to move, and its end. Raises RecordError."""
    found = []
    for match in Match.replay(game, record):
        steps, ended = len(match.record.steps), isinstance(match.turn, RoundEnd)
        if match.rounds_done - ended == round_index and (ended or isinstance(match.turn, int)):
            asked = match.turn == PERSON and not match.only_move()
            decision = match.decision(PERSON, preferences) if asked else None
            following = record.steps[steps] if not ended and steps < len(record.steps) else None
            found.append(Position(steps, match.view(None), decision, following))
            if ended:
                break
    return found
