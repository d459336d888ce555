"""The exact value of every choice in one position, for any shoe and rules."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from cardsuite.api import _

from ..position import (
    VALUE_NAMES,
    Position,
    PositionError,
    ShortShoeError,
    actions_by_the_rules,
    may_surrender_early,
)
from ..rules import Rules
from .dealer import no_blackjack
from .hands import COUNTS, HARD, NATURAL, TEN, VALUES, Ints, row_of
from .splits import split_value
from .values import CasinoValues, ClassicValues, in_play

SURRENDER = -0.5


def action_values(
    rules: Rules, position: Position, actions: tuple[str, ...] | None = None
) -> dict[str, float]:
    """The expected win of each action per unit bet; after a peek, given no dealer blackjack."""
    unseen = _checked_unseen(rules, position)
    if actions is None:
        actions = actions_by_the_rules(rules, position)
    upcard, row = position.upcard, row_of(position.player)
    if NATURAL[row] and position.hands == 1:
        unmatched = 1.0 if rules.peek else float(no_blackjack(upcard, unseen[None])[0])
        return {"stand": float(rules.payout) * unmatched}

    if not in_play(rules, upcard, unseen[None])[0]:  # The dealer is sure of blackjack, but has not looked.
        return {action: SURRENDER if action == "surrender" else -1.0 for action in actions}

    _check_enough_cards(rules, position, unseen, actions)
    shoe = unseen + COUNTS[row]
    if rules.draws_with_player:
        values = _classic_values(rules, position, shoe)
    else:
        pair = position.player[0]
        root = row_of([pair]) if "split" in actions else row
        plain = _casino_values(rules, upcard, tuple(shoe.tolist()), root)
        values = plain.of(row)
        if "split" in actions:
            values["split"] = split_value(
                rules, upcard, pair, unseen, plain, position.hands, position.waiting
            )
        values = as_offered(rules, position, values, float(plain.in_play[row]))
    return {action: values[action] for action in actions}


def is_past_peek(rules: Rules, position: Position) -> bool:
    """Whether the player knows, at this decision, that the dealer has no blackjack."""
    return rules.peek and not may_surrender_early(rules, position)


def as_offered(rules: Rules, position: Position, values: dict[str, float], played: float) -> dict[str, float]:
    """Add surrender to the values of a hand in play, and any blackjack that may yet take the first bet."""
    if not is_past_peek(rules, position):
        values = {action: played * value - (1.0 - played) for action, value in values.items()}
    return values | {"surrender": SURRENDER}


def insurance_value(unseen: tuple[int, ...]) -> float:
    """The expected win of insuring, per unit of the main bet: half of it is staked at 2 to 1."""
    return 0.5 * (3.0 * unseen[TEN] / sum(unseen) - 1.0)


@lru_cache(maxsize=16)
def _casino_values(rules: Rules, upcard: int, shoe: tuple[int, ...], root: int) -> CasinoValues:
    return CasinoValues(rules, upcard, np.array(shoe), root)


def _classic_values(rules: Rules, position: Position, shoe: Ints) -> dict[str, float]:
    row = row_of(position.player)
    values = ClassicValues(rules, position.upcard, shoe, row, len(position.player) - position.hits)
    if not values.chance(row, position.hits, position.dealer_drew):
        raise PositionError(
            _("With these cards the dealer cannot have drawn {drew} times in {hits} hits.").format(
                drew=position.dealer_drew, hits=position.hits
            )
        )
    return values.of(row, position.hits, position.dealer_drew)


def _checked_unseen(rules: Rules, position: Position) -> Ints:
    player = position.player
    if len(player) < 2:
        raise PositionError(_("A hand has at least two cards."))
    shown = np.bincount([*player, position.upcard], minlength=11)[1:]
    for name, held, count, hidden in zip(
        VALUE_NAMES, rules.full_shoe, shown.tolist(), position.unseen or (0,) * 10, strict=True
    ):
        if count + hidden > held:
            raise PositionError(
                _(
                    "The position has {count} cards of rank {rank}, but with decks={decks} there are {held}."
                ).format(count=count + hidden, rank=name, decks=rules.decks, held=held)
            )
    if sum(player) > 21:
        raise PositionError(_("The hand is already bust, with {total}.").format(total=sum(player)))
    if rules.is_charlie(len(player) - 1):
        raise PositionError(
            _("With charlie={count}, a hand ends at {count} cards.").format(count=rules.charlie)
        )
    if position.hits > len(player) - 2:
        raise PositionError(
            _("A hand of {cards} cards cannot come of {hits} hits.").format(
                cards=len(player), hits=position.hits
            )
        )
    if position.dealer_drew > position.hits:
        raise PositionError(_("The dealer takes at most one card with each hit."))
    if position.dealer_drew and not rules.draws_with_player:
        raise PositionError(_("Under these rules the dealer draws only after the player has finished."))

    unseen = np.array(rules.full_shoe) - shown if position.unseen is None else np.array(position.unseen)
    if not unseen.any():
        raise ShortShoeError(_("The shoe is too small to finish the round: it is empty."))
    if is_past_peek(rules, position) and not in_play(rules, position.upcard, unseen[None])[0]:
        raise PositionError(_("Every unseen card gives the dealer blackjack, so there is nothing to decide."))
    return unseen


def _check_enough_cards(rules: Rules, position: Position, unseen: Ints, actions: tuple[str, ...]) -> None:
    """Refuse a shoe from which some way of playing would leave the dealer unable to reach 17."""
    row = row_of(position.player)
    drawn = COUNTS - COUNTS[row]
    hands = ((drawn >= 0) & (drawn <= unseen)).all(axis=1)
    spare_points = int(unseen @ VALUES) + position.upcard - 17
    enough = (HARD[hands] - HARD[row] <= spare_points).all()
    # A hit needs a card besides those that the dealer already holds.
    enough &= unseen.sum() >= ("hit" in actions) + rules.peek + position.dealer_drew
    if "split" in actions:
        pair = position.player[0]
        most_hands = min(rules.max_hands, 2 + int(unseen[pair - 1]))
        enough &= most_hands * 21 - 2 * pair <= spare_points
    if not enough:
        raise ShortShoeError(
            _("The shoe is too small to finish the round: its {count} cards may run out.").format(
                count=int(unseen.sum())
            )
        )
