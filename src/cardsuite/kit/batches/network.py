"""The policy as it is trained, beside a critic that forecasts the payoff: layers, gradients and steps."""

import numpy as np
from numpy.random import Generator

from cardsuite.kit.batches.batch import Array, starts_of
from cardsuite.kit.batches.policy import GRAIN, LAYERS, UNIT

POSITION, CHOICE, MIX, CRITIC = 128, 80, 40, 256
MOMENTUM, MEMORY, STEPS_A_BASIS = 0.9, 0.99, 60


class Layer:
    """Learns by SOAP (Vyas and others, 2024), which is Adam in the eigenbasis of the gradients."""

    def __init__(self, inputs: int, outputs: int, rng: Generator, gain: float = 1.0) -> None:
        self.weights = (gain * rng.standard_normal((inputs + 1, outputs)) / inputs**0.5).astype(np.float32)
        self.weights[-1] = 0
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._bases: list[Array] = [np.eye(size, dtype=np.float32) for size in self.weights.shape]
        self._grams: list[Array] = [1e-12 * basis for basis in self._bases]
        self._steps = 0

    def __call__(self, inputs: Array, rectify: bool = False) -> Array:
        outputs: Array = inputs @ self.weights[:-1]
        outputs += self.weights[-1]
        self._inputs = inputs
        return np.maximum(outputs, 0, out=outputs) if rectify else outputs

    def back(self, slopes: Array, rate: float) -> Array:
        """Learn, and give the slopes of the layer before, which was rectified."""
        earlier: Array = slopes @ self.weights[:-1].T
        earlier *= self._inputs > 0
        self.learn(slopes, rate)
        return earlier

    def learn(self, slopes: Array, rate: float) -> None:
        """Step down the `slopes` of the loss at the last call's outputs."""
        gradient = np.vstack([self._inputs.T @ slopes, np.ones(len(slopes), np.float32) @ slopes])
        self._steps += 1
        for gram, side in zip(self._grams, (gradient, gradient.T), strict=True):
            gram += (1 - MEMORY) * (side @ side.T - gram)
        if self._steps % STEPS_A_BASIS == 1:
            bases = [np.linalg.eigh(gram.astype(float))[1].astype(np.float32) for gram in self._grams]
            left, right = ((new.T @ old) ** 2 for new, old in zip(bases, self._bases, strict=True))
            self._square, self._bases = left @ self._square @ right.T, bases
        left, right = self._bases
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self._square)
        spread = np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-8
        self.weights -= rate * (left @ (left.T @ self._mean @ right / spread) @ right.T)


class Network:
    """One phase's. It takes features as they come, and scales them as it found them at first."""

    def __init__(self, position: Array, choice: Array, rng: Generator) -> None:
        self._scales = [(each.mean(axis=0), np.maximum(each.std(axis=0), 0.5)) for each in (position, choice)]
        inputs = position.shape[1]
        sizes = (inputs, POSITION), (POSITION, CHOICE), (choice.shape[1], CHOICE), (CHOICE, MIX)
        self._policy = [*(Layer(ins, outs, rng) for ins, outs in sizes), Layer(MIX, 1, rng, 0.01)]
        self._critic = [Layer(inputs, CRITIC, rng), Layer(CRITIC, CHOICE, rng), Layer(CHOICE, 1, rng, 0.01)]

    def scaled(self, position: Array, choice: Array) -> list[Array]:
        pairs = zip((position, choice), self._scales, strict=True)
        return [np.ascontiguousarray((each - mean) / spread) for each, (mean, spread) in pairs]

    def logits(self, position: Array, choice: Array, rows: Array) -> Array:
        first, question, answer, mix, score = self._policy
        hidden = answer(choice) + question(first(position, True)).take(rows, axis=0)
        return score(mix(np.maximum(hidden, 0, out=hidden), True))[:, 0]

    def teach_policy(self, slopes: Array, rows: Array, rate: float) -> None:
        first, question, answer, mix, score = self._policy
        hidden = mix.back(score.back(slopes[:, None], rate), rate)
        answer.learn(hidden, rate)
        first.learn(question.back(np.add.reduceat(hidden, starts_of(rows)), rate), rate)

    def forecast(self, position: Array) -> Array:
        first, second, last = self._critic
        return last(second(first(position, True), True))[:, 0]

    def teach_critic(self, slopes: Array, rate: float) -> None:
        first, second, last = self._critic
        first.learn(second.back(last.back(slopes[:, None], rate), rate), rate)

    def exported(self) -> dict[str, Array]:
        """For `Policy.load`: whole numbers of `GRAIN`s, for features as they come and outputs in `UNIT`s."""
        layers = {name: layer.weights.astype(float) for name, layer in zip(LAYERS, self._policy, strict=True)}
        for name, (mean, spread) in zip(("position", "choice"), self._scales, strict=True):
            layers[name][:-1] /= spread[:, None]
            layers[name][-1] -= mean @ layers[name][:-1]
            layers[name][:-1] *= UNIT
        for weights in layers.values():
            weights[-1] *= UNIT
        return {name: np.rint(weights / GRAIN).astype(np.int32) for name, weights in layers.items()}
