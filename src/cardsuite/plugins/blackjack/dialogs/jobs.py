"""The worker's jobs. They are named, not imported, to keep NumPy out of the window."""

_AI = "cardsuite.plugins.blackjack.ai"
CHART_JOB = f"{_AI}.chart:strategy_chart"
