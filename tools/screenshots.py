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
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZE = 1280, 800


def played_until(game: Game, preset: str, wanted: Callable[[Match], bool]) -> Match:
    """A game of the default bots, stopped at a decision of the person's that makes a good picture."""
    match, bot, rng = (
        Match(game, Record(game.id, game.choose_rules(preset), seed=1)),
        load(game.bot()),
        Random(1),
    )
    while not (match.turn == PERSON and wanted(match)):
        if isinstance(match.turn, int):
            match.play(
                match.turn, bot(Decision(match.view(match.turn), match.legal(), match.rules, rng)).move
            )
        else:
            match.advance()
    return match


def last_to_play_a_second_trick(match: Match) -> bool:
    plays = sum(move.startswith("play ") for _actor, move in match.record.steps)
    return match.rounds_done > 0 and plays % 52 == 7 and len(match.legal()) > 2


def may_double_a_split_hand(match: Match) -> bool:
    return len(match.view(PERSON).hands) == 2 and allows(match.legal(), "double")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.dress(QApplication([]))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        folders, registry = Folders.under(Path(home)), discover(safe_mode=True)
        registry.notices.clear()
        settings = Settings(folders)
        settings.set("player/name", "You")
        settings.set("sound/muted", True)
        for game_id, preset, wanted, felt in (
            ("spades", "partnership", last_to_play_a_second_trick, "green"),
            ("blackjack", "vegas", may_double_a_split_hand, "blue"),
        ):
            slot = SaveSlot(folders, registry.games[game_id])
            slot.save(played_until(slot.game, preset, wanted))
            slot.release()
            settings.set("table/felt", felt)
            suite = app.open_suite(folders, settings, registry, app.Launch(game_id))
            suite.window.resize(*SIZE)
            QTest.qWait(300)
            suite.session.hint()
            while not suite.playback.widget.handling.hint:
                QTest.qWait(50)
            QTest.qWait(500)
            suite.window.grab().save(str(IMAGES / f"{game_id}.jpg"), quality=90)
            suite.window.close()


if __name__ == "__main__":
    main()
