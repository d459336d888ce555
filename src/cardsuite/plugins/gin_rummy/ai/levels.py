"""The two upper levels and the coach: the kit's trained player, on this game's batch."""

from pathlib import Path

from cardsuite.api import Advice, Decision
from cardsuite.kit.batches import Player
from cardsuite.plugins.gin_rummy.ai import reasons
from cardsuite.plugins.gin_rummy.ai.deals import GinDeals
from cardsuite.plugins.gin_rummy.ai.thumb import medium
from cardsuite.plugins.gin_rummy.engine import View

PLAYER = Player(
    GinDeals,
    Path(__file__).with_name("weights.npz"),
    guesses=128,
    temperature=0.2,
    doubt=1.0,
    novice=medium,
    facts=reasons.FACTS,
    explain=reasons.explain,
    describe=reasons.describe,
    theme=reasons.theme,
    blunder=6,
)
SLACK = 1.0
"""Points. The network alone is so near the expert that `hard` is loosened, to stand a step below."""


def hard(decision: Decision[View]) -> Advice:
    """It is not loose about knocking, where a slip can throw the game away."""
    return _melds(decision) or PLAYER.quick(decision, slack=0 if "knock" in decision.legal else SLACK)


def expert(decision: Decision[View]) -> Advice:
    """Between two discards, the luck of the stock hides more than a search can find."""
    return _melds(decision) or (PLAYER.expert if "knock" in decision.legal else PLAYER.quick)(decision)


def coach(decision: Decision[View]) -> Advice:
    return _melds(decision) or PLAYER.coach(decision)


def _melds(decision: Decision[View]) -> Advice | None:
    if not decision.view.knocked:
        return None
    return Advice(str(decision.legal[0]), reasons.OF_MELDS, theme=reasons.theme(decision))
