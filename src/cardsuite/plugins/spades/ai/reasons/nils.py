"""How a card keeps, covers or attacks a nil. Where it does not in any plain way, the answer is empty."""

from cardsuite.api import _
from cardsuite.plugins.spades.ai.reasons.choice import Choice

FEW = 3  # lower cards still out: with no more than these, a lead is hard to duck


def keeping(choice: Choice) -> str:
    position = choice.position
    if not position.trick and position.above(choice.card):
        return _("Of the {suit} still out, {above} can overtake it and {below} can stay under it.")
    if not position.trick:
        return _("No card of its suit can overtake it, so your nil needs someone to trump it.")
    if choice.takes and position.last:
        return _("Any card of yours takes this trick.")
    if choice.takes:
        return _("You cannot duck this trick, so your nil needs a later player to overtake.")
    if choice.other_takes:
        return _("It loses to the {best}, where the {other} could win the trick and break your nil.")
    if choice.same_suit and choice.higher:
        return _("It is safe under the {best}, so be rid of it now and keep the {other} to duck with.")
    if choice.same_suit:
        return _("It cannot win this trick, so your nil is safe.")
    if choice.last_of_suit:
        return _("It is the last of your {suit}, so you can throw dangerous cards when they are led.")
    return _("Use this free discard on your {suit}, which endanger your nil more than your {other_suit}.")


def broken(choice: Choice) -> str:
    """For a bidder whose nil has failed, and whose tricks do nothing for a contract."""
    position = choice.position
    ducks = choice.other_takes and not choice.takes
    if not ducks and (position.trick or choice.should_hold()):
        return ""
    if position.partner in position.still_to_play and position.needs(position.seat) > 0:
        return _(
            "Your nil is broken and your tricks do not count, so give your partner a chance at this one."
        )
    return _("Your nil is broken and your tricks do not count, so let this one go.")


def covering(choice: Choice) -> str:
    position = choice.position
    waiting = position.partner in position.still_to_play
    if position.partner_is_winning and choice.takes:
        if not choice.other_takes:
            return _("It overtakes your partner's {best}, which could break their nil.")
        if not choice.higher:
            return _("It covers your partner's nil, and keeps the {other} to cover again.")
        return ""
    if not position.trick and (position.partner, choice.suit) in position.voids and not choice.same_suit:
        return _("Your partner has no {suit}, and can throw a card that endangers their nil.")
    if waiting and choice.takes and not choice.other_takes and not position.follows(choice.card):
        return _("Your trump lets your partner's nil play any card of the suit led.")
    if waiting and choice.takes and choice.high and not (choice.other_takes and choice.keeps_better()):
        return _("A high card lets your partner's nil play safely under it.")
    if choice.keeps_better() and not position.unseen[choice.other_suit] and choice.other_suit != "S":
        return _("It keeps the {other}: nobody else has that suit, so your partner can discard on it.")
    if choice.keeps_better() and position.trick and not waiting and not position.partner_is_winning:
        return _("Your partner's nil is safe in this trick, so keep the {other} to cover it later.")
    if choice.keeps_better():
        return _("It keeps the {other} to cover your partner's nil later.")
    if position.trick and choice.takes and not choice.other_takes:
        return _("Winning gives you the lead, so you can choose a suit that is safe for your partner's nil.")
    if choice.last_of_suit and not choice.same_suit and position.held["S"]:
        return _("It is the last of your {suit}, so you can trump them to cover your partner's nil.")
    return ""


def attacking(choice: Choice) -> str:
    position, best = choice.position, choice.position.best
    waiting = [seat for seat in choice.nil_rivals if seat in position.still_to_play]
    follows = any((seat, choice.suit) not in position.voids for seat in waiting)
    if best is None:
        if follows and all((seat, choice.other_suit) in position.voids for seat in waiting):
            return _("The nil bidder has no {other_suit}, and would get a free discard.")
        if not follows or choice.high:
            return ""
        if position.below(choice.card) <= min(FEW, 1 + min(map(position.below, position.playable))):
            return _("A low lead is hard for the nil bidder to get under.")
        if not choice.lowest:
            return _("It draws the nil bidder's low {suit}, and keeps your lowest to catch them with later.")
        return ""
    if best.seat in choice.nil_rivals:
        leaves = choice.other_takes and not choice.takes
        return _("It leaves the nil bidder's {best} winning the trick.") if leaves else ""
    led = position.ranking.suit(position.trick[0].card)
    must_follow = position.unseen[led] and any((seat, led) not in position.voids for seat in waiting)
    if must_follow and choice.other_takes and (not choice.takes or choice.keeps_better()):
        return _("It keeps the trick low, so the nil bidder may have to win it.")
    if choice.suit == "S" and choice.high and not choice.same_suit and choice.contrast.point == "break":
        return _("Spend this high spade now, or it may cover one that the nil bidder has to play.")
    if choice.same_suit and choice.higher and choice.contrast.point == "break":
        if choice.takes and not choice.other_takes and not waiting:
            return _("The nil bidder is safe in this trick, so take the lead and attack with a low card.")
        return _("This trick is unlikely to catch the nil bidder, so keep the lower {other} to attack with.")
    return ""
