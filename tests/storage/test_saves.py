import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace

import pytest

from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.store import Store

DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "an illegal move": lambda data: data.replace(b'"bet ', b'"bet 99999'),
    "newer": lambda data: data.replace(b'"version": 1', b'"version": 2'),
    "another game's": lambda data: data.replace(b'"blackjack"', b'"spades"', 1),
}


@pytest.fixture
def open_slot(folders, blackjack):
    """Each call is a new launch: the slot before it is given up."""
    slots = []

    def launch(kind=Kind.REAL):
        for slot in slots:
            slot.release()
        slots.append(SaveSlot(Store(folders), blackjack, kind))
        assert slots[-1].acquire()
        return slots[-1]

    yield launch
    for slot in slots:  # There is none after a skip.
        slot.release()


@contextmanager
def another_window(folders, then=""):
    """A process that holds Blackjack's slot, with no Qt, until it is killed."""
    program = f"""
import sys, pathlib
from cardsuite.paths import Folders
from cardsuite.plugins.blackjack import cardsuite_games
from cardsuite.runner.match import Match, Record
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.store import Store
slot = SaveSlot(Store(Folders.under(pathlib.Path(sys.argv[1]))), game := cardsuite_games()[0])
taken = slot.acquire()
{then}
print(taken and "PySide6" not in sys.modules, flush=True)
input()"""
    command = [sys.executable, "-c", program, folders.data]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().strip() == "True"
            yield
        finally:
            process.kill()


def counted(slot):
    return slot.statistics.summary().rounds


def successor(match):
    return Match(match.game, Record(match.game.id, match.rules, carry=match.carry))


def test_a_saved_game_comes_back_as_it_was(open_slot, blackjack, play_on):
    assert open_slot().load() is None
    match = play_on(blackjack, 3)
    open_slot().save(match)
    slot = open_slot()
    loaded = slot.load()
    assert (loaded.record, loaded.state) == (match.record, match.state)
    assert (counted(slot), slot.store.take_notices(), slot.trouble) == (3, [], "")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_save_is_set_aside_and_its_copy_is_used(open_slot, blackjack, play_on, damage):
    match, slot = play_on(blackjack, 3), open_slot()
    slot.save(match)
    slot.path.write_bytes(bad := DAMAGE[damage](slot.path.read_bytes()))
    slot = open_slot()
    assert slot.load().record == match.record
    (kept,) = slot.path.parent.glob("*.newer-*" if damage == "newer" else "*.damaged-*")
    (notice,) = slot.store.take_notices()
    assert kept.read_bytes() == bad
    assert str(kept) in notice
    assert record_file.read(slot.path) == match.record
    assert counted(slot) == 3


def test_with_both_copies_damaged_the_archive_restores_the_bankroll(open_slot, blackjack, play_on):
    old, slot = play_on(blackjack, 5), open_slot()
    slot.replace(old, successor(old))
    for path in slot.path.parent.glob("*.json*"):
        path.write_text("junk", encoding="utf-8")
    slot = open_slot()
    assert slot.load().carry == old.carry
    assert len(list(slot.path.parent.glob("*.damaged-*"))) == 2
    assert "archived" in slot.store.take_notices()[0]


def test_with_no_good_copy_the_player_is_told(open_slot):
    slot = open_slot()
    slot.path.mkdir(parents=True)
    assert slot.load() is None
    assert "new game" in slot.store.take_notices()[0]


def test_a_kill_between_the_save_and_the_statistics_loses_and_doubles_nothing(open_slot, blackjack, play_on):
    match, slot = play_on(blackjack, 2), open_slot()
    slot.save(match)
    slot.path.write_text(record_file.dumps(play_on(match, 2).record), encoding="utf-8")
    for _launch in range(2):
        slot = open_slot()
        slot.load()
        assert counted(slot) == 4


def test_statistics_follow_an_older_copy_of_the_record(open_slot, blackjack, play_on):
    match, slot = play_on(blackjack, 2), open_slot()
    earlier = record_file.dumps(match.record)
    slot.save(play_on(match, 3))
    slot.path.write_text(earlier, encoding="utf-8")
    slot = open_slot()
    match = slot.load()
    assert counted(slot) == 2
    slot.save(play_on(match, 1))
    assert counted(slot) == 3


def test_a_replaced_game_is_archived_and_found_again(open_slot, blackjack, play_on):
    old, slot = play_on(blackjack, 2), open_slot()
    slot.replace(old, new := successor(old))
    slot = open_slot()
    assert slot.load().record.id == new.record.id
    assert slot.find_record(old.record.id) == old.record
    assert slot.find_record(new.record.id) == new.record
    assert counted(slot) == 2
    with pytest.raises(RecordError):
        slot.find_record("unknown")


def test_the_archive_keeps_two_games_that_share_an_id(open_slot, blackjack, play_on, folders):
    first, second, slot = play_on(blackjack, 2), play_on(blackjack, 2, "vegas"), open_slot()
    second.record.id = first.record.id
    slot.replace(first, second)
    slot.replace(second, successor(second))
    kept = [record_file.read(path).rules for path in (folders.data / "archive" / "blackjack").iterdir()]
    assert sorted(rules["decks"] for rules in kept) == [1, 6]


def test_a_demonstration_touches_nothing_real(open_slot, blackjack, play_on, folders):
    old = play_on(blackjack, 2)
    open_slot(Kind.DEMO).replace(old, play_on(successor(old)))
    assert (folders.data / "saves" / "blackjack.demo.json").exists()
    slot = open_slot()
    assert (slot.load(), counted(slot)) == (None, 0)


@pytest.mark.parametrize("fault", ["full_disk", "read_only"])
def test_play_goes_on_under_a_warning_and_saving_resumes(open_slot, blackjack, play_on, fault, request):
    old, slot = play_on(blackjack, 2), open_slot()
    slot.save(old)
    before = slot.path.read_bytes()
    with request.getfixturevalue(fault)():
        slot.save(play_on(old, 2))
        slot.replace(old, new := play_on(successor(old), 1))
        trouble, found = slot.trouble, slot.find_record(old.record.id)
    assert "not being saved" in trouble
    assert (slot.path.read_bytes(), found) == (before, old.record)
    slot.save(new)
    assert slot.trouble == ""
    slot = open_slot()
    assert (slot.load().record, slot.find_record(old.record.id), counted(slot)) == (new.record, old.record, 5)


@pytest.mark.parametrize("fault", ["full_disk", "read_only"])
def test_a_launch_that_cannot_write_still_plays(folders, open_slot, blackjack, play_on, fault, request):
    match, slot = play_on(blackjack, 2), open_slot()
    slot.save(match)
    slot.release()
    slot.path.write_bytes(b"junk")
    with request.getfixturevalue(fault)():
        slot = open_slot()
        loaded, trouble = slot.load(), slot.trouble
    assert trouble
    assert loaded.record == match.record
    slot.save(play_on(loaded))
    assert (slot.trouble, counted(slot)) == ("", 3)
    assert [path.read_bytes() for path in slot.path.parent.glob("*.damaged-*")] == [b"junk"]
    assert not SaveSlot(Store(folders), blackjack).acquire()


def test_room_for_the_save_but_not_the_statistics(open_slot, blackjack, play_on, full_disk):
    match, slot = play_on(blackjack, 1), open_slot()
    with full_disk(room=4000):
        slot.save(match)
    assert "statistics" in slot.store.trouble
    assert slot.store.flush()
    assert (slot.store.trouble, counted(slot), slot.store.take_notices()) == ("", 1, [])


def test_a_window_that_could_not_lock_never_overwrites_another(folders, open_slot, blackjack, play_on):
    (folders.data / "locks").write_text("a file in the folder's place", encoding="utf-8")
    first, mine = SaveSlot(Store(folders), blackjack), play_on(blackjack, 1)
    assert first.acquire()
    (folders.data / "locks").unlink()
    second, theirs = open_slot(), play_on(blackjack, 2)
    second.save(theirs)
    first.save(mine)
    assert "another window" in first.trouble
    assert record_file.read(second.path) == theirs.record
    second.release()
    first.save(mine)
    assert (first.trouble, first.find_record(theirs.record.id)) == ("", theirs.record)
    first.release()


def test_a_second_launch_is_refused_until_the_first_is_killed(folders, blackjack, spades):
    with another_window(folders):
        assert not SaveSlot(Store(folders), blackjack).acquire()
        assert SaveSlot(Store(folders), blackjack, Kind.DEMO).acquire()
        assert SaveSlot(Store(folders), spades).acquire()
    assert SaveSlot(Store(folders), blackjack).acquire()


def test_deleting_the_saves_in_play_lets_in_no_second_writer(folders, open_slot, blackjack, play_on):
    slot, match = open_slot(), play_on(blackjack, 4)
    slot.save(match)
    shutil.rmtree(slot.path.parent)
    assert not SaveSlot(Store(folders), blackjack).acquire()
    slot.save(play_on(match, 5))
    slot = open_slot()
    assert (slot.load().record, counted(slot)) == (match.record, 9)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a lock in use be deleted")
def test_with_the_lock_deleted_too_one_window_saves_and_both_keep_their_rounds(folders, blackjack, play_on):
    first, mine = SaveSlot(Store(folders), blackjack), play_on(blackjack, 2)
    first.save(mine)
    for name in ("saves", "locks"):
        shutil.rmtree(folders.data / name)
    with another_window(folders, "slot.save(Match(game, Record(game.id, game.choose_rules(), id='theirs')))"):
        first.save(play_on(mine, 3))
        assert "another window" in first.trouble
        first.release()
    later = SaveSlot(Store(folders), blackjack)
    assert (later.load().record.id, counted(later)) == ("theirs", 5)
    assert later.find_record(mine.record.id) == mine.record
    later.release()


@pytest.mark.parametrize("clock", [0, -3600], ids=["one second", "clock set back"])
def test_order_comes_from_the_records_alone(folders, open_slot, blackjack, play_on, monkeypatch, clock):
    slot, match = open_slot(), None
    for game in range(6):
        monkeypatch.setattr(time, "time", lambda game=game: 1_800_000_000 + clock * game)
        old, match = match, successor(match) if match else play_on(blackjack, 0)
        slot.replace(old, match)
        slot.save(play_on(match, 3))
    slot.replace(match, successor(match))
    before = slot.statistics.rounds()
    slot.release()
    for age, each in enumerate(before):
        os.utime(folders.data / "archive/blackjack" / f"{each.record_id}.json", (age, age))
    for path in [*slot.path.parent.iterdir(), folders.data / "statistics.sqlite"]:
        path.write_bytes(b"junk" * 99)
    slot = open_slot()
    assert slot.load().record.id == match.record.id
    assert slot.statistics.rounds() == before


def test_a_save_that_is_held_for_a_moment_is_waited_for(open_slot, blackjack, play_on, held):
    match, slot = play_on(blackjack, 2), open_slot()
    with held(slot.path, reader=True, refusals=2):
        slot.save(match)
    assert slot.trouble == ""
    with held(slot.path, refusals=2):
        assert open_slot().load().record == match.record
    with held(slot.path.with_suffix(".json.bak")):
        (slot := open_slot()).save(play_on(match, 1))
    assert (slot.trouble, counted(slot)) == ("", 3)


def test_a_save_that_stays_held_is_not_damaged_and_not_replaced(open_slot, blackjack, play_on, held):
    match, slot = play_on(blackjack, 2), open_slot()
    slot.save(match)
    before = {path: path.read_bytes() for path in slot.path.parent.iterdir()}
    with held(slot.path):
        slot = open_slot()
        assert slot.load() is None
    assert "cannot be read just now" in slot.unreadable
    slot.replace(None, play_on(blackjack, 1))
    assert slot.trouble
    assert {path: path.read_bytes() for path in slot.path.parent.iterdir()} == before
    assert (slot.load().record, slot.unreadable, slot.store.take_notices()) == (match.record, "", [])


def test_a_held_archive_does_not_bring_back_an_older_bankroll(folders, open_slot, blackjack, play_on, held):
    slot, first = open_slot(), play_on(blackjack, 2)
    slot.replace(first, second := play_on(successor(first), 2))
    slot.replace(second, successor(second))
    for path in slot.path.parent.iterdir():
        path.write_bytes(b"junk")
    with held(folders.data / "archive/blackjack" / f"{second.record.id}.json"):
        assert (slot.load(), bool(slot.unreadable)) == (None, True)
    assert slot.load().carry == second.carry


def test_a_shared_game_counts_apart_and_only_the_hosts_own_rounds(folders, open_slot, blackjack, play_on):
    slot, match = open_slot(Kind.SHARED), play_on(blackjack, 3)
    match.record.rounds[1].counts = False
    slot.save(match)
    assert (slot.path.name, counted(slot)) == ("blackjack.shared.json", 2)
    slot = open_slot()
    assert (slot.load(), counted(slot)) == (None, 0)
    slot.release()
    (folders.data / "statistics.sqlite").unlink()
    assert counted(open_slot(Kind.SHARED)) == 2


def test_a_games_own_slips_do_not_spoil_the_save(open_slot, blackjack, play_on):
    match, slot = play_on(blackjack, 1), open_slot()
    match.record.rounds[0] = replace(match.record.rounds[0], measures={"a": float("nan"), "b": "x", "c": 2})
    slot.save(match)
    assert slot.statistics.rounds()[0].measures == {"c": 2}
    match.record.carry = {1, 2}
    slot.save(match)
    assert slot.trouble
    assert record_file.read(slot.path).rounds[0].measures == {"c": 2}


def test_in_progress(folders, open_slot, blackjack, play_on):
    slot, match = open_slot(), play_on(blackjack, 0)
    assert not SaveSlot(Store(folders), blackjack).in_progress()
    slot.save(match)
    assert not SaveSlot(Store(folders), blackjack).in_progress()
    slot.save(play_on(match, 1))
    assert SaveSlot(Store(folders), blackjack).in_progress()
    match.record.rounds[-1].game_over = True
    slot.save(match)
    assert not SaveSlot(Store(folders), blackjack).in_progress()
