import io
import json
from argparse import Namespace

import pytest

from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.commands import LONGEST_REQUEST, bot

HAND = ["3C", "9C", "KC", "4D", "8D", "JD", "3H", "9H", "KH", "2S", "5S", "8S", "JS"]
TABLE = {"seat": 2, "first": 1, "hand": HAND, "scores": [120, 87, 120, 87], "bags": [0, 7, 0, 7]}
BID = {"op": "bid", **TABLE, "bids": [None, 4, None, None], "plays": []}
PLAY = {"op": "play", **TABLE, "bids": [3, 0, 4, 5], "plays": [[1, "4H"]]}


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(*requests, level="medium", preset="partnership", **changes):
        lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        assert bot(Namespace(level=level, seed=0), SPADES.choose_rules(preset, changes)) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_answers_with_the_engines_legal_moves(ask, level):
    bid, play = ask(BID, {**PLAY, "unknown": 1}, level=level)
    assert bid["legal"] == list(range(14))
    assert 1 <= bid["bid"] <= 4
    assert play["legal"] == ["3H", "9H", "KH"]
    assert play["card"] in play["legal"]
    assert play["why"]


def test_the_lowest_club_leads_whoever_bid_first(ask):
    holder = {**PLAY, "hand": ["2C", *HAND[1:]], "plays": []}
    leads, follows, wrong = ask(
        holder, {**PLAY, "plays": [[0, "2C"], [1, "4C"]]}, PLAY, first_lead="lowest-club"
    )
    assert (leads["legal"], follows["legal"]) == (["2C"], ["3C", "9C", "KC"])
    assert "2C must lead" in wrong["error"]


def test_a_nil_passes_no_cards_here(ask):
    assert ask(PLAY, nil_pass="2")[0]["legal"] == ["3H", "9H", "KH"]


def test_rules_shape_the_legal_moves(ask):
    assert ask(BID, preset="whiz")[0]["legal"] == [0, 4]


def test_an_answer_does_not_depend_on_earlier_lines(ask):
    assert len({json.dumps(reply) for reply in ask(*[BID] * 20, level="easy")}) == 1


def test_reads_lines_as_other_programs_write_them(ask):
    loose = json.dumps({**PLAY, "hand": [card.lower() for card in HAND], "seat": 2.0}).encode()
    assert ask(b"\xef\xbb\xbf" + loose + b"\r", b"  ") == ask(PLAY)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff", "not JSON"),
        pytest.param(b"[" * 50_000, "not JSON", id="deep"),
        pytest.param(b"x" * (3 * LONGEST_REQUEST), "at most", id="long"),
        ([], "JSON object"),
        ({**PLAY, "op": "fold"}, "op must"),
        ({**PLAY, "seat": True}, "seat must"),
        ({**PLAY, "seat": 3}, "seat 2's turn"),
        ({**PLAY, "hand": [*HAND[1:], "BJ"]}, "not a card"),
        ({**PLAY, "hand": [*HAND[1:], "4H"]}, "4H appears twice"),
        ({**PLAY, "hand": HAND[1:]}, "13 cards"),
        ({**PLAY, "plays": [[1]]}, "each play"),
        ({**PLAY, "plays": [[1, "4S"]], "bids": [3, 0, 4, None]}, "has not bid"),
        ({**PLAY, "bids": [3, 9, 4, 5]}, "may not bid 5"),
        ({**PLAY, "op": "bid"}, "bid already"),
        ({**PLAY, "scores": [0, 0, 0, float("nan")]}, "scores must"),
        ({**PLAY, "bags": [0, 10, 0, 10]}, "bags must"),
        ({**PLAY, "plays": [[1, "4S"]]}, "impossible"),
    ],
)
def test_a_bad_request_gets_its_cause_and_the_bot_reads_on(ask, request_, cause):
    refused, answered = ask(request_, PLAY)
    assert cause in refused["error"]
    assert "card" in answered
