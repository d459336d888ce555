"""The speed of the Blackjack calculator and of `simulate`, and whether the two agree.

    python benchmarks/blackjack.py [--preset vegas] [--set OPTION=VALUE]... [--rounds 50000]

Times are this process's CPU time, on one core. The simulated return is set beside the computed one,
which is for a shoe shuffled every round (`--set penetration=0`).
"""

import argparse
import json
import math
import os
import time
from contextlib import redirect_stdout
from io import TextIOBase
from itertools import combinations_with_replacement

from cardsuite.cli import main as cardsuite
from cardsuite.plugins.blackjack import cardsuite_games
from cardsuite.plugins.blackjack.position import Position
from cardsuite.plugins.blackjack.rules import Rules


class Returns(TextIOBase):
    """Stands in for standard output, and adds up the rounds that `simulate` prints."""

    def __init__(self):
        self.rounds = self.sum = self.squares = 0

    def write(self, text):
        for result in map(json.loads, filter(None, text.splitlines())):
            won = result["net"] / result["bet"]
            self.rounds, self.sum, self.squares = self.rounds + 1, self.sum + won, self.squares + won * won
        return len(text)


def timed(function, *arguments):
    start = time.process_time()
    value = function(*arguments)
    return value, time.process_time() - start


def whole_table(rules):
    from cardsuite.plugins.blackjack.ai.full_shoe import expected_return

    return expected_return(rules)


def hints(rules):
    from cardsuite.plugins.blackjack.ai.calculator import action_values

    times = {"hint": [], "hint for a pair": []}
    for hand in combinations_with_replacement(range(1, 11), 2):
        for upcard in range(1, 11):
            values, seconds = timed(action_values, rules, Position(hand, upcard))
            times["hint for a pair" if "split" in values else "hint"].append(seconds * 1000)
    for name, each in times.items():
        if each:
            print(f"{name}: median {sorted(each)[len(each) // 2]:.1f} ms, slowest {max(each):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--preset", default="vegas")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--rounds", type=int, default=50_000)
    given = parser.parse_args()
    [game] = cardsuite_games()
    rules = Rules.from_options(game.choose_rules(given.preset, dict(each.split("=") for each in given.set)))

    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    print(f"importing NumPy: {timed(__import__, 'numpy')[1]:.2f} s")
    computed, seconds = timed(whole_table, rules)
    print(f"every hand and the house edge, from cold: {seconds:.2f} s")
    hints(rules)

    call = ["simulate", "blackjack", "--preset", given.preset, *(f"--set={each}" for each in given.set)]
    with redirect_stdout(Returns()) as returns:
        _status, seconds = timed(cardsuite, [*call, "--rounds", str(given.rounds), "--seed", "1", "--json"])
    mean = returns.sum / returns.rounds
    error = math.sqrt((returns.squares / returns.rounds - mean**2) / returns.rounds)
    print(f"simulate: {returns.rounds / seconds:,.0f} rounds a second")
    print(f"return: simulated {mean:+.3%} with a standard error of {error:.3%}, computed {computed:+.3%}")


if __name__ == "__main__":
    main()
