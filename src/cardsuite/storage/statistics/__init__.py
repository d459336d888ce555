"""The statistics: an index of the rounds in the player's records. See docs/files.md."""

from cardsuite.storage.statistics.rounds import ALL_RULES, Statistics
from cardsuite.storage.statistics.summary import FinishedRound, Summary

__all__ = ["ALL_RULES", "FinishedRound", "Statistics", "Summary"]
