"""The hard and expert levels: the policy's first choice, and search to improve on it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from cardsuite.api import Card
from cardsuite.plugins.spades.ai import search
from cardsuite.plugins.spades.ai.beliefs import likely_deals
from cardsuite.plugins.spades.ai.choices import choices_of, distinct_cards
from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.layouts import resample
from cardsuite.plugins.spades.ai.network import trained_for
from cardsuite.plugins.spades.ai.position import Position

NIL_RELUCTANCE = 6  # logits: a borderline nil gains nothing on average, and looks reckless to a partner
MOST_MOVES = 4
# A move that the policy likes less than this is not searched. The bar falls with each card played, as search
# gains most late in a deal, even where the policy is sure.
LEAST_CHANCE, FALL = 0.05, 0.77
# The budget is in work rather than time, so that a seed repeats a game.
LAYOUTS = 280
WORK = 11_000  # turns played out for one decision


@dataclass
class Study:
    choice: int | Card
    points: dict[int | Card, float]
    chance: float


def ranked_moves(root: Deals) -> tuple[Array, Array]:
    """The well-mannered moves and the policy's chance of making each, its favourite first."""
    choices = choices_of(root)
    if len(choices.moves) == 1:
        return choices.moves, np.ones(1)
    features = describe(root, choices, root.of_mover(stakes(root)))
    logits = trained_for(root).logits(root, choices, features)
    chances = choices.chances(logits - NIL_RELUCTANCE * (root.bidding & (choices.moves == 0)))
    order = np.argsort(-chances, kind="stable")
    return choices.moves[order], chances[order]


def _decoded(position: Position, move: int) -> int | Card:
    if position.view.phase == "bid":
        return int(move)
    return position.natural(codes_for(position.rules).card[move])


def by_instinct(position: Position) -> int | Card:
    return _decoded(position, ranked_moves(encode(position))[0][0])


class _Search:
    def __init__(self, position: Position, random: Random) -> None:
        self.position, self.root = position, encode(position)
        self.network = trained_for(self.root)
        self.rng = np.random.default_rng(random.getrandbits(64))
        self.ranked, self.chances = ranked_moves(self.root)
        least = LEAST_CHANCE * FALL**self.root.cards_played
        self.candidates = self.ranked[self.chances >= least][:MOST_MOVES]

    @cached_property
    def _layouts(self) -> tuple[Deals, Array]:
        return likely_deals(self.network, self.position, self.root, LAYOUTS, self.rng)

    def sample(self, turns: int) -> tuple[Deals, Array]:
        """As many layouts as can be played out in so many turns, and their weights."""
        layouts, weights = self._layouts
        rows, weights = resample(weights, max(2, turns // (52 - layouts.cards_played)), self.rng)
        return layouts.select(rows), weights

    def estimate(self, moves: Array, work: int) -> search.Estimates:
        return search.estimate(self.network, *self.sample(work // len(moves)), moves)

    def best(self) -> int:
        if len(self.candidates) == 1:
            return int(self.candidates[0])
        found, chances = self.estimate(self.candidates, WORK), self.chances[: len(self.candidates)]
        # The less the policy likes a move, the more clearly the search has to favour it.
        dislike = np.log(chances[0] / chances)
        merits = found.points - (0.3 + 0.15 * dislike) * found.errors - 0.02 * dislike
        return int(self.candidates[merits.argmax()])


def by_search(position: Position, random: Random) -> int | Card:
    return _decoded(position, _Search(position, random).best())


def study(position: Position, random: Random) -> Study:
    """The expert's move, with the worth of every legal one."""
    thinking = _Search(position, random)
    best, root = thinking.best(), thinking.root
    legal = thinking.ranked if root.bidding else distinct_cards(root).moves
    moves = np.array([best, *legal[legal != best]])
    found = thinking.estimate(moves, WORK)
    # Other moves get the benefit of the doubt, so that a review does not call sampling noise a mistake.
    worths = np.minimum(found.points + found.errors, found.points[0])
    points: dict[int | Card, float] = {}
    for move, worth in zip(moves, worths, strict=True):
        choice = _decoded(position, move)
        points |= dict.fromkeys(
            [choice] if isinstance(choice, int) else position.equals(choice), float(worth)
        )
    chance = search.chance_of_making(thinking.network, *thinking.sample(WORK // 2), best)
    return Study(_decoded(position, best), points, chance)
