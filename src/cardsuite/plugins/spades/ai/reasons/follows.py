"""How a card played to an open trick wins tricks or avoids them."""

from cardsuite.api import _
from cardsuite.plugins.spades.ai.reasons.choice import LIKELY, NOTABLE, Choice


def why(choice: Choice, wants_tricks: bool) -> str:
    position = choice.position
    spends = choice.takes and (choice.higher or not choice.other_takes) and not wants_tricks
    may_lose = not (position.last or position.partner_has_won or choice.should_hold())
    if spends and may_lose and choice.bid_in_hand:
        return _("Your top spades will make your bid, so play it while a higher card may still beat it.")
    if choice.takes:
        return (_both_win if choice.other_takes else _win)(choice, wants_tricks)
    if choice.other_takes:
        return _duck_to_win(choice) if wants_tricks else _duck(choice)
    if position.partner_is_winning:
        opening = _("Your partner is winning the trick, so {what}.")
    elif any(map(position.takes, position.playable)):
        opening = _("Let this trick go, and {what}.")
    else:
        opening = _("You cannot beat the {best}, so {what}.")
    return opening.replace("{what}", _keep(choice) if wants_tricks else _shed(choice))


def _win(choice: Choice, wants_tricks: bool) -> str:
    position = choice.position
    if position.partner_has_won and not wants_tricks:
        return _("Your side is winning this trick already, so spend this card before it wins an extra one.")
    if position.partner_is_winning and position.last:
        return _("It takes the lead from your partner, so that you choose the next suit.")
    if position.partner_is_winning and wants_tricks:
        return _("The last player could beat your partner's {best}, and this makes it harder for them.")
    if not wants_tricks and choice.needs > 0:
        return _("Win with it while you still need tricks, and keep the {other} to duck with later.")
    if not wants_tricks and not position.last and position.above(choice.card) > 1:
        return _("A higher card should still beat it: lose it now, before it wins a trick too many.")
    if not wants_tricks and not position.above(choice.other):
        return _("It is likely to win a trick anyway, so spend it now and keep the {other} as a discard.")
    if not wants_tricks:
        return _("It is likely to win a trick anyway, so spend it now and keep the {other} to duck with.")
    if (
        position.last
        and position.overtricks_cost
        and choice.cheapest_winner not in position.equals(choice.card)
    ):
        return _("Take the trick with the higher card, and keep the {cheapest_winner} to duck with later.")
    if not position.follows(choice.card):
        return _("It trumps a trick that the {other} would give up.")
    if position.last:
        return _("You play last, so it wins a trick that the {other} would give up.")
    if not position.above(choice.card) and choice.suit == "S":
        return _("It is the highest spade left, so it wins the trick.")
    if not position.above(choice.card):
        return _("It is the highest of the {suit} left, so it wins unless it is trumped.")
    return _("It beats the {best}, so it wins or forces out a higher card.")


def _both_win(choice: Choice, wants_tricks: bool) -> str:
    position, trumped = choice.position, choice.fact("trumped")
    trumps = not position.follows(choice.card)
    if choice.higher:
        if not (position.last or wants_tricks) and choice.needs > 0:
            return _("Go for a trick that you need with the higher card, and keep the {other} to duck with.")
        if position.last or not wants_tricks:
            return _("Both cards beat the {best}, so spend the higher and keep the {other} to duck with.")
        if trumps and trumped.gain <= -NOTABLE:
            return _("Trump high: the {other} would be overtrumped {trumped}.")
        if not position.above(choice.card):
            return _("No higher card is left in {suit}, while the {other} could be beaten.")
        return _("It is harder for the players after you to beat than the {other}.")
    if position.last:
        return _("It is enough to win the trick, and keeps the {other} for another.")
    if not (wants_tricks or choice.should_hold()):
        return _("It is low enough to be overtaken, where the {other} would more likely win.")
    if trumps:
        return _("A low trump should be enough for this trick, and it keeps the {other} for another.")
    if trumped.other >= LIKELY:
        return _("The {other} would be trumped {trumped}, so play lower.")
    if position.above(choice.other):
        return _("A higher card could still capture the {other}, so play lower and keep it.")
    if not choice.high:
        return _("It leaves this trick to the players after you, and keeps the {other} for a later one.")
    return _("It already beats the {best}, and keeps the {other} for a later trick.")


def _duck(choice: Choice) -> str:
    position = choice.position
    if position.partner_is_winning:
        return _("Your partner's {best} is winning, so there is no need to take the trick.")
    if choice.needs > 0 and not choice.bid_looks_safe():
        return _("Ducking risks your bid, but the {other} could win a trick that costs you more.")
    if choice.needs > 0:
        return _("You can get your tricks later, so duck: the {other} could win one too many.")
    if position.rules["bag_limit"]:
        return _("You need no more tricks, so duck: the {other} could win a bag.")
    if position.rules["scoring"] == "classic" and choice.needs == 0:
        return _("You have exactly your bid, so duck: another trick would lose the bonus.")
    return _("You need no more tricks, so let this one go.")


def _duck_to_win(choice: Choice) -> str:
    position, trumps = choice.position, not choice.position.follows(choice.other)
    if position.partner_is_winning:
        return _("Your partner's {best} is winning, so save the {other} for another trick.")
    if choice.fact("trumped").other >= LIKELY and trumps:
        return _("The {other} would be overtrumped {trumped}, so keep it.")
    if choice.fact("trumped").other >= LIKELY:
        return _("The {other} would be trumped {trumped}, so keep it.")
    if trumps:
        return _("The {other} can win a trick later, so use this one to throw a loser.")
    if position.above(choice.other) and not position.last and not choice.lowest:
        return _("A higher card could still capture the {other}, so play lower and keep it.")
    if position.above(choice.other) and not position.last:
        return _("A higher card could still capture the {other}, so play low and keep it.")
    if position.partner in position.still_to_play:
        return _("Your partner has yet to play and may win this cheaply, so keep the {other}.")
    if choice.suit == "S" and not position.above(choice.other):
        return _("The {other} wins a trick whenever you play it, so lose a small spade now and keep control.")
    return _("It lets this trick go, and keeps the {other} for a later one.")


def _keep(choice: Choice) -> str:
    position = choice.position
    if choice.same_suit and choice.higher:
        if position.overtricks_cost and choice.contrast.point in (None, "exact") and choice.needs > 0:
            return _("keep the lower {other} to duck with once your bid is safe")
        if choice.contrast.point:
            return _("keep the lower {other} to give up a later trick with")
        return _("little hangs on which of these two you keep")
    if choice.same_suit and not choice.lowest:
        return _("keep the higher {other}, which has the better chance later")
    if choice.same_suit:
        if choice.could_win(choice.other):
            return _("play low and keep the {other}, which could still win")
        return _("play low: the {other} has the better chance later")
    if choice.last_of_suit and choice.gains_by_trumping:
        return _("throw the last of your {suit}, to trump them afterwards")
    if choice.keeps_better() and (choice.could_win(choice.other) or choice.other_suit == "S"):
        return _("throw a loser and keep the {other}, which can win a trick")
    if 0 < position.above(choice.others_top) < min(position.length(choice.other), 3):
        return _("throw from your {suit} and keep your {others_top} guarded")
    if choice.gains_by_trumping and position.length(choice.card) < position.length(choice.other):
        return _("shorten your {suit}, to trump them sooner")
    if position.above(position.held[choice.suit][-1]) < position.above(choice.others_top):
        return _("throw a card that your {suit} can spare")
    return _("throw from your {suit}, which promise less than your {other_suit}")


def _shed(choice: Choice) -> str:
    if choice.same_suit and not choice.higher:
        return _("play low") if choice.lowest else _("play a lower card than the {other}")
    if choice.same_suit:
        return _("shed the higher card and keep the {other} to duck with")
    if choice.suit == "S":
        return _("shed a trump, which could win an unwanted trick later")
    if choice.high:
        return _("shed a card that could win an unwanted trick in {suit}")
    if choice.last_of_suit:
        return _("throw the last of your {suit}, to discard on them afterwards")
    if choice.ducks_well(choice.other):
        return _("keep the {other} to duck with when {other_suit} are led")
    return _("shorten your {suit} rather than your {other_suit}")
