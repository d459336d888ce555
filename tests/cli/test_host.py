import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.sync.client import connect

from cardsuite.net.seating import Seating


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def host(stack):
    def host(*words):
        call = [sys.executable, "-m", "cardsuite", "host", "spades", "--port", "0", "--pause", "0", "--json"]
        process = stack.enter_context(subprocess.Popen([*call, *words], stdin=-1, stdout=-1, stderr=-1))
        stack.callback(process.kill)
        return process, json.loads(process.stdout.readline())

    return host


def join(stack, table, key):
    guest = stack.enter_context(connect(table["socket"], proxy=None, max_queue=None))
    guest.send(json.dumps({"op": "join", "key": key, "name": "Ada"}))
    return guest, json.loads(guest.recv(30))


def asked(guest):
    while not (
        (frame := json.loads(guest.recv(30))).get("legal") or (frame["op"] == "frame" and frame["round_over"])
    ):
        pass
    return frame


def test_a_killed_host_goes_on_at_the_same_link(host, stack, user_home, command):
    process, table = host("--preset", "classic", "--people", "1", "--level", "easy")
    assert table["url"] == f"http://127.0.0.1:{table['port']}/#{table['key']}"
    guest, seated = join(stack, table, table["key"])
    for _move in range(5):
        frame = asked(guest)
        guest.send(json.dumps({"op": "move", "seq": frame["seq"], "move": frame["legal"][-1]}))
    before = asked(guest)
    assert command("host", "spades")[0] == 1
    process.kill(), process.wait()

    process, again = host()
    guest, seated_again = join(stack, again, seated["key"])
    frame = json.loads(guest.recv(30))
    assert (again, seated_again) == (table, seated)
    assert (frame["seq"], frame["legal"]) == (before["seq"], before["legal"])
    while not frame["round_over"]:
        guest.send(json.dumps({"op": "move", "seq": frame["seq"], "move": frame["legal"][0]}))
        frame = asked(guest)
    status, out, _err = command("replay", user_home / "saves" / "spades.shared.json", "--json")
    assert (status, sum(json.loads(out)["tricks"])) == (0, 13)

    process.stdin.write(b"offer 0\n"), process.stdin.flush()
    assert b"on offer" in process.stderr.readline()
    assert join(stack, table, table["key"])[1]["seat"] == 0
    if os.name == "posix":
        process.terminate()
        assert process.wait(30) == 0
        assert (user_home / "saves" / "spades.shared.seats").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("blackjack", "cannot be played with friends"),
        ("spades --set mystery=on", "Mystery Option is for one player"),
        ("spades --people 5", "has 4 seats"),
        ("spades --level genius", "no level 'genius'"),
        ("spades --pause nan", "from 0 to 60"),
        ("spades --public-url cards.example", "must be like https://"),
    ],
)
def test_a_wrong_call_names_its_cause_and_saves_nothing(command, user_home, words, cause):
    status, _out, err = command("host", *words.split())
    assert (status, cause in err, err.count("\n")) == (2, True, 1)
    assert not list(user_home.glob("saves/*.json"))


def test_a_port_in_use_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _out, err = command("host", "spades", "--port", port)
    assert (status, f"cannot listen on 127.0.0.1, port {port}" in err) == (1, True)


SEATS_1 = """{"format": 1, "key": "0a", "started": true, "patience": 30, "address": "127.0.0.1", "port": 7253,
"public_url": "",
"places": [{"name": "Ada", "key": "1b", "level": "", "portrait": "", "offered": false}, {}]}"""


def test_the_seats_of_format_1_are_read_and_damaged_ones_are_not(home):
    save = Path(home, "spades.shared.json")
    save.with_suffix(".seats").write_text(SEATS_1, encoding="utf-8-sig")
    assert Seating.read(save, 2).seat_of("1b") == 0
    for old, new in (
        ("7253", "72530"),
        ('"1b"', "7"),
        ("{}", "3"),
        ('"0a"', '""'),
        ("]}", ""),
        ('"format": 1', '"format": 2'),
    ):
        save.with_suffix(".seats").write_text(SEATS_1.replace(old, new))
        assert Seating.read(save, 2) is None
