"""How a round ends when its game is left for another, so that leaving never escapes a result."""

from cardsuite.api import PERSON, Move, RoundEnd, _, load
from cardsuite.play.frames import usual_context
from cardsuite.play.narration import label_text
from cardsuite.runner.match import Match

MOST_CLOSING_STEPS = 100


def is_begun(match: Match) -> bool:
    """A deal that was restarted or taken back to its start has been begun, though its record has no move."""
    record = match.record
    moves = [*record.steps, *record.undone] if match.game.patience else record.steps
    return any(step.actor == PERSON for step in moves) or bool(record.shuffles and record.assisted)


def closing_move(match: Match) -> Move | None:
    if not isinstance(seat := match.turn, int):
        return None
    if (patience := match.game.patience) and patience.give_up:
        move = patience.give_up if is_begun(match) else None
    else:
        move = match.engine.leave(match.view(seat))
    return move if move and match.refusal(seat, move) is None else None


def costs_a_loss(match: Match) -> bool:
    """Whether leaving a patience's deal for another is giving it up."""
    return bool(match.game.patience and closing_move(match))


def close_round(match: Match) -> str | None:
    """Make the closing moves. Returns None if there is none, or else what the person has yet to be told."""
    made: list[tuple[int, Move]] = []
    for _step in range(MOST_CLOSING_STEPS):
        if isinstance(seat := match.turn, int) and (move := closing_move(match)):
            made.append((seat, move))
            match.play_out(seat, move)
        elif made and not isinstance(match.turn, int | RoundEnd):
            match.advance()
        else:
            break
    if not made:
        return None
    own = [move for seat, move in made if seat == PERSON]
    return "" if match.game.patience else _how_it_ended(match, own)


def _how_it_ended(match: Match, moves: list[Move]) -> str:
    game, rules = match.game, match.record.rules
    presenter = load(game.presenter)(rules)
    table = presenter.table(match.view(PERSON), usual_context(game, rules, _("You")))
    ending = [label_text(label) for label in table.labels if label.style in ("banner", "status")]
    text = _("The {round} that you left was played out for you, and counts: {moves}.")
    if not moves:
        text = _("The {round} that you left was played out, and counts.")
    text = text.format(round=game.round_names[0], moves=", ".join(map(presenter.describe, moves)))
    return "\n".join([text, table.summary or "\n".join(ending)]).strip()
