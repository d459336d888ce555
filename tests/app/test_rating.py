"""Which choices are graded, and what rating they make."""

import json
import statistics
from dataclasses import replace
from random import Random

import pytest

from cardsuite.api import RoundEnd, Scale
from cardsuite.app.asking import answered
from cardsuite.app.grades import grade_rounds
from cardsuite.app.rating import RECENT, TOP, Rating, Standing, by_theme, earned, rate, recent
from cardsuite.cli import main
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Chooser, Record
from cardsuite.storage.statistics.grades import Mark, Tally

PERSON, AUTO, BOT = Chooser(), Chooser("auto", "easy"), Chooser("bot", "easy")


@pytest.fixture
def match(spades):
    match = Match(spades, Record("spades", spades.choose_rules("partnership"), seed=3))
    match.choosers = [PERSON, BOT, BOT, BOT]
    return match


def play(match, own_choices=99):
    """The last legal card each time, which the plain coach likes least. Returns each choice's cost."""
    made = {}
    while not isinstance(match.turn, RoundEnd):
        if not isinstance(match.turn, int):
            match.advance()
            continue
        legal = match.legal()
        if match.turn == 0 and legal[0].startswith("play") and len(legal) > 1:
            if len(made) == own_choices:
                break
            made[len(match.record.steps)] = 10.0 * max(0, len(legal) - 2)
        match.play(match.turn, "bid 3" if "bid 3" in legal else legal[-1])
    return made


def graded(match, **how):
    grades, record = [], record_file.loads(record_file.dumps(match.record).encode())
    answered(grade_rounds(match.game, record, [0], lambda _at, grade: grades.append(grade), {}, **how))
    return {each.step: each.cost for each in grades[0].marks}, grades[0].cost


def test_a_forced_move_and_a_matter_of_taste_are_no_choices(match):
    made = play(match)
    assert 0 < len(made) < 13
    assert graded(match) == (made, sum(made.values()))


def test_a_hint_takes_the_next_choice_out_of_the_rating_and_an_aid_none(match):
    first = play(match, 1)
    match.note_help("hint")
    hinted = play(match, 1)
    match.note_help("aid")
    match.note_help("hint", seat=2)
    rest = play(match)
    assert graded(match) == (first | rest, sum((first | hinted | rest).values()))


def test_an_undo_takes_the_rest_of_the_round_out(match):
    first, _taken_back = play(match, 2), play(match, 1)
    while len(match.record.steps) > min(_taken_back):
        match.undo()
    assert play(match)
    assert graded(match)[0] == first


def test_auto_plays_moves_are_not_the_persons(match):
    first = play(match, 2)
    match.choosers = [AUTO, BOT, BOT, BOT]
    assert play(match, 3)
    match.choosers = [PERSON, BOT, BOT, BOT]
    own = first | play(match)
    assert graded(match) == (own, sum(own.values()))


@pytest.mark.parametrize("assisted", [False, True])
def test_an_early_record_with_help_somewhere_is_left_out(match, assisted):
    match.choosers, match.record.assisted = (), assisted
    made = play(match)
    assert graded(match) == ({} if assisted else made, sum(made.values()))


def test_faultless_play_is_the_top_and_is_not_certain():
    short, long = rate([Tally(10, 0)] * 2), rate([Tally(10, 0)] * 50)
    assert (short.value, long.value, rate([Tally(0, 0)])) == (TOP, TOP, None)
    assert short.error > 200 > 60 > long.error > 0


def test_the_rating_falls_by_400_as_the_loss_doubles():
    assert [round(rate([Tally(100, loss)]).value) for loss in (2, 6, 14)] == [2000, 1600, 1200]


@pytest.mark.parametrize("slips", [0.02, 0.1, 0.3])
def test_the_error_is_honest(slips):
    rng = Random(1)

    def deals(count):
        return [Tally(10, sum(rng.random() < slips for _choice in range(10))) for _deal in range(count)]

    truth, ratings = rate([Tally(1, slips)]).value, [rate(deals(20)) for _record in range(400)]
    assert 0.9 <= statistics.fmean(abs(each.value - truth) <= 2 * each.error for each in ratings) <= 0.99


def test_only_recent_rounds_make_the_rating():
    rounds = [Tally(10, 9)] * 100 + [Tally(10, 0)] * (RECENT // 10)
    assert (rate(recent(rounds)).value, recent(rounds, 3)) == (TOP, rounds[:3])


def test_the_weakest_theme_comes_first_and_a_rare_one_is_not_rated():
    marks = [Mark(0, "Bidding", 0, 0.1), Mark(1, "Leads", 0, 0.4), Mark(2, "", 0, 1)]
    assert [theme for theme, _rating in by_theme([marks] * 10 + [[Mark(3, "Nil", 0, 1)]])] == [
        "Leads",
        "Bidding",
    ]


@pytest.mark.parametrize(
    ("rating", "level", "following"),
    [
        (Rating(1300, 50, 200), "easy", "medium"),
        (Rating(1300, 150, 200), "easy", None),
        (Rating(1300, 50, 60), "easy", None),
        (Rating(1300, 50, 200), "medium", None),
        (Rating(2400, 10, 200), "expert", None),
    ],
)
def test_the_next_level_is_earned_by_playing_better_than_this_one(spades, rating, level, following):
    game = replace(spades, scale=Scale(8, {"easy": 1200, "medium": 1500, "expert": 2300}))
    found = earned(game, rating, level)
    assert (found and found.id) == following


def test_review_rates_whoever_sat_in_a_seat(home, tmp_path, capsys):
    path = tmp_path / "record.json"
    assert (
        main(
            [
                "simulate",
                "blackjack",
                "--preset",
                "vegas",
                "--rounds",
                "12",
                "--seed",
                "1",
                "--record",
                str(path),
            ]
        )
        == 0
    )
    capsys.readouterr()
    assert main(["review", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found) == ["choices", "cost", "rating", "rating_se"]
    assert (found["cost"], found["rating"], found["choices"] >= 10) == (0, TOP, True)
    assert main(["review", str(path), "--seat", "7"]) == 2
    assert "has no seat 7" in capsys.readouterr().err
    path.write_text(path.read_text(encoding="utf-8").replace('0, "stand"', '0, "sit"'), encoding="utf-8")
    assert main(["review", str(path)]) == 1
    assert "'sit' by 0) is refused" in capsys.readouterr().err


def test_levels_that_rate_alike_share_a_landmark(spades):
    game = replace(spades, scale=Scale(landmarks={"easy": 1600, "hard": 1980, "expert": 1990}))
    assert Standing(game, None, 0, 0, [], []).landmarks == [("Easy", 1600), ("Hard, Expert", 1980)]
