"""A computer player for any game: it plays each move out in many guesses at the hidden cards."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from math import sqrt
from random import Random
from typing import Any

from cardsuite.api import (
    Advice,
    Amount,
    Bot,
    Decision,
    Draw,
    Engine,
    Lazy,
    Level,
    Move,
    RoundEnd,
    Shuffle,
    Values,
    _,
    load,
    ngettext,
    random_move,
)

SAMPLES = 12
"""How many of the moves of an `Amount` or a `Pick` are tried."""
LONGEST_PLAYOUT = 2_000
FIRST_CUT = 8
"""After this many guesses, moves that are clearly behind are tried no more."""
CLEARLY = 2.2
"""In standard errors."""


@dataclass(frozen=True)
class Search:
    """A `Bot`. It is given one seat's view like any other, and never sees the real state."""

    engine: Lazy[Callable[[Values], Engine[Any, Any]]]
    guess: Callable[[Decision[Any]], Any]
    """Any whole state that fits the decision's view, taking its chance from the decision's `rng`."""
    payoff: Callable[[Mapping[str, Any]], Sequence[float]]
    """From a round's result, what it is worth to each seat. Higher is better."""
    _: KW_ONLY
    guesses: int = 100
    seconds: float = 0.35
    """It answers after this long, with the guesses that it has had time for."""
    playout: Bot | None = None
    """A quick bot that plays every seat to the round's end. By default they move at random."""
    finish: Callable[[Any, Random], Mapping[str, Any]] | None = None
    """In place of playing out: a quicker way from a state to a result that `payoff` can read."""
    candidates: Callable[[Decision[Any]], Sequence[Move]] | None = None
    """The moves worth trying, likeliest first. By default the legal ones."""

    def levels(self) -> list[Level]:
        """Easy, medium and hard, for `Game.levels`. Hard is this search, and the others guess less."""
        return [
            Level("easy", _("Easy"), replace(self, guesses=max(1, self.guesses // 50))),
            Level("medium", _("Medium"), replace(self, guesses=max(1, self.guesses // 8))),
            Level("hard", _("Hard"), self),
        ]

    def __call__(self, decision: Decision[Any]) -> Advice:
        deadline = time.monotonic() + self.seconds
        moves = list(dict.fromkeys((self.candidates or _legal_moves)(decision)))
        if len(moves) == 1:
            return Advice(moves[0], _("No other move is worth a thought."))
        payoffs: dict[Move, list[float]] = {move: [] for move in moves}
        best, count = moves[0], 0
        for count, tried in enumerate(self._trials(decision, moves, deadline), 1):
            for move, payoff in tried.items():
                payoffs[move].append(payoff)
            best = max(moves, key=lambda move: sum(payoffs[move]))
            if count >= FIRST_CUT:
                moves[:] = [move for move in moves if not _clearly_behind(payoffs[move], payoffs[best])]
            if len(moves) == 1:
                break
        if not count:
            return Advice(best, _("There was no time to play the round out."))
        # A move that dropped out is compared with the best on the guesses that they shared.
        mean = sum(payoffs[best]) / count
        values = {move: mean - max(0, _mean(_gaps(own, payoffs[best]))) for move, own in payoffs.items()}
        reason = ngettext(
            "It did best when the round was played out from {count} guess at the unseen cards.",
            "It did best when the round was played out from {count} guesses at the unseen cards.",
            count,
        )
        return Advice(best, reason.format(count=count), values)

    def _trials(
        self, decision: Decision[Any], moves: list[Move], deadline: float
    ) -> Iterator[dict[Move, float]]:
        """For each guess, the payoff of each move that is still in `moves`."""
        engine, luck = load(self.engine)(decision.rules), Random()
        for _number in range(self.guesses):
            state, seed, tried = self.guess(decision), decision.rng.getrandbits(32), {}
            for move in moves:
                luck.seed(seed)  # The same luck for each, so that what differs is the move.
                after = engine.apply(state, move)
                result = (
                    self.finish(after, luck) if self.finish else self._play(engine, after, luck, deadline)
                )
                if result is None:
                    break
                tried[move] = self.payoff(result)[decision.seat]
            else:
                yield tried
            if time.monotonic() > deadline:
                return

    def _play(
        self, engine: Engine[Any, Any], state: Any, rng: Random, deadline: float
    ) -> Mapping[str, Any] | None:
        for _step in range(LONGEST_PLAYOUT):
            turn = engine.turn(state)
            if isinstance(turn, RoundEnd):
                return turn.result
            if time.monotonic() > deadline:
                break
            if isinstance(turn, Shuffle):
                state = engine.deal(state, tuple(rng.sample(turn.cards, len(turn.cards))))
            elif isinstance(turn, Draw):
                state = engine.apply(state, rng.choices(turn.moves, turn.weights)[0])
            else:
                view = engine.view(state, turn)
                legal = engine.legal(view)
                if self.playout and (len(legal) > 1 or not isinstance(legal[0], str)):
                    move = self.playout(Decision(view, legal, engine.rules, rng, seat=turn)).move
                else:
                    move = random_move(legal, rng)
                state = engine.apply(state, move)
        return None


def _legal_moves(decision: Decision[Any]) -> list[Move]:
    moves = []
    for each in decision.legal:
        if isinstance(each, str):
            moves.append(each)
        elif isinstance(each, Amount):
            spread = [each.low + (each.high - each.low) * step // SAMPLES for step in range(SAMPLES + 1)]
            moves += [f"{each.verb} {number}" for number in (each.usual, *spread) if number is not None]
        else:
            moves += [each.sample(decision.rng) for _number in range(SAMPLES)]
    return moves


def _gaps(payoffs: Sequence[float], best: Sequence[float]) -> list[float]:
    return [ahead - own for own, ahead in zip(payoffs, best, strict=False)]


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def _clearly_behind(payoffs: Sequence[float], best: Sequence[float]) -> bool:
    gaps = _gaps(payoffs, best)
    mean = _mean(gaps)
    return mean > CLEARLY * sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
