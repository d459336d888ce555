"""Takes the pictures in docs/images from the real window, with no display needed.

python tools/screenshots.py
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsuite.api import PERSON, Decision, Game, allows, load
from cardsuite.app.study import Study
from cardsuite.paths import Folders
from cardsuite.registry import discover
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record
from cardsuite.shell import app
from cardsuite.shell.panes.display import WindowDisplay
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings
from cardsuite.storage.store import Store

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZE = 1280, 800


def played_until(game: Game, preset: str, wanted: Callable[[Match], bool], slips: float = 0) -> Match:
    """A game of the default bots, stopped where it makes a good picture. The person `slips` so often."""
    match = Match(game, Record(game.id, game.choose_rules(preset), seed=1))
    bot, rng = load(game.bot()), Random(1)
    while not (match.turn == PERSON and wanted(match)):
        if not isinstance(seat := match.turn, int):
            match.advance()
            continue
        move = bot(Decision(match.view(seat), match.legal(), match.rules, rng)).move
        if seat == PERSON and move.startswith("play ") and rng.random() < slips:
            move = str(rng.choice(match.legal()))
        match.play(seat, move)
    return match


def last_to_play_and_out_of_the_suit(match: Match) -> bool:
    plays = sum(move.startswith("play ") for _actor, move in match.record.steps)
    view = match.view(PERSON)
    is_plain_deal = min(view.scores) > 50 and all(view.bids)
    return is_plain_deal and plays % 52 in (7, 11, 15) and len(match.legal()) > 8


def may_double_a_split_hand(match: Match) -> bool:
    return len(match.view(PERSON).hands) == 2 and allows(match.legal(), "double")


def take(display: WindowDisplay, name: str, ready: Callable[[], object]) -> None:
    while not ready():
        QTest.qWait(50)
    QTest.qWait(600)
    display.window.grab().save(str(IMAGES / f"{name}.jpg"), quality=88)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.dress(QApplication([]))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        folders, registry = Folders.under(Path(home)), discover(safe_mode=True)
        registry.take_notices()
        settings, spades = Settings(Store(folders)), registry.games["spades"]
        settings.set("player/name", "Ada")
        settings.set("sound/muted", True)
        display = app.open_suite(folders, settings, registry, app.Launch())
        display.window.resize(*SIZE)
        for game, preset, wanted, felt in (
            (registry.games["blackjack"], "vegas", may_double_a_split_hand, "blue"),
            (spades, "partnership", last_to_play_and_out_of_the_suit, "green"),
        ):
            slot = SaveSlot(Store(folders), game)
            slot.save(played_until(game, preset, wanted))
            slot.release()
            settings.set("table/felt", felt)
            display.suite.open_game(game.id)
            display.suite.session.hint()
            take(display, game.id, lambda: display.playback.widget.handling.hint)
        display.suite.show_home()
        take(display, "home", lambda: not any(each.picture.isNull() for each in display.pane.pictures))
        careless = played_until(spades, "partnership", lambda match: match.rounds_done == 2, slips=0.4)
        Study(display.suite, spades, careless.record, 1, display.suite.go_back).review()
        take(display, "review", lambda: not display.suite.current.analysis.running)
        display.window.close()


if __name__ == "__main__":
    main()
