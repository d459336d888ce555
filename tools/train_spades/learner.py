"""The networks in PyTorch, and one round of learning from a batch of deals."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cardsuite.plugins.spades.ai.deals import Array, Deals, Phase
from cardsuite.plugins.spades.ai.features import describe, open_hands, stakes, standing
from cardsuite.plugins.spades.ai.manners import choices_of
from cardsuite.plugins.spades.ai.network import Network

from .selfplay import Turn
from .soap import Soap
from .tables import BLIND_NIL, Tables

CHOICE_WIDTH = 48
CLIP = 0.25
CERTAIN = 0.997  # a card that was this likely has next to no gradient
TRICK_UNIT = 2
ODDS_STEPS = 3  # each carries the odds back by one deal, and a game has many
WIDTHS = {"blind": (48, 32), "bid": (160, 128), "pass": (96, 64), "play": (256, 192)}
BATCH = {"blind": 80, "bid": 1300, "pass": 150, "play": 3000}
LATE_STARTERS = ("blind", "pass")  # these policies meet their first decision in the last course
# A processor that has to emulate bfloat16 is several times slower in it than in float32.
BFLOAT16 = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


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

    def passes(self, phase: Phase) -> int:
        """A late starter first drills a simple player's choices, lest its blunders teach the others."""
        return 30 if phase in LATE_STARTERS and self.of_course < 0.005 else 1

    def entropy_bonus(self, phase: Phase) -> float:
        return self._at((0, 0.03), (0.6, 0.015), (1, 0.005)) * (1 if phase == "play" else 3)

    def imitation(self, phase: Phase) -> float:
        """Early nils all fail, so left alone the policy would give them up before it learns to play one."""
        if phase in LATE_STARTERS:
            return float(np.interp(self.of_course, (0.005, 0.01, 0.25, 0.6), (10, 0.1, 0.02, 0)))
        if phase == "bid":
            return self._at((0.01, 2), (0.03, 0.2), (0.08, 0.03), (0.3, 0.005), (0.6, 0))
        return self._at((0, 1), (0.005, 0))


class Trunk(nn.Module):
    def __init__(self, inputs: int, wide: int, narrow: int, outputs: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(inputs, wide), nn.Linear(wide, narrow)
        self.third, self.out = nn.Linear(narrow, narrow), nn.Linear(narrow, outputs)

    def forward(self, inputs: Tensor) -> Tensor:
        # PyTorch compiles a kernel for each shape that it meets, so the rows come in few lengths.
        padded = functional.pad(inputs.bfloat16() if BFLOAT16 else inputs, (0, 0, 0, -len(inputs) % 64))
        with torch.autocast("cpu", torch.bfloat16, enabled=BFLOAT16):
            hidden = self.second(self.first(padded).relu_()).relu_()
            return self.out(hidden + self.third(hidden).relu_())[: len(inputs)].float()


class Policy(nn.Module):
    def __init__(self, inputs: int, choice_inputs: int, wide: int, narrow: int) -> None:
        super().__init__()
        self.trunk = Trunk(inputs, wide, narrow, 2 * CHOICE_WIDTH + 4)
        self.choice = nn.Linear(choice_inputs, CHOICE_WIDTH)

    def forward(self, position: Tensor, choices: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Each choice's logit, and as a side task the tricks that each seat has yet to take."""
        shift, weight, tricks = self.trunk(position).split([CHOICE_WIDTH, CHOICE_WIDTH, 4], dim=1)
        answers = (self.choice(choices) + shift.index_select(0, rows)).relu_()
        return (answers * weight.index_select(0, rows)).sum(dim=1) / CHOICE_WIDTH**0.5, tricks


def _joined(turns: list[Turn], name: str) -> Array:
    return np.concatenate([getattr(turn, name) for turn in turns])


def _tensor(array: Array) -> Tensor:
    return torch.from_numpy(array.astype(np.float32, copy=False))


class LearningNetwork(Network):
    """Runs the wide layers as they are trained, which in bfloat16 is twice as fast as NumPy."""

    def __init__(self, weights: dict[str, Array], nets: nn.Module) -> None:
        super().__init__(weights)
        self._nets = nets

    @torch.no_grad()
    def _trunk(self, name: str, inputs: Array) -> Array:
        if name == "odds":  # its slopes are small differences, which need the precision
            return super()._trunk(name, inputs)
        return self._nets.get_submodule(name)(_tensor(inputs)).numpy()


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        """Sizes the networks by the features of a deal that goes through every phase."""
        tables = Tables(rng, 1, [(1, {**BLIND_NIL, "nil_pass": 1})])
        tables.scores[:, ::2] = -100
        sample, policies = tables.deal(), {}
        while "play" not in policies:
            choices = choices_of(sample)
            play = describe(sample, choices, sample.of_mover(stakes(sample)))
            policies[sample.phase] = Policy(
                play.position().shape[1], play.choices.shape[1], *WIDTHS[sample.phase]
            )
            if sample.phase != "play":
                sample.move(choices.moves[choices.starts()])
        self.nets = nn.ModuleDict(
            {
                **policies,
                "critic": Trunk(open_hands(sample, play).shape[1], 224, 128, 8),
                "odds": Trunk(standing(sample.rules, sample.scores, sample.bags).shape[2], 48, 32, 1),
            }
        )
        self.optimisers = {name: Soap(net.parameters()) for name, net in self.nets.items()}
        self.weights = {name: weight.numpy() for name, weight in self.nets.state_dict().items()}
        self.network = LearningNetwork(self.weights, self.nets)  # the weights share the modules' memory
        self.rng = rng
        self.recent_deals: deque[tuple[Array, ...]] = deque(maxlen=64)

    def start_from(self, weights: Path) -> None:
        with np.load(weights, allow_pickle=False) as stored:
            # Weights for rules without passing need not hold the late starters.
            self.nets.load_state_dict({name: _tensor(stored[name]) for name in stored.files}, strict=False)

    def _step(self, name: str, loss: Tensor, rate: float) -> None:
        loss.backward()
        nn.utils.clip_grad_norm_(self.nets[name].parameters(), 1.0)
        self.optimisers[name].descend(rate)

    def _batches(self, rows: Array, size: int) -> list[Array]:
        return np.array_split(self.rng.permutation(rows), max(1, round(len(rows) / size)))

    def learn_policy(self, turns: list[Turn], name: Phase, schedule: Schedule) -> dict[str, float]:
        """One pass of proximal policy optimisation."""
        turns = [turn for turn in turns if turn.phase == name]
        if sum(turn.by_network.sum() for turn in turns) < 2:
            return {}
        position, choices, taught = (
            _joined(turns, part) for part in ("position", "choices", "simple_chances")
        )
        sizes, picked, before = (_joined(turns, part) for part in ("sizes", "picked", "picked_chance"))
        advantages, tricks = _joined(turns, "advantage"), _joined(turns, "tricks_to_come") / TRICK_UNIT
        starts, spread = np.cumsum(sizes) - sizes, advantages.std()
        instructive = _joined(turns, "by_network") & ((before < CERTAIN) | (name != "play"))
        for batch in self._batches(np.flatnonzero(instructive), BATCH[name]):
            rows = np.repeat(np.arange(len(batch)), sizes[batch])
            firsts = np.cumsum(sizes[batch]) - sizes[batch]
            listed = (starts[batch] - firsts)[rows] + np.arange(len(rows))
            index = torch.from_numpy(rows)
            logits, guess = self.nets[name](_tensor(position[batch]), _tensor(choices[listed]), index)
            logits = logits - _tensor(np.maximum.reduceat(logits.detach().numpy(), firsts)[rows])
            logs = logits - torch.zeros(len(batch)).index_add(0, index, logits.exp()).log()[index]
            ratio = logs[firsts + picked[batch]].exp() / _tensor(before[batch])
            advantage = _tensor(advantages[batch] / spread)
            gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
            entropy = -(logs.exp() * logs).sum() / len(batch)
            likeness = (_tensor(taught[listed]) * logs).sum() / len(batch)
            gain = gain + schedule.entropy_bonus(name) * entropy + schedule.imitation(name) * likeness
            side_loss = (0.5 if name == "bid" else 0.2) * functional.mse_loss(guess, _tensor(tricks[batch]))
            self._step(name, side_loss - gain, schedule.rate * (4 if name in LATE_STARTERS else 1))
        drift = (ratio - 1 - (ratio + 1e-9).log()).mean()
        return {f"{name}_entropy": entropy.item(), f"{name}_drift": drift.item(), f"{name}_spread": spread}

    def learn_critic(self, turns: list[Turn], schedule: Schedule) -> dict[str, float]:
        seen = _joined(turns, "open_hands")
        targets = np.hstack([_joined(turns, "worth"), _joined(turns, "tricks_to_come") / TRICK_UNIT])
        # Turns of one deal say much the same, so a share of them teaches nearly as much as all.
        for batch in self._batches(np.flatnonzero(self.rng.random(len(seen)) < 0.6), 2500):
            errors = (self.nets["critic"](_tensor(seen[batch])) - _tensor(targets[batch])).square()
            self._step("critic", errors.mean(), 1.5 * schedule.rate)
        return {"worth_error": errors[:, :4].mean().item(), "trick_error": errors[:, 4:].mean().item()}

    def learn_odds(self, deals: Deals, schedule: Schedule) -> None:
        """The chance of winning before a deal should match the chance after it.

        Games with blind nil are left out, so that no score is ever worth more for being lower.
        """
        deals = deals.select(np.flatnonzero(~deals.rules["blind_nil"]))
        self.recent_deals.append((deals.rules, deals.scores, deals.bags, *deals.settle()))
        for _step in range(ODDS_STEPS):
            drawn = [self.recent_deals[i] for i in self.rng.integers(len(self.recent_deals), size=3)]
            rules, scores, bags, *after = (np.concatenate(part) for part in zip(*drawn, strict=True))
            target = self.network.win_chances(rules, *after) / (1 + rules["partners"][:, None])
            logits = self.nets["odds"](_tensor(standing(rules, scores, bags)).flatten(0, 1)).view(-1, 4)
            self._step("odds", functional.cross_entropy(logits, _tensor(target)), 2.5 * schedule.rate)
