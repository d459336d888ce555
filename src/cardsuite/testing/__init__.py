"""The conformance suite, and helpers for a game's own tests. Only opening a dialog needs Qt."""

from cardsuite.testing.conformance import Report, check_game
from cardsuite.testing.failures import ConformanceError
from cardsuite.testing.host import StandInHost as StandInHost
from cardsuite.testing.scripted import ScriptedDeal as ScriptedDeal
from cardsuite.testing.scripted import dealt_round as dealt_round

__all__ = ["ConformanceError", "Report", "check_game"]
