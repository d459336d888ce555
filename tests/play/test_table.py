"""The one game loop, with no window."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from toy_game import TOY

from cardsuite.api import Amount, Context, random_move
from cardsuite.play.bots import InlineBots, modest_move
from cardsuite.play.frames import Viewer
from cardsuite.play.seats import Computer, Person
from cardsuite.play.table import CardTable
from cardsuite.plugins.spades import SPADES
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record

NAMES = ["North", "East", "South", "West"]


def spades_table(people=(1, 3), **options):
    """The table, and the frames that each person has been shown."""
    match = Match(SPADES, Record("spades", SPADES.choose_rules("partnership", {"play_to": "100"}), seed=7))
    occupants = [Person() if seat in people else Computer("medium") for seat in range(4)]
    table, frames = (
        CardTable(match, occupants, InlineBots(Random(1)), **options),
        {seat: [] for seat in people},
    )
    for seat in people:
        Viewer(table, seat, lambda: Context(NAMES), frames[seat].extend)
    table.start()
    return table, frames


def play_until(table, frames, done):
    rng = Random(2)
    while not done():
        for seat, shown in frames.items():
            if shown[-1].legal:
                bid = "bid 3" in shown[-1].legal
                assert table.submit(seat, "bid 3" if bid else random_move(shown[-1].legal, rng)) is None
            elif shown[-1].round_over and not done():
                table.ready(seat)


def play_a_whole_game():
    table, frames = spades_table()
    play_until(table, frames, lambda: frames[1][-1].game_over)
    assert frames[1][-1].outcome == frames[3][-1].outcome in ("win", "loss")
    for seat, shown in frames.items():
        assert [frame.seq for frame in shown] == sorted({frame.seq for frame in shown})
        assert sum(bool(frame.legal) for frame in shown) >= 14 * table.match.rounds_done
        for frame in filter(lambda frame: frame.legal and frame.legal[0].startswith("play"), shown):
            held = {card for pile in frame.table.piles if pile.hand for card in pile.cards}
            assert {move.split()[1] for move in [*frame.legal, *frame.refusals]} == held
            assert frame.seat == seat
    assert not any(name.startswith("PySide6") for name in sys.modules)


def test_people_at_seats_1_and_3_play_a_whole_game_through_frames_with_no_qt():
    script = f"import runpy; runpy.run_path({__file__!r})['play_a_whole_game']()"
    support = str(Path(__file__).parents[1] / "support")
    subprocess.run([sys.executable, "-c", f"import sys; sys.path.append({support!r}); {script}"], check=True)


def test_the_next_round_waits_until_every_viewer_is_ready():
    table, frames = spades_table()
    play_until(table, frames, lambda: frames[1][-1].round_over)
    table.ready(1)
    assert frames[3][-1].round_over
    table.ready(3)
    assert not frames[1][-1].round_over


def test_a_move_out_of_turn_is_refused_and_changes_nothing():
    table, frames = spades_table()
    idle = next(seat for seat, shown in frames.items() if not shown[-1].legal)
    seq = table.seq
    assert "turn" in table.submit(idle, "bid 3")
    assert table.seq == seq


def test_bots_move_only_when_the_clock_allows():
    allowed = []
    table, _frames = spades_table(people=(), clock=lambda: bool(allowed) and allowed.pop())
    assert table.match.record.steps == []
    allowed.append(True)
    table.go_on()
    assert sum(isinstance(step.actor, int) for step in table.match.record.steps) == 1


def test_a_bot_that_takes_a_seat_plays_it_and_the_round_counts_as_assisted():
    table, frames = spades_table(people=(0,), rounds=1)
    table.set_occupant(0, Computer("easy", stands_in=True))
    (finished,) = table.match.record.rounds
    assert (finished.assisted, finished.level, finished.counts) == (True, "medium", True)
    table.ready(0)
    assert table.finished
    assert frames[0][-1].round_over


def test_a_move_is_saved_before_any_frame_shows_it():
    events = []

    class Slot:
        def save(self, match):
            events.append(("saved", len(match.record.steps)))

    table = CardTable(Match(TOY, Record("toy", {"fault": "none"})), [Person(), Person()], slot=Slot())
    Viewer(table, 0, lambda: Context(["A", "B"]), lambda frames: events.append(("shown", frames[-1].seq)))
    table.start()
    table.submit(0, "pass 2C 3C")
    assert events == [("saved", 1), ("shown", 1), ("saved", 2), ("shown", 2)]


def test_a_fault_pauses_the_table_and_is_told_once():
    faults = []
    table = CardTable(Match(TOY, Record("toy", {"fault": "engine"})), [Person(), Person()])
    table.on_fault = faults.append
    table.start()
    for move in ("pass 2C 3C", "put KS left"):
        table.submit(0, move)
    assert table.submit(0, "put KS left") == "The game is paused."
    assert list(map(type, faults)) == [ZeroDivisionError]


def test_a_frame_is_the_same_whatever_the_other_hands_hold():
    table, _frames = spades_table()
    viewer, match = table.listeners[0], table.match
    before = viewer.frame()
    match._enter(match.engine.redeal(match.state, viewer.seat, Random(3)))
    assert viewer.frame() == before


@pytest.mark.parametrize(
    ("legal", "move"),
    [
        ([f"bid {bid}" for bid in range(14)], "bid 1"),
        (["bid 0", "bid 4"], "bid 4"),
        (["bid 0"], "bid 0"),
        (["look", "blind-nil"], "look"),
        ([Amount("bet", 1, 1000, 10)], "bet 10"),
    ],
)
def test_the_stand_in_for_a_failed_bot_is_modest(legal, move):
    assert modest_move(legal, Random(0)) == move
