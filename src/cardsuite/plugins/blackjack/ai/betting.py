"""The hint for a bet: who has the edge in the next round, and what size of bet suits that."""

from __future__ import annotations

from cardsuite.api import Advice, Amount, Decision, _

from ..money import CENTS, USUAL_BET, as_change, as_text
from ..rules import Rules
from ..state import View
from ..study.counting import count_at_table, signed
from .full_shoe import expected_return
from .player import routine_move

#: The usual rules of thumb: what a point of Hi-Lo true count is worth, and the variance of a round.
_EDGE_PER_COUNT, _VARIANCE = 0.005, 1.3
#: A bankroll of this many bets seldom runs out in an evening.
_LASTING = 50


def bet_advice(rules: Rules, decision: Decision[View], counts_cards: bool) -> Advice:
    view, offer = decision.view, decision.legal[-1]
    if not isinstance(offer, Amount) or offer.verb != "bet":
        return Advice(
            routine_move(decision),
            _("You need at least {amount} to bet.").format(amount=as_text(rules.min_bet * CENTS)),
        )
    # The rule of thumb holds where blackjacks earn a bonus and good hands can be doubled.
    countable = counts_cards and rules.payout > 1 and rules.double_on != "none"
    true = count_at_table(rules, view).true if countable else 0.0
    edge, dollars = expected_return(rules) + _EDGE_PER_COUNT * true, view.bankroll // CENTS
    bet = min(view.bet // CENTS or USUAL_BET, dollars // _LASTING)
    if edge > 0:
        bet = round(dollars * edge / _VARIANCE)
        reason = _("You have an edge of about {edge:.1%}. A bet of this size grows your bankroll fastest.")
    else:
        reason = _("The house has an edge of about {edge:.1%}, so a small bet lasts longest.")
    bet = max(offer.low, min(bet, offer.high))
    worth = _("A bet of {bet}: {amount} on average. Your bankroll holds {count:,} of them.")
    details = [
        worth.format(
            bet=as_text(bet * CENTS), amount=as_change(round(edge * bet * CENTS)), count=dollars // bet
        )
    ]
    if round(true, 1):
        details.append(
            _("The Hi-Lo true count is {count}; each point is worth about 0.5%.").format(
                count=signed(true, 1)
            )
        )
    return Advice(f"bet {bet}", reason.format(edge=abs(edge)), details=details, taste=True)
