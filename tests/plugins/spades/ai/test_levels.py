import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from cardsuite.api import allows
from cardsuite.plugins.spades import SPADES, mystery
from cardsuite.plugins.spades.ai import levels
from cardsuite.plugins.spades.engine import Spades
from cardsuite.plugins.spades.state import Gift

ALL = [levels.easy, levels.medium, levels.hard, levels.expert, levels.coach]
SOUND = ALL[1:]
MIXED_HAND = "3C 9C KC 4D 8D JD 3H 9H KH 2S 5S 8S JS"


@pytest.mark.parametrize("bot", ALL[:3])
@pytest.mark.parametrize("seed", range(4))
def test_moves_are_legal_and_explained_under_any_rules(bot, seed, random_rules, play_deal):
    for _state, decision in list(play_deal(random_rules(seed), bot, seed))[:-1]:
        advice = bot(decision)
        assert allows(decision.legal, advice.move)
        assert advice.reason.endswith(".")


@pytest.mark.usefixtures("small_search")
@pytest.mark.parametrize("bot", ALL)
def test_swapping_unseen_cards_never_changes_a_choice(bot, play_deal):
    rules = SPADES.choose_rules("jokers")
    engine = Spades(rules)
    for state, decision in list(play_deal(rules, levels.medium, 3))[1:-6:7]:
        seat = decision.view.seat
        swapped = engine.redeal(state, seat, Random(5))
        assert swapped.hands != state.hands
        first, second = (
            replace(decision, view=engine.view(each, seat), rng=Random(7)) for each in (state, swapped)
        )
        assert bot(first) == bot(second)


@pytest.mark.usefixtures("small_search")
def test_a_blind_nil_is_bid_exchanged_and_played(play_deal):
    rules = SPADES.choose_rules("partnership", {"blind_nil": "true"})
    *steps, (end, _none) = play_deal(rules, levels.medium, 1, scores=(100, 450, 100, 450))
    assert end.public.blind in (0, 2)
    assert {"blind", "exchange"} < {decision.view.phase for _state, decision in steps}
    for _state, decision in steps[:12] + steps[12::6]:
        assert allows(decision.legal, levels.coach(decision).move)


@pytest.mark.usefixtures("small_search")
@pytest.mark.parametrize("effect", mystery.EFFECTS)
def test_the_expert_copes_with_each_mystery(effect, play_deal):
    rules = SPADES.choose_rules("classic")
    engine = Spades(rules)

    def meddle(state):
        if state.public.mystery or len(state.public.tricks.plays) < 21:
            return state
        asked = engine.apply(state, "mystery")
        drawn = [move for move in engine.turn(asked).moves if move.split()[1] == effect]
        return engine.apply(asked, drawn[0]) if drawn else state

    *steps, _end = play_deal(rules, levels.medium, 4, meddle=meddle)
    affected = [decision for _state, decision in steps if decision.view.mystery]
    assert affected
    assert all(allows(decision.legal, levels.expert(decision).move) for decision in affected[:4])


@pytest.mark.parametrize("bot", ALL)
def test_keeps_its_own_nil(bot, decision_after):
    advice = bot(decision_after("partnership", MIXED_HAND, [4, 4, 4, 0], "5H TH 2H"))
    assert advice.move in ("play 9H", "play 3H")
    assert "10 of hearts" in advice.reason


@pytest.mark.parametrize("bot", ALL)
def test_covers_its_partners_nil(bot, decision_after):
    advice = bot(decision_after("partnership", MIXED_HAND, [4, 0, 4, 3], "5H TH 2H"))
    assert advice.move == "play KH"
    assert advice.reason.startswith("It overtakes your partner's 10 of hearts, which could break their nil.")


@pytest.mark.parametrize("bot", ALL)
def test_does_not_trump_its_partners_winner(bot, decision_after):
    advice = bot(decision_after("partnership", "3C 6C 9C KC 4D 6D 8D JD 2S 5S 8S JS QS", [3] * 4, "5H AH 2H"))
    assert not advice.move.endswith("S")
    assert advice.reason.startswith("Your partner")


@pytest.mark.parametrize("bot", SOUND)
def test_wins_with_the_lowest_of_equal_cards(bot, decision_after):
    hand = "3C 9C KC 4D 8D JD QH KH AH 2S 5S 8S JS"
    assert bot(decision_after("partnership", hand, [3] * 4, "5H 4H 7H")).move == "play QH"


@pytest.mark.parametrize("bot", SOUND)
def test_bids_nil_on_a_hand_of_low_cards(bot, decision_after):
    hand = "2C 3C 5C 7C 2D 4D 6D 2H 3H 5H 8H 2S 3S"
    assert bot(decision_after("partnership", hand, [3, 5, 3])).move == "bid 0"


@pytest.mark.parametrize("bot", [levels.hard, levels.expert])
def test_gambles_only_when_the_game_is_otherwise_lost(bot, decision_after):
    hand, bids = "2C 6C QC 3D 8D KD 4H 7H JH 4S 9S QS 5C", [3, 4, 2]
    calm = bot(decision_after("partnership", hand, bids, scores=(200, 200, 200, 200)))
    desperate = bot(decision_after("partnership", hand, bids, scores=(480, 410, 480, 410)))
    assert calm.move in ("bid 1", "bid 2", "bid 3")
    assert desperate.move == "bid 0"


@pytest.mark.parametrize("bot", SOUND)
def test_ducks_one_bag_short_of_the_penalty(bot, decision_after):
    plays = (
        "AC 2C 3C 4C  KC 5C 6C 7C  QC 8C 9C TC  AD 2D 3D 4D  KD 5D 6D 7D  8D QD 9D TD "
        "AH 2H 3H 4H  5H 8H 9H QH  AS 2S 3S 4S  KS 5S 6S 7S  QS 8S 9S TS  TH 6H JH"
    )
    bids, bags = [5, 1, 3, 1], (0, 9, 0, 9)
    advice = bot(decision_after("partnership", "7H KH", bids, plays, bags=bags, lead_spades_anytime="true"))
    assert advice.move == "play 7H"
    assert "could win a bag" in advice.reason


@pytest.mark.parametrize("bot", ALL[:3])
def test_a_nil_passes_its_ace_of_spades_and_gets_no_winner_back(bot, decision_after):
    hand = "2C 3C 5C 7C 2D 4D 6D 2H 3H 5H 2S 3S AS"
    assert bot(decision_after("partnership", hand, [0, 3, 4, 3], nil_pass="1")).move == "pass AS"
    decision = decision_after(
        "partnership", "2C 9C AC 3D KD AD 4H TH KH 4S 9S JS KS", [0, 3, 4, 3], nil_pass="1"
    )
    hand, gift = (*decision.view.hand, "AS"), Gift(0, 2, ("AS",))
    view = decision.view._replace(seat=2, turn=2, passes=1, hand=hand, gifts=(gift,))
    assert bot(replace(decision, view=view)).move in ("pass 2C", "pass 3D", "pass 4H")


@pytest.mark.parametrize("bot", [levels.medium, levels.hard])
def test_a_pass_makes_a_nil_possible(bot, decision_after):
    hand = "2C 3C 5C 7C 2D 4D 6D 2H 3H 5H 2S 3S AS"
    assert bot(decision_after("partnership", hand, [3, 4, 3])).move != "bid 0"
    assert bot(decision_after("partnership", hand, [3, 4, 3], nil_pass="1")).move == "bid 0"


def test_the_rule_players_do_not_load_numpy():
    code = "import sys, cardsuite.plugins.spades.ai.levels; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
