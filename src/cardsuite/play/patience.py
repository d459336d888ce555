"""What a game with `Game.patience` has besides its rules: deal numbers, a clock and giving up."""

from random import randint

from cardsuite.api import PERSON
from cardsuite.runner.match import Match


def deal_number() -> int:
    """A seed that is short enough to tell a friend."""
    return randint(1, 9_999_999)


def costs_a_loss(match: Match) -> bool:
    """Whether leaving this deal for another is giving it up."""
    move = match.game.patience.give_up if match.game.patience else ""
    begun = any(step.actor == PERSON for step in match.record.steps)
    return bool(move) and begun and match.refusal(PERSON, move) is None


def give_up(match: Match) -> None:
    assert match.game.patience
    match.play(PERSON, match.game.patience.give_up)


def clock_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
