from dataclasses import replace

import pytest

from cardsuite.api import Lesson, Say, Scene, Task
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.lessons.notation import bids, hands, plays
from cardsuite.testing import ConformanceError, check_game

END = Say("Done.")
LEADS = plays("5H 9H JH")


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ([*LEADS, Task("Win.", plays("AD")), END], "line 4.*no right move can be made: You must follow suit"),
        ([*LEADS, "play KH", END], "line 4.*a Task is due"),
        ([Task("Lead.", plays("KH")), END], "line 1.*no right move"),
        (["play KH", END], "line 1.*do not hold"),
        ([*LEADS, Task("Any.", plays("KH 3H")), Task("Lead.", plays("AD")), END], "line 5.*no right move"),
        ([*LEADS], "must end with a Say"),
        ([Say("See {7}.")], "IndexError"),
        ([Say("Long. " * 50)], "more than 240"),
        ([Say("See.", show=["AH"])], "AH cannot be shown"),
        ([Say("See.", dialog="chart")], "no dialog 'chart'"),
    ],
)
def test_a_lesson_that_cannot_be_played_through_fails(script, complaint):
    cards = hands("94 K73 AJ62 QT85", "K72 AQT65 973 K7", "AQ85 98 Q84 J962")
    lesson = Lesson("first", "First", "", [Scene([cards], ["deal me", *bids(3, 3, 2, 2)], script)])
    with pytest.raises(ConformanceError, match=f"lesson first, scene 1, .*{complaint}"):
        check_game(replace(SPADES, lessons=[lesson]), games=0, preset="classic")
