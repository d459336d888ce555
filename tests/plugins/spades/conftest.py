from random import Random

import pytest

from cardsuite.api import OptionError, RoundEnd, random_move
from cardsuite.kit import Tricks
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.engine import Spades
from cardsuite.plugins.spades.state import View
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record


def _rules(preset="partnership", **changes):
    return SPADES.choose_rules(preset, {key: str(value) for key, value in changes.items()})


@pytest.fixture
def rules_of():
    return _rules


@pytest.fixture
def position():
    """An engine, and the view of the seat to move after seat 0 has bid and led first."""

    def position(rules, hand, bids=(3, 3, 3, 3), played="", **known):
        engine = Spades(rules)
        view = View(rules["play_to"], "bid", dealer=3, tricks=Tricks(0), **known)
        for bid in bids:
            view = engine.after_bid(view, bid)
        for card in played.split():
            view = engine.after_play(view, card)
        return engine, view._replace(seat=view.turn, hand=tuple(hand.split()))

    return position


@pytest.fixture
def random_rules():
    def random_rules(seed, **fixed):
        rng = Random(seed)
        while True:
            changes = {
                option.key: rng.choice(list(getattr(option, "labels", option.menu or (True, False))))
                for option in SPADES.rules
            }
            try:
                return _rules(**(changes | fixed))
            except OptionError:
                continue

    return random_rules


@pytest.fixture
def new_match():
    return lambda rules, seed=1: Match(SPADES, Record("spades", rules, seed))


@pytest.fixture
def play_until():
    """Play at random, with modest bids, until `reached(match)` or else the end of the deal."""

    def play_until(match, reached=lambda match: isinstance(match.turn, RoundEnd)):
        rng = Random(len(match.record.steps) + match.record.seed)
        for _step in range(20_000):
            if reached(match):
                return match
            if isinstance(match.turn, int):
                legal = match.legal()[:5] if match.view(0).phase == "bid" else match.legal()
                match.play(match.turn, random_move(legal, rng))
            else:
                match.advance()
        raise AssertionError("the position never came up")

    return play_until
