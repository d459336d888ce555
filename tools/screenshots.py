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
from cardsuite.paths import Folders
from cardsuite.registry import discover
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record
from cardsuite.shell import app
from cardsuite.shell.screens.switcher import Screens
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings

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
    return min(match.view(PERSON).scores) > 100 and plays % 52 in (7, 11, 15) and len(match.legal()) > 8


def may_double_a_split_hand(match: Match) -> bool:
    return len(match.view(PERSON).hands) == 2 and allows(match.legal(), "double")


def take(screens: Screens, name: str, ready: Callable[[], object]) -> None:
    while not ready():
        QTest.qWait(50)
    QTest.qWait(600)
    screens.window.grab().save(str(IMAGES / f"{name}.jpg"), quality=88)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.dress(QApplication([]))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        folders, registry = Folders.under(Path(home)), discover(safe_mode=True)
        registry.notices.clear()
        settings, spades = Settings(folders), registry.games["spades"]
        settings.set("player/name", "Ada")
        settings.set("sound/muted", True)
        screens = app.open_suite(folders, settings, registry, app.Launch())
        screens.window.resize(*SIZE)
        for game, preset, wanted, felt in (
            (registry.games["blackjack"], "vegas", may_double_a_split_hand, "blue"),
            (spades, "partnership", last_to_play_and_out_of_the_suit, "green"),
        ):
            slot = SaveSlot(folders, game)
            slot.save(played_until(game, preset, wanted))
            slot.release()
            settings.set("table/felt", felt)
            screens.open_game(game.id)
            screens.session.hint()
            take(screens, game.id, lambda: screens.playback.widget.handling.hint)
        screens.show_home()
        take(screens, "home", lambda: not any(each.picture.isNull() for each in screens.current.pictures))
        careless = played_until(spades, "partnership", lambda match: match.rounds_done == 2, slips=0.4)
        screens.start_review(spades, careless.record, 1)
        take(screens, "review", lambda: not screens.current.analysis.running)
        screens.window.close()


if __name__ == "__main__":
    main()
