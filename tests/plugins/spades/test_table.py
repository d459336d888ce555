from dataclasses import replace

import pytest

from cardsuite.api import DECK, Button, Context, Entry, card_name
from cardsuite.kit import deal_hands
from cardsuite.plugins.spades.engine import Spades
from cardsuite.plugins.spades.rules_text import rules_text, scoring_text
from cardsuite.plugins.spades.state import State, View
from cardsuite.plugins.spades.table import SpadesTable

CONTEXT = Context(["Ada", "Walt", "Nora", "Eli"])


def texts(table):
    return [label.text for label in table.labels]


@pytest.fixture
def table_of(position):
    def table_of(rules, hand="AS 4H", *moves, **known):
        engine, view = position(rules, hand, *moves, **known)
        view = view._replace(hands=(view.hand, (), (), ()))
        context = replace(CONTEXT, legal=engine.legal(view), optional=engine.optional(view))
        return SpadesTable(rules).table(view, context)

    return table_of


def test_each_plate_shows_bid_tricks_and_score(rules_of, table_of):
    table = table_of(rules_of("classic"), "AS", (1, 0, 3, 13), "AC 3C 4C 5C", scores=(60, -40, 0, 42))
    assert [seat.name for seat in table.seats] == CONTEXT.names
    assert table.seats[0].facts == [("Bid", "1"), ("Tricks", "1"), ("Score", "60")]
    assert [seat.tag for seat in table.seats] == ["Exact", "Nil alive", "", "Set"]
    assert [seat.dealer for seat in table.seats] == [False, False, False, True]
    assert {"Total bid: 17", "Your lead"} <= set(texts(table))


def test_each_side_shows_its_contract_tricks_and_bags(rules_of, table_of):
    table = table_of(rules_of(), "AS", (0, 3, 5, 4), "AC 3C 4C 5C", bags=(2, 1, 2, 1))
    assert {"Us: 0 of 5 · 3 bags", "Them: 0 of 7 · 1 bag"} <= set(texts(table))
    assert table.seats[0].tag == "Nil broken"


def test_a_bid_can_be_clicked_or_typed(rules_of, table_of):
    (panel,) = table_of(rules_of("classic"), "AS", ()).panels
    controls = [control for row in panel.rows for control in row]
    assert {f"bid {bid}" for bid in range(14)} <= {each.move for each in controls if isinstance(each, Button)}
    assert [each.verb for each in controls if isinstance(each, Entry)] == ["bid"]


def test_whiz_offers_only_its_two_bids(rules_of, table_of):
    (panel,) = table_of(rules_of("whiz"), "AS 4S 2D", ()).panels
    assert [button.text for button in panel.rows[0]] == ["Bid nil", "Bid 2"]


def test_a_claim_is_offered_on_the_table(rules_of, table_of):
    (panel,) = table_of(rules_of(), "AS KS").panels
    assert panel.rows[0][0].move == "claim"


def beats_of(position, rules, played, card, bids=(3, 3, 3, 3)):
    engine, before = position(rules, "", bids, played)
    return list(SpadesTable(rules).beats(before, engine.after_play(before, card), CONTEXT))


def test_a_note_says_when_spades_break_and_only_then(rules_of, position):
    assert beats_of(position, rules_of(), "2C", "3S")[0].note == "Spades are broken."
    assert not beats_of(position, rules_of(), "2C 3S", "4S")[0].note
    assert not beats_of(position, rules_of(lead_spades_anytime=True), "2C", "3S")[0].note


def test_a_note_says_when_a_nil_is_broken(rules_of, position):
    beats = beats_of(position, rules_of(), "2C AC 3C", "4C", bids=(3, 0, 3, 3))
    assert beats[-1].note == "Walt's nil is broken."


def test_the_last_bid_brings_the_total(rules_of, position):
    engine, before = position(rules_of(), "", (3, 4, 5))
    (beat,) = SpadesTable(engine.rules).beats(before, engine.after_bid(before, 2), CONTEXT)
    assert beat.say == "Eli bids 2."
    assert "The bids total 14" in texts(beat.table)


def test_the_scoring_page_follows_the_rules_in_force(rules_of):
    classic, house = (
        scoring_text(rules_of("classic")),
        scoring_text(rules_of("jokers", bag_limit=5, mercy=True)),
    )
    assert "| 4 | 4 | 60 |" in classic
    assert "| Nil + 5 | 1 + 4 | -149 |" in house
    for words in ("5 bags cost **50**", "wins or loses **200**", "**-200** or below"):
        assert words in house
        assert words not in classic


@pytest.mark.parametrize(
    "change",
    [
        *(
            {key: True}
            for key in ("jokers", "ten_for_200", "blind_nil", "nil_tricks_help", "mercy", "mystery")
        ),
        *({"bidding": bidding} for bidding in ("whiz", "mirror", "suicide")),
        *({"nil_value": 50}, {"bag_limit": 0}, {"minimum_bid": 4}, {"play_to": 250}, {"partners": False}),
        {"lead_spades_anytime": True},
    ],
    ids=str,
)
def test_every_option_shows_in_the_rules(rules_of, change):
    assert rules_text(rules_of(**change)) != rules_text(rules_of())


def test_another_seat_is_told_of_its_own_side_and_partner(rules_of, position):
    engine, view = position(rules_of(), "AS", (0, 3, 5, 4), "AC 3C 4C 5C", bags=(2, 1, 2, 1))
    table = SpadesTable(engine.rules).table(view._replace(seat=1), replace(CONTEXT, seat=1))
    assert {"Us: 0 of 7 · 1 bag", "Them: 0 of 5 · 3 bags", "Ada leads"} <= set(texts(table))
    assert [seat.tag for seat in table.seats] == ["Nil broken", "", "", "Partner"]


def test_passed_cards_are_named_to_the_two_partners_alone(rules_of):
    rules = rules_of(blind_nil=True)
    engine, asked = Spades(rules), View(500, "exchange", turn=1, bids=(3, 0, 3, 3), blind=1)
    before = State(asked, deal_hands(DECK))
    after = engine.apply(before, "pass " + " ".join(before.hands[1][:2]))
    heard = []
    for seat in range(4):
        views = engine.view(before, seat), engine.view(after, seat)
        (beat,) = SpadesTable(rules).beats(*views, replace(CONTEXT, seat=seat))
        heard.append(card_name(before.hands[1][0]) in beat.say + beat.note)
    assert heard == [False, True, False, True]
