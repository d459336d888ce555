import pytest

from cardsuite.api import RoundEnd
from cardsuite.plugins.blackjack.ai.report import grade

CHART = {"learning": "chart", "indices": "top", "ramp": "1,2,4,8", "unit": 10}
HI_LO = CHART | {"learning": "hi-lo"}
# A round by the chart that leaves a running count of +9: a true count of +1.
LOW_CARDS, LOW_MOVES = "2732 2335 63", ["bet 10", *["hit"] * 4, "stand"]


def choices(seat, *moves):
    made = []
    for move in moves:
        if isinstance(seat.match.turn, RoundEnd):
            seat.match.advance()
        made.append((seat.view, move))
        seat.play(move)
    return made


def errors(seat, preferences, made):
    report = grade(seat.match.rules, preferences, made)
    return [(each.round, each.question.title, each.chosen, each.question.best) for each in report.errors]


def test_a_play_is_graded_against_the_system_that_is_being_learnt(sit):
    seat = sit(LOW_CARDS + "6A55 9", bet=0, bankroll=1000)
    made = choices(seat, *LOW_MOVES, "bet 20", "decline", "double")
    assert errors(seat, HI_LO, made) == []
    assert errors(seat, CHART, made) == [
        (2, "Bet", "bet 20", "bet 10"),
        (2, "Hard 11 against an ace", "double", "hit"),
    ]
    assert errors(seat, HI_LO | {"indices": "none", "ramp": "1,3"}, made) == [
        (2, "Bet", "bet 20", "bet 30"),
        (2, "Hard 11 against an ace", "double", "hit"),
    ]


def test_an_error_costs_what_the_coach_says_and_an_undo_does_not_hide_it(sit):
    seat = sit("6657 2")
    values = seat.hint(coach_shoe="full").values
    made = choices(seat, "hit")
    seat.match.undo()
    report = grade(seat.match.rules, CHART, made + choices(seat, "double"))
    assert (report.plays, report.wrong_plays) == (1, 1)
    assert report.cost == pytest.approx(100 * (values["double"] - values["hit"])) == report.against_perfect


def test_a_ramp_keeps_within_the_limits_and_sets_the_hint(sit):
    seat = sit(LOW_CARDS, bet=0, bankroll=1000, max_bet=15)
    made = choices(seat, *LOW_MOVES)
    seat.match.advance()
    assert seat.hint(**HI_LO).move == "bet 15"
    assert errors(seat, HI_LO, made + choices(seat, "bet 15")) == []


def test_insurance_and_early_surrender_are_graded(sit):
    seat = sit("TA65", early_surrender="any")
    assert errors(seat, CHART, choices(seat, "continue", "insure", "surrender")) == [
        (1, "Hard 16 against an ace", "continue", "surrender"),
        (1, "Insurance", "insure", "decline"),
    ]
