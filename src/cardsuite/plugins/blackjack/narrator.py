"""The beats of a move: the order in which its cards appear, and what is said meanwhile."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardsuite.api import Beat, Table, _

from .rules import Rules
from .state import Hand, View


def beats(rules: Rules, before: View, after: View, table: Callable[[View], Table]) -> Iterator[Beat]:
    if before.phase == after.phase == "bet" or before.phase == "over":
        return
    if len(after.discards) < len(before.discards):
        ran_out = bool(before.hands[0].cards) or not before.shuffle_due
        yield Beat(
            table(before._replace(discards=(), shoe_size=before.shoe_size + len(before.discards))),
            note=_("The shoe ran out, so the discards are shuffled.") if ran_out else "",
            say="" if ran_out else _("The cards are shuffled."),
            pause=0.4,
        )
    if before.phase == "bet" and after.dealer:
        cleared = after._replace(
            phase="deal",
            bankroll=before.bankroll - after.bet,
            shoe_size=before.shoe_size,
            hands=(Hand((), after.bet),),
            dealer=(),
        )
        yield Beat(table(cleared))
    if before.phase == "insurance" and after.insurance:
        insured = before._replace(insurance=after.insurance, bankroll=before.bankroll - after.insurance)
        yield Beat(table(insured), pause=0.4)
        if after.phase == "play" and rules.peek:
            yield Beat(note=_("The dealer has no blackjack, so the insurance is lost."))
    if after.phase == "over":
        for view in _showdown(rules, before, after):
            yield Beat(table(view), pause=0.25)
        yield Beat(pause=1.0, celebrate=after.has_blackjack and after.net > 0)


def _showdown(rules: Rules, before: View, after: View) -> Iterator[View]:
    """The player's last card, then the dealer's cards one by one, before any money moves."""
    hands = tuple(Hand(hand.cards, hand.stake) for hand in after.hands)
    unpaid = after._replace(phase="dealer", hands=hands, net=0)
    unpaid = unpaid._replace(bankroll=after.bankroll - after.net - unpaid.staked)
    held = max(len(before.dealer) if before.phase != "bet" else 0, 2 if rules.peek else 1)
    face_down = (after.dealer[0], *[None] * (held - 1))
    turned = (after.dealer[:count] for count in range(max(held, 2), len(after.dealer) + 1))
    for dealer in (face_down, *turned):
        yield unpaid._replace(dealer=dealer, shoe_size=after.shoe_size + len(after.dealer) - len(dealer))
