from dataclasses import replace

import pytest

from cardsuite.api import DECK, Button, Context, Entry, card_name
from cardsuite.kit import Tricks, deal_hands
from cardsuite.plugins.spades.engine import Spades
from cardsuite.plugins.spades.rules_text import rules_text, scoring_text
from cardsuite.plugins.spades.state import State, View
from cardsuite.plugins.spades.table import SpadesTable

CONTEXT = Context(["Ada", "Walt", "Nora", "Eli"])


def texts(table):
    return [label.text for label in table.labels]


def standings(table):
    return [(each.name, *(cell.text for cell in each.cells)) for each in table.scoreboard.standings]


def moments(beats):
    labels = (label for beat in beats if beat.table for label in beat.table.labels)
    return [(label.moment, label.text, label.detail, label.tone) for label in labels if label.moment]


@pytest.fixture
def table_of(position):
    def table_of(rules, hand="AS 4H", *moves, **known):
        engine, view = position(rules, hand, *moves, **known)
        view = view._replace(hands=(view.hand, (), (), ()))
        context = replace(CONTEXT, legal=engine.legal(view), optional=engine.optional(view))
        return SpadesTable(rules).table(view, context)

    return table_of


def test_each_plate_shows_bid_and_tricks_and_the_board_each_score(rules_of, table_of):
    table = table_of(rules_of("classic"), "AS", (1, 0, 3, 13), "AC 3C 4C 5C", scores=(60, -40, 0, 42))
    assert [seat.name for seat in table.seats] == CONTEXT.names
    assert table.seats[0].facts == [("Bid", "1"), ("Tricks", "1")]
    assert standings(table)[:2] == [("Ada", "1 of 1", "60"), ("Walt", "Nil", "-40")]
    assert [seat.tag for seat in table.seats] == ["Exact", "Nil alive", "", "Set"]
    assert [seat.dealer for seat in table.seats] == [False, False, False, True]
    assert "Total bid: 17" in table.scoreboard.note.text
    assert "Your lead" in texts(table)


def test_each_side_shows_its_contract_tricks_and_bags(rules_of, table_of):
    table = table_of(rules_of(), "AS", (0, 3, 5, 4), "AC 3C 4C 5C", bags=(2, 1, 2, 1))
    assert standings(table) == [("Us", "0 of 5", "3", "0"), ("Them", "0 of 7", "1", "0")]
    assert table.seats[0].tag == "Nil broken"


def test_the_board_warns_when_the_next_bags_cost(rules_of, table_of):
    notes = [
        table_of(rules_of(), "AS", bags=bags * 2).scoreboard.note.text for bags in ((7, 7), (8, 9), (0, 9))
    ]
    assert notes[1:] == ["Us: 2 more bags cost 100", "Them: the next bag costs 100"]
    assert "cost" not in notes[0]


def test_jokers_and_promoted_twos_are_marked_as_trumps(rules_of, table_of):
    assert table_of(rules_of("jokers", deuces_high=True)).trumps == dict.fromkeys(
        ("BJ", "LJ", "2D", "2S"), "S"
    )
    assert not table_of(rules_of()).trumps


def test_the_bid_pad_shows_the_partners_bid_and_the_contract_to_come(rules_of, table_of):
    (panel,) = table_of(rules_of(), "AS", (4, 2)).panels
    assert panel.title == "Ada bid 4. And you?"
    assert [button.detail for button in panel.rows[0][:4]] == ["Us 4", "Us 5", "Us 6", "Us 7"]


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


def test_a_broken_nil_and_a_set_are_moments_as_soon_as_they_are_certain(rules_of, position):
    beats = beats_of(position, rules_of(), "2C AC 3C", "4C", bids=(6, 0, 7, 3))
    assert moments(beats) == [
        ("broken", "Walt's nil is broken", "\N{MINUS SIGN}100 points", "accent"),
        ("set", "You are set", "\N{MINUS SIGN}130 points", "bad"),
    ]
    assert not moments(beats_of(position, rules_of(), "2C AC 3C 4C KC 5C 6C", "7C", bids=(6, 0, 7, 3)))


def test_a_made_nil_a_bag_penalty_and_a_won_game_are_moments(rules_of):
    engine, hands = Spades(rules_of()), (DECK[39:], DECK[:13], DECK[13:26], DECK[26:39])
    assert {card[1] for card in hands[0]} == {"S"}
    state = State(View(500, "play", bids=(3, 1, 0, 0), scores=(480, 0) * 2, tricks=Tricks(0)), hands)
    while state.public.phase != "over":
        before = engine.view(state, 0)
        state = engine.apply(state, engine.legal(engine.view(state, engine.turn(state)))[0])
    beats = list(SpadesTable(engine.rules).beats(before, engine.view(state, 0), CONTEXT))
    assert [each[:2] for each in moments(beats)] == [
        ("made", "Nora makes nil"),
        ("made", "Eli makes nil"),
        ("set", "Walt and Eli are set"),
        ("penalty", "Too many bags"),
        ("won", "You and Nora win the game!"),
    ]
    assert sum(beat.celebrate for beat in beats) == 1
    sheet = SpadesTable(engine.rules).table(engine.view(state, 0), CONTEXT).scores
    assert ([each.scores for each in sheet.courses], sheet.target) == ([[520], [90]], 500)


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
    assert standings(table) == [("Us", "0 of 7", "1", "0"), ("Them", "0 of 5", "3", "0")]
    assert "Ada leads" in texts(table)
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
