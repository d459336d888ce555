"""`cardsuite duel`: two levels play each deal twice, with their seats swapped."""

import json
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from random import Random

from cardsuite.api import PERSON, Game, Outcome, Progress, RoundEnd, UsageError, Values
from cardsuite.cli.arguments import find_game, plugins
from cardsuite.cli.output import CommandError
from cardsuite.play.bots import Answer, InlineBots
from cardsuite.play.seats import Computer
from cardsuite.play.table import CardTable, Listener
from cardsuite.registry import describe
from cardsuite.runner.match import IllegalMoveError, Match
from cardsuite.runner.record import Record

MOST_ROUNDS = 100
MOST_MOVES = 50_000
"""A game that gets to either limit ends there, as an endless one must."""
_WORTH: dict[Outcome | None, int] = {"win": 1, "loss": -1, "draw": 0, None: 0}


def duel(arguments: Namespace) -> int:
    game = find_game(plugins(arguments), arguments.game)
    rules, levels = game.choose_rules(arguments.preset, dict(arguments.changes)), arguments.levels
    known = [level.id for level in game.levels]
    for level in levels:
        if level not in known:
            raise UsageError(f"{game.id} has no level {level!r} (it has: {', '.join(known) or 'none'})")
    seed = Record(game.id, rules).seed if arguments.seed is None else arguments.seed
    pairs, seeds, shares = (arguments.games + 1) // 2, Random(seed), list[float]()
    seconds: dict[str, list[float]] = {level: [] for level in levels}
    try:
        with Progress(2 * pairs, "games") as progress:
            while len(shares) < pairs:
                shares.append(_play_pair(game, rules, levels, seeds.getrandbits(48), seconds))
                progress.show(2 * len(shares))
    except IllegalMoveError as error:
        raise CommandError(f"a bot's move is refused with seed {seed}: {error}") from error
    except Exception as error:
        raise CommandError(f"{game.id} failed with seed {seed}: {describe(error)}") from error
    share = statistics.mean(shares)
    spread = statistics.stdev(shares) / pairs**0.5 if pairs > 1 else None
    first, second = (_milliseconds(seconds[level]) for level in levels)
    if arguments.json:
        won = {"games": 2 * pairs, "a_wins": share, "a_wins_se": spread}
        print(json.dumps(won | {"a_move_ms": first, "b_move_ms": second}))
        return 0
    margin = "" if spread is None else f" ± {100 * spread:.1f}"
    print(f"{levels[0]} wins {share:.1%}{margin} of {2 * pairs:,} games against {levels[1]}.")
    for level, times in dict(zip(levels, (first, second), strict=True)).items():
        print("{}: {mean:.1f} CPU ms a move, 99% within {p99:.1f}, longest {most:.1f}".format(level, **times))
    return 0


def _play_pair(
    game: Game, rules: Values, levels: Sequence[str], seed: int, seconds: dict[str, list[float]]
) -> float:
    """The first level's share. It has the even seats, and then the odd ones."""
    seats, scores = range(game.seats_under(rules)), []
    for side in (0, 1):
        match = Match(game, Record(game.id, dict(rules), seed))
        occupants = [Computer(levels[(seat + side) % 2]) for seat in seats]
        referee = _Referee(match, len(seats))
        table = CardTable(match, occupants, _TimedBots(seed, seconds), clock=referee.has_time)
        table.listeners.append(referee)
        table.start()
        scores.append(referee.scores)
    if len(seats) == 1:  # Each has played the same cards alone.
        return _share([scores[0][PERSON], scores[1][PERSON]], 0)
    return (_share(scores[0], 0) + _share(scores[1], 1)) / 2


def _share(scores: Sequence[int], side: int) -> float:
    return statistics.mean(seat % 2 == side for seat, score in enumerate(scores) if score == max(scores))


def _milliseconds(seconds: list[float]) -> dict[str, float]:
    ordered = sorted(seconds) or [0.0]
    figures = statistics.fmean(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]
    return {name: round(1000 * each, 2) for name, each in zip(("mean", "p99", "most"), figures, strict=True)}


class _Referee(Listener):
    """Counts each seat's wins less its losses, and stops the table at the game's end."""

    def __init__(self, match: Match, seats: int) -> None:
        self._match, self.scores = match, [0] * seats

    def stepped(self, answer: Answer | None) -> None:
        if isinstance(end := self._match.turn, RoundEnd):
            if end.outcomes:
                for seat, outcome in enumerate(end.outcomes):
                    self.scores[seat] += _WORTH[outcome]
            else:  # The game speaks only of seat 0, so the others are taken to have had the opposite.
                for seat in range(len(self.scores)):
                    self.scores[seat] += _WORTH[end.outcome] * (-1 if seat % 2 else 1)

    def holds_round(self) -> bool:
        return self._match.over or self._match.rounds_done >= MOST_ROUNDS

    def has_time(self) -> bool:
        return len(self._match.record.steps) < MOST_MOVES


class _TimedBots(InlineBots):
    """Notes the CPU seconds of each move that was a choice."""

    def __init__(self, seed: int, seconds: dict[str, list[float]]) -> None:
        super().__init__(Random(f"{seed}/bots"))
        self._seconds = seconds

    def ask(self, match: Match, seat: int, level: str, answered: Callable[[Answer], object]) -> None:
        if move := match.only_move():
            answered(Answer(move))
            return
        began = time.process_time()
        super().ask(match, seat, level, answered)
        self._seconds[level].append(time.process_time() - began)
