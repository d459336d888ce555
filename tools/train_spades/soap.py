"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of each weight matrix's gradients.

Deals are dear and matrices are small, so a costlier step that learns more from each deal pays.
"""

from collections.abc import Iterable

import torch

MOMENTUM, VARIANCE_MEMORY, BASIS_MEMORY = 0.9, 0.99, 0.98
STEPS_PER_BASIS = 40
WARM_UP_STEPS = 100  # the first steps are blind, and at full size would undo what a network has learnt


def _eigenbasis(gram: torch.Tensor) -> torch.Tensor:
    scaled = gram.double() / (gram.trace() + 1e-30)
    return torch.linalg.eigh(scaled + 1e-9 * torch.eye(len(gram)))[1].float()


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[torch.Tensor], weight_decay: float = 0.01) -> None:
        super().__init__(parameters, {"weight_decay": weight_decay})

    @torch.no_grad()
    def descend(self, rate: float) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                weight.mul_(1 - rate * group["weight_decay"]).sub_(self._direction(weight), alpha=rate)
        self.zero_grad()

    def _direction(self, weight: torch.Tensor) -> torch.Tensor:
        state, gradient, is_matrix = self.state[weight], weight.grad, weight.dim() == 2
        if not state:
            state.update(steps=0, mean=torch.zeros_like(weight), square=torch.zeros_like(weight))
            if is_matrix:
                for side, size in zip(("left", "right"), weight.shape, strict=True):
                    state[side], state[f"{side}_gram"] = torch.eye(size), torch.zeros(size, size)
        state["steps"] += 1
        steps = state["steps"]
        if is_matrix:
            if steps % 3 == 1:
                state["left_gram"].lerp_(gradient @ gradient.T, 1 - BASIS_MEMORY)
                state["right_gram"].lerp_(gradient.T @ gradient, 1 - BASIS_MEMORY)
            if steps % STEPS_PER_BASIS == 10:
                self._rebase(state)
            gradient = state["left"].T @ gradient @ state["right"]
        mean = state["mean"].lerp_(gradient, 1 - MOMENTUM) / (1 - MOMENTUM**steps)
        square = state["square"].lerp_(gradient.square(), 1 - VARIANCE_MEMORY) / (1 - VARIANCE_MEMORY**steps)
        direction = min(1, steps / WARM_UP_STEPS) * mean / (square.sqrt() + 1e-8)
        return state["left"] @ direction @ state["right"].T if is_matrix else direction

    @staticmethod
    def _rebase(state: dict) -> None:
        left, right = _eigenbasis(state["left_gram"]), _eigenbasis(state["right_gram"])
        turn_left, turn_right = left.T @ state["left"], state["right"].T @ right
        state["mean"] = turn_left @ state["mean"] @ turn_right
        state["square"] = turn_left.square() @ state["square"] @ turn_right.square()
        state["left"], state["right"] = left, right
