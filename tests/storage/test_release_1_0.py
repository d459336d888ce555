"""release-1.0/ is a data folder as that release wrote it, with what it read there: never write it anew."""

import json
import shutil
from pathlib import Path

import pytest

from cardsuite.storage.games import Kind
from cardsuite.storage.rule_sets import variants
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings
from cardsuite.storage.statistics import Selection
from cardsuite.storage.statistics.summary import is_derived
from cardsuite.storage.store import Store

SAMPLE = Path(__file__).parent / "release-1.0"
THEN = json.loads((SAMPLE / "as-read-then.json").read_bytes())


@pytest.fixture(autouse=True)
def _old_folder(folders):
    shutil.copytree(SAMPLE / "home", folders.data, dirs_exist_ok=True, copy_function=shutil.copyfile)


def test_the_settings_open_whole_and_survive_a_change(folders, spades, blackjack):
    for volume in (1, 2):
        settings = Settings(Store(folders))
        settings.declare(spades)
        settings.declare(blackjack)
        assert settings.as_dict().items() >= THEN["settings"].items()
        ((name, _title, preset, rules, *_rest),) = (
            each for each in variants(settings.store, spades) if each.named
        )
        assert preset == THEN["rule_sets"][name][0]
        assert rules.items() >= THEN["rule_sets"][name][1].items()
        assert (settings.memo("last_game"), settings.take_notices()) == ("spades", [])
        settings.set_memo("other", str(volume))


def check_game(slot):
    then, match, statistics = THEN["games"][slot.game.id], slot.load(), slot.statistics
    assert (match.record.id, len(match.record.steps), match.carry) == (
        then["id"],
        then["moves"],
        then["carry"],
    )
    summary = statistics.summary()
    for key in set(filter(is_derived, summary.sums)) - {"rounds"}:
        del summary.sums[key]
    assert vars(summary).items() >= then["summary"].items()
    assert statistics.summary(Selection(unassisted=True)).rounds == then["unassisted"]
    assert (statistics.levels(), statistics.summary(Selection(level="")).rounds) == ({""}, summary.rounds)
    assert [[each.title, each.rounds] for each in statistics.rule_sets()] == then["rule_sets"]
    assert [list(each[:2]) for each in statistics.rounds(counted_only=True)] == then["rounds"]
    assert all(slot.find_record(record_id).rounds[at] for record_id, at in then["rounds"])
    assert (slot.store.take_notices(), statistics.trouble) == ([], "")


@pytest.mark.parametrize("game", ["blackjack", "spades"])
@pytest.mark.parametrize("database", ["upgraded", "rebuilt"])
def test_each_game_opens_whole_and_plays_on(folders, play_on, request, game, database):
    if database == "rebuilt":
        (folders.data / "statistics.sqlite").unlink()
    slot = SaveSlot(Store(folders), request.getfixturevalue(game))
    check_game(slot)
    slot.save(play_on(slot.load()))
    assert slot.statistics.summary().rounds == THEN["games"][game]["summary"]["rounds"] + 1
    slot.release()


def test_it_opens_whole_where_it_cannot_be_written(folders, blackjack, play_on, read_only):
    play_on(blackjack)  # Imports the engine, which the other user may be unable to read.
    with read_only():
        check_game(slot := SaveSlot(Store(folders), blackjack))
        slot.release()


def test_the_demonstration_goes_on(folders, blackjack):
    assert SaveSlot(Store(folders), blackjack, Kind.DEMO).load().rounds_done == 1
