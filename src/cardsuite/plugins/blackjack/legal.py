"""What the player may do, and why another move is not allowed."""

from __future__ import annotations

from collections.abc import Sequence

from cardsuite.api import Amount, Legal, Move, _

from .money import CENTS, LARGEST_BUY_IN, USUAL_BET, USUAL_BUY_IN, as_text
from .position import actions_by_the_rules, total_of
from .rules import Rules
from .state import View

ACTIONS = ("hit", "stand", "double", "split", "surrender")
BUY_IN = Amount("bankroll", 1, LARGEST_BUY_IN, USUAL_BUY_IN)


def moves(rules: Rules, view: View) -> Sequence[Legal]:
    if view.phase == "play":
        actions = actions_by_the_rules(rules, view.position(rules))
        if view.bankroll >= view.bet:
            return actions
        return [action for action in actions if action not in ("double", "split")]
    if view.phase == "insurance":
        return ("insure", "decline") if view.bankroll >= view.bet // 2 else ("decline",)
    if view.phase == "ready":
        return ("play",)
    most = view.bankroll // CENTS
    return (Amount("bet", 1, most, min(most, view.bet // CENTS or USUAL_BET)) if most else BUY_IN,)


def optional_moves(view: View) -> Sequence[Legal]:
    return (BUY_IN,) if view.phase == "bet" and view.bankroll >= CENTS else ()


def why_not(rules: Rules, view: View, move: Move) -> str:
    verb, _space, amount = move.partition(" ")
    if verb in ("bet", "bankroll") and view.phase != "bet":
        return _("Finish this round first.")
    if verb == "bankroll":
        return _("A bankroll is a whole number from 1 to {most:,}.").format(most=LARGEST_BUY_IN)
    if verb == "bet":
        return _why_not_bet(view, amount)
    if move not in (*ACTIONS, "insure", "decline", "play"):
        return _("Blackjack has no such move.")
    if view.phase == "bet":
        return _("Place a bet first.") if view.bankroll >= CENTS else _("Set a bankroll first.")
    if view.phase == "ready":
        return _("Press Play to deal first.")
    if move == "play":
        return _("The cards are already dealt.")
    if view.phase == "insurance":
        if move == "insure":
            return _short_of_money(
                _("Insurance costs {cost}, and you have {left} left."), view.bet // 2, view
            )
        return _("Decide on insurance first.")
    if move not in ACTIONS:
        return _("Insurance is offered only right after the deal, under an ace.")
    if view.phase != "play":
        return _("This round is over.")
    return _why_not_action(rules, view, move)


def _why_not_bet(view: View, amount: str) -> str:
    if view.bankroll < CENTS:
        return _("Set a bankroll first.")
    if amount.isdecimal() and amount[0] != "0":
        return _("You cannot bet more than your bankroll of {amount}.").format(amount=as_text(view.bankroll))
    return _("A bet is a whole number, at least 1.")


def _why_not_action(rules: Rules, view: View, move: Move) -> str:
    player, was_split = view.position(rules).player, len(view.hands) > 1
    if move == "surrender":
        if not rules.late_surrender:
            return _("This table has no surrender.")
        return _("You can surrender only as your first decision.")
    if move == "split":
        if rules.max_hands == 1:
            return _("This table has no splitting.")
        if len(player) != 2 or player[0] != player[1]:
            return _("Only two cards of the same value can be split.")
        if len(view.hands) == rules.max_hands:
            return _("You can split to {count} hands at most.").format(count=rules.max_hands)
        return _short_of_money(_("Splitting costs another {cost}, and you have {left} left."), view.bet, view)
    if was_split and player[0] == 1:
        return _("A split ace gets one card only.")
    if rules.double_on == "none":
        return _("This table has no doubling.")
    if len(player) != 2:
        return _("You can double only on your first two cards.")
    if was_split and not rules.das:
        return _("This table has no doubling after a split.")
    if not rules.doubles(*total_of(player)):
        return _("This table doubles only on hard {totals}.").format(totals=rules.double_on)
    return _short_of_money(_("Doubling costs another {cost}, and you have {left} left."), view.bet, view)


def _short_of_money(sentence: str, cost: int, view: View) -> str:
    return sentence.format(cost=as_text(cost), left=as_text(view.bankroll))
