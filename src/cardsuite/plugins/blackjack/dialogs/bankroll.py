"""Replacing the bankroll between rounds."""

from __future__ import annotations

from cardsuite.api import _
from cardsuite.widgets import ChoiceSheet, Host, NumberSheet, Sheet

from ..money import CENTS, LARGEST_BUY_IN, USUAL_BUY_IN, as_text
from ..state import View


def ask_bankroll(host: Host) -> Sheet:
    view: View = host.view
    if view.phase != "bet":
        return ChoiceSheet(_("Bankroll"), _("Finish this round first."))
    if view.bankroll < CENTS:
        return _amount_sheet(host)

    text = _("You still have {amount}. Give it up and start again with a new amount?")
    question = ChoiceSheet(_("Replace the Bankroll?"), text.format(amount=as_text(view.bankroll)))

    def ask_amount() -> None:
        amount = _amount_sheet(host)
        question.open(amount)
        amount.closed.connect(question.dismiss)

    question.add_button(_("Replace"), ask_amount, closes=False)
    question.add_button(_("Keep It"), primary=True)
    return question


def _amount_sheet(host: Host) -> Sheet:
    question = _("How much will you play with, from 1 to {most:,}?").format(most=LARGEST_BUY_IN)
    return NumberSheet(
        _("Bankroll"),
        question,
        USUAL_BUY_IN,
        1,
        LARGEST_BUY_IN,
        lambda amount: host.play(f"bankroll {amount}"),
    )
