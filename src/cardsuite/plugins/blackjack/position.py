"""A decision as the calculator sees it: card values alone, with an ace as 1 and any face as 10."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .rules import Rules

VALUE_NAMES = "A23456789T"


class PositionError(ValueError):
    """No round under these rules can come to this position, or go on from it."""


class ShortShoeError(PositionError):
    """The unseen cards might run out before the round ends."""


class Position(NamedTuple):
    player: tuple[int, ...]
    upcard: int
    #: How many cards of each value are unseen, the dealer's face-down cards among them. None is a full
    #: shoe less the player's hand and the upcard.
    unseen: tuple[int, ...] | None = None
    #: Where the dealer draws with the player: the player's hits, and the cards the dealer took with them.
    hits: int = 0
    dealer_drew: int = 0
    #: After a split: all of the player's hands, and how many of them have yet to draw a second card.
    hands: int = 1
    waiting: int = 0
    #: The dealer has had the chance to peek, so it is too late for an early surrender.
    peeked: bool = False


def total_of(values: Iterable[int]) -> tuple[int, bool]:
    """A hand's total, and whether it is soft: whether an ace in it counts 11."""
    values = tuple(values)
    total = sum(values)
    return (total + 10, True) if total <= 11 and 1 in values else (total, False)


def may_surrender_early(rules: Rules, position: Position) -> bool:
    return (
        rules.surrenders_early(position.upcard)
        and len(position.player) == 2
        and position.hands == 1
        and not (position.peeked and rules.asks_before_peek(position.upcard))
    )


def actions_by_the_rules(rules: Rules, position: Position) -> tuple[str, ...]:
    """What a player with money enough may do."""
    player, was_split = position.player, position.hands > 1
    total, soft = total_of(player)
    if total == 21 or rules.is_charlie(len(player)):
        return ("stand",)
    split_aces = was_split and player[0] == 1
    actions = ["stand"] if split_aces and not rules.hit_split_aces else ["stand", "hit"]
    if len(player) == 2:
        if rules.doubles(total, soft) and not split_aces and (rules.das or not was_split):
            actions.append("double")
        if player[0] == player[1] and position.hands < rules.max_hands:
            actions += ["split"] if rules.resplit_aces or not split_aces else []
        if (rules.late_surrender and not was_split) or may_surrender_early(rules, position):
            actions.append("surrender")
    return tuple(actions)
