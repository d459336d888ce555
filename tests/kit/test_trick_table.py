from itertools import combinations

import pytest

from cardsuite.api import CARD_HEIGHT, DECK, Button, Context, Seat
from cardsuite.kit import Ranking, Tricks, TrickTable, deal_hands, hide_piles
from cardsuite.play.placement import poses_of, turned

NAMES = ["Ada", "Walt", "Nora", "Eli"]
RANKING = Ranking("S")
HANDS = deal_hands(DECK)


def played(cards):
    tricks = Tricks(0)
    for card in cards.split():
        tricks = tricks.after(card, RANKING)
    return tricks


def table_of(layout, hands, tricks, panels=()):
    plates = [layout.plate(seat, []) for seat in range(4)]
    return layout.table(hands, tricks, plates, layout.status(tricks), panels=panels)


def box(x, y, width, height):
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def bounds(piles):
    xs, ys = [], []
    for pose in (pose for pile in piles for pose in poses_of(pile)):
        for across, down in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            x, y = turned((across * pose.scale / 2, down * pose.scale * CARD_HEIGHT / 2), pose.angle)
            xs.append(pose.x + x)
            ys.append(pose.y + y)
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("aspect", [1.2, 1.45, 1.8, 2.0])
@pytest.mark.parametrize("shown", [[0], [0, 1, 2, 3]])
@pytest.mark.parametrize("asking", [False, True])
def test_everything_is_on_the_table_and_nothing_overlaps(aspect, shown, asking):
    layout, button = TrickTable(RANKING, Context(NAMES, aspect=aspect)), Button("Go", "go")
    panels = [layout.side_panel(button, button)] + [
        layout.question("?", [button], [button], [button])
    ] * asking
    tricks = played("2C 3C 4C 5C" if asking else "2C 3C 4C 5C 6C 7C 8C")
    table = table_of(layout, hide_piles(HANDS, shown), tricks, panels)
    groups = {pile.id.split("-")[0] for pile in table.piles if pile.cards}
    boxes = {name: bounds([pile for pile in table.piles if pile.id.startswith(name)]) for name in groups}
    boxes |= {seat.name: box(seat.x, seat.y, seat.width, Seat.HEIGHT) for seat in table.seats}
    boxes |= {f"panel {at}": box(each.x, each.y, each.width, each.height) for at, each in enumerate(panels)}
    for name, (left, top, right, bottom) in boxes.items():
        assert 0 <= left < right <= table.width, name
        assert 0 <= top < bottom <= table.height, name
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)


def test_the_winning_card_is_marked_and_the_last_trick_stays_in_view():
    layout = TrickTable(RANKING, Context(NAMES))
    table = table_of(layout, HANDS, played("2C KC 4C 5C 6H 7S 8H"))
    marked = {pile.id: pile.cards[pile.marked] for pile in table.piles if pile.marked is not None}
    assert marked == {"trick2": "7S", "last": "KC"}
    assert {label.text for label in table.labels} == {"Hearts led. Your turn", "Last trick: Walt"}


def test_a_full_trick_is_shown_and_then_swept_to_its_winner():
    layout, before = TrickTable(RANKING, Context(NAMES)), played("2C KC 4C")
    full, swept = layout.beats(before, before.after("5C", RANKING), table_of(layout, HANDS, before))
    assert full.say == "Eli plays the 5 of clubs."
    assert [label.text for label in full.table.labels] == ["Walt takes the trick"]
    assert sum(len(pile.cards) for pile in full.table.piles if pile.id.startswith("trick")) == 4
    assert not any(pile.id.startswith("trick") for pile in swept.table.piles)
    assert swept.table.sink[0] == swept.table.seats[1].x


def test_received_cards_are_shown_apart_from_the_hand():
    layout, passed = TrickTable(RANKING, Context(NAMES)), HANDS[0][:3]
    table = layout.receiving(table_of(layout, HANDS, Tricks(0)), passed)
    cards = {pile.id: set(pile.cards) for pile in table.piles}
    assert (cards["received"], cards["hand0"]) == (set(passed), set(HANDS[0][3:]))


def test_before_the_deal_the_deck_lies_at_the_dealer():
    layout = TrickTable(RANKING, Context(NAMES))
    plates = [layout.plate(seat, [], dealer=seat == 3) for seat in range(4)]
    (deck,) = (pile for pile in layout.table(((),) * 4, Tricks(0), plates, "").piles if pile.cards)
    assert deck.cards == [None] * 52
    assert deck.x > layout.width / 2
