import pytest

from cardsuite.plugins.spades.ai import levels, search
from cardsuite.plugins.spades.ai.choices import every_choice
from cardsuite.plugins.spades.ai.encoding import codes_for, encode
from cardsuite.plugins.spades.ai.manners import Lapse, lapses
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons.manners import remark

MIXED = "3C 9C KC 4D 8D JD 3H 9H KH 2S 5S 8S JS"
NO_HEARTS = "3C 6C 9C KC 4D 6D 8D JD 2S 5S 8S JS KS"
SPADES = ["2S", "5S", "8S", "JS", "KS"]
LATE = "AC 2C 3C 4C  KC 5C 6C 7C  QC 8C 9C TC  AD 2D 3D 4D  KD 5D 6D 7D  QD 8D 9D TD"


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "lapse", "cards"),
    [
        (NO_HEARTS, [3] * 4, "AH 2H", Lapse.PARTNERS_TRICK, SPADES),
        (NO_HEARTS, [3] * 4, "5H 9H 2H", Lapse.PARTNERS_TRICK, SPADES),
        (MIXED, [3] * 4, "5H 8H 2H", Lapse.PARTNERS_TRICK, ["KH"]),
        (NO_HEARTS, [3] * 4, "9H 2H", None, []),
        (MIXED, [3, 0, 3, 3], "TH", Lapse.OWN_NIL, ["KH"]),
        (MIXED, [3, 3, 0, 3], "5H TH", Lapse.OWN_NIL, ["KH"]),
        (MIXED, [0, 3, 3, 3], "TH 2H", Lapse.PARTNERS_NIL, ["3H", "9H"]),
        (MIXED, [0, 3, 3, 3], "TH 2H 4H", Lapse.RESCUE, ["KH"]),
        ("3H 9H KH 2S 5S 8S JS", [3, 3, 3, 4], LATE + " TH 2H 4H", Lapse.CONTRACT, ["3H", "9H"]),
    ],
)
def test_lapses_are_known_in_every_seat(decision_after, hand, bids, plays, lapse, cards):
    decision = decision_after("partnership", hand, bids, plays)
    root, card = encode(Position(decision.view, decision.rules)), codes_for(decision.rules).card
    choices = every_choice(root)
    found = {
        card[move]: kind for move, kind in zip(choices.moves, lapses(root, choices), strict=True) if kind
    }
    assert found == dict.fromkeys(cards, lapse)
    assert levels.hard(decision).move.removeprefix("play ") not in cards


def test_a_partner_says_why_it_takes_a_trick_that_was_won(decision_after):
    plays = LATE + " AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  AS 2S 3S 4S  KS 5S 6S 7S  JC 8S"
    hand, bids = "JD QS", [6, 1, 5, 1]
    decision = decision_after(
        "partnership", hand, bids, plays.replace("JC 8S", "9S 8S"), lead_spades_anytime="true"
    )
    assert levels.hard(decision).remark == ""  # it had no choice

    decision = decision_after(
        "partnership", hand, bids, plays.replace("JC 8S", "JC JH"), lead_spades_anytime="true"
    )
    assert remark(Position(decision.view, decision.rules), "QS") == "This saves us a bag."


@pytest.mark.parametrize(("gain", "trumps"), [((70, 5), True), ((55, 5), False), ((12, 5), False)])
def test_the_expert_trumps_its_partner_only_for_a_clear_gain(decision_after, monkeypatch, gain, trumps):
    monkeypatch.setattr("cardsuite.plugins.spades.ai.expert.TEMPTED", 1e-30)
    monkeypatch.setattr("cardsuite.plugins.spades.ai.expert.LAYOUTS", 8)
    monkeypatch.setattr(
        search.Estimates, "gain", lambda self, move, _other: gain if move == len(self.worth) - 1 else (0, 0)
    )
    advice = levels.expert(decision_after("partnership", NO_HEARTS, [3] * 4, "5H 9H 2H"))
    assert (advice.move.endswith("S"), bool(advice.remark)) == (trumps, trumps)
