"""The cards gone, and who is out of which suit."""

from dataclasses import replace

from cardsuite.api import Recall, Values
from cardsuite.kit import recall_tricks
from cardsuite.plugins.spades.state import View, deck_for, ranking_for


def recall(view: View, rules: Values) -> Recall:
    ranking = ranking_for(rules)
    known = recall_tricks(ranking, view.tricks, view.hand, deck_for(rules))
    gone = {*view.hand, *(play.card for play in view.tricks.plays)}
    voids = {seat: set(suits) for seat, suits in known.voids.items()}
    for gift in view.gifts:  # A mystery can hand a seat a suit that it had run out of.
        held = {ranking.suit(card) for card in gift.cards if card not in gone}
        voids.get(gift.taker, set()).difference_update(held)
    return replace(known, voids=voids)
