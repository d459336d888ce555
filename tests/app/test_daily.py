import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from cardsuite.api import DECK, Dialog, random_move
from cardsuite.app.content import ButtonGrid
from cardsuite.app.daily import daily_match, shuffled, streak
from cardsuite.app.daily_session import play_daily
from cardsuite.plugins.spades import SPADES
from cardsuite.registry import discover

DAY = date(2027, 1, 1)


def test_a_dates_cards_never_change():
    """Worked out with sha256sum and sort, from the definition in docs/daily.md."""
    assert " ".join(shuffled("spades", DAY, DECK, 0)) == (
        "8C 8H TS 7D 6S TC 3S 3H QH 9S AH 6C 2D KD 2S KH AS JC KC 2C KS TH 6D AC 7C JH "
        "QS 6H 4H 4S 4D 3C QC 5D 9C 8S 7H 7S 5S 3D 5C QD 5H TD 9H 4C 2H 9D AD JD 8D JS"
    )
    match = daily_match(SPADES, DAY)
    match.advance()
    assert match.view(0).hand == tuple(sorted(shuffled("spades", DAY, DECK[::-1], 0)[::4]))
    assert (match.view(0).dealer, match.rules["partners"]) == (0, True)


def test_copies_of_a_card_are_shuffled_apart():
    order = shuffled("any", DAY, DECK * 2, 0)
    assert sorted(order) == sorted(DECK * 2)
    assert order[::2] != order[1::2]


@pytest.mark.parametrize(("days_ago", "days"), [((), 0), ((0, 1, 3), 2), ((1, 2), 2), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, days):
    assert streak({DAY - timedelta(each) for each in days_ago}, DAY) == days


def margin(record):
    ours, theirs = record.rounds[0].result["scores"][:2]
    return ours - theirs


def test_the_one_try_outlives_a_quit_and_its_margin_is_compared_with_the_rivals(person, spades, home):
    first = person(spades)
    first.do(play_daily, first.suite, spades, first.suite.today())
    first.move("bid 3")
    steps = list(first.match.record.steps)
    first.do(first.session.hint)
    first.do(first.session.undo)
    assert (first.tips, first.match.record.steps) == ([], steps)
    first.quit()

    ada = person(spades)
    ada.do(play_daily, ada.suite, spades, ada.suite.today())
    assert ada.match.record.steps == steps
    ada.play_on()
    ours = margin(ada.match.record)
    rivals = json.loads((home / "daily/spades/2027-01-01.rival.json").read_bytes())["rounds"][0]["result"]
    theirs = rivals["scores"][0] - rivals["scores"][1]
    assert ada.sheet.title == f"Today's Deal: {spades.daily.format.format(ours)}"
    assert ("You beat Easy" in ada.text) == (ours > theirs)
    ada.press("Copy Result")
    scores = map(spades.daily.format.format, (ours, theirs))
    assert ada.clipboard == "cardsuite Spades, 2027-01-01: {}. Easy: {}. Streak: 1 day.".format(*scores)

    stored = (home / "daily/spades/2027-01-01.json").read_bytes()
    ada.press("Replay")
    ada.move("bid 4")
    ada.press("End Practice")
    assert ada.sheet.title.startswith("Today's Deal: ")
    assert (home / "daily/spades/2027-01-01.json").read_bytes() == stored
    assert not list(home.glob("saves/*.json"))


def test_one_deal_is_played_to_no_target(person, spades):
    ada = person(spades)
    ada.do(play_daily, ada.suite, spades, ada.suite.today())
    board = ada.session.frame.table.scoreboard
    assert (board.title, [each.progress for each in board.standings]) == ("Today's Deal", [None, None])
    ada.play_on()
    assert "500" not in repr((ada.session.frame.table, ada.sheet))


@pytest.mark.parametrize("game", discover(safe_mode=True).games.values(), ids=lambda game: game.id)
def test_every_game_has_a_deal_that_is_the_same_for_all_and_names_no_target(person, game):
    ada = person(game)
    ada.do(play_daily, ada.suite, game, ada.suite.today())
    assert ada.session.awaiting
    assert "Play to" not in repr(ada.session.frame.table)
    first, second, later = (daily_match(game, DAY + timedelta(days)) for days in (0, 0, 1))
    for each in (first, second, later):
        while not each.record.shuffles_made:
            each.advance() if not each.legal() else each.play(each.turn, random_move(each.legal(), Random(0)))
    assert first.record.shuffles_made == second.record.shuffles_made != later.record.shuffles_made


def test_a_try_that_is_older_than_the_measure_still_has_its_margin(person, spades, home):
    ada, path = person(spades), home / "daily/spades/2027-01-01.json"
    ada.do(play_daily, ada.suite, spades, ada.suite.today())
    ada.play_on()
    title, record = ada.sheet.title, json.loads(path.read_bytes())
    del record["rounds"][0]["measures"]["margin"]
    path.write_text(json.dumps(record), encoding="utf-8")
    ada.do(play_daily, ada.suite, spades, ada.suite.today())
    assert ada.sheet.title == title


def test_several_rounds_are_added_up_and_finish_only_with_the_last(person, spades, home):
    ada = person(game := replace(spades, daily=replace(spades.daily, rounds=2)))
    ada.do(play_daily, ada.suite, game, ada.suite.today())
    ada.play_on()
    assert not (home / "daily/spades/2027-01-01.json").exists()
    ada.dismiss()
    ada.play_on()
    total = sum(each.measures["margin"] for each in ada.match.record.rounds)
    assert ada.sheet.title == f"Today's Deal: {game.daily.format.format(total)}"
    ada.press("Review…")
    ada.press("Deal 1")
    assert ada.suite.current.round_index == 0


def test_a_dialog_that_would_help_stays_shut(person, spades):
    chart = Dialog("chart", "Chart", "unused:chart", assists=lambda view: view.phase == "bid")
    ada = person(game := replace(spades, dialogs=[chart]))
    ada.do(play_daily, ada.suite, game, ada.suite.today())
    assert "no help" in ada.session.dialog_refusal("chart")
    ada.move("bid 3")
    assert not ada.session.dialog_refusal("chart")


def test_a_missed_day_is_caught_up_on_from_the_calendar_and_mends_the_streak(person, spades):
    ada = person(spades, today=DAY + timedelta(1))
    for day in (DAY - timedelta(1), DAY + timedelta(1)):
        ada.do(play_daily, ada.suite, spades, day)
        ada.play_on()
    ada.press("More Deals")
    assert "Streak: 1 day." in ada.text
    assert {"1", "2", "3", "→"} & set(ada.offers()) == {"1", "2"}
    ada.press("1")
    assert not ada.offers()["Spades"].done
    ada.press("Spades")
    assert ada.session.title == "Spades: The deal of 2027-01-01"
    ada.play_on()
    ada.press("More Deals")
    assert "Streak: 3 days." in ada.text
    ada.press("←")
    grid = next(each for each in ada.sheet.parts[0].columns[0] if isinstance(each, ButtonGrid))
    assert [day.text for week in grid.rows for day in week if day and day.done] == ["31"]


def test_a_second_window_gets_no_second_try(person, spades):
    first, second = person(spades), person(spades)
    for each in (first, second):
        each.do(play_daily, each.suite, spades, each.suite.today())
    assert "another window" in second.text


def test_an_empty_file_does_not_bar_the_day(person, spades, home):
    path = home / "daily/spades/2027-01-01.begun.json"
    path.parent.mkdir(parents=True)
    path.touch()
    ada = person(spades)
    ada.do(play_daily, ada.suite, spades, ada.suite.today())
    assert ada.session.awaiting
    assert path.name in ada.settings.store.take_notices()[0]
