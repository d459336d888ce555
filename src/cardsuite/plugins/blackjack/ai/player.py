"""The player of Auto Play and `simulate`: flat bets and basic strategy, worked out for the rules."""

from __future__ import annotations

from functools import lru_cache

from cardsuite.api import Advice, Amount, Decision

from ..legal import affordable_actions, move_for
from ..money import CENTS
from ..position import Position
from ..rules import Rules
from ..state import View
from .full_shoe import against


def basic_strategy(decision: Decision[View]) -> Advice:
    view = decision.view
    if view.phase not in ("play", "early"):
        return Advice(routine_move(decision))
    rules = _rules(tuple(decision.rules.items()))
    position = view.position(rules)
    position = position._replace(player=tuple(sorted(position.player)), waiting=0)
    return Advice(move_for(view, _best(rules, position, affordable_actions(rules, view))))


def routine_move(decision: Decision[View]) -> str:
    """Buy in when broke, repeat the last bet (or else bet the least), deal, and never insure."""
    choice = decision.legal[-1]
    if not isinstance(choice, Amount):
        return str(choice)
    if choice.verb == "bankroll":
        return f"bankroll {choice.usual}"
    return f"bet {min(max(decision.view.bet // CENTS, choice.low), choice.high)}"


@lru_cache(maxsize=8)
def _rules(options: tuple[tuple[str, object], ...]) -> Rules:
    return Rules.from_options(dict(options))


@lru_cache(maxsize=20_000)
def _best(rules: Rules, position: Position, actions: tuple[str, ...]) -> str:
    values = against(rules, position.upcard).values(position, actions)
    return max(values, key=values.__getitem__)
