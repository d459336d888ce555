"""The hint's sentence for a move. Each states a fact of the position that is checked here."""

from collections.abc import Sequence

from cardsuite.api import Card, _, ngettext, suit_name
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.rule_player import likely_tricks, nil_danger
from cardsuite.plugins.spades.scoring import contract_value
from cardsuite.plugins.spades.state import NIL

LOW_DANGER = 4


def for_bid(position: Position, bids: Sequence[int], bid: int) -> str:
    view, tricks = position.view, likely_tricks(position)
    if len(bids) == 1:
        return _("The rules leave you no other bid.")
    behind = max(view.scores[rival] for rival in position.rivals) - view.scores[position.seat]
    if bid == NIL and nil_danger(position) <= LOW_DANGER:
        return _("Few of your cards, if any, are high enough to be forced to win a trick.")
    if (bid == NIL or bid > tricks + 1) and behind > 0 and _rivals_can_finish(position):
        return _("A gamble: you are {behind} behind, and the game can end with this deal.").format(
            behind=behind
        )
    if bid == NIL:
        return _("Nil is a risk with this hand, but it is worth {points} points.").format(
            points=position.rules["nil_value"]
        )
    worth = _("Your high cards and spades count for about {tricks:.1f} tricks.").format(tricks=tricks)
    if position.on_nil(position.partner):
        return worth + " " + _("You also have your partner's nil to cover.")
    contract = bid + position.needs(position.seat)
    if view.scores[position.seat] + contract_value(position.rules, contract) >= view.play_to:
        return worth + " " + _("Making this bid reaches {target}.").format(target=view.play_to)
    if bid < tricks - 1:
        return worth + " " + _("Bidding less leaves room for bad luck.")
    return worth


def _rivals_can_finish(position: Position) -> bool:
    view = position.view
    return any(
        view.scores[rival]
        + 10 * sum(3 if (bid := view.bids[seat]) is None else bid for seat in position.side(rival))
        >= view.play_to
        for rival in position.rivals
    )


def for_card(position: Position, card: Card) -> str:
    if len(position.playable) == 1:
        return _("It is the only card that you may play.")
    if len(position.equals(card)) == len(position.playable):
        return _("All the cards that you may play are equally good.")
    if reason := _about_nils(position, card):
        return reason
    if not position.trick:
        return _lead(position, card)
    return _winner(position, card) if position.takes(card) else _loser(position, card)


def _about_nils(position: Position, card: Card) -> str:
    takes, best = position.takes(card), position.best
    if position.on_nil(position.seat):
        if not takes:
            return _("It cannot win this trick, so your nil is safe.")
        if not position.last and position.above(card):
            beaters = position.above(card)
            return ngettext(
                "{count} higher card of its suit is still out, and could save your nil.",
                "{count} higher cards of its suit are still out, and could save your nil.",
                beaters,
            ).format(count=beaters)
    elif position.on_nil(position.partner) and takes:
        if position.partner_is_winning:
            return _("It covers your partner's nil.")
        if position.partner in position.still_to_play and position.below(card) > position.above(card):
            return _("A high card gives your partner's nil room to play under it.")
    if best and not takes and best.seat in position.rivals and position.on_nil(best.seat):
        return _("It leaves the nil bidder winning the trick.")
    return ""


def _lead(position: Position, card: Card) -> str:
    suit = position.ranking.suit(card)
    low = position.below(card) < position.above(card)
    if low and any(
        position.on_nil(rival) and (rival, suit) not in position.voids for rival in position.rivals
    ):
        reason = _("A low lead is hard for the nil bidder to duck.")
    elif not position.unseen[suit]:
        reason = _("Nobody else has any {suit} left.")
    elif not position.above(card):
        reason = _("No card still out in {suit} is higher.")
    elif position.needs(position.seat) <= 0 and position.overtricks_cost and low:
        reason = _("You need no more tricks, so lead low.")
    elif (
        suit != "S"
        and (position.partner, suit) in position.voids
        and (position.partner, "S") not in position.voids
    ):
        reason = _("Your partner has no {suit} left, and may be able to trump.")
    elif suit != "S" and position.length(card) == 1 and position.held["S"]:
        reason = _("It is the last of your {suit}, so you can trump them afterwards.")
    elif position.above(card) == 1 and len(position.equals(card)) > 1:
        reason = _("Only one higher card is out, and you hold the next best as well.")
    elif card not in position.equals(position.held[suit][-1]):
        reason = _("It keeps your higher {suit} for later.")
    elif suit == "S":
        reason = _("It draws the other players' spades.")
    else:
        reason = _("It can draw out a higher card in {suit}.")
    return reason.format(suit=suit_name(suit))


def _winner(position: Position, card: Card) -> str:
    needs = position.needs(position.seat)
    if position.last and all(map(position.takes, position.playable)):
        what = _("Any card of yours takes this trick.")
    elif position.last:
        what = _("It takes the trick.")
    elif not position.follows(card):
        what = _("It trumps the trick.")
    elif not position.above(card):
        what = _("No card still out in this suit is higher.")
    elif position.equals(card)[0] == position.playable[0]:
        return _("It is as low as you can play.")
    else:
        what = _("It is winning for now, and it would take a higher card or a trump to beat it.")
    counts = position.view.bids[position.seat] != NIL or position.rules["nil_tricks_help"]
    if counts and 0 < needs <= len(position.hand):
        need = ngettext("Your bid needs {count} more trick.", "Your bid needs {count} more tricks.", needs)
        if position.partner is not None:
            need = ngettext(
                "Your side needs {count} more trick.", "Your side needs {count} more tricks.", needs
            )
        return what + " " + need.format(count=needs)
    if any(position.needs(rival) == len(position.hand) for rival in position.rivals):
        return what + " " + _("A rival's bid needs every trick that is left.")
    return what


def _loser(position: Position, card: Card) -> str:
    needs, limit = position.needs(position.seat), position.rules["bag_limit"]
    could_take = any(map(position.takes, position.playable))
    suit = position.ranking.suit(card)
    if position.partner_is_winning and not position.on_nil(position.partner):
        return _("Your partner is winning the trick.")
    if could_take and needs <= 0 and limit and position.bags() % limit == limit - 1:
        return _("One more bag would cost {points} points.").format(points=10 * limit)
    if (
        could_take
        and needs == 0
        and position.rules["scoring"] == "classic"
        and position.view.bids[position.seat]
    ):
        return _("You have exactly your bid, and another trick would lose the bonus.")
    if could_take and needs <= 0 and limit:
        return _("You need no more tricks, and another would be a bag.")
    if could_take and suit != "S" and not position.follows(card):
        return _("You could trump this trick, but this saves your spades.")
    if could_take:
        return _("It lets this trick go, and keeps your higher {suit} for later.").format(
            suit=suit_name(suit)
        )
    if not position.follows(card) and suit != "S" and position.length(card) == 1 and position.held["S"]:
        return _("It is the last of your {suit}, so you can trump them afterwards.").format(
            suit=suit_name(suit)
        )
    if card == position.held[suit][0]:
        return _("You cannot win this trick, so play the lowest of your {suit}.").format(suit=suit_name(suit))
    return _("You cannot win this trick, so it is a safe moment to shed a higher card.")


def chance_lines(position: Position, choice: int | Card, chance: float) -> list[str]:
    """The search's chance of making the bid, unless that is settled already."""
    if choice == NIL or position.on_nil(position.seat):
        line = _("Chance of making your nil: about {chance:.0%}.")
    elif isinstance(choice, int) or 0 < position.needs(position.seat) <= len(position.hand):
        line = _("Chance of making your bid: about {chance:.0%}.")
        if position.partner is not None:
            line = _("Chance of making your side's contract: about {chance:.0%}.")
    else:
        return []
    # A sample cannot tell finer steps than these, nor prove a certainty.
    return [line.format(chance=min(max(round(20 * chance) / 20, 0.01), 0.99))]
