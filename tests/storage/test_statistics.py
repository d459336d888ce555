import csv
import sqlite3
from contextlib import closing
from random import Random

import pytest

from cardsuite.api import Chart
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, Round
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.statistics import Statistics
from cardsuite.storage.statistics import rounds as module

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


@pytest.fixture
def statistics(folders):
    with closing(Statistics(folders)) as opened:
        yield opened


def test_wins_streaks_sums_and_series(statistics, blackjack):
    record = history(blackjack, "wwdw-lwll")
    statistics.store(blackjack, [record, record])
    found = statistics.summary(blackjack)
    assert (found.rounds, found.wins, found.losses, found.draws) == (9, 4, 3, 1)
    assert (found.streak, found.best_streak) == (-2, 3)
    assert (found.sums["net"], found.sums["rounds"], found.sums["never"]) == (10, 9, 0)
    assert found.series(Chart("", "net"))[:3] == [(1, 10), (2, 10), (3, 0)]
    assert found.series(Chart("", "net", running=True))[:4] == [(0, 0), (1, 10), (2, 20), (3, 20)]


def test_rule_sets_games_and_assisted_rounds_are_told_apart(statistics, blackjack, spades):
    statistics.store(blackjack, [history(blackjack, "l")])
    statistics.store(spades, [history(spades, "wWl", "solo"), history(spades, "w", "solo", play_to="250")])
    statistics.store(spades, [history(spades, "ll", "whiz", mercy="on")])
    solo, whiz = statistics.rule_sets(spades)
    assert (solo[1:], whiz[1:]) == (("Solo", 4), ("Whiz (Mercy rule: On)", 2))
    assert statistics.summary(spades).rounds == 6
    assert statistics.summary(spades, solo.id).wins == 3
    assert statistics.summary(spades, solo.id, unassisted=True).wins == 2
    page = statistics.recent("spades", 2, 3)
    assert [(each.round_index, each.outcome, each.assisted) for each in page] == [
        (2, "loss", False),
        (1, "win", True),
    ]


def test_a_long_history_adds_up_the_same_by_blocks(statistics, blackjack, spades, monkeypatch):
    rng = Random(1)
    for _record in range(30):
        record = history(blackjack, rng.choices("wwlldWL", k=20), rng.choice(["classic", "vegas"]))
        statistics.store(blackjack, [record])
        statistics.store(spades, [history(spades, "wl")])
        statistics.set_mistakes(record.id, 3, 1.5)

    def every_summary():
        scopes = [0, *(each.id for each in statistics.rule_sets(blackjack))]
        return [statistics.summary(blackjack, at, unassisted=only) for at in scopes for only in (False, True)]

    exact = every_summary()
    monkeypatch.setattr(module, "ROUND_BY_ROUND", 0)
    for by_round, by_block in zip(exact, every_summary(), strict=True):
        assert len(by_block.blocks) < len(by_round.blocks)
        assert vars(by_block) | {"blocks": 0} == vars(by_round) | {"blocks": 0}
        for chart in (Chart("", "net"), Chart("", "net", running=True)):
            assert set(by_block.series(chart)) <= set(by_round.series(chart))
    assert (exact[0].sums["mistakes"], exact[0].graded) == (45, 30)


def test_grading_a_round_twice_counts_once(statistics, blackjack):
    statistics.store(blackjack, [record := history(blackjack, "wlw")])
    for _again in range(2):
        statistics.set_mistakes(record.id, 1, 2.5)
    assert statistics.ungraded(record.id) == [0, 2]
    assert statistics.summary(blackjack).sums["mistakes"] == 2.5


def test_reset_is_not_undone_by_the_record_in_play_or_a_rebuild(folders, blackjack, spades, play_on):
    slot, match = SaveSlot(folders, blackjack), play_on(blackjack, 3)
    slot.save(match)
    slot.statistics.store(spades, [history(spades, "w")])
    assert slot.statistics.reset(blackjack)
    slot.release()
    slot = SaveSlot(folders, blackjack)
    match = play_on(slot.load(), 1)
    match.record.rounds[-1].ended += 5
    slot.save(match)
    assert [slot.statistics.summary(game).rounds for game in (blackjack, spades)] == [1, 1]
    slot.release()
    (folders.data / "statistics.sqlite").unlink()
    assert slot.statistics.summary(blackjack).rounds == 1
    slot.release()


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
    slot, old = SaveSlot(folders, blackjack), play_on(blackjack, 4)
    slot.replace(old, play_on(Match(blackjack, Record("blackjack", old.rules, carry=old.carry)), 2))
    slot.statistics.set_mistakes(old.record.id, 1, 3.25)
    before = slot.statistics.summary(blackjack)
    slot.release()
    DAMAGE[damage](path := folders.data / "statistics.sqlite")
    bad = path.read_bytes()
    assert statistics.summary(blackjack) == before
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
    ],
)
def test_a_name_stays_text_in_the_csv(statistics, blackjack, tmp_path, name, cell):
    statistics.store(blackjack, [history(blackjack, "lW")])
    assert statistics.export_csv(blackjack, name, tmp_path / "out.csv") is None
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["round"], row["net"], row["assisted"]) for row in csv.DictReader(file)]
    assert rows == [(cell, "1", "-10", "0"), (cell, "2", "10", "1")]


def test_a_failed_export_says_why_and_keeps_the_old_file(statistics, blackjack, tmp_path):
    (tmp_path / "file").write_text("mine", encoding="utf-8")
    assert "cannot be written" in statistics.export_csv(blackjack, "Ada", tmp_path / "file" / "out.csv")
    assert (tmp_path / "file").read_text(encoding="utf-8") == "mine"
