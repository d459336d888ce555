"""The rules in force, as the Rules sheet shows them."""

from __future__ import annotations

from cardsuite.api import _, ngettext

from .rules import Rules
from .wording import payout_line


def rules_text(rules: Rules) -> str:
    aim = _(
        "Come closer to 21 than the dealer without going over. Faces count 10. An ace counts 11 unless"
        " that would take the hand over 21; a hand with such an ace is *soft*. Equal totals are a draw, or"
        " *push*. A *blackjack* is 21 with the first two cards, and beats any other hand. It is all play"
        " money."
    )
    sections = {_("Your choices"): _choices(rules), _("The dealer"): _dealer(rules)}
    lists = (
        f"### {title}\n\n" + "\n".join(f"- {line}" for line in lines) for title, lines in sections.items()
    )
    return "\n\n".join([aim, *lists])


def _choices(rules: Rules) -> list[str]:
    lines = [
        _("**Bankroll** sets the money to play with, from 1 to 9,999. You can replace it between rounds."),
        _("**Bet** stakes part or all of it, and **Play** then deals two cards each.")
        if rules.draws_with_player
        else _("**Deal** stakes the bet that you have typed or built from chips, and starts the round."),
        _("**Hit** takes a card. Over 21 loses at once, and 21 stands by itself."),
        _("**Stand** keeps the hand as it is."),
    ]
    if rules.double_on != "none":
        lines.append(
            _("**Double** doubles the bet on any first two cards, for exactly one more card.")
            if rules.double_on == "any"
            else _(
                "**Double** doubles the bet on a two-card hard {totals}, for exactly one more card."
            ).format(totals=rules.double_on)
        )
    if rules.max_hands > 1:
        split = _(
            "**Split** makes two hands of two cards of the same value, with a bet on each, up to {count}"
            " hands. Split aces get one card each. 21 after a split is no blackjack."
        ).format(count=rules.max_hands)
        aces = _("Aces may be split again.") if rules.resplit_aces else _("Aces are split only once.")
        may_double = rules.das and rules.double_on != "none"
        double = _("You may double after a split.") if may_double else _("You may not double after a split.")
        lines.append(" ".join([split, aces, double]))
    if rules.late_surrender:
        lines.append(_("**Surrender**, as your first decision, gives up the hand and half the bet."))
    if rules.insurance:
        lines.append(
            _("**Insure**, under an ace, stakes half the bet at 2 to 1 that the dealer has blackjack.")
        )
    return lines


def _dealer(rules: Rules) -> list[str]:
    lines = [
        _("A win pays even money. {blackjack}.").format(blackjack=payout_line(rules)),
        _("The dealer draws to 17 or more, and hits a soft 17.")
        if rules.hits_soft_17
        else _("The dealer draws to 17 or more, and stands on a soft 17."),
        _("A dealer's blackjack ends the round at once.")
        if rules.peek
        else _("The dealer takes the second card last. A blackjack then takes doubles and splits too."),
    ]
    if rules.draws_with_player:
        lines.append(_("Whenever you hit without going over, a dealer who must draw takes a card face down."))
    shoe = ngettext("The shoe holds {count} deck.", "The shoe holds {count} decks.", rules.decks)
    shuffle = (
        _("It is shuffled between rounds once more than {share}% of it is dealt.")
        if rules.penetration
        else _("It is shuffled for every round.")
    )
    return [*lines, " ".join([shoe.format(count=rules.decks), shuffle.format(share=rules.penetration)])]
