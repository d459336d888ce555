"""The two upper levels and the coach: the kit's trained player, on this game's batch."""

from pathlib import Path

from cardsuite.api import Advice, Decision
from cardsuite.kit.batches import Player
from cardsuite.plugins.oh_hell.ai import reasons
from cardsuite.plugins.oh_hell.ai.deals import OhHellDeals
from cardsuite.plugins.oh_hell.ai.thumb import medium, sensible
from cardsuite.plugins.oh_hell.engine import View

PLAYER = Player(
    OhHellDeals,
    Path(__file__).with_name("weights.npz"),
    guesses=192,
    temperature=0.1,
    doubt=0.8,
    shortlist=sensible,
    novice=medium,
    facts=reasons.FACTS,
    explain=reasons.explain,
    theme=reasons.theme,
    blunder=3,
)
SLACK, BID_SLACK = 0.9, 0.4
"""Points. The network alone is so near the expert that `hard` is loosened, to stand a step below.

An odd bid is there for all to see, so bids are loosened less."""


def hard(decision: Decision[View]) -> Advice:
    return PLAYER.quick(decision, slack=BID_SLACK if None in decision.view.bids else SLACK)


def expert(decision: Decision[View]) -> Advice:
    return PLAYER.expert(decision)


def coach(decision: Decision[View]) -> Advice:
    return PLAYER.coach(decision)
