"""The two lower levels, and the bids that any level may make."""

from math import comb, prod

from cardsuite.api import Advice, Card, Decision, Move
from cardsuite.plugins.oh_hell.engine import View

MISJUDGING = 0.19
"""How far out `medium` usually is in counting its tricks, for a hand of one card."""
LAPSES = 0.5
"""How often `easy` plays a card without a thought."""


def easy(decision: Decision[View]) -> Advice:
    """Bids its aces and high trumps, hopefully. It plays high while it wants tricks, and low after that."""
    view = decision.view
    if None in view.bids:
        high = sum(_power(view, card) == 12 or _power(view, card) >= 20 for card in view.hand)
        doubtful = min(1.0, 2 * (likely_tricks(view) - sure_tricks(view)))  # A plain hand leaves no hope.
        return _bid(decision, high + doubtful * decision.rng.gauss(0.5, 0.7))
    cards, losers = _cards(decision)
    if decision.rng.random() < LAPSES:
        return Advice(f"play {decision.rng.choice(cards)}")
    return Advice(f"play {cards[-1] if view.need > 0 and cards[-1] not in losers else cards[0]}")


def medium(decision: Decision[View]) -> Advice:
    """Bids its likely tricks, takes them as soon as it can, and then sheds its high cards."""
    view = decision.view
    if None in view.bids:
        return _bid(decision, decision.rng.gauss(likely_tricks(view), MISJUDGING * view.sizes[0] ** 0.5))
    cards, losers = _cards(decision)
    if view.need <= 0:
        return Advice(f"play {losers[-1] if losers else cards[0]}")
    return Advice(f"play {cards[0] if cards[-1] in losers else cards[-1]}")


def chance_to_win(view: View, card: Card) -> float:
    """Roughly, for a card of a hand that is yet to be played."""
    size, unseen, ranking = view.sizes[0], view.unseen, view.ranking
    out, rivals = ranking.of_suit(unseen, card[1]), len(view.hands) - 1
    higher = sum(ranking.beats(other, card) for other in out)
    own = ranking.of_suit(view.hand, card[1])
    guards = sum(ranking.beats(card, other) for other in own)

    def none_held(cards: int, hands: int) -> float:
        return comb(len(unseen) - cards, hands * size) / comb(len(unseen), hands * size)

    if card[1] == view.trump:
        # A low trump wins by ruffing, or by outlasting the others' trumps.
        return max(
            none_held(higher, rivals),
            min(0.9, (0.3 + 0.2 * guards + 0.02 * (12 - higher)) * (4 / len(view.hands)) ** 0.7) * (size > 1),
        )
    trumps = len(ranking.of_suit(unseen, view.trump))
    ruff = none_held(len(out), 1) * (1 - none_held(trumps, 1))
    rounds = len(own) - guards
    led = 1.0 if view.opener == view.seat else 1 - 0.8 ** (size**1.3)
    return prod([none_held(higher, rivals), (1 - ruff) ** (rivals * rounds), led])


def likely_tricks(view: View) -> float:
    return sum(chance_to_win(view, card) for card in view.hand)


def sure_tricks(view: View) -> int:
    """The trumps that no other hand can beat."""
    trumps = view.ranking.of_suit(view.unseen, view.trump)
    own = view.ranking.of_suit(view.hand, view.trump)
    return sum(not any(view.ranking.beats(other, card) for other in trumps) for card in own)


def sensible(decision: Decision[View]) -> list[Move]:
    """The legal moves, less any bid that is below the sure tricks or far from the likely ones."""
    view, moves = decision.view, list(map(str, decision.legal))
    if None not in view.bids:
        return sorted(moves, key=lambda move: _power(view, move[5:]), reverse=view.need == 0)
    sure, likely = sure_tricks(view), likely_tricks(view)
    moves = [move for move in moves if int(move[4:]) >= sure] or moves[-1:]
    off = {move: abs(int(move[4:]) - likely) for move in moves}
    leeway = min(0.6 + view.sizes[0] / 5, 0.9 + 2 * likely)  # A hopeless hand leaves little to judge.
    return [move for move in moves if off[move] <= max(leeway, min(off.values()))]


def _bid(decision: Decision[View], guess: float) -> Advice:
    """The nearest to the `guess`. Not even a beginner is more than a trick out."""
    likely = likely_tricks(decision.view)
    aim = min(max(guess, likely - 0.8), likely + 0.8)
    return Advice(min(sensible(decision), key=lambda move: abs(int(move[4:]) - aim)))


def _power(view: View, card: Card) -> int:
    return view.ranking.rank(card) + 13 * (card[1] == view.trump)


def _cards(decision: Decision[View]) -> tuple[list[Card], list[Card]]:
    """The legal ones, weakest first, and those of them that cannot take the trick."""
    view, trick = decision.view, decision.view.tricks.open
    cards = sorted((str(move)[5:] for move in decision.legal), key=lambda card: _power(view, card))
    best = view.ranking.winning(trick).card if trick else ""
    return cards, [card for card in cards if best and not view.ranking.beats(card, best)]
