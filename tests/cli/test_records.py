import io
import json
from pathlib import Path

import pytest

from cardsuite.api import Progress


@pytest.mark.parametrize("game", ["spades --level medium --set play_to=100", "blackjack --preset vegas"])
def test_a_simulation_repeats_by_its_seed_and_replays_from_its_record(command, game):
    words = ["simulate", *game.split(), "--rounds", "12", "--json", "--seed"]
    status, out, err = command(*words, 5, "--record", "run.json")
    assert (status, err, len([json.loads(line) for line in out.splitlines()])) == (0, "", 12)
    assert command(*words, 5).out == out
    assert command(*words, 6).out != out
    assert command("replay", "run.json", "--json") == (0, out, "")
    assert command("replay", "run.json").out.endswith("rounds 12.\n")


def test_a_finished_game_is_followed_by_a_new_one(site, command):
    site.add_game("mine")
    lines = command("simulate", "mine", "--rounds", 3, "--seed", 1).out.splitlines()
    assert [line.split()[:2] for line in lines] == [["1", "score"], ["2", "score"], ["3", "score"]]


def test_a_simulation_reads_and_writes_no_settings(command, user_home):
    assert command("simulate", "blackjack", "--rounds", 1, "--safe-mode").status == 0
    assert not user_home.exists()


def test_an_illegal_move_in_a_record_is_named(site, command):
    site.add_game("mine")
    command("simulate", "mine", "--rounds", 2, "--record", "run.json")
    record = json.loads(Path("run.json").read_text(encoding="utf-8"))
    record["moves"][3][1] = "play ZZ"
    Path("run.json").write_text(json.dumps(record), encoding="utf-8")
    status, out, err = command("replay", "run.json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "move 4 ('play ZZ' by 0) is refused" in err
    assert "the plugin mine is not loaded in safe mode" in command("replay", "run.json", "--safe-mode").err


def test_a_failing_bot_is_reported_and_the_record_kept(site, command):
    site.add_game("mine", "levels=[Level('bad', 'Bad', lambda decision: Advice('cheat'))]")
    status, _out, err = command("simulate", "mine", "--rounds", 1, "--seed", 4, "--record", "run.json")
    assert status == 1
    assert "a bot's move 'cheat' is refused with seed 4" in err
    assert command("replay", "run.json").status == 0


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(monkeypatch, on_terminal):
    screen, clock = io.StringIO(), iter([0.0, 0.1, 30.0])
    screen.isatty = lambda: on_terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr("cardsuite.api.progress.time", type("Time", (), {"monotonic": clock.__next__}))
    with Progress(4000, "rounds") as progress:
        progress.show(1)
        progress.show(1000)
    line = "1,000 of 4,000 rounds, about 1:30 left"
    assert screen.getvalue() == (f"\r{line}\r{' ' * len(line)}\r" if on_terminal else "")
