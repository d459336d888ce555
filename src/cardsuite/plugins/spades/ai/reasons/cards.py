"""Why this card rather than that one.

The play-outs tell what the card is better at, which gives its aim. The position tells how it serves that aim.
"""

from cardsuite.api import Card, _, card_name
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons import follows, leads, nils
from cardsuite.plugins.spades.ai.reasons.choice import NOTABLE, Choice
from cardsuite.plugins.spades.ai.reasons.contrast import Contrast, Reason, outcome


def for_card(position: Position, card: Card, contrast: Contrast | None = None) -> Reason:
    """Without a contrast, the card is set against the one that differs from it most plainly."""
    if len(position.playable) == 1:
        return Reason(_("It is the only card that you may play."))
    equals = position.equals(card)
    if not (others := [each for each in position.playable if each not in equals]):
        return Reason(_("All the cards that you may play are equally good."))
    if contrast is None:
        other = max(others, key=lambda each: position.takes(each) != position.takes(card))
        return Reason(_how(Choice(position, card, Contrast(other, {}, None))))
    name = _("the {card}").format(card=card_name(str(contrast.other)))
    if contrast.alike:
        return Reason(_("It hardly matters: the deal should score the same with {other}.").format(other=name))
    return Reason(
        _how(Choice(position, card, contrast)), [outcome(contrast, name, position.partner is not None)]
    )


def _how(choice: Choice) -> str:
    position, point, text = choice.position, choice.contrast.point, ""
    covers = position.on_nil(position.partner) and point in ("cover", None)
    if position.on_nil(position.seat):
        text = nils.keeping(choice)
    elif covers:
        text = nils.covering(choice)
    elif point in ("break", None) and choice.nil_rivals:
        text = nils.attacking(choice)
    if not text and position.may_hand_out_penalty and not choice.takes and choice.other_takes:
        text = _("Leave the trick to the {best}: it is one bag too many, and brings the penalty.")
    if not text and not choice.counts and not covers and point in ("contract", "bags", "penalty", None):
        text = nils.broken(choice)
    if not text:
        wants = covers or _wants_tricks(choice)
        text = follows.why(choice, wants) if position.trick else leads.why(choice, wants)
    return choice.filled(text)


def _wants_tricks(choice: Choice) -> bool:
    """Whether the card is played to win more tricks than the other would, rather than fewer."""
    position, point, gain = choice.position, choice.contrast.point, choice.fact("tricks").gain
    if point in ("bags", "penalty") or (point == "exact" and choice.needs == 0):
        return False
    if position.rules["scoring"] == "classic" and point != "exact":
        # Only the exact bonus makes a trick unwelcome here, and a set may come of who else wins it.
        if (choice.bid_in_hand or choice.needs == 0) and gain < NOTABLE:
            return choice.takes and choice.should_hold() and choice.needs > 0
        if choice.needs != 0:
            return True
    if point in ("contract", "set", "tricks"):
        return gain > -NOTABLE
    if point and abs(gain) >= NOTABLE:
        return gain > 0
    if not position.overtricks_cost:
        return True
    return choice.needs > 0 and not (point and gain < 0 and not choice.takes)
