"""Long simulations, in blocks. Each block has its own seed, so it does not matter who plays it or when."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache

import numpy as np

from cardsuite.api import Values

from ..rules import Rules
from ..study.chart import UPCARDS
from ..study.plan import Tally
from ..study.strategy import Strategy, chosen_indices
from .chart import chart_column
from .indices import all_indices
from .simulator import Simulator


def strategy_for(rules: Rules, indices: str) -> Strategy:
    """`indices` is "none", "top" or "all"."""
    rules = rules.for_play()
    squares = {spot: square for upcard in UPCARDS for spot, square in chart_column(rules, upcard).items()}
    return Strategy(squares, () if indices == "none" else chosen_indices(all_indices(rules), indices))


@lru_cache(maxsize=3)
def _simulator(rules: Rules, indices: str) -> Simulator:
    return Simulator(rules, strategy_for(rules, indices))


def block_size(rules: Rules) -> int:
    """About a tenth of a second's rounds. Shuffling for every round is far slower."""
    return 500_000 if rules.decks * rules.penetration >= 50 else 100_000


def play_block(options: Values, indices: str, seed: int, number: int, rounds: int = 0) -> Tally:
    rules = Rules.from_options(options)
    rng = np.random.Generator(np.random.PCG64([seed, number]))
    return _simulator(rules, indices).tally(rounds or block_size(rules), rng)


def simulate(options: Values, indices: str, rounds: int, seed: int, jobs: int = 1) -> Iterator[Tally]:
    """The tally of each block in turn."""
    rules = Rules.from_options(options)
    size = block_size(rules)
    blocks = (
        (dict(options), indices, seed, number, min(size, rounds - first))
        for number, first in enumerate(range(0, rounds, size))
    )
    if (jobs := min(jobs, -(-rounds // size))) == 1:
        yield from (play_block(*block) for block in blocks)
        return
    _simulator(rules, indices)  # Once, for all processes: they inherit it, or find its makings cached.
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        waiting: deque[Future[Tally]] = deque()
        for block in blocks:
            waiting.append(pool.submit(play_block, *block))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _follow_parent() -> None:
    """Leave Ctrl+C to the command, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
