"""The player of Auto Play and `simulate`: flat bets and basic strategy, worked out for the rules."""

from __future__ import annotations

from functools import lru_cache

from cardsuite.api import Advice, Amount, Decision

from ..money import CENTS
from ..rules import Rules
from ..state import View, values_of
from .strategy import against


def basic_strategy(decision: Decision[View]) -> Advice:
    view, legal = decision.view, decision.legal
    if view.phase != "play":
        return Advice(routine_move(decision))
    return Advice(
        _best(
            tuple(decision.rules.items()),
            tuple(sorted(values_of(view.hands[view.active].cards))),
            view.upcard,
            max(len(view.dealer) - 2, 0),
            tuple(legal),
        )
    )


def routine_move(decision: Decision[View]) -> str:
    """Buy in when broke, repeat the last bet (or else bet the least), deal, and never insure."""
    choice = decision.legal[-1]
    if not isinstance(choice, Amount):
        return str(choice)
    if choice.verb == "bankroll":
        return f"bankroll {choice.usual}"
    return f"bet {min(decision.view.bet // CENTS or choice.low, choice.high)}"


@lru_cache(maxsize=20_000)
def _best(
    options: tuple[tuple[str, object], ...],
    player: tuple[int, ...],
    upcard: int,
    dealer_drew: int,
    actions: tuple[str, ...],
) -> str:
    values = against(Rules.from_options(dict(options)), upcard).values(player, actions, dealer_drew)
    return max(values, key=values.__getitem__)
