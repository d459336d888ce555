"""Launch time, frame times, idle CPU and memory of the real window, on an X server of its own.

    python benchmarks/window.py [launch] [frames] [spider] [idle] [peak] [memory]

Needs Xvfb and libX11; `launch` also times KPat if that is installed. KPat needs a session
bus, so outside a desktop put `dbus-run-session` before the command.
"""

import argparse
import ctypes
import gc
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from string import Template

import psutil

SUITE = [str(Path(sys.executable).with_name("cardsuite"))]
SCREEN = 1920, 1080
SETTINGS = "[player]\nname=Ada\n"
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize(1200, 800)
window.show()
application.exec()
"""
CARD_ON_FELT = re.compile(rb"[\x01-\x60]{4}.{0,40}[\xf4-\xff]{4}", re.DOTALL)  # In the red channel.


@contextmanager
def x_server():
    reader, writer = os.pipe()
    size = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", size, "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.environ.update(DISPLAY=f":{int(os.read(reader, 16))}", QT_QPA_PLATFORM="xcb")
        try:
            yield
        finally:
            server.terminate()


class Screen:
    """Watches the X server's pixels, which is what a person sees."""

    def __init__(self):
        self.x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = x.XGetImage.restype = ctypes.c_void_p
        x.XDefaultRootWindow.restype = ctypes.c_ulong
        self.display = ctypes.c_void_p(x.XOpenDisplay(None))
        self.root = ctypes.c_ulong(x.XDefaultRootWindow(self.display))

    def rows(self):
        """The pixels of a few lines across the screen."""
        data = b""
        for top in range(130, SCREEN[1], 90):
            area = 0, top, SCREEN[0], 1
            image = self.x.XGetImage(self.display, self.root, *area, ctypes.c_ulong(0xFFFFFF), 2)
            data += ctypes.string_at(ctypes.c_void_p.from_address(image + 16).value, 4 * SCREEN[0])
            self.x.XDestroyImage(ctypes.c_void_p(image))
        return data

    def shows_window(self):
        return bool(self.rows().strip(b"\0"))

    def shows_cards(self):
        """Felt with something white on it."""
        return bool(CARD_ON_FELT.search(self.rows()[2::4]))

    def seconds_until(self, command, seen, then=0.3):
        while self.shows_window():
            time.sleep(0.01)
        start = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                while not seen():
                    assert time.perf_counter() < start + 20, f"{command} shows nothing"
                    time.sleep(0.004)
                seconds = time.perf_counter() - start
                time.sleep(then)
            finally:
                process.kill()
        return seconds


def leave_a_deal_to_continue():
    from cardsuite.paths import Folders
    from cardsuite.plugins.spades import SPADES
    from cardsuite.runner.match import Match
    from cardsuite.runner.record import Record
    from cardsuite.storage.saves import SaveSlot
    from cardsuite.storage.store import Store

    match, slot = (
        Match(SPADES, Record("spades", SPADES.choose_rules(), seed=1)),
        SaveSlot(Store(Folders.of_user()), SPADES),
    )
    match.play(0, "deal me")
    match.advance()
    slot.save(match)
    slot.release()


def add_plugins(home, count):
    """So many games like the one that `cardsuite plugin new` writes, laid out as `plugin add` leaves them."""
    from cardsuite.cli.scaffold import TEMPLATES

    template = Template((TEMPLATES / "game.py.in").read_text(encoding="utf-8"))
    for name in (f"game{number}" for number in range(count)):
        (info := home / "plugins" / name / f"{name}-1.0.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[cardsuite]\n{name} = {name}\n")
        info.with_name(f"{name}.py").write_text(template.substitute(id=name, title=name), encoding="utf-8")


def launch(arguments):
    leave_a_deal_to_continue()
    screen, home = Screen(), Path(os.environ["CARDSUITE_HOME"])
    crowded, at_home = (shutil.copytree(home, home.with_name(name)) for name in ("crowded", "at-home"))
    add_plugins(crowded, 50)
    runs = {
        "cardsuite play spades, to its cards": ([*SUITE, "play", "spades"], screen.shows_cards),
        "the same with 50 more plugins": (
            ["env", f"CARDSUITE_HOME={crowded}", *SUITE, "play", "spades"],
            screen.shows_cards,
        ),
        "cardsuite, to the home screen": (["env", f"CARDSUITE_HOME={at_home}", *SUITE], screen.shows_window),
        "a bare PySide6 window": ([sys.executable, "-c", BARE_WINDOW], screen.shows_window),
    }
    if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
        runs["KPat, to its window"] = [kpat, "--gametype", "klondike"], screen.shows_window
    for run in runs.values():
        screen.seconds_until(*run, then=3)  # To fill its caches.
    seconds = {name: [] for name in runs}
    for _turn in range(arguments.launches):
        for name, run in runs.items():
            seconds[name].append(screen.seconds_until(*run))
    medians = {name: statistics.median(each) for name, each in seconds.items()}
    for name, median in medians.items():
        print(f"{name:38}{median:.3f} s" + f"  {median / [*medians.values()][-1]:.2f}x KPat" * bool(kpat))


def family(process):
    return [process, *process.children(recursive=True)]


def idle(_arguments):
    leave_a_deal_to_continue()
    for game in ("spades", "blackjack"):
        with subprocess.Popen([*SUITE, "play", game]) as window:
            time.sleep(5)
            processes = family(psutil.Process(window.pid))
            before = sum(sum(each.cpu_times()[:2]) for each in processes)
            time.sleep(10)
            used = sum(sum(each.cpu_times()[:2]) for each in processes) - before
            window.kill()
        print(f"waiting for the player, {game}: {10 * used:.1f}% of one core")


def open_window(values):
    """The home screen with every installed game, in this process, begun as the command begins it."""
    from cardsuite.cli.display import start_qt
    from cardsuite.cli.window import prepare

    folders, settings, registry = prepare(argparse.Namespace(safe_mode=False))
    application = start_qt()
    from cardsuite.shell import app

    app.dress(application)
    settings.declare(registry.games["spades"])
    for key, value in values.items():
        settings.set(key, value)
    return application, app.open_suite(folders, settings, registry, app.Launch())


@contextmanager
def demonstration(speed, level):
    application, display = open_window({"table/speed": speed, "spades/level": level})
    display.window.setGeometry(0, 0, *SCREEN)
    application.processEvents()
    display.suite.open_game("spades", seed=1, demo=True)
    try:
        assert not display.window.layer.sheets, "the game has not opened"
        gc.freeze()  # As the suite does once it has started.
        yield application, display
    finally:
        display.window.close()


def time_frames(application, display, title, clock=time.perf_counter, act=lambda: None):
    """Until a sheet opens. A frame's time is all that the window's thread did since the last."""
    from PySide6.QtCore import QEvent, QObject

    class Paints(QObject):
        count = 0

        def eventFilter(self, _watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    paints, times, busy, began = Paints(), [], 0.0, time.perf_counter()
    display.playback.widget.view.viewport().installEventFilter(paints)
    while not display.window.layer.sheets:
        time.sleep(0.001)
        start, painted = clock(), paints.count
        act()
        application.processEvents()
        spent = clock() - start
        busy += spent if spent > 0.0002 else 0  # Less is this loop's own asking.
        if paints.count > painted:
            times.append(1000 * busy)
            busy = 0.0
    seconds, cuts = time.perf_counter() - began, statistics.quantiles(times, n=100)
    print(
        f"{title}: {seconds:.1f} s, {len(times)} frames,"
        f" {statistics.mean(t < 16 for t in times):.1%} under 16 ms"
        f" (median {cuts[49]:.1f}, 95th percentile {cuts[94]:.1f}, longest {max(times):.0f})"
    )


def frames(_arguments):
    for speed, level in (("fast", "hard"), ("medium", "expert")):
        with demonstration(speed=speed, level=level) as (application, display):
            time_frames(application, display, f"one deal at {speed} with {level} bots")


def spider(_arguments):
    """A person wins a deal, moving as the last move's cards land. It counts the thread's CPU time."""
    from cardsuite.app.deal_numbers import solver_of

    application, display = open_window({})
    display.window.setGeometry(0, 0, *SCREEN)
    application.processEvents()
    display.suite.open_game("spider", seed=1)
    match, widget = display.suite.session.table.match, display.playback.widget
    moves = list(solver_of(match.game, match.record.rules).solve(match.state).moves)
    gc.freeze()

    def move():
        if moves and widget.handling.offer.asking and not widget.scene.animator.moving:
            widget.chosen.emit(moves.pop(0))

    time_frames(application, display, f"Spider in {len(moves)} moves", time.thread_time, move)
    display.window.close()


def memory(arguments):
    from PySide6.QtCore import QTimer

    from cardsuite.shell.playing import playback
    from cardsuite.shell.table.paint.motion import Pace

    # Animations still run, but so briefly that hundreds of deals take minutes.
    playback.FAST_UNATTENDED = Pace(glide=0.001, beat=0, pause=0, deal=0)
    with demonstration(speed="fast", level=arguments.level) as (application, display):
        readings = []

        def read():
            ours = [each for each in family(psutil.Process()) if each.name() != "Xvfb"]
            readings.append(sum(each.memory_info().rss for each in ours) / 2**20)
            if len(readings) % 50 == 0:
                print(f"  {len(readings)} deals: {readings[-1]:.1f} MiB", file=sys.stderr)
            if len(readings) == arguments.deals:
                QTimer.singleShot(0, application.exit)

        display.layer.changed.connect(lambda: display.layer.sheets and read())
        application.exec()
    tenth = max(1, len(readings) // 10)
    means = [f"{statistics.mean(readings[at : at + tenth]):.1f}" for at in range(0, len(readings), tenth)]
    print(f"resident with the worker over {len(readings)} deals: at most {max(readings):.0f} MiB")
    print("  the mean of each tenth of them:", ", ".join(means))


def peak(_arguments):
    """A first run in the usual window: the home screen, the name, and five deals against the expert.

    The person plays badly, so that each round is graded and gives a puzzle.
    """
    application, display = open_window({"player/name": "", "table/speed": "fast", "spades/level": "expert"})
    from PySide6.QtCore import QTimer

    from cardsuite.play.bots import modest_move
    from cardsuite.shell.table.paint.motion import PACES, Pace

    PACES["fast"] = Pace(glide=0.05, beat=0.02, pause=0.02, deal=0.1)
    readings, rng, suite, sheets = [], Random(1), display.suite, display.window.layer.sheets

    def step():
        readings.append(marks := [])
        for each in family(psutil.Process()):
            with suppress(psutil.Error, OSError, TypeError):  # It has just ended.
                if each.name() != "Xvfb":
                    status = Path(f"/proc/{each.pid}/status").read_text()
                    marks.append(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024)
        if not (session := suite.session) and not sheets:
            suite.open_game("spades", seed=1)
        elif session and sheets and (session.over or session.table.match.rounds_done == 5):
            if not suite.grader(session.game).running:
                application.exit()
        elif sheets:
            sheets[-1].dismiss()

    def move():
        if (session := suite.session) and session.awaiting and not display.busy:
            session.move(modest_move(session.table.legal(session.seat), rng))

    timers = [QTimer(interval=2000, timeout=step), QTimer(interval=100, timeout=move)]
    for timer in timers:
        timer.start()
    application.exec()
    most = max(readings, key=sum)
    parts = " + ".join(f"{each:.0f}" for each in most)
    print(f"a first run and five deals against expert: at most {sum(most):.0f} MiB ({parts})")
    display.window.close()


def main():
    parts = {part.__name__: part for part in (launch, idle, frames, spider, peak, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--launches", type=int, default=11)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--level", default="hard", help="of the bots, for memory")
    arguments = parser.parse_args()
    if len(arguments.parts) != 1:  # Each in a process of its own, so that none leaves memory to the next.
        for name in arguments.parts or parts:
            flags = [f"--{flag}={getattr(arguments, flag)}" for flag in ("launches", "deals", "level")]
            subprocess.run([sys.executable, __file__, name, *flags], check=True)
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, x_server():
        Path(home := str(Path(scratch, "home"))).mkdir()
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(CARDSUITE_HOME=home, XDG_CONFIG_HOME=home, XDG_CACHE_HOME=home, XDG_DATA_HOME=home)
        Path(home, "settings.ini").write_text(SETTINGS, encoding="utf-8")
        parts[arguments.parts[0]](arguments)


if __name__ == "__main__":
    main()
