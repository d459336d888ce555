import numpy as np
import pytest

from cardsuite.api import RoundEnd
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.ai import ending, levels
from cardsuite.plugins.spades.ai.deals import by_side
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.engine import Spades


class TricksAlone:
    """Stands in for the network, with a result worth the tricks that a side took."""

    def outlook(self, deals):
        return None

    def worth(self, deals, outlook):
        return by_side(deals.rules, deals.won)


def most_tricks(engine, state, seat):
    """What the seat's side takes against the best defence, by trying every card in the engine."""
    if isinstance(turn := engine.turn(state), RoundEnd):
        return sum(state.public.tricks.won[seat % 2 :: 2])
    moves = engine.legal(engine.view(state, turn))
    best = max if turn % 2 == seat % 2 else min
    return best(most_tricks(engine, engine.apply(state, move), seat) for move in moves)


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(["partnership", "jokers"] * 3)))
def test_an_ending_is_solved_as_the_engine_would_play_it(seed, preset, play_deal):
    rules = SPADES.choose_rules(preset)
    engine, codes = Spades(rules), codes_for(rules)
    for state, decision in list(play_deal(rules, levels.easy, seed))[-14:-5]:
        hands = np.array([[codes.holding(hand) for hand in state.hands]] * 2, np.int32)
        moves = np.array([codes.code[move.split()[1]] for move in decision.legal])
        worth = ending.worth_of(TricksAlone(), encode(Position(decision.view, rules)), hands, moves)
        expected = [
            most_tricks(engine, engine.apply(state, move), decision.view.seat) for move in decision.legal
        ]
        assert worth.T.tolist() == [expected, expected]


@pytest.mark.parametrize("bot", [levels.hard, levels.expert])
def test_it_counts_out_how_to_give_the_opponents_their_tenth_bag(bot, decision_after):
    # Their contract cannot be set. With the king of spades and then a diamond, they take one trick too many.
    plays = (
        "JC 3C 5C KC  4D 2D AD 9D  2H 3H AH 8H  QH KH 5H 7H  4C AC 2C 7C  5D QD 6S 7D "
        "JH 6H 8C 3S  QC 9C 8D 9S  6D 6C 8S 3D  TS 4S 2S QS  TC TH KS"
    )
    decision = decision_after("partnership", "JD JS AS", [2, 4, 2, 3], plays, bags=(9, 0, 9, 0))
    assert bot(decision).move == "play JS"
