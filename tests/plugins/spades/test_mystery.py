from collections import Counter

import pytest

from cardsuite.api import Context, Draw
from cardsuite.plugins.spades import SPADES, mystery
from cardsuite.plugins.spades.state import Mystery, ranking_for
from cardsuite.plugins.spades.table import SpadesTable
from cardsuite.runner.match import IllegalMoveError, Match

CONTEXT = Context(["Ada", "Walt", "Nora", "Eli"])


@pytest.fixture
def second_deal(rules_of, new_match, play_until):
    """Classic, after bids of `bid` all round."""

    def second_deal(bid=3):
        match = play_until(new_match(rules_of("classic")))
        match.advance()
        match.advance()
        for _seat in range(4):
            match.play(match.turn, f"bid {bid}")
        return match

    return second_deal


def befall(match, effect):
    match.play(0, "mystery")
    match.play("chance", next(move for move in match.turn.moves if move.split()[1] == effect))
    return match.view(0)


def test_there_are_at_least_three_effects_of_each_kind():
    kinds = Counter(effect.kind for effect in mystery.EFFECTS.values())
    assert min(kinds[kind] for kind in ("helps", "hurts", "harmless")) >= 3


@pytest.mark.parametrize(("preset", "reason"), [("classic", "first deal"), ("solo", "not among")])
def test_it_is_refused(rules_of, new_match, play_until, preset, reason):
    match = play_until(new_match(rules_of(preset)), lambda match: match.view(0).phase == "play")
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(0, "mystery")


def test_it_is_drawn_once_a_deal_and_survives_undo_and_a_restart(second_deal, play_until):
    match = second_deal()
    match.play(0, "mystery")
    assert isinstance(match.turn, Draw)
    match.advance()
    assert not match.can_undo
    assert Match.resume(SPADES, match.record).view(0).mystery == match.view(0).mystery
    with pytest.raises(IllegalMoveError, match="once a deal"):
        match.play(0, "mystery")
    play_until(match, lambda match: match.rounds_done == 2 and match.view(0).phase == "bid")
    assert "mystery" in match.optional()


@pytest.mark.parametrize("effect", mystery.EFFECTS)
def test_every_variation_of_an_effect_is_announced(second_deal, effect):
    match = second_deal()
    match.play(0, "mystery")
    before, presenter = match.view(0), SpadesTable(match.rules)
    notes = []
    for move in (move for move in match.turn.moves if move.split()[1] == effect):
        after = match.engine.view(match.engine.apply(match.state, move), 0)
        notes += [beat.note for beat in presenter.beats(before, after, CONTEXT)]
    assert len(set(notes)) == len(mystery.EFFECTS[effect].details(match.rules, before)) > 0
    assert all(note.startswith(mystery.EFFECTS[effect].title) for note in notes)


def test_x_ray_shows_one_hand_to_the_person_alone(second_deal):
    match = second_deal()
    view = befall(match, "x-ray")
    assert [None not in hand for hand in view.hands] == [True, True, False, False]
    assert [None not in hand for hand in match.view(2).hands] == [False, False, True, False]


@pytest.mark.parametrize(
    ("effect", "bid", "higher"),
    [("sleight", 3, True), ("sleight", 0, False), ("pickpocket", 3, False), ("pickpocket", 0, True)],
)
def test_a_swap_stays_within_a_suit_and_minds_a_nil(second_deal, effect, bid, higher):
    match = second_deal(bid)
    before, after = set(match.view(0).hand), set(befall(match, effect).hand)
    (gave,), (got,) = before - after, after - before
    assert gave[1] == got[1]
    assert ranking_for(match.rules).beats(got, gave) == higher


@pytest.mark.parametrize(("effect", "bids"), [("big-mouth", (4, 3, 3, 3)), ("dare", (3, 4, 3, 3))])
def test_a_raised_bid(second_deal, effect, bids):
    assert befall(second_deal(), effect).bids == bids


@pytest.mark.parametrize("bid", [0, 13])
def test_neither_a_nil_nor_13_is_raised(second_deal, bid):
    match = second_deal(bid)
    match.play(0, "mystery")
    assert not {"dare", "big-mouth"} & {move.split()[1] for move in match.turn.moves}


@pytest.mark.parametrize(
    ("effect", "moved"),
    [
        ("windfall", [25, 0, 0, 0]),
        ("tax", [-25, 0, 0, 0]),
        ("robin-hood", [-15, 15, 0, 0]),
        ("angel", [130, 0, 0, 0]),
        ("parade", [0, 0, 0, 0]),
    ],
)
def test_points_move_at_the_end_of_the_deal(second_deal, play_until, effect, moved):
    match = second_deal(13)
    before = befall(match, effect).scores
    scores = play_until(match).turn.result["scores"]
    assert [after - (score - 130) for after, score in zip(scores, before, strict=True)] == moved


def test_the_angel_leaves_a_good_deal_alone_and_robin_hood_pays_a_side():
    assert mystery.points(Mystery("angel"), [60, -40]) == [0, 0]
    assert mystery.points(Mystery("robin-hood", 3), [60, -40]) == [-15, 15]


def test_the_harmless_effects_change_only_the_look_of_the_table(second_deal):
    def table(match):
        return SpadesTable(match.rules).table(match.view(0), CONTEXT)

    plain, shaken, titled = second_deal(), second_deal(), second_deal()
    befall(shaken, "earthquake")
    befall(titled, "royalty")
    assert shaken.state.hands == titled.state.hands == plain.state.hands
    assert list(table(shaken).piles[0].cards) != list(table(plain).piles[0].cards)
    assert table(titled).seats[0].name == "Ada the Great"
