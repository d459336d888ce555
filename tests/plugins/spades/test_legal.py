import pytest

from cardsuite.api import OptionError
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.state import deck_for, ranking_for

CLUBS = "AC 3C 4C 5C"


@pytest.mark.parametrize(
    ("preset", "hand", "before", "bids", "reason"),
    [
        ("classic", "AS", (13, 13), range(14), "0 to 13"),
        ("partnership", "AS", (9, 1), range(5), "from 0 to 4"),
        ("jokers", "AS", (), range(14), "0 to 13"),
        ("jokers", "AS", (1, 3), range(3, 13), "from 3 to 12"),
        ("jokers", "AS", (0, 3), range(4, 14), "from 4 to 13"),
        ("whiz", "AS 4S 2D", (), [0, 2], "(2), or nil"),
        ("whiz", "2D", (), [0], "(0), or nil"),
        ("mirror", "AS 4S 2D", (), [2], "hold: 2"),
        ("mirror", "2D", (), [0], "hold: 0"),
        ("suicide", "AS", (), [0, *range(4, 14)], "nil, or from 4"),
        ("suicide", "AS", (0, 4), range(4, 14), "partner bid nil"),
        ("suicide", "AS", (5, 0), [0], "so you must"),
    ],
)
def test_bids(rules_of, position, preset, hand, before, bids, reason):
    engine, view = position(rules_of(preset), hand, before)
    assert engine.legal(view) == [f"bid {bid}" for bid in bids]
    assert reason in engine.why_not(view, "bid 14")


@pytest.mark.parametrize(
    ("house", "hand", "played", "cards"),
    [
        ({}, "AS 4H 9H", "", "4H 9H"),
        ({}, "AS 4S", "", "AS 4S"),
        ({"lead_spades_anytime": True}, "AS 4H", "", "AS 4H"),
        ({}, "AS 4H 9C", "2C", "9C"),
        ({}, "AS 4H", "2C", "AS 4H"),
        ({}, "AS 4H", "2C 3S 4C 5C", "AS 4H"),
        ({}, "AS 4H", "2S 3S 4S 5S", "AS 4H"),
        ({"jokers": True}, "BJ 2D 4D", "", "4D"),
        ({"jokers": True}, "2D 4D", "9D", "4D"),
        ({"jokers": True}, "2D 4H", "9D", "2D 4H"),
        ({"jokers": True}, "LJ 2D 3S 4D", "BJ", "LJ 2D 3S"),
        ({"jokers": True}, "AS 4H", "3D 2D 4D 5D", "AS 4H"),
    ],
)
def test_cards(rules_of, position, house, hand, played, cards):
    engine, view = position(rules_of(**house), hand, played=played)
    assert engine.legal(view) == [f"play {card}" for card in cards.split()]


@pytest.mark.parametrize(
    ("preset", "played", "move", "reason"),
    [
        ("classic", "", "play AS", "until they are broken"),
        ("classic", "3H", "play AS", "one of your hearts"),
        ("classic", "", "play KD", "do not hold"),
        ("classic", "", "", "play a card"),
        ("classic", "", "play-to 5", "between 100 and 2,000"),
        ("jokers", "3D", "play 2D", "counts as a spade"),
    ],
)
def test_a_refusal_says_why(rules_of, position, preset, played, move, reason):
    engine, view = position(rules_of(preset), "AS 4H 2D 5D", played=played)
    assert reason in engine.why_not(view, move)


def test_the_sixteen_trumps_of_the_joker_deck(rules_of):
    deck, ranking = deck_for(rules_of("jokers")), ranking_for(rules_of("jokers"))
    trumps = ranking.sorted(ranking.of_suit(deck, "S"), "descending")
    assert " ".join(trumps) == "BJ LJ 2D 2S AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"
    assert len(set(deck)) == 52
    assert not {"2C", "2H"} & set(deck)


ALL_SPADES = "AS 2S 3S 4S KS 5S 6S 7S QS 8S 9S TS JS 2C 3C 4C"


@pytest.mark.parametrize(
    ("hand", "played", "allowed"),
    [
        ("AS KS", CLUBS, True),
        ("AS QS", CLUBS, False),
        ("AS AH", CLUBS, False),
        ("AH KH AD", ALL_SPADES, True),
        ("AH QH AD", ALL_SPADES, False),
        ("AS KS", "2H", True),
        ("KS QS", "AS", False),
        ("AS KS 9H", "2H", False),
        ("AS KS 9H", "2H 3H 4H", True),
        ("AS KS 9H", "2H TH 4H", False),
        ("AS", CLUBS, False),
    ],
)
def test_the_rest_can_be_claimed_only_when_no_play_can_lose(rules_of, position, hand, played, allowed):
    engine, view = position(rules_of(), hand, played=played)
    assert ("claim" in engine.optional(view)) == allowed


@pytest.mark.parametrize(
    ("preset", "change", "reason"),
    [
        ("suicide", "partners=false", "Suicide"),
        ("solo", "blind_nil=true", "Blind nil"),
        ("solo", "minimum_bid=4", "minimum bid"),
        ("solo", "nil_tricks_help=true", "Nil tricks"),
        ("classic", "partners=true", "Classic scoring"),
        *((preset, "jokers=true", "jokers") for preset in ("whiz", "mirror")),
        *((preset, "minimum_bid=4", "minimum bid") for preset in ("whiz", "mirror")),
        *((preset, "blind_nil=true", "blind nil") for preset in ("whiz", "mirror")),
    ],
)
def test_impossible_combinations_are_refused_with_the_reason(preset, change, reason):
    with pytest.raises(OptionError, match=reason):
        SPADES.choose_rules(preset, dict([change.split("=")]))


def test_classic_is_the_default():
    assert SPADES.choose_rules() == SPADES.choose_rules("classic")
