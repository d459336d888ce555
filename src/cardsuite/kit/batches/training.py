"""Trains a `Player`'s policy by playing it against itself: PPO, with one pass over each round of deals."""

from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from cardsuite.kit.batches.batch import Array, Batch, best_of, starts_of
from cardsuite.kit.batches.network import Network
from cardsuite.kit.batches.player import Player
from cardsuite.kit.batches.policy import as_rows, log_chances

TABLES, BATCHES_A_ROUND = 512, 6
"""Deals played at once, all under one set of rules; and how many such batches are then learnt from."""
RATE, TRUST, FORESIGHT = 3e-3, 0.25, 0.75
"""The first learning rate, PPO's clipping, and the lambda of generalised advantage estimation."""
FIRST_HEAT = 3.0
"""The temperature starts this many times higher, so that a rare plan is tried before it is given up."""


@dataclass
class Choices:
    """One step's, in the deals in which a learning seat had a choice."""

    phase: str
    deals: Array
    seats: Array
    position: Array
    choice: Array
    counts: Array
    made: Array
    """Which of each deal's choices."""
    liking: Array
    forecast: Array
    advantage: Array = field(init=False)


class Trainer:
    def __init__(self, player: Player, rng: Generator, tables: int = TABLES) -> None:
        self._player, self._rng, self._tables, self._rounds = player, rng, tables, 0
        self._choices_a_step = round(32 * tables ** (2 / 3))
        self._networks: dict[str, Network] = {}
        self._stake = 0.0
        """The usual size of a payoff, which the critic calls 1."""

    def practise(self, left: float) -> int:
        """One round, with this share of the training still to come. Returns the deals played so far."""
        batches = (self._player.batch.practice(self._tables, self._rng) for _batch in range(BATCHES_A_ROUND))
        steps = [step for batch in batches for step in self._play(batch)]
        self._rounds += 1
        rate = RATE * min(left * 1.5, 1, self._rounds / 5)
        temperature = self._player.temperature * (1 + (FIRST_HEAT - 1) * left**3)
        for phase, network in self._networks.items():
            if own := [step for step in steps if step.phase == phase]:
                self._learn(network, own, rate, temperature / self._stake)
        return self._rounds * BATCHES_A_ROUND * self._tables

    def weights(self) -> dict[str, Array]:
        networks = self._networks.items()
        return {f"{phase}.{name}": array for phase, net in networks for name, array in net.exported().items()}

    def _play(self, batch: Batch) -> list[Choices]:
        steps: list[Choices] = []
        playing, results = np.arange(len(batch)), []
        while len(playing):
            batch.apply(self._choose(batch, playing, steps))
            if (over := batch.over()).any():
                results.append((playing[over], batch.take(np.flatnonzero(over)).payoffs()))
                batch, playing = batch.take(np.flatnonzero(~over)), playing[~over]
        deals, payoffs = (np.concatenate(each, axis=-1) for each in zip(*results, strict=True))
        self._stake = self._stake or float(payoffs.std())
        aims = payoffs[:, deals.argsort()] / self._stake
        for step in reversed(steps):
            step.advantage = (aims[step.seats, step.deals] - step.forecast).astype(np.float32)
            aims[step.seats, step.deals] = step.forecast + FORESIGHT * step.advantage
        return steps

    def _choose(self, batch: Batch, playing: Array, steps: list[Choices]) -> Array:
        rows, moves = batch.choices()
        if len(rows) == len(batch):
            return moves
        features = [as_rows(each) for each in batch.features(rows, moves)]
        if batch.phase not in self._networks:
            self._networks[batch.phase] = Network(features[0], features[1], self._rng)
        network, habits = self._networks[batch.phase], batch.habits(rows, moves)
        position, choice = network.scaled(*features)
        likings = log_chances(rows, network.logits(position, choice, rows))
        made = best_of(rows, 1000 * (likings + habits + self._rng.gumbel(size=len(rows))))
        counts = np.bincount(rows)
        kept = (counts > 1) & (np.bincount(rows, abs(habits)) == 0)
        position, place = position[kept], (made - starts_of(rows))[kept]
        facts = (
            position,
            choice[kept[rows]],
            counts[kept],
            place,
            likings[made[kept]],
            network.forecast(position),
        )
        steps.append(Choices(batch.phase, playing[kept], batch.turn[kept], *facts))
        chosen: Array = moves[made]
        return chosen

    def _learn(self, network: Network, steps: list[Choices], rate: float, temperature: float) -> None:
        names = "position", "choice", "counts", "made", "liking", "forecast", "advantage"
        position, choice, counts, made, liking, forecast, advantage = (
            np.concatenate([getattr(step, name) for step in steps]) for name in names
        )
        firsts = counts.cumsum() - counts
        for part in np.array_split(
            self._rng.permutation(len(counts)), 1 + len(counts) // self._choices_a_step
        ):
            rows = np.arange(len(part)).repeat(counts[part])
            starts, seen = starts_of(rows), position[part]
            offered = choice[(firsts[part] - starts)[rows] + np.arange(len(rows))]
            likings = log_chances(rows, network.logits(seen, offered, rows))
            chances, chosen = np.exp(likings), starts + made[part]
            ratio = np.exp(likings[chosen] - liking[part])
            push = advantage[part] * ratio * (np.sign(advantage[part]) * (ratio - 1) < TRUST)
            entropy = -np.add.reduceat(chances * likings, starts)
            slopes = chances * (push[rows] + temperature * (likings + entropy[rows]))
            slopes[chosen] -= push
            network.teach_policy(slopes / len(part), rows, rate)
            network.teach_critic(
                (network.forecast(seen) - forecast[part] - advantage[part]) / len(part), rate
            )
