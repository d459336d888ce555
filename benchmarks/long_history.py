"""What saving, starting and opening the statistics cost after ten rounds of Blackjack and after 100,000.

    python benchmarks/long_history.py [--rounds 100000]

The rounds go through the real engine, archive and database, with a new record every 200 steps or
so, as at the table. Times are medians, by the clock and in this process's CPU time.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication, QWidget

from cardsuite.api import Amount, RoundEnd, random_move
from cardsuite.app.sheets.history import History
from cardsuite.app.sheets.statistics import StatisticsSheet
from cardsuite.paths import Folders
from cardsuite.play.table import LONG_RECORD
from cardsuite.registry import discover
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record
from cardsuite.shell.sheets.layer import SheetLayer
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.store import Store


def step(match, rng):
    if not isinstance(match.turn, int):
        match.advance()
    elif isinstance(first := match.legal()[0], Amount):
        match.play(match.turn, f"{first.verb} {first.usual or first.low}")
    else:
        match.play(match.turn, random_move(match.legal(), rng))


def fill(folders, game, rounds):
    """An archive of `rounds` rounds, and a game in progress that is the same whatever came before."""
    slot, rng, rules = SaveSlot(Store(folders), game), Random(1), game.choose_rules("vegas")
    match = Match(game, Record(game.id, rules, seed=0))
    while rounds:
        step(match, rng)
        if isinstance(match.turn, RoundEnd):
            rounds -= 1
            if not rounds or (match.turn.restartable and len(match.record.steps) >= LONG_RECORD):
                old, match = (
                    match,
                    Match(game, Record(game.id, rules, rounds, match.carry if rounds else None)),
                )
                slot.replace(old, match)
    slot.release()


def timed(work):
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)


def measure(folders, game, layer):
    slot, rng, times = SaveSlot(Store(folders), game), Random(2), {}
    slot.acquire()
    match = slot.load()
    for _step in range(LONG_RECORD):
        step(match, rng)
        name = "save at a round's end" if isinstance(match.turn, RoundEnd) else "save of a move"
        times.setdefault(name, []).append(timed(lambda: slot.save(match)))
    slot.release()

    def start():
        slot = SaveSlot(Store(folders), game)
        assert slot.acquire()
        assert slot.load()
        slot.release()

    def open_sheet(make):
        slot = SaveSlot(Store(folders), game)
        sheet = layer.present(make(slot.statistics))
        sheet.grab()
        sheet.dismiss()
        slot.release()

    times["start: lock, load and check"] = [timed(start) for _again in range(15)]
    sheets = {
        "statistics, opened and painted": lambda statistics: StatisticsSheet(statistics, game, "Ada"),
        "review list, opened and painted": lambda statistics: History("", game, statistics, print),
    }
    for name, make in sheets.items():
        times[name] = [timed(lambda make=make: open_sheet(make)) for _again in range(7)]
    for name, samples in times.items():
        clock, cpu = map(statistics.median, zip(*samples, strict=True))
        print(f"  {name:32}{clock:8.1f} ms{cpu:8.1f} ms CPU")


def rebuild(folders, game):
    """The caller asks for the progress as a sheet does, and is as late as the rebuild makes it."""
    slot, pauses, done = SaveSlot(Store(folders), game), [], [0.0]

    def ask():
        time.sleep(0.001)
        done[0] = slot.statistics.progress()

    cpu = time.process_time()
    while done[0] is not None:
        pauses.append(timed(ask)[0])
    cpu = 1000 * (time.process_time() - cpu)
    print(f"  {'rebuilding a damaged database':32}{sum(pauses):8.1f} ms{cpu:8.1f} ms CPU")
    print(f"  {'the longest pause meanwhile':32}{max(pauses):8.1f} ms")
    slot.release()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=100_000)
    most = parser.parse_args().rounds
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([]).setStyle("Fusion")
    layer = SheetLayer(window := QWidget())
    layer.resize(800, 600)
    window.show()
    game = discover(safe_mode=True).games["blackjack"]
    for rounds in (10, most):
        with tempfile.TemporaryDirectory() as home:
            folders = Folders.under(Path(home))
            fill(folders, game, rounds)
            size = sum(path.stat().st_size for path in folders.data.rglob("*")) / 2**20
            print(f"After {rounds:,} rounds ({size:.1f} MiB on disk):")
            measure(folders, game, layer)
            (folders.data / "statistics.sqlite").write_bytes(b"damaged" * 99)
            rebuild(folders, game)


if __name__ == "__main__":
    main()
