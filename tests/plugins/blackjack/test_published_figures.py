"""The calculator against other people's figures.

The nine-digit figures are output of Eric Farmer's Blackjack 7.6 (https://github.com/possibly-wrong/blackjack),
with his CDZ- strategy after a split. The no-hole-card return is from Michael Shackleford's Wizard of Odds
Blackjack Appendix 9.
"""

import pytest

from cardsuite.plugins.blackjack.ai.calculator import action_values
from cardsuite.plugins.blackjack.ai.full_shoe import expected_return
from cardsuite.plugins.blackjack.position import VALUE_NAMES, Position

HANDS = [
    (8, "hit", "A5", "A", -0.597155492, -0.207640174, -0.592228387),
    (6, "stand", "8T", "T", -0.174545737, -0.643744624, -1.287489248),
    (1, "stand", "A7", "8", 0.120931058, 0.047499926, -0.015314487),
    (1, "stand", "24", "4", -0.172105622, -0.055246914, -0.323648503),
    (1, "stand", "23", "7", -0.468910127, -0.118961542, -0.937820253),
    (1, "stand", "69", "T", -0.539248150, -0.509826715, -1.023930500),
    (6, "stand", "89", "6", 0.008283871, -0.504679474, -1.009358949),
    (1, "stand", "35", "4", -0.152839136, 0.086611281, 0.041092218),
    (6, "stand", "A2249", "T", -0.178226988, -0.654535741, -1.309071482),
    (6, "stand", "A3336", "A", -0.662386473, -0.525232411, -1.050464822),
    (6, "stand", "AA259", "T", -0.176474688, -0.652696832, -1.305393663),
    (6, "stand", "22444", "T", -0.544272943, -0.552677041, -1.105354081),
]
DEPLETED_SHOES = [
    ((2, 0, 2, 2, 1, 2, 1, 2, 2, 6), "hit", "5T", "A", -0.584267450, -0.513749740),
    ((3, 3, 3, 1, 3, 3, 3, 3, 3, 11), "stand", "8T", "5", 0.234309996, -0.585369563),
    ((3, 6, 3, 5, 4, 5, 3, 3, 4, 16), "stand", "35", "T", -0.494001396, -0.243652632),
    ((5, 5, 7, 5, 8, 4, 7, 4, 7, 0), "stand", "24", "A", -0.910330732, -0.128625611),
    ((0, 11, 10, 8, 7, 6, 7, 9, 9, 37), "stand", "4T", "6", -0.029855837, -0.370027637),
    ((2, 1, 1, 2, 0, 0, 3, 3, 2, 6), "stand", "56", "T", -0.727477736, 0.160268477),
    ((0, 4, 4, 4, 4, 3, 4, 4, 4, 0), "stand", "6T", "A", -0.907657357, -0.321447345),
    ((3, 0, 0, 0, 5, 5, 4, 7, 4, 24), "stand", "A3", "4", 0.034911272, 0.188987709),
    ((8, 10, 11, 13, 11, 14, 0, 0, 0, 37), "hit", "46", "T", -0.425532418, 0.024623660),
]
SPLITS = [
    (1, "2", "6", False, 4, False, 0.126811993),
    (1, "6", "8", True, 4, False, -0.369386684),
    (6, "3", "A", False, 2, False, -0.459306038),
    (1, "2", "8", True, 4, False, -0.179150463),
    (6, "3", "2", False, 2, False, -0.200457872),
    (1, "4", "7", True, 2, False, -0.158122242),
    (6, "T", "6", True, 2, False, 0.566767211),
    (6, "T", "8", False, 2, False, 0.388888995),
    (1, "7", "3", False, 2, False, -0.078515671),
    (1, "5", "2", True, 4, True, -0.209720516),
    (6, "A", "3", True, 4, True, 0.658882814),
    (6, "A", "7", True, 4, True, 0.627910396),
    (1, "T", "A", True, 4, False, -0.354749276),
]


def position(hand, upcard, unseen=None):
    *player, dealer = (VALUE_NAMES.index(rank) + 1 for rank in hand + upcard)
    return Position(tuple(player), dealer, unseen)


@pytest.mark.parametrize(("decks", "soft17", "hand", "upcard", "stand", "hit", "double"), HANDS)
def test_hands(rules, decks, soft17, hand, upcard, stand, hit, double):
    values = action_values(
        rules(decks=decks, soft17=soft17), position(hand, upcard), ("stand", "hit", "double")
    )
    assert list(values.values()) == pytest.approx([stand, hit, double], abs=1e-9)


@pytest.mark.parametrize(("unseen", "soft17", "hand", "upcard", "stand", "hit"), DEPLETED_SHOES)
def test_depleted_shoes(rules, unseen, soft17, hand, upcard, stand, hit):
    values = action_values(rules(decks=8, soft17=soft17), position(hand, upcard, unseen))
    assert [values["stand"], values["hit"]] == pytest.approx([stand, hit], abs=1e-9)


@pytest.mark.parametrize(("decks", "pair", "upcard", "das", "max_hands", "resplit_aces", "split"), SPLITS)
def test_splits(rules, decks, pair, upcard, das, max_hands, resplit_aces, split):
    table = rules(decks=decks, das=das, max_hands=max_hands, resplit_aces=resplit_aces)
    assert action_values(table, position(pair * 2, upcard))["split"] == pytest.approx(split, abs=1e-9)


@pytest.mark.parametrize(
    ("preset", "changes", "published", "tolerance"),
    [
        ("vegas", {}, -0.003302680, 1e-9),
        ("downtown", {}, -0.003804451, 1e-9),
        ("single-deck", {"double_on": "any", "blackjack_pays": "6:5"}, -0.015469124, 1e-9),
        ("classic", {"dealer_draws": "after"}, -0.042529761, 1e-9),
        ("european", {"double_on": "any", "soft17": "hit"}, -0.0072705, 1e-5),
    ],
)
def test_whole_games(rules, preset, changes, published, tolerance):
    assert expected_return(rules(preset, **changes)) == pytest.approx(published, abs=tolerance)
