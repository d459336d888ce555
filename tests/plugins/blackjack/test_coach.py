from random import Random

import pytest

from cardsuite.api import load
from cardsuite.plugins.blackjack.ai.chart import strategy_chart
from cardsuite.plugins.blackjack.study.chart import UPCARDS, Spot
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record


def test_a_hint_gives_every_choice_in_money_best_first(sit):
    advice = sit("TT67", bet=20).hint()
    assert (advice.move, advice.values["surrender"]) == ("surrender", -10)
    assert advice.details[0] == "Surrender: \N{MINUS SIGN}$10 on average"
    assert [line.split(":")[0] for line in advice.details[:-1]] == ["Surrender", "Hit", "Stand", "Double"]
    assert "double" in advice.costly


def test_a_near_tie_is_no_costly_mistake(sit):
    advice = sit("TT67", late_surrender=False).hint()
    assert "Stand is almost as good" in advice.reason
    assert "stand" not in advice.costly


def test_the_coach_never_advises_what_the_player_cannot_afford(sit):
    assert sit("6657").hint().move == "double"
    assert set(sit("6657", bankroll=15).hint().values) == {"hit", "stand", "surrender"}


def test_the_coach_counts_the_cards_seen_unless_told_not_to(sit):
    seat = sit("2T27 3345 9A9K", "single-deck").play(*["hit"] * 4, "stand", "bet 10")
    assert seat.hint().move == "insure"
    assert seat.hint(coach_shoe="full").move == "decline"


def test_in_classic_a_dealer_who_stops_drawing_changes_the_advice(sit):
    drew, stopped = (sit(f"T62{hole} 3", "classic").play("hit").hint() for hole in "TA")
    assert (drew.move, stopped.move) == ("stand", "hit")
    assert "stopped drawing" in stopped.reason


@pytest.mark.parametrize("preset", ["classic", "single-deck"])
def test_the_coach_answers_down_to_the_last_card(game, preset):
    match = Match(game, Record("blackjack", game.choose_rules(preset, {"penetration": "90"}), 5))
    rng, short_shoes = Random(5), 0
    while match.rounds_done < 120:
        if match.turn != 0:
            match.advance()
            continue
        advice = load(game.coach)(match.decision(0, {}))
        assert match.refusal(0, advice.move) is None
        short_shoes += any("may run out" in line for line in advice.details)
        match.play(0, rng.choice(list(advice.values) or [advice.move]))
    assert short_shoes


def test_auto_play_repeats_the_bet_never_insures_and_buys_in_when_broke(game, sit):
    def move(seat):
        return load(game.bot())(seat.match.decision(0, {})).move

    assert move(sit(bet=0, bankroll=0.5)) == "bankroll 1000"
    assert move(sit("TAT5")) == "decline"
    assert move(sit("8687")) == "split"
    seat = sit("A9K5", bet=25)
    seat.match.advance()
    assert move(seat) == "bet 25"


def test_the_six_deck_chart_is_the_well_known_one(game):
    chart = strategy_chart(game.choose_rules("vegas"))
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}

    def row(kind, total):
        return "".join(letters[chart.squares[Spot(kind, total, upcard)].best] for upcard in UPCARDS)

    assert [row("hard", total) for total in (9, 11, 12, 16)] == [
        "HDDDDHHHHH",
        "DDDDDDDDDH",
        "HHSSSHHHHH",
        "SSSSSHHRRR",
    ]
    assert row("soft", 18) == "SDDDDSSHHH"
    assert [row("pair", value) for value in (4, 8, 9)] == ["HHHPPHHHHH", "PPPPPPPPPP", "PPPPPSPPSS"]
    assert chart.squares[Spot("soft", 18, 3)].otherwise == "stand"


def test_the_new_game_sheet_is_told_who_has_the_edge(game):
    appraise = load(game.appraise)
    assert appraise(game.choose_rules("vegas")) == "House edge 0.33% with perfect play"
    assert appraise(game.choose_rules("classic", {"blackjack_pays": "3:2"})).startswith("Player's edge")


def test_the_coach_says_when_the_cards_left_overrule_the_chart(sit):
    seat = sit("2T27 3345 TT69", "single-deck").play(*["hit"] * 4, "stand", "bet 10")
    assert seat.hint().reason == "The chart says Hit, but the cards left in the shoe make Stand better."
    assert "chart" not in seat.hint(coach_shoe="full").reason
    assert "chart says Stand, but these very cards" in sit("T429").hint().reason


def test_the_hint_for_a_bet_follows_the_edge(sit):
    fresh = sit(bet=0, bankroll=1000).hint()
    assert (fresh.move, "edge of about 0.3%" in fresh.reason) == ("bet 10", True)
    assert sit(bet=0, bankroll=100).hint().move == "bet 2"
    seat = sit("2T27 3345", "single-deck", bankroll=1000).play(*["hit"] * 4, "stand")
    seat.match.advance()
    assert (seat.hint().move, "true count is +5.9" in seat.hint().details[1]) == ("bet 20", True)
