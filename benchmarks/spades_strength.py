"""Plays duplicate games of Spades between two levels: each game twice on the same cards, with seats swapped.

python benchmarks/spades_strength.py hard medium --games 200
python benchmarks/spades_strength.py expert hard --preset jokers --set blind_nil=true
"""

import argparse
import os
import statistics
import time
from random import Random

from cardsuite.api import Bot, Decision, RoundEnd, Shuffle, Values, load
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.engine import Spades

MOST_DEALS = 30  # under forced bids both sides can sink for ever, so the leader then counts as the winner


def play_game(rules: Values, bots: list[Bot], timed: int, seed: str, seconds: list[float]) -> tuple[int, ...]:
    """The final scores. The first bot has the even seats, and the moves of bot `timed` go in `seconds`."""
    engine, shuffler, rng = Spades(rules), Random(seed), Random(seed + "/bots")
    state = engine.start(None)
    while True:
        turn = engine.turn(state)
        if isinstance(turn, Shuffle):
            state = engine.deal(state, tuple(shuffler.sample(turn.cards, len(turn.cards))))
        elif isinstance(turn, RoundEnd):
            if turn.game_over or len(state.public.history) == MOST_DEALS:
                return state.public.scores
            state = engine.next_round(state, turn.result)
        else:
            view = engine.view(state, turn)
            legal = engine.legal(view)
            move = legal[0]
            if len(legal) > 1 or not isinstance(move, str):
                began = time.process_time()
                move = bots[turn % 2](Decision(view, legal, rules, rng)).move
                if turn % 2 == timed:
                    seconds.append(time.process_time() - began)
            state = engine.apply(state, move)


def match(rules: Values, bots: list[Bot], games: int, seed: int) -> str:
    wins, seconds = [], []
    for pair in range(games // 2):
        results = []
        for seat in (0, 1):
            scores = play_game(rules, bots[:: 1 - 2 * seat], seat, f"{seed}/{pair}", seconds)
            results.append(statistics.mean(at % 2 == seat for at in range(4) if scores[at] == max(scores)))
        wins.append(statistics.mean(results))
    error = statistics.stdev(wins) / len(wins) ** 0.5
    percentiles = statistics.quantiles(seconds, n=100)
    return (
        f"wins {statistics.mean(wins):.1%} ± {100 * error:.1f} of {2 * len(wins)} games; CPU ms a move: mean "
        f"{1000 * statistics.mean(seconds):.1f}, 99th percentile {1000 * percentiles[98]:.1f}"
    )


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    presets = [preset.id for preset in SPADES.presets]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("levels", nargs=2, choices=[level.id for level in SPADES.levels])
    parser.add_argument("--preset", action="append", choices=presets, help="default: each in turn")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--games", type=int, default=100, help="at least 4")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    bots = [load(SPADES.bot(level)) for level in args.levels]
    for preset in args.preset or presets:
        rules = SPADES.choose_rules(preset, dict(change.split("=", 1) for change in args.set))
        print(f"{preset}: {args.levels[0]}", match(rules, bots, max(4, args.games), args.seed), flush=True)


if __name__ == "__main__":
    main()
