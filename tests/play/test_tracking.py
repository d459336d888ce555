from hypothesis import given, settings
from hypothesis import strategies as st

from cardsuite.api import Pile, Table
from cardsuite.play.placement import buried, poses_of
from cardsuite.play.tracking import faces_of, track


def table(**piles):
    cards = {name: [None if card == "?" else card for card in text.split()] for name, text in piles.items()}
    return Table(8, 6, [Pile(name, name, 0, 0, each) for name, each in cards.items()])


def test_a_played_card_leaves_the_hand_and_the_rest_close_up():
    origins = track(table(hand="2C 3C 4C", trick=""), table(hand="2C 4C", trick="3C"))
    assert origins == {("hand", 0): ("hand", 0), ("hand", 1): ("hand", 2), ("trick", 0): ("hand", 1)}


def test_a_hidden_card_comes_from_the_top_of_the_pile_that_shrank():
    origins = track(table(west="? ? ?", east="? ?", trick=""), table(west="? ?", east="? ?", trick="AS"))
    assert origins["trick", 0] == ("west", 2)


def test_a_hole_card_turns_over_where_it_lies():
    assert track(table(dealer="9S ?"), table(dealer="9S TD 2C")) == {
        ("dealer", n): ("dealer", n) for n in (0, 1)
    }


def test_a_twin_from_another_deck_does_not_take_a_resting_cards_place():
    assert track(table(a="", b="AS"), table(a="AS", b="AS")) == {("b", 0): ("b", 0)}


piles = st.lists(st.sampled_from(["?", "?", "AS", "AS", "2C", "KH"]), max_size=5).map(" ".join)
tables = st.builds(table, a=piles, b=piles, c=piles)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(tables, tables)
def test_no_card_is_doubled_or_turns_into_another(before, after):
    origins, old, new = track(before, after), faces_of(before), faces_of(after)
    assert len(set(origins.values())) == len(origins)
    assert all(
        None in (old[origin], new[spot]) or old[origin] == new[spot] for spot, origin in origins.items()
    )


def test_a_long_row_closes_up_to_its_limit():
    def length(count):
        poses = poses_of(Pile("row", "Row", 0, 0, ["AS"] * count, step=(0.5, 0), longest=4))
        return round(poses[-1].x - poses[0].x, 6)

    assert [length(count) for count in (3, 9, 30)] == [1, 4, 4]


def test_a_thick_stack_draws_only_a_few_cards_and_always_its_top():
    hidden = buried(poses_of(Pile("shoe", "Shoe", 1, 1, [None] * 416)))
    assert hidden.count(False) < 12
    assert not hidden[-1]
