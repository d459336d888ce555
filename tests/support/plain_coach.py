"""A quick coach for Spades whose verdicts a test can foresee."""

from cardsuite.api import Advice


def lowest_card(decision):
    """Rates the first legal move best, the second as good, and the others worse and worse."""
    values = {move: -10.0 * max(0, at - 1) for at, move in enumerate(decision.legal)}
    return Advice(decision.legal[0], "It is lowest.", values, taste=decision.view.phase != "play")
