"""release-5de7088/ is a data folder as that commit wrote it, with what it read there: never write it anew."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from cardsuite.app.daily import streak
from cardsuite.registry import discover
from cardsuite.storage.games import Kind
from cardsuite.storage.games.daily import DailyDeals
from cardsuite.storage.rule_sets import variants
from cardsuite.storage.saves import open_slot
from cardsuite.storage.settings import Settings
from cardsuite.storage.statistics import Selection, Statistics
from cardsuite.storage.statistics.grades import Grades
from cardsuite.storage.store import Store

SAMPLE = Path(__file__).parent / "release-5de7088"
THEN = json.loads((SAMPLE / "as-read-then.json").read_bytes())


@pytest.fixture(autouse=True)
def _old_folder(folders):
    shutil.copytree(SAMPLE / "home", folders.data, dirs_exist_ok=True, copy_function=shutil.copyfile)


@pytest.fixture(scope="module")
def games():
    return discover(safe_mode=True).games


def opened(folders, games):
    settings = Settings(Store(folders))
    for game in games.values():
        settings.declare(game)
    return settings


def check_what_was_earned(settings, games):
    ((name, _title, preset, rules, *_rest),) = (
        each for each in variants(settings.store, games["spades"]) if each.named
    )
    assert (preset, rules | THEN["rule_sets"][name][1]) == (THEN["rule_sets"][name][0], rules)
    assert settings.store.notes("spades").get("lessons") == THEN["lessons"]
    assert settings.store.notes("blackjack").get("dialog_drill_scores") == THEN["drill"]["drill_scores"]


def test_the_settings_open_whole_and_what_was_earned_outlives_them(folders, games):
    settings = opened(folders, games)
    assert settings.as_dict().items() >= THEN["settings"].items()
    assert (settings.memo("last_game"), settings.take_notices()) == ("spades", [])
    check_what_was_earned(settings, games)
    (folders.config / "settings.ini").unlink()
    settings = opened(folders, games)
    assert settings["player/name"] == ""
    check_what_was_earned(settings, games)


def test_what_was_earned_stays_in_the_settings_until_the_notes_hold_it(folders, games, full_disk):
    with full_disk():
        check_what_was_earned(opened(folders, games), games)
    check_what_was_earned(opened(folders, games), games)


@pytest.mark.parametrize("label", THEN["games"])
@pytest.mark.parametrize("database", ["upgraded", "rebuilt"])
def test_each_game_opens_whole(folders, games, label, database):
    if database == "rebuilt":
        (folders.data / "statistics.sqlite").unlink()
    game_id, dot, kind = label.partition(".")
    then, slot = (
        THEN["games"][label],
        open_slot(opened(folders, games).store, games[game_id], Kind(dot + kind)),
    )
    match, statistics = slot.load(), slot.statistics
    assert (match.record.id, len(match.record.steps), match.carry) == (
        then["id"],
        then["moves"],
        then["carry"],
    )
    assert match.record.seconds == (65 if label == "klondike" else 0)
    summary = statistics.summary()
    assert vars(summary).items() >= then["summary"].items()
    assert summary.sums.items() >= then["sums"].items()
    assert statistics.summary(Selection(unassisted=True)).rounds == then["unassisted"]
    levels = {each: statistics.summary(Selection(level=each)).rounds for each in statistics.levels()}
    assert levels == then["levels"]
    assert [list(each[:2]) for each in statistics.rounds(counted_only=True)] == then["rounds"]
    assert all(slot.resume(slot.find_record(record_id)).rounds_done > at for record_id, at in then["rounds"])
    assert (slot.store.take_notices(), statistics.trouble) == ([], "")
    slot.release()


def test_the_daily_deals_open_whole(store):
    deals, days = DailyDeals(store, "spades"), list(map(date.fromisoformat, THEN["daily"]))
    assert {str(day): len(deals.load(day).steps) for day in days} == THEN["daily"]
    assert (deals.days(), deals.begun(days[1]), streak(deals.days(), days[1])) == ({days[0]}, True, 1)
    assert deals.load_rival(days[0]).rounds


def test_every_old_round_that_counts_is_due_for_grading(store, games):
    with closing(Statistics(store, games["spades"])) as statistics:
        (grades := Grades(statistics)).take_stock()
        own, shared = (THEN["games"][each]["summary"]["rounds"] for each in ("spades", "spades.shared"))
        assert grades.waiting() == own + shared + 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_old_grades_outlive_an_editor_and_the_database(folders, store, games, encoding):
    path = folders.data / "archive" / "mistakes.txt"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    (folders.data / "statistics.sqlite").unlink()
    for game_id in ("spades", "blackjack"):
        with closing(Statistics(store, games[game_id])) as statistics:
            assert statistics.summary().sums.items() >= THEN["games"][game_id]["sums"].items()
