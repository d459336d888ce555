import csv
import math
import sqlite3
import threading
from contextlib import closing
from itertools import product
from random import Random

import pytest

from cardsuite.api import Chart
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, Round
from cardsuite.storage import rule_sets
from cardsuite.storage.games.archive import Archive
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.statistics import AUTO_PLAY, Selection, Statistics, rebuild
from cardsuite.storage.statistics import queries as module
from cardsuite.storage.statistics.grades import Grade, Grades, Source
from cardsuite.storage.store import Store

OUTCOMES = {"w": "win", "l": "loss", "d": "draw", "-": None}
NETS = {"w": 10, "l": -10, "d": 0, "-": 0}


def history(game, letters, preset="", **changes):
    """A record with a round for each letter. Capitals are assisted."""
    rounds = [
        Round(
            {}, OUTCOMES[each.lower()], False, {"net": NETS[each.lower()]}, each.isupper(), 1, 1_700_000_000
        )
        for each in letters
    ]
    return Record(game.id, game.choose_rules(preset, changes), rounds=rounds)


def price(statistics, record, number, cost):
    Grades(statistics).put(Source("", record.id), number, Grade([], cost, record.rounds[number].ended))


@pytest.fixture
def statistics(folders, blackjack):
    with closing(Statistics(Store(folders), blackjack)) as opened:
        yield opened


@pytest.fixture
def of_spades(folders, spades):
    with closing(Statistics(Store(folders), spades)) as opened:
        yield opened


@pytest.fixture
def long_archive(folders, blackjack):
    """More records than are counted on the spot, and no database."""
    records = [history(blackjack, "wlw") for _record in range(module.AT_ONCE + 4)]
    for at, record in enumerate(records):
        record.started = at
        Archive(folders, "blackjack").add(record)
    return records


def test_wins_streaks_sums_and_series(statistics, blackjack):
    record = history(blackjack, "wwdw-lwll")
    statistics.store([record, record])
    found = statistics.summary()
    assert (found.rounds, found.wins, found.losses, found.draws) == (9, 4, 3, 1)
    assert (found.streak, found.best_streak) == (-2, 3)
    assert (found.sums["net"], found.sums["rounds"], found.sums["never"]) == (10, 9, 0)
    assert found.series(Chart("", "net"))[:3] == [(1, 10), (2, 10), (3, 0)]
    assert found.series(Chart("", "net", running=True))[:4] == [(0, 0), (1, 10), (2, 20), (3, 20)]


def test_a_rate_is_charted_over_the_latest_chances(statistics, blackjack):
    record = history(blackjack, "-" * 60)
    for at, each in enumerate(record.rounds):
        each.measures = {"nils": at % 2, "made": int(at % 2 and at >= 20)}
    statistics.store([record])
    price(statistics, record, 1, 6)
    price(statistics, record, 8, 2)
    made = dict(statistics.summary().series(Chart("", "made", per="nils")))
    assert (len(made), made[2], made[22], made[40], made[50], made[60]) == (30, 0, 1 / 11, 0.5, 0.75, 1)
    assert statistics.summary().series(Chart("", "mistakes", per="rounds")) == [(2, 6), (9, 4)]


def test_rule_sets_games_and_assisted_rounds_are_told_apart(statistics, of_spades, blackjack, spades):
    statistics.store([history(blackjack, "l")])
    of_spades.store([history(spades, "wWl", "solo"), history(spades, "w", "solo", play_to="250")])
    of_spades.store([history(spades, "ll", "whiz", mercy="on")])
    solo, whiz = of_spades.rule_sets()
    assert (solo[1:], whiz[1:]) == (("Solo", 4), ("Whiz (Mercy rule: On)", 2))
    assert of_spades.summary().rounds == 6
    assert of_spades.summary(Selection(solo.id)).wins == 3
    assert of_spades.summary(Selection(solo.id, unassisted=True)).wins == 2
    assert [(each.round_index, each.outcome, each.assisted) for each in of_spades.rounds(2, 3)] == [
        (2, "loss", False),
        (1, "win", True),
    ]


def test_levels_are_told_apart(of_spades, spades):
    record = history(spades, "wwlwl")
    for each, level in zip(record.rounds, ["", "easy", "expert", "easy", "mixed"], strict=True):
        each.level = level
    of_spades.store([record_file.loads(record_file.dumps(record).encode())])
    wins = {level: of_spades.summary(Selection(level=level)).wins for level in of_spades.levels()}
    assert wins == {"": 1, "easy": 2, "expert": 0, "mixed": 0}


def test_rounds_with_auto_play_count_apart(of_spades, spades, monkeypatch):
    record = history(spades, "wl")
    record.rounds[0].auto = True
    of_spades.store([record])
    for most in (4000, 0):
        monkeypatch.setattr(module, "ROUND_BY_ROUND", most)
        assert (of_spades.summary().wins, of_spades.summary(Selection(level=AUTO_PLAY)).wins) == (0, 1)


def test_rules_show_by_the_name_that_they_were_given(of_spades, store, spades):
    of_spades.store([record := history(spades, "w", "whiz", mercy="on")])
    rule_sets.save_named(store, spades, "Friday", "whiz", record.rules)
    assert (of_spades.rule_sets()[0].title, of_spades.rounds()[0].rules_title) == ("Friday", "Friday")


def test_a_long_history_adds_up_the_same_by_blocks(statistics, of_spades, blackjack, spades, monkeypatch):
    rng = Random(1)
    for _record in range(30):
        record = history(blackjack, rng.choices("wwlldWL", k=20), rng.choice(["classic", "vegas"]))
        for each in record.rounds:
            each.level = rng.choice(["", "easy"])
        statistics.store([record])
        of_spades.store([history(spades, "wl")])
        price(statistics, record, 3, 1.5)

    def every_summary():
        rule_sets = [0, *(each.id for each in statistics.rule_sets())]
        selections = product(rule_sets, ["*", "", "easy"], [False, True])
        return [statistics.summary(Selection(*each)) for each in selections]

    exact = every_summary()
    monkeypatch.setattr(module, "ROUND_BY_ROUND", 0)
    for by_round, by_block in zip(exact, every_summary(), strict=True):
        assert len(by_block.blocks) < len(by_round.blocks)
        assert vars(by_block) | {"blocks": 0} == vars(by_round) | {"blocks": 0}
        for chart in (Chart("", "net"), Chart("", "net", running=True)):
            assert set(by_block.series(chart)) <= set(by_round.series(chart))
    assert (exact[0].sums["mistakes"], exact[0].graded) == (45, 30)


def test_grading_a_round_twice_counts_once(statistics, blackjack):
    statistics.store([record := history(blackjack, "wlw")])
    for _again in range(2):
        price(statistics, record, 1, 2.5)
    assert ["mistakes" in each.measures for each in statistics.rounds()] == [False, True, False]
    assert statistics.summary().sums["mistakes"] == 2.5


@pytest.mark.parametrize("clock", [0, -86_400], ids=["same second", "clock set back"])
def test_a_reset_clears_just_the_rounds_before_it(folders, of_spades, blackjack, spades, play_on, clock):
    slot, match = SaveSlot(Store(folders), blackjack), play_on(blackjack, 3)
    slot.save(match)
    of_spades.store([history(spades, "w")])
    assert slot.statistics.reset()
    slot.release()
    slot = SaveSlot(Store(folders), blackjack)
    match = play_on(slot.load(), 1)
    match.record.rounds[-1].ended += clock
    slot.save(match)
    assert (slot.statistics.summary().rounds, of_spades.summary().rounds) == (1, 1)
    slot.release()
    of_spades.close()
    (folders.data / "statistics.sqlite").unlink()
    assert (slot.statistics.summary().rounds, slot.statistics.round_count()) == (1, 4)
    slot.release()


def test_the_list_of_rounds_is_whole_after_the_database_is_lost(folders, statistics, blackjack):
    Archive(folders, "blackjack").add(history(blackjack, "wlw"))
    assert [each.outcome for each in statistics.rounds()] == ["win", "loss", "win"]


def test_a_long_rebuild_leaves_the_caller_free(folders, blackjack, long_archive, play_on, monkeypatch):
    gate, readable = threading.Event(), rebuild.readable
    monkeypatch.setattr(rebuild, "readable", lambda paths: gate.wait(30) and readable(paths))
    slot, match = SaveSlot(Store(folders), blackjack), play_on(blackjack, 2)
    slot.save(match)
    assert (slot.statistics.progress(), slot.statistics.rounds(), slot.trouble) == (0, [], "")
    slot.replace(match, new := play_on(Match(blackjack, Record("blackjack", match.rules, carry=match.carry))))
    gate.set()
    slot.statistics.catch_up()
    slot.save(play_on(new))
    expected = [
        (each.id, at) for each in (*long_archive, match.record, new.record) for at in range(len(each.rounds))
    ]
    assert [each[:2] for each in reversed(slot.statistics.rounds())] == expected
    slot.release()


def test_a_rebuild_that_is_stopped_is_finished_later(statistics, long_archive):
    assert statistics.progress() is not None
    statistics.close()
    statistics.catch_up()
    assert statistics.summary().rounds == 3 * len(long_archive)


def test_a_rebuild_skips_no_record_that_is_held(folders, statistics, long_archive, held):
    with held(path := Archive(folders, "blackjack").path(long_archive[5].id)):
        statistics.catch_up()
        assert str(path) in statistics.trouble
    statistics.close()
    statistics.catch_up()
    assert (statistics.summary().rounds, statistics.trouble) == (3 * len(long_archive), "")


@pytest.mark.parametrize("database", ["there", "lost"])
def test_a_read_only_folder_shows_its_statistics(folders, statistics, long_archive, read_only, database):
    if database == "there":
        statistics.catch_up()
        statistics.close()
    with read_only():
        statistics.catch_up()
        found = statistics.summary().wins, len(statistics.rounds()), statistics.trouble
        assert not statistics.reset()
        statistics.close()
    assert found == (2 * len(long_archive), 3 * len(long_archive), "")


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


DAMAGE = {
    "junk": lambda path: path.write_bytes(b"not a database" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "pages spoilt": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x")),
    "a row garbled": run_sql("UPDATE rounds SET measures = '{oops'"),
    "a table gone": run_sql("DROP TABLE blocks"),
    "foreign": run_sql("PRAGMA user_version = 0"),
    "newer": run_sql("PRAGMA user_version = 99"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_database_is_set_aside_and_rebuilt(folders, statistics, blackjack, play_on, damage):
    slot, old = SaveSlot(Store(folders), blackjack), play_on(blackjack, 4)
    slot.replace(old, play_on(Match(blackjack, Record("blackjack", old.rules, carry=old.carry)), 2))
    before = slot.statistics.summary()
    slot.release()
    DAMAGE[damage](path := folders.data / "statistics.sqlite")
    bad = path.read_bytes()
    assert statistics.summary() == before
    (kept,) = folders.data.glob("*.newer-*" if damage == "newer" else "*.damaged-*")
    assert kept.read_bytes() == bad
    assert str(kept) in statistics.take_notices()[0]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-x", "'-x"),
        ("007", "'007"),
        ('Zoë, "Ace";=1', 'Zoë, "Ace";=1'),
        ("<b>x</b>", "<b>x</b>"),
        ("E", "E"),
        ("Player 1", "Player 1"),
        *((name, f"'{name}") for name in ("Jan 5", "(5)", "#N/A", "5 pm", "1e5", "€5", "TRUE", "3-Mär")),
    ],
)
def test_a_name_stays_text_in_the_csv(statistics, blackjack, tmp_path, name, cell):
    statistics.store([history(blackjack, "lW")])
    assert statistics.export_csv(name, tmp_path / "out.csv") is None
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["round"], row["net"], row["assisted"]) for row in csv.DictReader(file)]
    assert rows == [(cell, "1", "-10", "0"), (cell, "2", "10", "1")]


def test_a_failed_export_says_why_and_keeps_the_old_file(statistics, blackjack, tmp_path):
    (tmp_path / "file").write_text("mine", encoding="utf-8")
    assert "cannot be written" in statistics.export_csv("Ada", tmp_path / "file" / "out.csv")
    assert (tmp_path / "file").read_text(encoding="utf-8") == "mine"


def test_bests_are_taken_over_rounds_that_were_won(statistics, blackjack):
    record = history(blackjack, "lwww" * 40)
    for at, each in enumerate(record.rounds):
        each.seconds, each.auto = 100 + at, at == 1
    assert math.isnan(statistics.summary().sums["least seconds"])
    statistics.store([record])
    sums = statistics.summary().sums
    assert (sums["least seconds"], sums["most seconds"], sums["most net"]) == (102, 259, 10)
