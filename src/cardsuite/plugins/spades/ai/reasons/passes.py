"""Why to bid blind nil or not, and what a pass rids the hand of."""

from collections.abc import Sequence

from cardsuite.api import Card, _, card_name, suit_name
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons.bids import USUAL_BID, listed, nil_risks
from cardsuite.plugins.spades.scoring import nil_stake
from cardsuite.plugins.spades.state import NIL, partner_of

ONE_DEAL = 100  # points: a side this near the target can well reach it with the next deal


def for_blind(position: Position, blind: bool) -> str:
    view = position.view
    partners_bid, to_go = view.bids[partner_of(position.seat)], view.play_to - max(view.scores)
    if blind and to_go <= ONE_DEAL:
        text = _(
            "You are {behind} behind and the opponents need only {to_go}: an ordinary deal is too little."
        )
    elif blind and (partners_bid or 0) > USUAL_BID:
        text = _("Your partner bid {bid}, and should be able to cover you once you have passed two cards.")
    elif blind:
        text = _("You are {behind} behind, which makes the gamble for {stake} points worth its risk.")
    elif partners_bid is None:
        text = _("Your partner has not bid yet, and can still go blind if you bid high.")
    elif partners_bid == NIL:
        text = _("Your partner bid nil, and cannot cover you.")
    elif partners_bid <= USUAL_BID:
        text = _("Your partner bid only {bid}, so the high cards may well be yours.")
    else:
        text = _("At {behind} behind, you have better chances without staking {stake} points unseen.")
    behind, stake = max(view.scores) - view.scores[position.seat], nil_stake(position.rules, blind=True)
    return text.format(behind=behind, to_go=max(to_go, 0), bid=partners_bid, stake=stake)


def _danger(position: Position, card: Card, passed: Sequence[Card]) -> str:
    suit = position.ranking.suit(card)
    if suit == "S" and not position.above(card):
        text = _("the {card}, a certain trick")
    elif suit == "S":
        text = _("the {card}, a trump that could be forced to win")
    elif card in nil_risks(position):
        text = _("the {card}, which has too few low cards under it")
    elif set(position.held[suit]) <= set(passed):
        text = _("the {card}")
    elif position.above(card) < position.below(card):
        text = _("the {card}, which could win a late trick")
    else:
        text = _("the {card}, which shortens your {suit}")
    return text.format(card=card_name(card), suit=suit_name(suit))


def for_pass(position: Position, passed: Sequence[Card]) -> str:
    emptied = [
        suit_name(suit)
        for suit, cards in position.held.items()
        if cards and set(cards) <= set(passed) and suit != "S"
    ]
    if position.view.bids[position.seat] == NIL:
        dangers = _(", and of ").join(_danger(position, card, passed) for card in passed)
        text = _("It rids your nil of {dangers}.").format(dangers=dangers)
        afterwards = _("With no {suits} left, you can throw high cards on them.")
    else:
        if all(position.below(card) < position.above(card) for card in passed):
            text = _(
                "It rids you of low cards, which are safe for your partner's nil and could not cover it."
            )
        else:
            text = _("It keeps the cards that you need most to cover your partner's nil.")
        afterwards = _("With no {suits} left, you can trump them to cover.") if position.held["S"] else ""
    return f"{text} {afterwards.format(suits=listed(emptied))}" if emptied and afterwards else text
