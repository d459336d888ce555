import pytest
from toy_game import TOY


@pytest.fixture
def toy(play):
    """The toy game, with 2C and 3C passed unless `passed` is false."""

    def start(passed=True, **options):
        player = play("toy", games=[TOY], **options)
        player.wait()
        if passed:
            player.suite.session.play("pass 2C 3C")
            player.wait()
        return player

    return start


@pytest.fixture
def spades(play):
    """Classic Spades against quick bots, at the person's first card."""

    def start(settings=None, **options):
        player = play("spades", seed=3, settings={"spades/level": "medium"} | (settings or {}), **options)
        for key in ("Y", "3"):
            player.wait()
            player.keys(key)
        player.keys("Return")
        player.until(
            lambda: player.table.handling.offer.asking and player.match.legal()[0].startswith("play")
        )
        return player

    return start


@pytest.fixture
def blackjack(play):
    """Classic Blackjack with 1,000 to play with, about to bet."""

    def start(**options):
        player = play("blackjack", **options)
        player.wait()
        player.click("Bankroll")
        player.wait()
        return player

    return start
