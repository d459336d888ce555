"""The hard and expert levels: the policy's first choice, and search to improve on it."""

from dataclasses import dataclass
from random import Random

import numpy as np

from cardsuite.api import Card
from cardsuite.plugins.spades.ai import search
from cardsuite.plugins.spades.ai.choices import choices_of, distinct_cards
from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.features import describe, stakes
from cardsuite.plugins.spades.ai.layouts import likely_deals, resample
from cardsuite.plugins.spades.ai.network import trained
from cardsuite.plugins.spades.ai.position import Position

MOST_MOVES = 4
LEAST_CHANCE = 0.002  # a move that the policy likes less than this is not searched
LAYOUTS = 384
WORK = 16_000  # turns played out for one decision: the budget is in work, so that a seed repeats a game
LOOK_AHEAD = 52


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
    chances = choices.chances(trained().logits(root, choices, features))
    order = np.argsort(-chances, kind="stable")
    return choices.moves[order], chances[order]


def _decoded(position: Position, move: int) -> int | Card:
    if position.view.phase == "bid":
        return int(move)
    return position.natural(codes_for(position.rules["jokers"]).card[move])


def by_instinct(position: Position) -> int | Card:
    return _decoded(position, ranked_moves(encode(position))[0][0])


def _estimate(
    layouts: Deals, weights: Array, moves: Array, work: int, rng: np.random.Generator
) -> search.Estimates:
    until = min(52, layouts.cards_played // 4 * 4 + LOOK_AHEAD)
    rows, weights = resample(weights, work // (len(moves) * (until - layouts.cards_played)), rng)
    return search.estimate(trained(), layouts.select(rows), weights, moves, until)


def _merits(found: search.Estimates, chances: Array) -> Array:
    """The less the policy likes a move, the more clearly the search has to favour it."""
    doubt = 0.3 + 0.15 * np.log(chances[0] / np.maximum(chances, 1e-6))
    merits: Array = found.points - doubt * found.errors - 0.01 * np.arange(len(chances))
    return merits


def by_search(position: Position, random: Random) -> int | Card:
    root, rng = encode(position), np.random.default_rng(random.getrandbits(64))
    moves, chances = ranked_moves(root)
    worth_trying = min(MOST_MOVES, np.count_nonzero(chances >= LEAST_CHANCE))
    if worth_trying == 1:
        return _decoded(position, moves[0])
    layouts, weights = likely_deals(trained(), position, root, LAYOUTS, rng)
    found = _estimate(layouts, weights, moves[:worth_trying], WORK, rng)
    return _decoded(position, moves[_merits(found, chances[:worth_trying]).argmax()])


def study(position: Position, random: Random) -> Study:
    root, rng = encode(position), np.random.default_rng(random.getrandbits(64))
    ranked, chances = ranked_moves(root)
    ill_mannered = ranked[:0] if root.bidding else np.setdiff1d(distinct_cards(root).moves, ranked)
    moves = np.concatenate([ranked, ill_mannered])
    layouts, weights = likely_deals(trained(), position, root, LAYOUTS, rng)
    found = _estimate(layouts, weights, moves, 2 * WORK, rng)
    mannered = search.Estimates(found.points[: len(ranked)], found.errors[: len(ranked)])
    best = ranked[_merits(mannered, chances).argmax()]
    points: dict[int | Card, float] = {}
    for move, worth in zip(moves, found.points, strict=True):
        choice = _decoded(position, move)
        points |= dict.fromkeys(
            [choice] if isinstance(choice, int) else position.equals(choice), float(worth)
        )
    rows, weights = resample(weights, LAYOUTS // 2, rng)
    chance = search.chance_of_making(trained(), layouts.select(rows), weights, best)
    return Study(_decoded(position, best), points, chance)
