"""The whole of what a person does needs no Qt and no socket."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from headless import Person
from plain_coach import lowest_card

from cardsuite.api import Task
from cardsuite.plugins.spades import SPADES

SHUT_OUT = "PySide6", "shiboken6", "websockets", "asyncio", "socket", "_socket"


def a_first_evening(home):
    game = replace(SPADES, coach=lowest_card, daily=replace(SPADES.daily, level="medium", rival="easy"))
    ada = Person(home, [game])
    ada.press("Spades")
    ada.press("No, it is new to me")
    while not ada.sheets:
        line = ada.session.script.line
        ada.move(line.right[0]) if isinstance(line, Task) else ada.do(ada.session.bar().actions[-1].act)
    assert ada.sheet.title == "Lesson 1 is done"

    ada.press("Play Spades")
    assert (ada.match.rules["partners"], ada.session.table.occupants[1].level) == (True, "easy")
    while not (legal := ada.session.frame.legal)[0].startswith("play"):
        ada.move("bid 3" if "bid 3" in legal else legal[0])
    before = ada.session.frame.table
    ada.do(ada.session.hint)
    assert (ada.tips[-1].move, ada.tips[-1].lines) == (legal[0], ["It is lowest."])
    ada.move(legal[0])
    assert ada.session.frame.table != before
    ada.do(ada.session.undo)
    assert ada.session.frame.table == before

    ada.do(ada.suite.show_home)
    ada.press("Today's Deal")
    ada.press("Spades")
    assert not (ada.session.frame.rights.hint)
    assert not (ada.session.frame.rights.undo)
    ada.play_on(lambda legal: "bid 3" if "bid 3" in legal else legal[-1])
    assert "from your seat" in ada.text

    ada.press("Review")
    review = ada.suite.current
    assert "Better:" in review.page().caption.headline or "Much better:" in review.page().caption.headline
    review.go_to(0)
    for at in range(1, review.page().count):
        ada.press("→")
        assert review.page().at == at
    assert review.page().caption.headline == "The end."
    ada.press("Done")
    assert ada.sheet.title.startswith("Today's Deal: ")
    ada.quit()


def test_a_lesson_a_hint_an_undo_todays_deal_and_its_review(home):
    here = Path(__file__).parent
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({SHUT_OUT})); sys.path[:0] = sys.argv[2:]\n"
        "import pathlib, test_without_qt; test_without_qt.a_first_evening(pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", program, home, here, here.parent / "support"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
