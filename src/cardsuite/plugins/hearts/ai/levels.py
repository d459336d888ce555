"""The two upper levels and the coach: the kit's trained player, on this game's batch."""

from pathlib import Path

from cardsuite.api import Advice, Decision
from cardsuite.kit.batches import Player
from cardsuite.plugins.hearts.ai import reasons
from cardsuite.plugins.hearts.ai.deals import HeartsDeals
from cardsuite.plugins.hearts.ai.thumb import highest_first, moon_scoring, steady
from cardsuite.plugins.hearts.engine import View

PLAYER = Player(
    HeartsDeals,
    Path(__file__).with_name("weights.npz"),
    guesses=96,
    temperature=0.15,
    doubt=0.8,
    shortlist=highest_first,
    novice=steady,
    facts=reasons.FACTS,
    explain=reasons.explain,
    theme=reasons.theme,
    blunder=4,
)
SLACK = 0.25


def hard(decision: Decision[View]) -> Advice:
    return Advice(moon_scoring(decision)) if decision.view.played_out else PLAYER.quick(decision, slack=SLACK)


def expert(decision: Decision[View]) -> Advice:
    return Advice(moon_scoring(decision)) if decision.view.played_out else PLAYER.expert(decision)


def coach(decision: Decision[View]) -> Advice:
    if decision.view.played_out:
        move = moon_scoring(decision)
        return Advice(move, reasons.of_moon_scoring(move), theme=reasons.theme(decision))
    return PLAYER.coach(decision)
