"""The networks in PyTorch, in bfloat16 where the processor has it."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from cardsuite.plugins.spades.ai.choices import Choices
from cardsuite.plugins.spades.ai.deals import Array, Deals, Phase
from cardsuite.plugins.spades.ai.features import Features
from cardsuite.plugins.spades.ai.network import Network

CHOICE_WIDTH = 48
# A processor that has to emulate bfloat16 is several times slower in it than in float32.
BFLOAT16 = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
ROWS = 64  # PyTorch compiles a kernel for each shape that it meets, so the rows come in multiples of this
COLUMNS = 16  # and its kernels are a fifth faster on multiples of this


def packed(inputs: Array) -> Tensor:
    """Inputs in the form that the first layers take. They are kept so, at half the size."""
    rows, width = inputs.shape
    tensor = torch.empty(rows, width + -width % COLUMNS, dtype=torch.bfloat16 if BFLOAT16 else torch.float32)
    tensor[:, :width], tensor[:, width:] = torch.from_numpy(inputs), 0
    return tensor


def picked(inputs: Tensor, rows: Array) -> Tensor:
    return inputs.index_select(0, torch.from_numpy(rows))


def _in_whole_blocks(inputs: Tensor, rows: int) -> Tensor:
    return functional.pad(inputs, (0, 0, 0, spare)) if (spare := -len(inputs) % rows) else inputs


def _first(layer: nn.Linear, inputs: Tensor) -> Tensor:
    weight = functional.pad(layer.weight, (0, inputs.shape[1] - layer.in_features))
    return functional.linear(inputs, weight, layer.bias)


class Trunk(nn.Module):
    def __init__(self, inputs: int, wide: int, narrow: int, outputs: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(inputs, wide), nn.Linear(wide, narrow)
        self.third, self.out = nn.Linear(narrow, narrow), nn.Linear(narrow, outputs)

    @torch.autocast("cpu", torch.bfloat16, enabled=BFLOAT16)
    def forward(self, inputs: Tensor) -> Tensor:
        hidden = self.second(_first(self.first, _in_whole_blocks(inputs, ROWS)).relu_()).relu_()
        return self.out(hidden + self.third(hidden).relu_())[: len(inputs)].float()


class Policy(nn.Module):
    def __init__(self, inputs: int, choice_inputs: int, wide: int, narrow: int) -> None:
        super().__init__()
        self.trunk = Trunk(inputs, wide, narrow, 2 * CHOICE_WIDTH + 4)
        self.choice = nn.Linear(choice_inputs, CHOICE_WIDTH)

    def forward(self, position: Tensor, choices: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Each choice's logit, and as a side task the tricks that each seat has yet to take."""
        shift, weight, tricks = self.trunk(position).split([CHOICE_WIDTH, CHOICE_WIDTH, 4], dim=1)
        with torch.autocast("cpu", torch.bfloat16, enabled=BFLOAT16):
            answers = _first(self.choice, _in_whole_blocks(choices, 4 * ROWS))[: len(choices)]
        answers = (answers.float() + shift.index_select(0, rows)).relu_()
        return (answers * weight.index_select(0, rows)).sum(dim=1) / CHOICE_WIDTH**0.5, tricks


class LearningNetwork(Network):
    """Runs the policies and the critic as they are trained. The odds stay in NumPy, for its precision."""

    def __init__(self, nets: nn.ModuleDict) -> None:
        self.nets = nets
        self.weights = {name: weight.numpy() for name, weight in nets.state_dict().items()}
        super().__init__(self.weights)  # they share the modules' memory

    @torch.no_grad()
    def liking(self, phase: Phase, position: Tensor, choices: Tensor, rows: Array) -> Array:
        return self.nets[phase](position, choices, torch.from_numpy(rows))[0].numpy()

    @torch.no_grad()
    def judged(self, open_hands: Tensor) -> Array:
        return self.nets["critic"](open_hands)[:, :4].numpy()

    def logits(self, deals: Deals, choices: Choices, features: Features) -> Array:
        return self.liking(deals.phase, packed(features.position()), packed(features.choices), choices.rows)

    def take_over(self, stored: Mapping[str, Array]) -> None:
        """Start from trained weights. Where a layer is wider than theirs, its new inputs start at nothing."""
        for name, weight in stored.items():
            self.weights[name][: len(weight)] = 0
            self.weights[name][tuple(map(slice, weight.shape))] = weight
