"""The window hosts, and guests come by real sockets on loopback."""

import json
import socket
from contextlib import ExitStack, suppress

import pytest
from PySide6.QtGui import QGuiApplication
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardsuite.app.records import open_record
from cardsuite.net import addresses, waiting
from cardsuite.net.window import HOSTING_MEMO


class Guest:
    def __init__(self, stack, player, name, key=None, **fields):
        shared, self.player, self.heard = player.suite.current.shared, player, {}
        self.socket = stack.enter_context(connect(shared.address.socket(), proxy=None, max_queue=None))
        self.send("join", key=key or shared.room.seating.key, name=name, **fields)
        player.until(lambda: self.last("room"))

    def send(self, op, **fields):
        self.socket.send(json.dumps({"op": op, **fields}))

    def last(self, op):
        with suppress(TimeoutError, ConnectionClosed):
            while message := json.loads(self.socket.recv(0)):
                self.heard[message["op"]] = message
        return self.heard.get(op)


@pytest.fixture
def guest(monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", list)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    monkeypatch.setattr("cardsuite.net.shared_table.PacedBots", lambda bots, pause, later: bots)
    with ExitStack() as stack:
        yield lambda *given, **more: Guest(stack, *given, **more)


def open_table(play, **settings):
    player = play(settings={"spades/preset": "partnership", "spades/level": "easy"} | settings)
    player.menu("Game", "Play with Friends")
    player.click("Open a New Table")
    player.until(lambda: player.sheet and "Invite your friends" in player.text_of_sheet())
    return player


def choose(row, text):
    row.menu.aboutToShow.emit()
    next(action for action in row.menu.actions() if text in action.text()).trigger()


def play_to_the_sheet(player, *guests):
    session, answered = player.suite.session, set()

    def step():
        if session.awaiting:
            player.table.chosen.emit(session.frame.legal[-1 if "play" in session.frame.legal[0] else 1])
        for each in guests:
            if (frame := each.last("frame")) and frame["legal"] and frame["seq"] not in answered:
                answered.add(frame["seq"])
                each.send("move", seq=frame["seq"], move=frame["legal"][0])
        return player.sheet

    while not player.sheet:  # Each move has its own deadline, since a whole deal is slow on a busy machine.
        player.until(lambda seq=session.table.seq: step() or session.table.seq != seq)


def test_the_lobby_shows_the_link_and_who_has_come_and_arranges_the_seats(play, guest):
    player = open_table(play)
    link = player.suite.current.shared.link
    player.click("Copy Link")
    assert QGuiApplication.clipboard().text() == player.control("The link").text() == link
    assert "Only browsers on this computer" in player.text_of_sheet()
    assert "Scan" not in player.text_of_sheet()
    bo, cy = guest(player, "<b>Bo"), guest(player, "Cy")
    rows = player.part("People").tiles
    assert [row.title.text() for row in rows] == ["Ada", "Cy", "<b>Bo", "Free seat"]
    choose(rows[1], "Swap with <b>Bo")
    choose(rows[1], "Remove")
    player.until(lambda: cy.last("seated")["seat"] == 2 and bo.last("removed"))
    rows[3].box.setCurrentIndex(1)
    player.click("Start")
    player.wait()
    assert [seat.name for seat in player.table.scene.table.seats] == ["Ada", "Walt", "Cy", "Eli"]
    assert [getattr(each, "level", None) for each in player.suite.session.table.occupants] == [
        None,
        "easy",
        None,
        "medium",
    ]


def test_the_host_gets_no_help_and_cannot_stall_the_score_sheet(play, guest, home, monkeypatch):
    monkeypatch.setattr(waiting, "SCORE_SHEET_SECONDS", 0)
    player = open_table(play)
    bo = guest(player, "Bo")
    player.click("Start")
    play_to_the_sheet(player, bo)
    bo.send("ready")
    player.until(lambda: not player.sheet)
    assert player.match.record.rounds[0].counts
    for entry in (("Move", "Undo"), ("Move", "Hint"), ("Move", "Auto Play"), ("Game", "Export Record")):
        with pytest.raises(AssertionError, match="is off"):
            player.menu(*entry)
    player.display.open(open_record(player.suite, home / "saves" / "spades.shared.json"))
    assert "stay hidden" in player.text_of_sheet()
    assert not (home / "saves" / "spades.json").exists()


def test_the_host_steps_through_a_review_while_the_table_stays_open(play, guest):
    player = open_table(play)
    bo, session = guest(player, "Bo", portrait="hugo"), player.suite.session
    player.click("Start")
    play_to_the_sheet(player, bo)
    assert player.table.scene.table.seats[2].portrait == "hugo"
    player.click("Review")
    bo.send("ready")
    player.until(lambda: bo.last("room")["seconds"])
    assert bo.last("room")["seconds"] > waiting.SCORE_SHEET_SECONDS
    player.display.pane.rows.setCurrentRow(6)
    assert all(any(pile.cards) for pile in player.table.scene.table.piles if pile.id.startswith("hand"))
    player.click("Back to the Table")
    player.until(lambda: not bo.last("frame")["round_over"])
    assert player.display.pane.session is session


def test_closing_the_table_stops_listening_and_it_goes_on_later_at_the_same_link(play, guest):
    player = open_table(play)
    key, shared = guest(player, "Bo").last("seated")["key"], player.suite.current.shared
    player.click("Start")
    player.wait()
    player.click("Yes")
    player.menu("Game", "Home")
    player.click("Leave")
    steps = shared.table.match.record.steps
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", shared.address.port)).close()
    player.settings.set_memo(HOSTING_MEMO, "spades")  # As a kill leaves it.
    player.quit()

    player = play()
    player.until(lambda: player.sheet)
    assert "Your game with Bo is saved" in player.text_of_sheet()
    player.keys("Return")
    assert player.suite.current.shared.link == shared.link
    assert guest(player, "", key).last("frame")["seat"] == 2
    assert player.match.record.steps[: len(steps)] == steps


def test_the_mystery_option_is_refused_with_the_reason_and_the_hosts_own_rules_stay(play, guest):
    player = play()
    player.menu("Game", "Play with Friends")
    assert player.control("Rules").currentText() == "Partnership"
    player.control("Rules").setCurrentText("Classic")
    player.click("House Rules…")
    player.part("Form").editors["mystery"].widget.setChecked(True)
    assert "Mystery Option is for one player" in player.text_of_sheet()
    player.click("Use These Rules")
    player.click("Open a New Table")
    assert (player.match.rules["scoring"], player.match.rules["mystery"]) == ("classic", False)
    assert player.settings.rules(player.match.game)["mystery"]


def test_a_bad_proxy_address_opens_nothing(play, guest):
    player = play()
    player.menu("Game", "Play with Friends")
    player.control("Who can join").setCurrentIndex(1)
    player.click("Open a New Table")
    assert "must be like https://" in player.text_of_sheet()
    assert player.suite.session is None


def test_a_new_table_asks_first_and_the_game_that_it_replaces_is_taken_up_again(play, guest):
    player = open_table(play)
    key, first = guest(player, "Bo").last("seated")["key"], player.suite.current.shared
    player.click("Start")
    player.wait()
    player.click("Yes")
    player.menu("Game", "Home")
    player.click("Leave")
    (shortcut,) = player.suite.current.page().unfinished
    assert (shortcut.title, shortcut.detail) == ("Spades with friends", "Bo")
    shortcut.act()
    player.click("Open a New Table")
    assert "Your game with Bo is unfinished" in player.text_of_sheet()
    player.click("Open a New Table")
    player.until(lambda: player.sheet and "Invite your friends" in player.text_of_sheet())
    assert player.suite.current.shared.link != first.link
    player.click("Close the Table")
    player.until(lambda: not player.suite.session)
    player.menu("Game", "Play with Friends")
    player.click("Go On")
    assert player.suite.current.shared.link == first.link
    assert guest(player, "", key).last("frame")["seat"] == 2


def test_only_this_computer_is_remembered(play, guest, monkeypatch):
    player = open_table(play)
    guest(player, "Bo")
    player.click("Close the Table")
    player.until(lambda: not player.suite.session)
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.168.1.5"])  # Only named: nothing listens.
    player.menu("Game", "Play with Friends")
    assert player.control("Who can join").currentText() == "Only this computer"
