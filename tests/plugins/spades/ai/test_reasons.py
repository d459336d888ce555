from random import Random

import pytest

from cardsuite.plugins.spades.ai import levels
from cardsuite.plugins.spades.ai.position import Position
from cardsuite.plugins.spades.ai.reasons import bids, cards, passes
from cardsuite.plugins.spades.ai.reasons.contrast import Contrast, Pair

HAND = "3C 8C TC AC 3H 9H KH 2S 5S 8S JS QS KS"


@pytest.fixture
def position_after(decision_after):
    def position(*args, **changes):
        decision = decision_after("partnership", *args, **changes)
        return Position(decision.view, decision.rules)

    return position


def contrast(other, point, **facts):
    return Contrast(other, {fact.rstrip("_"): Pair(*pair) for fact, pair in facts.items()}, point)


@pytest.mark.parametrize(
    ("made", "plays", "card", "found", "reason"),
    [
        (
            [3] * 4,
            "5D",
            "2S",
            contrast("3C", "contract", contract=(0.9, 0.7)),
            "It trumps a trick that the 3 of clubs would give up. "
            "Your side makes its contract about 90% of the time, against 70% with the 3 of clubs.",
        ),
        (
            [3] * 4,
            "5D",
            "TC",
            contrast("2S", "bags", bags=(1, 1.6), contract=(0.9, 0.95)),
            "You can get your tricks later, so duck: the 2 of spades could win one too many. "
            "On average it saves 0.6 bags over the 2 of spades.",
        ),
        (
            [3] * 4,
            "5D",
            "JS",
            contrast("2S", "set", set=(0.5, 0.3), trumped=(0.1, 0.6)),
            "Trump high: the 2 of spades would be overtrumped about 60% of the time. "
            "The opponents are set about 50% of the time, against 30% with the 2 of spades.",
        ),
        (
            [0, 3, 3, 3],
            "TH",
            "9H",
            contrast("KH", "break", break_=(0.6, 0)),
            "It leaves the nil bidder's 10 of hearts winning the trick. "
            "The opposing nil is broken about 60% of the time, but almost never with the king of hearts.",
        ),
        (
            [3, 3, 3, 0],
            "2H",
            "KH",
            contrast("9H", None, cover=(0.81, 0.8)),
            "A high card lets your partner's nil play safely under it. "
            "It is a close choice: the 9 of hearts is about as good.",
        ),
        (
            [3] * 4,
            "AH",
            "3H",
            contrast("9H", None, contract=(1, 1), bags=(2, 2)),
            "It hardly matters: the deal should score the same with the 9 of hearts.",
        ),
    ],
)
def test_a_card_is_explained_by_what_it_does_better(position_after, made, plays, card, found, reason):
    assert str(cards.for_card(position_after(HAND, made, plays), card, found)) == reason


@pytest.mark.parametrize("seed", range(4))
def test_any_card_can_be_explained_against_any_other(seed, random_rules, play_deal):
    rng = Random(seed)
    for _state, decision in list(play_deal(random_rules(seed), levels.easy, seed))[-53:-1]:
        position = Position(decision.view, decision.rules)
        for point in ("set", "bags", "cover", "break", None):
            card, other = rng.choices(position.playable, k=2)
            facts = {fact: (rng.random(), rng.random()) for fact in ("tricks", "trumped", point or "holds")}
            reason = cards.for_card(position, card, contrast(other, point, **facts))
            assert str(reason).endswith(".")
            assert "{" not in str(reason)
            assert len(reason.point) <= 1.1 * bids.TWO_LINES


def test_a_bid_lists_its_tricks_and_says_why_it_is_below_them(position_after):
    position = position_after("3C 8C KC AC 3H 9H KH 4D 2S 5S 8S 9S AS", [5, 4])
    assert bids.for_bid(position, range(9), 5, contrast(6, "contract", contract=(0.85, 0.6))) == (
        "Count 6 tricks. Bid below that, as the bids so far already total 9.",
        ["Your side makes its contract about 85% of the time, against 60% with a bid of 6."],
        "Count 6 tricks: the ace of spades, the ace and king of clubs and 2 long spades, plus half each for "
        "the king of hearts and trumping diamonds. Bid below that, as the bids so far already total 9.",
    )


def test_a_bid_above_the_count_says_what_it_reaches(position_after):
    position = position_after("3C 8C 9C AC 3H 9H 4H 4D 5D 6D 2S 5S AS", [3, 3], scores=(440, 0, 440, 0))
    reason = bids.for_bid(position, range(11), 3, contrast(2, None))
    assert str(reason).endswith("Bid above that. Making this bid reaches 500, which a bid of 2 does not.")


def test_a_pass_says_what_it_rids_the_hand_of(position_after):
    position = position_after("2C 3C 5C 7C 8C 2D 4D 6D 9D QH 2S 3S AS", [0, 3, 4, 3], nil_pass="2")
    assert passes.for_pass(position, ["AS", "QH"]) == (
        "It rids your nil of the ace of spades, a certain trick, and of the queen of hearts, which has too "
        "few low cards under it. With no hearts left, you can throw high cards on them."
    )


def test_a_broken_nil_is_not_told_to_keep_winners(position_after):
    position = position_after("3C 8C TC JD QD 9H KH 2S 5S 8S JS QS", [0, 2, 6, 3], "AH 2H 3H 4H")
    reason = cards.for_card(position, "TC", contrast("QD", "bags", bags=(1, 1.2)))
    assert reason.point.startswith("Your nil is broken and your tricks do not count")


def test_a_lead_to_stay_on_an_exact_bid_sets_up_no_winner(decision_after):
    decision = decision_after("classic", "3C 8C QC KC 9H KH 2S 5S 8S JS QS KS", [1, 4, 4, 4], "AH 2H 3H 4H")
    found = contrast("3C", "exact", exact=(0.3, 0), tricks=(2, 1.5))
    assert "a trick too many" in cards.for_card(Position(decision.view, decision.rules), "QC", found).point


def test_a_lead_is_called_low_only_if_the_hand_has_none_much_lower(position_after):
    position = position_after("2C 3C 9C 5D 6H JH QH 2S 4S 8S JS QS KS", [3, 0, 4, 3])
    found = contrast("9C", "break", break_=(0.5, 0.3))
    assert "low lead" in cards.for_card(position, "2C", found).point
    assert "low lead" not in cards.for_card(position, "5D", found).point


def test_a_trump_that_should_win_is_not_played_to_be_overtaken(position_after):
    found = contrast("8S", "bags", bags=(1, 1.2), holds=(0.9, 0.95))
    assert "should be enough" in cards.for_card(position_after(HAND, [3] * 4, "5D"), "2S", found).point


def test_a_top_card_is_not_kept_to_duck_with(position_after):
    position = position_after("3C 4C 5C 6C 7C 8C 9C 3H 4H 5H 6H 7H AH", [3] * 4, "5D")
    assert "duck with" not in cards.for_card(position, "3C", contrast("AH", "bags", bags=(1, 1.2))).point
    assert "duck with" in cards.for_card(position, "3C", contrast("3H", "bags", bags=(1, 1.2))).point


def test_a_bid_above_the_count_names_the_cards_that_were_not_counted(position_after):
    position = position_after("2C 4C 6C TC QC 3D TD 9H JH 3S 5S 7S JS", [3])
    reason = bids.for_bid(position, range(11), 2)
    assert reason.point.endswith(
        "chances too in the queen of clubs, the jack of hearts and the jack of spades."
    )


def test_tricks_are_not_promised_for_later_at_even_money(position_after):
    found = contrast("2S", "bags", bags=(1, 1.6), contract=(0.5, 0.55))
    reason = cards.for_card(position_after(HAND, [3] * 4, "5D"), "TC", found)
    assert reason.point.startswith("Ducking risks your bid")


@pytest.mark.parametrize(
    ("hand", "plays", "card", "other", "point", "untrue"),
    [
        (HAND.replace("AC", "2D"), "AC", "8C", "TC", "contract", "play low"),
        (HAND.replace("AC", "2D"), "AC", "8C", "TC", "bags", "play low"),
        (HAND, "QH", "9H", "KH", "contract", "play low "),
        (HAND, "4D 2D", "2S", "3C", "bags", "winning this trick already"),
        ("2C 4C 6C 8C 2D 3D 5D 7D 9D 2H 4H 3S 6S", "", "4H", "2H", "contract", "high enough"),
        ("2C 7C 9C JC 3D 4D TD 4H 6H 7H 4S 5S AS", "", "JC", "3D", "contract", "high enough"),
        ("8C 9C TC AC 2H 3H 4H 5H 7H TH 2S 6S 7S", "QD TS", "8C", "7H", "contract", "promise less"),
    ],
)
def test_a_reason_says_nothing_untrue_of_the_card(position_after, hand, plays, card, other, point, untrue):
    position = position_after(hand, [3] * 4, plays)
    assert untrue not in cards.for_card(position, card, contrast(other, point, **{point: (0.9, 0.7)})).point


@pytest.mark.parametrize(
    ("preset", "hand", "made", "plays", "card", "found", "words"),
    [
        (
            "classic",
            "2H 3D 4S 5H 6S 7D 7S AS JD",
            [3, 2, 3, 4],
            "8C AC 2C 9C 3C 5C KC JC 3H AH JH 4H QC 4C 6C TC",
            "JD",
            contrast("7D", "set", set=(0.4, 0.3)),
            "Your top spades will make your bid, so lose this card",
        ),
        (
            "classic",
            "5H 7H JD JH",
            [3, 2, 3, 5],
            "2D 5D AD 3S TC AC 2C 4C 4S 7S AS 6S 6C KC 8C 3C 7C QC 5S JC "
            "6D 4D 9H 9D AH 4H 6H 2H 5C 8S 8H 9C 9S 2S TS KD KH",
            "JH",
            contrast("7H", "set", set=(1, 0.9)),
            "shed the higher card",
        ),
        (
            "classic",
            "4S 7S 8C TC TS",
            [3, 3, 4, 2],
            "9H 8H JH 4H 8D 6D 5D 9D 3H AH 2H QH 4D 2D JD AD QC 9C AC 6C 7D QD 3D KD 7H TH 2S KH KC 3C JC 5C",
            "TC",
            contrast("7S", None, contract=(0.7, 0.69), holds=(0.3, 0.1)),
            "it wins or costs someone a trump",
        ),
        (
            "partnership",
            "2C 5C 6S 7S 8S 9H KS QH",
            [3, 5, 1, 3],
            "9D 2D TD AD 5H 2H AH 6H AC 8C 4C 3C 7H KH 5S 4H 6C 7C KC TC",
            "QH",
            contrast("6S", "set", set=(0.85, 0.7), holds=(0.9, 0)),
            "It is the highest of the hearts left: cash it",
        ),
        (
            "partnership",
            "5C 6C 7C 7H 8S TC TS",
            [5, 0, 3, 3],
            "2H 3H 9H TH AH QH KH 4H JH JS 8H JC 2S 5S QS KS 6H JD 5H 9S 4D QD AD KD 2D 3D 9D",
            "7C",
            contrast("7H", "cover", cover=(0.9, 0.8)),
            "your partner can discard on it",
        ),
        (
            "partnership",
            "AS JD QD",
            [5, 1, 4, 0],
            "6D AD 5D 8D JC TC 8C AC 9D 3H TD 4D 2C 5C 3C 6C 9C KC 2D 7C KD KH TS 5H "
            "3S 8S 9S 7S QS 5S KS 6S 2H TH 3D 8H 4C 7D QH 4S 9H JH",
            "AS",
            contrast("JD", "break", break_=(0.65, 0)),
            "it may cover one that the nil bidder has to play",
        ),
        (
            "partnership",
            "3S 8C 8S JH KS QH TS",
            [0, 4, 3, 4],
            "2D JD 3D 9D 4C QC AC JC 2H 5H AH 3H 8H KH 6H 9H KC 3C 6C 7C 9C 5C 2C TC",
            "QH",
            contrast("8C", None, contract=(1, 0.99)),
            "cash it before someone can trump it",
        ),
        (
            "partnership",
            "3D 3S 4S 5S 6C 6D 6S 9S AC AS QS",
            [2, 2, 2, 6],
            "7D AD 5D 2D 8H AH 2H 5H 4C",
            "6C",
            contrast("AC", None, contract=(0.9, 0.89)),
            "leaves this trick to the players after you",
        ),
        (
            "classic",
            "2S 3C 7C 7D JC JS QD TC",
            [2, 1, 3, 7],
            "8H 2H 9H QH 5C KC 2C 4C TH 4H 3H AH 6C AC 9C 8C TD JD KD 3S 6S",
            "JS",
            contrast("2S", None, exact=(0.7, 0.69)),
            "A higher card should still beat it",
        ),
        (
            "classic",
            "2H 2S 4D 8D 8S 9S AH JS KD TS",
            [0, 2, 5, 5],
            "6H 4H 9H TH 6C 3C 4C TC AC QC KC 5C",
            "8D",
            contrast("AH", "break", break_=(0.55, 0.5)),
            "draws the nil bidder's low diamonds",
        ),
        (
            "classic",
            "2S 3D 5C 6H 7C 9C 9H AC AD JD KC KS TC",
            [0, 5, 3, 3],
            "2C 3C QC",
            "KC",
            contrast("9C", "break", break_=(0.6, 0.45)),
            "take the lead and attack",
        ),
        (
            "classic",
            "4C JC KS",
            [3, 4, 2, 3],
            "7H 9H 2H AH 6H QH 4H JH AD 8D 6D 4D 5D 2S 3D 9D 5H 8S 8H KH "
            "QS 4S JS 3S 7D JD 2D 5S AC KC TC 9C TH 8C 7S 3H 9S AS 6S 5C 3C",
            "JC",
            contrast("4C", "exact", exact=(0.95, 0), tricks=(4, 5), holds=(0.05, 0)),
            "Your top spades will make your bid, so play it",
        ),
    ],
)
def test_a_reason_counts_the_cards(decision_after, preset, hand, made, plays, card, found, words):
    decision = decision_after(preset, hand, made, plays)
    assert words in cards.for_card(Position(decision.view, decision.rules), card, found).point


@pytest.mark.parametrize(("preset", "pays"), [("classic", "pays up to 30."), ("partnership", "pays 10.")])
def test_a_nil_is_set_against_what_the_other_bid_can_score(decision_after, preset, pays):
    decision = decision_after(preset, "3S 6S 6H 7H 2D 6D 7D 4C 6C 7C 8C JC QC", [2, 5, 4])
    found = contrast(1, "nil", nil=(0.5, 0))
    assert bids.for_bid(Position(decision.view, decision.rules), range(9), 0, found).rest[-1].endswith(pays)


def test_a_top_card_is_no_trick_too_many_while_tricks_are_needed(position_after):
    found = contrast("3H", "bags", bags=(1, 1.2), holds=(0.4, 0))
    assert cards.for_card(position_after(HAND, [3] * 4), "AC", found).point.startswith("Try for a trick")


@pytest.mark.parametrize(("spade", "told"), [("5S", True), ("AS", False)])
@pytest.mark.parametrize(("diamonds", "plays"), [("4D", ""), ("4D 6D", ""), ("4D", "5C"), ("4D 6D", "5C")])
def test_a_suit_is_shortened_only_for_a_trump_that_needs_it(position_after, spade, told, diamonds, plays):
    hearts = [f"{rank}H" for rank in "23456789TJQ"][: 12 - len(diamonds.split())]
    position = position_after(" ".join([diamonds, spade, *hearts]), [3] * 4, plays)
    reason = cards.for_card(position, "4D", contrast("2H", "contract", contract=(0.8, 0.7)))
    assert ("trump them" in reason.point) == told


@pytest.mark.parametrize(
    ("card", "words"),
    [("KC", "keep the 10 of clubs to duck with"), ("TC", "that the 2 of clubs would give up")],
)
def test_a_dearer_winner_in_last_seat_is_set_against_the_cheapest(position_after, card, words):
    position = position_after("2C TC JC KC 3H 9H KH 2S 5S 8S JS QS KS", [3] * 4, "4C 5C 9C")
    assert words in cards.for_card(position, card, contrast("2C", "contract", contract=(0.9, 0.7))).point
