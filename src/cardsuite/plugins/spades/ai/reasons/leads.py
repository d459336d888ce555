"""How a lead wins tricks or avoids them."""

from cardsuite.api import _
from cardsuite.plugins.spades.ai.reasons.choice import Choice

TWO_ROUNDS = 6  # the cards that three players need to follow a suit twice


def why(choice: Choice, wants_tricks: bool) -> str:
    return (_for_a_trick(choice) or _for_later(choice)) if wants_tricks else _to_lose(choice)


def _for_a_trick(choice: Choice) -> str:
    position, suit = choice.position, choice.suit
    master, exposed = not position.above(choice.card), choice.rival_can_trump(suit)
    if master and suit == "S":
        if position.unseen["S"]:
            return _("It is the highest spade left, so it wins and draws the other players' trumps.")
        return _("Nobody else has a spade, so it wins and keeps you the lead.")
    if not master and not choice.same_suit and choice.can_trump(position.partner, suit):
        return _("Your partner has no {suit}, and may be able to trump.")
    if not exposed and choice.rival_can_trump(choice.other_suit):
        return _("An opponent has no {other_suit}, and could trump the {other}.")
    if master and not position.unseen["S"]:
        return _("Nobody else has a spade or a higher card in {suit}, so it wins and keeps you the lead.")
    if master and not position.unseen[suit]:
        return _("Nobody else has any {suit}, so it wins or costs someone a trump.")
    if master and not choice.should_hold():
        return _("It is the highest of the {suit} left, so it wins or costs someone a trump.")
    two_rounds = len(position.equals(choice.card)) > 1 and len(position.unseen[suit]) >= TWO_ROUNDS
    if master and not exposed and not choice.same_suit and two_rounds:
        return _("You hold the next highest of the {suit} too, so you win this and keep control of them.")
    if master and not exposed:
        return _("It is the highest of the {suit} left: cash it before someone can trump it.")
    if master:
        return _("An opponent has no {suit}, and must spend a trump to win this trick.")
    if exposed and not choice.same_suit and choice.other_suit != "S":
        return _("An opponent has no {suit}, and may spend a trump on a card that you can spare.")
    return ""


def _for_later(choice: Choice) -> str:
    position, switches = choice.position, not choice.same_suit
    if choice.last_of_suit and choice.gains_by_trumping:
        return _("It is the last of your {suit}, so you can trump them afterwards.")
    if choice.same_suit and choice.suit == "S" and not position.above(choice.other):
        return _("It gives up a spade now, and keeps the {other} to take the lead back with.")
    if position.above(choice.card) == 1 and len(position.equals(choice.card)) > 1:
        return _("It forces out the one higher card in {suit}, which leaves your next one on top.")
    if position.above(choice.card) == 2 and len(position.equals(choice.card)) > 1 and choice.high:
        return _("It forces out a top card in {suit}, and you hold its equal to follow up with.")
    if switches and choice.suit == "S":
        if choice.needs <= 0 and position.above(position.held["S"][-1]):
            return _("It draws the opponents' spades, and leaves them fewer to win tricks with.")
        if position.above(position.held["S"][-1]) or choice.high:
            if position.partner is None:
                return _("It drives out the other players' spades, which could trump your winners.")
            return _("It drives out the other players' spades, which could trump your side's winners.")
        return _("It draws spades while your top trump keeps control, and brings your others nearer the top.")
    if switches and choice.other_suit == "S":
        return _("It keeps your spades for trumping and for the last tricks.")
    if switches and position.above(choice.others_top) == 1 and choice.others_top[0] in "KQ":
        return _("Your {others_top} is more likely to win if someone else leads that suit.")
    if switches and position.length(choice.card) == 2 and choice.gains_by_trumping:
        return _("It shortens your {suit}, so that you can soon trump them.")
    if choice.keeps_better() and not position.above(choice.other):
        return _("It gives up this trick cheaply, and keeps the {other} as a winner for later.")
    if choice.keeps_better() and choice.could_win(choice.other):
        return _("It keeps the {other}, which can win once the higher {other_suit} are gone.")
    if switches and not position.above(choice.others_top):
        return _("It gives up a loser, and keeps your {others_top} to win the lead back with.")
    if choice.high and position.above(choice.card) <= 2:
        return _("It is high enough to win, or to force out a top card in {suit}.")
    if choice.same_suit and choice.higher:
        return _("It is a little harder to beat than the {other}, which you keep to duck with.")
    if choice.high:
        return _("It should draw a higher card in {suit}, and keeps the {other}.")
    return _("You have no good lead for a quick trick, so start on your {suit} with a low card.")


def _to_lose(choice: Choice) -> str:
    position, switches = choice.position, not choice.same_suit
    if choice.rival_can_trump(choice.suit) and choice.high:
        return _("An opponent has no {suit}, and may trump this card before it wins a trick too many.")
    if choice.needs > 0 and (choice.should_hold() or not position.above(choice.card)):
        return _("Try for a trick that you need with it now, which leaves you free to duck later.")
    if choice.should_hold():
        if not position.above(choice.other):
            return _("It should win whenever you lead it, so play it now.")
        return _("It should win anyway, so play it now and keep the {other} to lose the lead with.")
    if not position.above(choice.card):
        return _("Someone may be out of {suit}, and trump this card before it wins a trick too many.")
    if choice.bid_in_hand and choice.other_suit == "S" and not position.above(choice.other):
        return _("The {other} wins a trick whenever you play it, so give this one away first.")
    if switches and choice.suit == "S":
        return _("It loses a spade to a higher one, before it can win a trick that you do not want.")
    if choice.high or (choice.same_suit and choice.higher):
        if choice.bid_in_hand:
            return _("Your top spades will make your bid, so lose this card before it wins a trick too many.")
        if choice.needs > 0 and choice.same_suit and choice.higher:
            return _("Lose it to a higher card now: it is likelier than the {other} to win a trick too many.")
        if choice.needs > 0:
            return _(
                "It loses to a higher card now, and saves your winners until you know how many you need."
            )
        return _("A higher card is still out to beat it: lose it now, before it wins a trick too many.")
    if switches and choice.last_of_suit:
        return _("It is the last of your {suit}, so you can throw unwanted winners on them afterwards.")
    if choice.needs > 0 and switches and choice.other_suit == "S":
        return _("It lets this trick go, and keeps your spades for the tricks that you need.")
    if choice.needs > 0 and not choice.bid_looks_safe():
        return _("Lead low and let this one go: your better cards have more chance when others lead.")
    if choice.needs > 0:
        return _("There is time for the tricks that you need, so lead low and let this one go.")
    return _("You need no more tricks, so lead low to lose this one.")
