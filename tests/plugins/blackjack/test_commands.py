import io
import json
import sys

import pytest

from cardsuite.cli import main

SEVENTEEN = {"player": ["T", "7"], "upcard": "9"}


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given))))
        status = main(["blackjack", *arguments])
        out, error = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], error

    return run


def lines(*positions):
    return "".join(json.dumps(position) + "\n" for position in positions)


@pytest.mark.parametrize(
    ("preset", "hand", "upcard", "best", "actions"),
    [
        ("vegas", "A,7", "9", "hit", "stand hit double surrender"),
        ("vegas", "8,8", "6", "split", "stand hit double split surrender"),
        ("vegas", "2,4,T", "5", "stand", "stand hit"),
        ("vegas", "A,K", "5", "stand", "stand"),
        ("classic", "5,5", "6", "hit", "stand hit"),
    ],
)
def test_advise_values_each_legal_action(run, preset, hand, upcard, best, actions):
    status, [answer], _error = run("advise", "--preset", preset, hand, upcard)
    assert (status, answer["best"], list(answer["ev"])) == (0, best, actions.split())


@pytest.mark.parametrize("hand", ["10,7", "k, 7", "Q 7", "T-7", "JS,7h"])
def test_a_hand_may_be_written_in_any_usual_way(run, hand):
    assert run("advise", hand, "9") == run("advise", "T,7", "9")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_lines_from_any_editor(run, encoding):
    text = lines(SEVENTEEN, {"player": [10, 7], "upcard": 9, "note": "mine"}).replace("\n", "\r\n\r\n")
    assert run("advise", "-", given=text.encode(encoding)) == (0, run("advise", "T,7", "9")[1] * 2, "")


def test_classic_reads_the_dealers_draws(run):
    fifteen = {"player": ["T", "2", "3"], "upcard": "6", "hits": 1}
    _status, answers, _error = run("advise", "-", given=lines(fifteen, fifteen | {"dealer_drew": 1}).encode())
    assert [answer["best"] for answer in answers] == ["hit", "stand"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"player": ["A"] * 4, "upcard": "A"}, "5 cards of rank A"),
        ({"player": ["T", "T", "5"]}, "already bust"),
        ({"player": ["T"]}, "at least two cards"),
        ({"player": ["T", "X"]}, '"X" is not a card'),
        ({"player": 17}, "list of cards"),
        ({"unseen": [0] * 10}, "too small"),
        ({"unseen": [1, 1] + [0] * 8}, "too small"),
        ({"unseen": [1] * 9}, "ten counts"),
        ({"unseen": [-1] + [1] * 9}, "whole numbers"),
        ({"unseen": [0] * 9 + [9], "upcard": "A"}, "blackjack"),
        ({"Unseen": [1] * 10}, 'Write "unseen"'),
        ({"hits": 1}, "cannot come of 1 hits"),
        ({"dealer_drew": 1}, "at most one card"),
        ({"player": ["T", "2", "3"], "upcard": "4", "hits": 1}, "cannot have drawn"),
        ({"note": "x" * 30_000}, "longer than"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_next_is_still_answered(run, change, cause):
    status, [bad, good], error = run("advise", "-", given=lines(SEVENTEEN | change, SEVENTEEN).encode())
    assert cause in bad["error"]
    assert good["best"] == "stand"
    assert status == 2
    assert error.count("\n") == 1
    assert "line 1" in error


@pytest.mark.parametrize("line", [b"{", b"[]", b"[" * 9000, b"\xff\x00", b'{"player": []}'])
def test_a_line_that_is_no_position_gets_an_error(run, line):
    status, [answer], _error = run("advise", "-", given=line)
    assert (status, list(answer)) == (2, ["error"])


@pytest.mark.parametrize(("arguments", "cause"), [(["A,7"], "UPCARD"), (["A,A,A,A", "A"], "rank A")])
def test_a_wrong_call_gets_one_line(run, arguments, cause):
    status, answers, error = run("advise", *arguments)
    assert (status, answers, error.count("\n")) == (2, [], 1)
    assert cause in error


def test_edge(run):
    assert run("edge", "--preset", "vegas", "--json") == (
        0,
        [{"ev": pytest.approx(-0.00330268, abs=1e-8)}],
        "",
    )


@pytest.mark.parametrize(("key", "meant"), [("unsen", "unseen"), ("shoe", "unseen"), ("hit", "hits")])
def test_a_misspelt_key_is_named_once_and_the_answer_stays(run, key, meant):
    slip = SEVENTEEN | {key: [2] * 10}
    status, answers, error = run("advise", "-", given=lines(slip, slip).encode())
    assert (status, answers) == (0, run("advise", "T,7", "9")[1] * 2)
    assert error == f'cardsuite: line 1: the key "{key}" is ignored. Did you mean "{meant}"?\n'
