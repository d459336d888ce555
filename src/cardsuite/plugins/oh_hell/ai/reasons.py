"""What the coach says: the facts that its play-outs are compared by, and the point of a bid or a card."""

from cardsuite.api import Card, Decision, _, card_name, ngettext, suit_name
from cardsuite.kit import Comparison, Fact, listed
from cardsuite.kit.batches import Array
from cardsuite.plugins.oh_hell.ai.deals import OhHellDeals
from cardsuite.plugins.oh_hell.ai.thumb import chance_to_win, likely_tricks, sure_tricks
from cardsuite.plugins.oh_hell.engine import View


def _others_made(end: OhHellDeals, decision: Decision[View]) -> Array:
    made = end.won == end.bids
    others: Array = made.sum(axis=0) - made[decision.seat]
    return others


def _tricks_scored(end: OhHellDeals, decision: Decision[View]) -> Array:
    """They are a reason only once the bid is lost."""
    view = decision.view
    counts = decision.rules["scoring"] == "tricks" and not 0 <= view.need <= len(view.hand)
    tricks: Array = end.won[decision.seat] * counts
    return tricks


MAKES = Fact(_("Chance to make your bid"), lambda end, at: end.won[at.seat] == end.bids[at.seat], 12)
SPOILS = Fact(_("Others who make their bids, on average"), _others_made, -3, "{:.1f}")
TRICKS = Fact(_("Tricks that you take, on average"), _tricks_scored, 0.8, "{:.1f}")
FACTS = (MAKES, SPOILS, TRICKS)


def theme(decision: Decision[View]) -> str:
    view = decision.view
    if None in view.bids:
        return _("Bidding")
    if view.need == 0:
        return _("Ducking")
    return _("Winning your tricks") if 0 < view.need <= len(view.hand) else _("After a lost bid")


def explain(choice: Comparison[View]) -> str:
    view = choice.decision.view
    verb, word = choice.move.split()
    if verb == "bid":
        return _bid(view, int(word), choice)
    if len(choice.decision.legal) == 1:
        return _("It is the only card that you may play.")
    if choice.move == choice.rival:
        return _("These cards are equals: none that may still be in play ranks between them.")
    legal = [str(move)[5:] for move in choice.decision.legal]
    if not 0 <= view.need <= len(view.hand) - (not any(_holds(view, card) for card in legal)):
        return _lost(view, word, choice)
    has_say = len({_holds(view, card) for card in legal}) > 1
    if choice.fact is SPOILS and has_say and not _holds(view, word) and (point := _spoiling(view, word)):
        return point
    return _wanting(view, word, legal) if view.need else _ducking(view, word, legal)


def _bid(view: View, bid: int, choice: Comparison[View]) -> str:
    barred = [each for each in range(view.sizes[0] + 1) if f"bid {each}" not in choice.decision.legal]
    likely, trumps = likely_tricks(view), view.ranking.of_suit(view.hand, view.trump)
    if len(choice.decision.legal) == 1:
        return _("As dealer you may not bid {}, so this is the only bid.").format(*barred)
    if (
        barred
        and abs(barred[0] - likely) < abs(bid - likely)
        and abs(barred[0] - bid) == 1
        and choice.means.get(MAKES, 0) < 0.6
    ):
        text = _(
            "As dealer you may not bid {barred}, which would suit this hand; of the rest, {bid} does best."
        )
        return text.format(barred=barred[0], bid=bid)
    best = sorted(view.hand, key=lambda card: -chance_to_win(view, card))
    if not bid and view.sizes[0] == 1:
        return _one_card(view, bid)
    if not bid:
        if not trumps:
            return (
                _("With no trumps, you can probably lose every trick.")
                if view.trump
                else _("You can probably lose every trick.")
            )
        return _("Even your best card, the {}, can probably be lost.").format(card_name(best[0]))
    if view.sizes[0] == 1:
        return _one_card(view, bid)
    counted = best[:bid]
    own = [card for card in counted if card in trumps]
    parts = [_("the {}").format(card_name(card)) for card in counted if card not in own or len(own) == 1]
    if len(own) > 1:
        many = _("your {} trumps") if len(own) == len(trumps) else _("your {} best trumps")
        parts.insert(0, many.format(len(own)))
    return ngettext("Your likeliest trick is {}.", "Your likeliest tricks are {}.", bid).format(listed(parts))


def _one_card(view: View, bid: int) -> str:
    (card,), leads = view.hand, view.opener == view.seat
    if card[1] == view.trump:
        if bid:
            return _("Your card is a trump, and only a higher trump beats it.")
        return _("Your card is a trump, but somebody may well hold a higher one.")
    if not leads:
        return _("Your card is no trump, and can win only if its suit is led.")
    beaters = _("a trump or a higher card of its suit") if view.trump else _("a higher card of its suit")
    text = _("You lead, and only {} beats you.") if bid else _("You lead, but {} will probably beat you.")
    return text.format(beaters if card[0] != "A" or not view.trump else _("a trump"))


def _holds(view: View, card: Card) -> bool:
    trick = view.tricks.open
    return not trick or view.ranking.beats(card, view.ranking.winning(trick).card)


def _is_last(view: View) -> bool:
    return len(view.tricks.open) == len(view.hands) - 1


def _trumps_behind(view: View) -> bool:
    """Whether a seat that is yet to play to this trick may hold one."""
    voids, played = view.tricks.voids(view.ranking), {view.seat, *(play.seat for play in view.tricks.open)}
    return any(view.trump not in voids.get(seat, ()) for seat in range(len(view.hands)) if seat not in played)


def _higher(view: View, card: Card) -> int:
    return sum(view.ranking.beats(other, card) for other in view.ranking.of_suit(view.unseen, card[1]))


def _strongest(view: View, cards: list[Card]) -> Card:
    return max(cards, key=lambda card: (card[1] == view.trump, view.ranking.rank(card)))


def _spoiling(view: View, card: Card) -> str:
    if not view.tricks.open:
        return ""
    holder = view.ranking.winning(view.tricks.open).seat
    wanted = (view.bids[holder] or 0) - view.tricks.won_by(holder)
    if wanted == 0 and not _holds(view, card):
        return _("Leave this trick to a player who wants no more.")
    return _("Take this trick from a player who needs it.") if wanted > 0 and _holds(view, card) else ""


def _lost(view: View, card: Card, choice: Comparison[View]) -> str:
    scoring = choice.decision.rules["scoring"]
    if choice.fact is SPOILS or scoring == "exact":
        return _("Your bid is lost. {}").format(
            _spoiling(view, card) * _holds(view, card) or _("Play to spoil the others'.")
        )
    if scoring == "penalty":
        return _("Your bid is lost, but each trick off costs a point: stay as near as you can.")
    if _holds(view, card) and (view.tricks.open or card == _strongest(view, list(view.hand))):
        return _("Your bid is lost, but each trick still scores a point, and may spoil another's bid.")
    if any(_strongest(view, [card, each]) != card for each in view.hand):
        return _("Your bid is lost, but each trick still scores: keep your better cards for those to come.")
    return _("Your bid is lost, and this card cannot win the trick.")


def _ducking(view: View, card: Card, legal: list[Card]) -> str:
    losers = [each for each in legal if not _holds(view, each)]
    if card in losers:
        if losers == [card]:
            return _("You want no more tricks, and it is your only card that is sure to lose this one.")
        if card == _strongest(view, losers):
            return _("You want no more tricks: shed your strongest card that is sure to lose this one.")
        if view.ranking.of_suit(view.hand, card[1]) == [card] and len(view.hand) > 2:
            text = _("You want no more tricks: be rid of the last of your {}, so that it cannot win one.")
            return text.format(suit_name(card[1]))
        return _("You want no more tricks, and it is sure to lose this one.")
    if _is_last(view):
        return _("This trick will break your bid whatever you play.") if not losers else ""
    if view.tricks.open and not losers:
        return _("You want no more tricks but cannot duck: hope that a later player goes over it.")
    if not (higher := _higher(view, card)):
        return (
            _("You want no more tricks: hope that somebody trumps it.")
            if card[1] != view.trump and view.trump
            else ""
        )
    if not view.tricks.open and card[1] == view.trump:
        return _("You want no more tricks: lead your trump while a higher one may still take it.")
    if not view.tricks.open and any(_higher(view, each) > higher for each in legal if each[1] != view.trump):
        return _("You want no more tricks: this will probably lose, and you keep a lower card for later.")
    text = _("You want no more tricks, and {count} of the unseen {suit} can beat it.")
    return text.format(count=higher, suit=suit_name(card[1]))


def _wanting(view: View, card: Card, legal: list[Card]) -> str:
    need = ngettext("You need {} more trick", "You need {} more tricks", view.need).format(view.need)
    return f"{need}: {_way(view, card, legal)}."


def _way(view: View, card: Card, legal: list[Card]) -> str:
    trick, rest = view.tricks.open, [each for each in view.hand if each != card]
    best, is_trump = _strongest(view, rest), card[1] == view.trump
    stronger = _strongest(view, [card, best]) == best
    keep = (
        _("count on the {} later").format(card_name(best))
        if view.need == 1
        else _("keep your stronger cards for later")
    )
    may_overshoot = len(rest) >= view.need
    plenty = (
        may_overshoot
        and sum(_higher(view, each) < 7 for each in view.ranking.of_suit(rest, view.trump)) >= view.need
    )
    mates = [each for each in view.ranking.of_suit(legal, card[1]) if each != card]
    above = [each for each in mates if view.ranking.beats(each, card)]
    below = [each for each in mates if each not in above]
    if not _holds(view, card):
        if any(_holds(view, each) for each in legal):
            return (
                _("taking this one could bring you too many, so let it go")
                if plenty
                else _("let this one go, and {}").format(keep)
            )
        if (plenty and (below or not stronger)) or (below and len(above) >= view.need):
            return _("you cannot win this one, so shed a card that might bring one too many")
        if (
            view.ranking.of_suit(rest, view.trump)
            and not view.ranking.of_suit(rest, card[1])
            and not is_trump
        ):
            return _("you cannot win this one, so empty your {} to trump them").format(suit_name(card[1]))
        if below:
            return _("you cannot win this one, so keep the {} to duck with").format(card_name(below[0]))
        return _("you cannot win this one, so {}").format(
            keep if stronger else _("throw the card that you least expect to win with")
        )
    if trick and any(_holds(view, each) for each in below) and (plenty or (may_overshoot and _is_last(view))):
        return _("go for this one with a high card, so that it cannot bring one too many later")
    if _is_last(view) and above:
        return _("win this one cheaply, and keep the {}").format(card_name(_strongest(view, above)))
    if _is_last(view) or (is_trump and not (_higher(view, card) and _trumps_behind(view))):
        return _("this card is sure to win one")
    if trick and is_trump and trick[0].card[1] != view.trump:
        return _("you are out of {}, so trump this one").format(suit_name(trick[0].card[1]))
    if not _higher(view, card):
        return _("only a trump can beat this card") if view.trump else _("no unseen card beats this one")
    if plenty and view.need == 1 and (is_trump or below) and _higher(view, card) < 4 and len(rest) > 1:
        return _("your trumps may well be enough, so play this one while it may still be beaten")
    if trick:
        return (
            _("play the lower card, and keep the {}").format(card_name(above[-1]))
            if above
            else _("it beats the cards played so far, and may hold")
        )
    if not is_trump and sure_tricks(view) >= view.need:
        return _("your top trumps are sure of that, so try to lose this one")
    if is_trump and above and not below:
        return _("lead the lower trump first, and keep the {}").format(card_name(_strongest(view, above)))
    if is_trump:
        if _higher(view, card) > 5:
            return _("this trump will probably lose, but it draws the others' trumps")
        return _("a trump lead may win one, and draws the others' trumps")
    if stronger and _higher(view, card) > 3:
        return _("lead a likely loser, and {}").format(keep)
    if stronger:
        return _("find out now whether this card wins, and {}").format(keep)
    return _("try your highest card while you have the lead")
