"""Long simulations, in blocks. Each block has its own seed, so it does not matter who plays it or when."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from cardsuite.kit import in_parallel

from ..rules import Rules
from ..study.chart import UPCARDS
from ..study.counting import HI_LO, System
from ..study.own_indices import usable
from ..study.plan import Setup, Tally
from ..study.strategy import Indices, Strategy, chosen_indices
from .chart import chart_column
from .indices import all_indices
from .simulator import Simulator


def strategy_for(rules: Rules, indices: Indices, system: System = HI_LO) -> Strategy:
    columns = (chart_column(rules.for_play(), upcard) for upcard in UPCARDS)
    squares = {spot: square for column in columns for spot, square in column.items()}
    if not isinstance(indices, str):
        return Strategy(squares, usable(rules, indices))
    return Strategy(squares, () if indices == "none" else chosen_indices(all_indices(rules, system), indices))


@lru_cache(maxsize=6)
def _simulator(setup: Setup) -> Simulator:
    rules, system, indices, spots = setup
    return Simulator(rules, strategy_for(rules, indices, system), system, spots)


def block_size(setup: Setup) -> int:
    """About a tenth of a second's rounds. Shuffling for every round is far slower."""
    rules = setup.rules
    size = 500_000 if rules.decks * rules.penetration >= 50 else 100_000
    return size if rules.others + setup.spots < 3 else size // 4


def play_block(setup: Setup, seed: int, number: int, rounds: int = 0) -> Tally:
    rng = np.random.Generator(np.random.PCG64([seed, number]))
    return _simulator(setup).tally(rounds or block_size(setup), rng)


def simulate(setup: Setup, rounds: int, seed: int, jobs: int = 1) -> Iterator[Tally]:
    """The tally of each block in turn."""
    size = block_size(setup)
    blocks = (
        (setup, seed, number, min(size, rounds - first))
        for number, first in enumerate(range(0, rounds, size))
    )
    _simulator(setup)  # Once, so that the other processes find its makings cached.
    yield from in_parallel(play_block, blocks, min(jobs, -(-rounds // size)))
