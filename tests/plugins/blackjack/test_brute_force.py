"""The calculator against the real engine, played through every order of a small shoe.

Orders that the player cannot tell apart have equal views, so the best play is found view by view, with
no reasoning about probabilities at all.
"""

from collections import Counter, defaultdict
from dataclasses import asdict
from functools import cache

import pytest

from cardsuite.plugins.blackjack.ai.calculator import action_values, insurance_value
from cardsuite.plugins.blackjack.engine import Blackjack
from cardsuite.plugins.blackjack.position import VALUE_NAMES, Position
from cardsuite.plugins.blackjack.state import values_of


@cache
def orders(ranks):
    if not ranks:
        return [""]
    return [rank + rest for rank in sorted(set(ranks)) for rest in orders(ranks.replace(rank, "", 1))]


class Solver:
    def __init__(self, rules, hand, upcard, unseen):
        self.rules, self.engine = rules, Blackjack(asdict(rules))
        self.cards = Counter(VALUE_NAMES.index(rank) + 1 for rank in hand + upcard + unseen)
        waiting = self.engine.apply(self.engine.start({"cents": 100_00, "bet": 0}), "bet 1")
        if rules.draws_with_player:
            waiting = self.engine.apply(waiting, "play")
        shoes = (hand[0] + upcard + hand[1] + order for order in orders(unseen))
        self.dealt = [self.engine.deal(waiting, tuple(rank + "S" for rank in shoe)) for shoe in shoes]
        #: Each decision met on the way: the view, and the value of each move.
        self.decisions = []

    def unseen(self, seen):
        left = self.cards - Counter(seen)
        return tuple(left[value] for value in range(1, 11))

    def position(self, view):
        return view.position(self.rules)._replace(unseen=self.unseen(values_of(view.table_cards())))

    def by_view(self, states):
        groups = defaultdict(list)
        for state in states:
            assert not state.shuffling, "the shoe ran out"
            groups[self.engine.view(state, 0)].append(state)
        return groups

    def after(self, states, move):
        return [self.engine.apply(state, move) for state in states]

    def total(self, states, moves_of):
        """The sum of the wins, making the best of `moves_of(view)` at every view."""
        total = 0.0
        for view, alike in self.by_view(states).items():
            if view.phase == "over":
                total += len(alike) * view.net / 100
                continue
            values = {
                move: self.total(self.after(alike, move), moves_of) / len(alike) for move in moves_of(view)
            }
            self.decisions.append((view, values))
            total += len(alike) * max(values.values())
        return total

    def fixed_strategy(self, others):
        """Split again while allowed; otherwise play as an unsplit hand would, with only `others` gone."""

        @cache
        def best(player, upcard, legal):
            position = Position(player, upcard, self.unseen([*player, upcard, *others]))
            values = action_values(self.rules, position, legal)
            return max(values, key=values.get)

        def moves_of(view):
            legal, position = tuple(self.engine.legal(view)), view.position(self.rules)
            return ["split" if "split" in legal else best(position.player, position.upcard, legal)]

        return moves_of


@pytest.mark.parametrize(
    ("preset", "soft17", "hand", "upcard", "unseen"),
    [
        ("classic", "stand", "T2", "4", "A236TTT"),
        ("classic", "stand", "63", "T", "A2255TT"),
        ("classic", "hit", "A5", "A", "A336TTT"),
        ("classic", "stand", "74", "2", "22335TT"),
        ("european", "stand", "65", "T", "AA245TT"),
        ("european", "hit", "72", "A", "A346TTT"),
        ("downtown", "hit", "A6", "A", "A346TTT"),
    ],
)
@pytest.mark.parametrize("further", [{}, {"charlie": 5, "original_bets_only": True}])
def test_every_decision_of_a_round(rules, preset, soft17, hand, upcard, unseen, further):
    solver = Solver(rules(preset, **further, soft17=soft17, insurance=False), hand, upcard, unseen)
    solver.total(solver.dealt, solver.engine.legal)
    for view, values in solver.decisions:
        assert action_values(solver.rules, solver.position(view)) == pytest.approx(values, abs=1e-12)
    assert len(solver.decisions) > 5
    if preset == "classic":
        positions = [solver.position(view) for view, _values in solver.decisions]
        assert any(position.dealer_drew < position.hits for position in positions)
        assert any(0 < position.dealer_drew == position.hits for position in positions)


@pytest.mark.parametrize(
    ("preset", "changes", "pair", "upcard", "unseen"),
    [
        ("european", {}, "8", "T", "A388TTTTTTT"),
        ("european", {"resplit_aces": True, "max_hands": 3}, "A", "T", "AA7TTTTTTT"),
        ("downtown", {"max_hands": 3}, "9", "A", "2799TTTTT"),
        ("european", {"original_bets_only": True}, "8", "T", "A388TTTTTTT"),
        ("european", {"hit_split_aces": True, "max_hands": 2, "charlie": 5}, "A", "T", "A225TTTTTT"),
    ],
)
def test_splits(rules, preset, changes, pair, upcard, unseen):
    solver = Solver(rules(preset, insurance=False, **changes), pair * 2, upcard, unseen)
    [(view, states)] = [each for each in solver.by_view(solver.dealt).items() if each[0].phase == "play"]
    value = solver.total(states, solver.fixed_strategy(others=[])) / len(states)
    assert action_values(solver.rules, solver.position(view))["split"] == pytest.approx(value, abs=1e-12)


def test_a_resplit_counts_what_it_costs_the_waiting_hand(rules):
    solver = Solver(rules("european", max_hands=3), "88", "7", "3888TTTTTT")
    groups = solver.by_view(solver.after(solver.dealt, "split"))
    [(view, states)] = [each for each in groups.items() if each[0].hands[0].cards == ("8S", "8S")]
    strategy = solver.fixed_strategy(others=[8])
    split, stand = (solver.total(solver.after(states, move), strategy) for move in ("split", "stand"))
    values = action_values(solver.rules, solver.position(view))
    assert values["split"] - values["stand"] == pytest.approx((split - stand) / len(states), abs=1e-12)


@pytest.mark.parametrize("preset", ["vegas", "european"])
def test_insurance(rules, preset):
    solver = Solver(rules(preset), "T9", "A", "578TTT")
    insured, declined = (
        solver.total(solver.after(solver.dealt, move), lambda _view: ["stand"])
        for move in ("insure", "decline")
    )
    assert insurance_value(solver.unseen([10, 9, 1])) == pytest.approx(
        (insured - declined) / len(solver.dealt)
    )
