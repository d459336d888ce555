"""The other players, Auto Play and `simulate`: flat bets and basic strategy, worked out for the rules."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from cardsuite.api import PERSON, Advice, Amount, Decision

from ..legal import affordable_actions, move_for
from ..money import CENTS
from ..position import Position
from ..rules import Rules
from ..state import VALUE, View
from .chart import chart_play
from .full_shoe import against


def basic_strategy(decision: Decision[View]) -> Advice:
    view = decision.view
    if view.seat != PERSON and view.phase in ("early", "play"):
        rules = Rules.from_options(decision.rules)
        return Advice(
            move_for(view, chart_play(rules, view.position(rules), affordable_actions(rules, view)))
        )
    if view.phase == "play":  # A simulation's time goes here, so the answer is looked up.
        player = tuple(sorted(map(VALUE.__getitem__, view.boxes[view.at].hands[view.active].cards)))
        options, dealer_drew = (*decision.rules, *decision.rules.values()), len(view.dealer[2:])
        return Advice(_best(options, player, view.upcard, dealer_drew, tuple(decision.legal)))
    if view.phase == "early":
        rules = Rules.from_options(decision.rules)
        values = against(rules, view.upcard).values(view.position(rules), affordable_actions(rules, view))
        return Advice(move_for(view, max(values, key=values.__getitem__)))
    return Advice(routine_move(decision))


def routine_move(decision: Decision[View]) -> str:
    """Buy in when broke, repeat the last bet (or else bet the least), deal, and never insure."""
    choice = decision.legal[0 if decision.view.phase == "bet" else -1]
    if not isinstance(choice, Amount):
        return str(choice)
    if choice.verb == "bankroll":
        return f"bankroll {choice.usual}"
    return f"bet {min(max(decision.view.bet // CENTS, choice.low), choice.high)}"


@lru_cache(maxsize=20_000)
def _best(
    options: tuple[Any, ...],
    player: tuple[int, ...],
    upcard: int,
    dealer_drew: int,
    actions: tuple[str, ...],
) -> str:
    """`options` are the rules' names and then their values, which is far quicker to hash than pairs."""
    half = len(options) // 2
    rules = Rules.from_options(dict(zip(options[:half], options[half:], strict=True)))
    position = Position(player, upcard, hits=len(player) - 2, dealer_drew=dealer_drew, peeked=True)
    values = against(rules, upcard).values(position, actions)
    return max(values, key=values.__getitem__)
