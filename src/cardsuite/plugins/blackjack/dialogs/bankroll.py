"""Replacing the bankroll between rounds."""

from __future__ import annotations

from cardsuite.api import _
from cardsuite.widgets import ChoiceSheet, Host, NumberSheet, Sheet

from ..legal import buy_in
from ..money import CENTS, as_text
from ..rules import Rules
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
    offer = buy_in(Rules.from_options(host.rules))
    question = _("How much will you play with, from {low:,} to {high:,}?").format(
        low=offer.low, high=offer.high
    )
    return NumberSheet(
        _("Bankroll"),
        question,
        offer.usual or offer.low,
        offer.low,
        offer.high,
        lambda amount: host.play(f"bankroll {amount}"),
    )
