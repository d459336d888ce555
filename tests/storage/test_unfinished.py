"""Games that were left for another, or that another version of their plugin wrote."""

from dataclasses import replace

import pytest

from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import open_slot
from cardsuite.storage.store import Store


def fresh(game, carry=None):
    return Match(game, Record(game.id, game.choose_rules(), carry=carry))


@pytest.mark.parametrize("kind", [Kind.REAL, Kind.SHARED])
def test_a_game_that_was_left_can_be_taken_up_again(store, folders, spades, play_on, kind):
    slot, first = open_slot(store, spades, kind), play_on(spades, 1)
    slot.replace(first, second := fresh(spades))
    slot.save(play_on(second, 1))
    slot.release()
    store = Store(folders)
    assert [each.id for each in open_slot(store, spades, kind).unfinished()] == [first.record.id]
    slot = open_slot(store, spades, kind)
    match = slot.take_up(first.record.id, slot.load())
    assert (match.state, [each.id for each in slot.unfinished()]) == (first.state, [second.record.id])
    slot.save(play_on(match, 1))
    assert slot.statistics.summary().rounds == 3
    slot.forget(second.record.id)
    assert (slot.unfinished(), slot.find_record(second.record.id).rounds) == ([], second.record.rounds)
    slot.release()


def test_a_game_whose_money_went_on_cannot_be_taken_up(store, blackjack, play_on):
    slot, old = open_slot(store, blackjack), play_on(blackjack, 2)
    slot.replace(old, fresh(blackjack, old.carry))
    assert slot.unfinished() == []
    slot.release()


def test_a_save_waits_for_the_plugin_that_can_read_it(store, spades, play_on):
    then, match = replace(spades, maker="cardsuite-spades 1.0"), play_on(spades, 1)
    now = replace(spades, maker="cardsuite-spades 2.0", rules=spades.rules[1:], presets=())
    (slot := open_slot(store, then)).save(match)
    slot.release()
    before = {path: path.read_bytes() for path in slot.path.parent.iterdir()}
    slot = open_slot(store, now)
    assert slot.load() is None
    assert "saved by cardsuite-spades 1.0, and cardsuite-spades 2.0 cannot read it" in slot.unreadable
    assert ({path: path.read_bytes() for path in slot.path.parent.iterdir()}, store.take_notices()) == (
        before,
        [],
    )
    slot.put_aside()
    assert (slot.load(), slot.unreadable) == (None, "")
    with pytest.raises(RecordError, match=r"spades 1\.0"):
        slot.take_up(match.record.id, None)
    slot = open_slot(store, then)
    assert slot.take_up(match.record.id, None).state == match.state
    slot.release()


def test_a_clubs_table_keeps_to_its_own_folder(store, folders, spades, play_on):
    slot, old = open_slot(store, spades, Kind.SHARED, folders.data / "table"), play_on(spades, 1)
    slot.replace(old, new := fresh(spades))
    assert [path.name for path in folders.data.iterdir()] == ["table"]
    slot = open_slot(store, spades, Kind.SHARED, folders.data / "table")
    assert (slot.load().record, slot.find_record(old.record.id).steps) == (new.record, old.record.steps)
    assert new.record.kind == "shared"
