"""One round of learning from a batch of deals."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cardsuite.plugins.spades.ai.deals import Array, Deals, Phase
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes, standing
from cardsuite.plugins.spades.ai.manners import choices_of

from .nets import ROWS, LearningNetwork, Policy, Trunk, packed, picked
from .selfplay import Forecast, Moment, Turn
from .soap import Soap
from .tables import BLIND_NIL, Tables

CLIP = 0.25
GAIN_UNIT = 0.18  # result units: about the noise in the judgement of one move
TRICK_UNIT = 2
WIDTHS = {"blind": (48, 32), "bid": (160, 128), "pass": (96, 64), "play": (256, 192)}
CRITIC_WIDTHS = (320, 256)
BATCH = {"blind": 80, "bid": 2600, "pass": 150, "play": 6000, "critic": 4000}
SIDE_TASK = {"blind": 0.2, "bid": 0.5, "pass": 0.2, "play": 0.05}
LATE_STARTERS = ("blind", "pass")  # these policies meet their first decision in the last course


@dataclass
class Schedule:
    """The settings at a point of the run, which goes from 0 to 1."""

    progress: float
    of_course: float  # the share of the present course that is done

    def _at(self, *points: tuple[float, float]) -> float:
        return float(np.interp(self.progress, *zip(*points, strict=True)))

    @property
    def rate(self) -> float:
        return self._at((0, 3e-4), (0.002, 1.2e-3), (0.12, 1.3e-3), (0.5, 6e-4), (1, 1e-5))

    @property
    def game_share(self) -> float:
        """Points are the reward until the odds of winning the game have been learnt."""
        return self._at((0.04, 0), (0.12, 1))

    def doubt(self, phase: Phase) -> float:
        """Keeps every card a little likely, since nothing is learnt about one that has been ruled out."""
        return self._at((0.8, 0.002), (0.95, 0)) * (phase == "play")

    def passes(self, phase: Phase) -> int:
        """A late starter first drills a simple player's choices, lest its blunders teach the others."""
        return 30 if phase in LATE_STARTERS and self.of_course < 0.005 else 1

    @property
    def odds_steps(self) -> int:
        """Each carries the odds back by one deal, and a game has many. Later they only have to keep up."""
        return 3 if self.progress < 0.45 else 1

    def entropy_bonus(self, phase: Phase) -> float:
        return self._at((0, 0.03), (0.6, 0.015), (1, 0.005)) * (1 if phase == "play" else 3)

    def imitation(self, phase: Phase) -> float:
        """Early nils all fail, so left alone the policy would give them up before it learns to play one."""
        if phase in LATE_STARTERS:
            return float(np.interp(self.of_course, (0.005, 0.01, 0.25, 0.6), (10, 0.1, 0.02, 0)))
        if phase == "bid":
            return self._at((0.01, 2), (0.03, 0.2), (0.08, 0.03), (0.3, 0.005), (0.6, 0))
        return self._at((0, 1), (0.005, 0))


def _joined(turns: Sequence[Moment], name: str) -> Array:
    return np.concatenate([getattr(turn, name) for turn in turns])


def _inputs(turns: Sequence[Moment], name: str) -> Tensor:
    return torch.cat([getattr(turn, name) for turn in turns])


def _tensor(array: Array) -> Tensor:
    return torch.from_numpy(array.astype(np.float32, copy=False))


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        """Sizes the networks by the features of a deal that goes through every phase."""
        tables = Tables(rng, 1, [(1, {**BLIND_NIL, "nil_pass": 1})])
        tables.scores[:, ::2] = -100
        sample, policies = tables.deal(), {}
        while "play" not in policies:
            choices, at_stake = choices_of(sample), sample.of_mover(stakes(sample))
            play = describe(sample, choices, at_stake)
            policies[sample.phase] = Policy(
                play.position().shape[1], play.choices.shape[1], *WIDTHS[sample.phase]
            )
            if sample.phase != "play":
                sample.move(choices.moves[choices.starts()])
        self.nets = nn.ModuleDict(
            {
                **policies,
                "critic": Trunk(open_hands(sample, at_stake).shape[1], *CRITIC_WIDTHS, 8),
                "odds": Trunk(standing(sample.rules, sample.scores, sample.bags).shape[2], 48, 32, 1),
            }
        )
        self.optimisers = {name: Soap(net.parameters()) for name, net in self.nets.items()}
        self.network, self.rng = LearningNetwork(self.nets), rng
        self.recent_deals: deque[tuple[Array, ...]] = deque(maxlen=64)

    def start_from(self, weights: Path) -> None:
        with np.load(weights, allow_pickle=False) as stored:
            self.network.take_over(stored)

    def _step(self, name: str, loss: Tensor, rate: float) -> None:
        loss.backward()
        nn.utils.clip_grad_norm_(self.nets[name].parameters(), 1.0)
        self.optimisers[name].descend(rate)

    def _batches(self, rows: Array, size: int) -> list[Array]:
        count = max(1, round(len(rows) / size))
        whole = len(rows) - len(rows) % (count * ROWS) if count > 1 else len(rows)
        return np.split(self.rng.permutation(rows)[:whole], count)

    def learn_policy(self, turns: list[Turn], name: Phase, schedule: Schedule) -> dict[str, float]:
        """One pass of proximal policy optimisation."""
        turns = [turn for turn in turns if turn.phase == name]
        if not turns:
            return {}
        position, choices = _inputs(turns, "position"), _inputs(turns, "choices")
        sizes, before, taught = (_joined(turns, part) for part in ("sizes", "chances", "simple_chances"))
        credit, tricks = _joined(turns, "credit") / GAIN_UNIT, _joined(turns, "tricks_to_come") / TRICK_UNIT
        starts = np.cumsum(sizes) - sizes
        for batch in self._batches(np.arange(len(sizes)), BATCH[name]):
            rows = np.repeat(np.arange(len(batch)), sizes[batch])
            firsts = np.cumsum(sizes[batch]) - sizes[batch]
            listed = (starts[batch] - firsts)[rows] + np.arange(len(rows))
            index = torch.from_numpy(rows)
            logits, guess = self.nets[name](picked(position, batch), picked(choices, listed), index)
            logits = logits - _tensor(np.maximum.reduceat(logits.detach().numpy(), firsts)[rows])
            logs = logits - torch.zeros(len(batch)).index_add(0, index, logits.exp()).log()[index]
            ratio, earned = logs.exp() / _tensor(before[listed] + 1e-20), _tensor(credit[listed])
            gain = torch.minimum(ratio * earned, ratio.clamp(1 - CLIP, 1 + CLIP) * earned).sum()
            entropy = -(logs.exp() * logs).sum()
            pull = schedule.imitation(name) * _tensor(taught[listed]) + schedule.doubt(name)
            gain = (gain + schedule.entropy_bonus(name) * entropy + (pull * logs).sum()) / len(batch)
            side_loss = SIDE_TASK[name] * functional.mse_loss(guess, _tensor(tricks[batch]))
            self._step(name, side_loss - gain, schedule.rate * (4 if name in LATE_STARTERS else 1))
        drift = (_tensor(before[listed]) * (ratio - 1 - (ratio + 1e-9).log())).sum()
        return {f"{name}_entropy": entropy.item() / len(batch), f"{name}_drift": drift.item() / len(batch)}

    def learn_critic(self, forecasts: list[Forecast], schedule: Schedule) -> dict[str, float]:
        seen = _inputs(forecasts, "open_hands")
        targets = np.hstack([_joined(forecasts, "worth"), _joined(forecasts, "tricks_to_come") / TRICK_UNIT])
        for batch in self._batches(np.arange(len(seen)), BATCH["critic"]):
            errors = (self.nets["critic"](picked(seen, batch)) - _tensor(targets[batch])).square()
            self._step("critic", errors.mean(), 1.5 * schedule.rate)
        return {"worth_error": errors[:, :4].mean().item(), "trick_error": errors[:, 4:].mean().item()}

    def learn_odds(self, deals: Deals, schedule: Schedule) -> None:
        """The chance of winning before a deal should match the chance after it.

        Games with blind nil are left out, so that no score is ever worth more for being lower.
        """
        deals = deals.select(np.flatnonzero(~deals.rules["blind_nil"]))
        self.recent_deals.append((deals.rules, deals.scores, deals.bags, *deals.settle()))
        for _step in range(schedule.odds_steps):
            drawn = [self.recent_deals[i] for i in self.rng.integers(len(self.recent_deals), size=3)]
            rules, scores, bags, *after = (np.concatenate(part) for part in zip(*drawn, strict=True))
            target = self.network.win_chances(rules, *after) / (1 + rules["partners"][:, None])
            logits = self.nets["odds"](
                packed(standing(rules, scores, bags).reshape(4 * len(rules), -1))
            ).view(-1, 4)
            self._step("odds", functional.cross_entropy(logits, _tensor(target)), 2.5 * schedule.rate)
