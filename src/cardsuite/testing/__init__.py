"""The conformance suite, and helpers for a game's own tests. Only opening a dialog needs Qt."""

from cardsuite.testing.conformance import Report, check_game
from cardsuite.testing.failures import ConformanceError
from cardsuite.testing.host import StandInHost
from cardsuite.testing.scripted import ScriptedDeal, dealt_round

__all__ = ["ConformanceError", "Report", "ScriptedDeal", "StandInHost", "check_game", "dealt_round"]
