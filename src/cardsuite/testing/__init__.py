"""The conformance suite: what every game must do for the shell to run it. It needs no Qt."""

from cardsuite.testing.conformance import Report, check_game
from cardsuite.testing.failures import ConformanceError

__all__ = ["ConformanceError", "Report", "check_game"]
