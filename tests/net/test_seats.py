"""Nobody loses a seat, and nobody sees another's hand."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cardsuite.api import load
from cardsuite.app.opening import CannotOpenError
from cardsuite.net import addresses, waiting
from cardsuite.net.hosting import UnfinishedError, saved_tables
from cardsuite.net.wire import RefusedError
from cardsuite.play.seats import Computer, Person
from cardsuite.plugins.hearts import HEARTS
from cardsuite.plugins.spades import SPADES

SOLO = SPADES.choose_rules("solo")


@pytest.fixture
def pair(party):
    """Ada and Ben have been dealt their hands."""
    party = party()
    ada, ben = party.gather("Ada", "Ben")
    ada.move()
    return party, ada, ben


def hand(visitor):
    return next(pile["cards"] for pile in visitor.frame["table"]["piles"] if pile.get("hand"))


def seats_files(party):
    return sorted(party.home.glob("saves/*.seats*"))


def test_the_same_rules_go_on_with_the_game_at_its_link(pair):
    party, ada, _ben = pair
    link, steps = party.hosting.link, party.table.match.record.steps
    party.restart(rules=SPADES.choose_rules("partnership"))
    assert (party.hosting.link, party.table.match.record.steps) == (link, steps)
    assert hand(party.visit(key=ada.key)) == hand(ada)


def test_other_rules_need_a_new_game_and_the_old_one_can_be_taken_up_again(pair):
    party, ada, _ben = pair
    link, old = party.hosting.link, party.table.match.record.id
    with pytest.raises(UnfinishedError):
        party.restart(rules=SOLO)
    party.start(rules=SOLO, new=True)
    assert party.hosting.link != link
    assert party.visit(key=ada.key).cause == "key"
    assert [each.record.id for each in saved_tables(party.store, SPADES)][1:] == [old]
    party.restart(record=old)
    assert (party.hosting.link, hand(party.visit(key=ada.key))) == (link, hand(ada))


class LaterSpades(load(SPADES.engine)):
    """A later version, in which the first moves of an earlier one's game are not legal."""

    def legal(self, view):
        return ["begin"]


def test_a_new_game_puts_aside_one_that_waits_for_its_plugin_with_its_seats(pair):
    party, ada, _ben = pair
    link, old = party.hosting.link, party.table.match.record.id
    party.game = replace(SPADES, maker="cardsuite-spades 9", engine=LaterSpades)
    with pytest.raises(CannotOpenError, match="cardsuite-spades 9 cannot read it"):
        party.restart()
    party.start(new=True)
    assert party.visit(key=ada.key).cause == "key"
    party.game = SPADES
    party.restart(record=old)
    assert (party.hosting.link, hand(party.visit(key=ada.key))) == (link, hand(ada))


@pytest.mark.parametrize("first", ["Ben", "Eve"])
def test_the_owner_picks_who_gets_a_seat_back(pair, first):
    party, _ada, ben = pair
    ben.hang_up()
    came = {name: party.visit(name) for name in sorted(["Ben", "Eve"], key=lambda name: name != first)}
    assert [each.frame for each in came.values()] == [None, None]
    party.order("offer 2")
    assert (hand(came["Ben"]), came["Eve"].frame) == (hand(ben), None)
    assert party.visit(key=ben.key).frame is None


def test_a_seat_that_is_handed_back_waits_for_its_name(pair):
    party, _ada, ben = pair
    party.order("offer 2")
    assert party.join(key=ben.key).cause == "key"
    assert party.join("Eve").cause == "full"
    assert hand(party.join("ben")) == hand(ben)


def test_of_two_who_wait_under_one_name_the_owner_must_say_which(pair):
    party, _ada, _ben = pair
    one, other = party.visit("Ben"), party.visit("Ben")
    with pytest.raises(RefusedError, match=r"#3 \(Ben\), #4 \(Ben 2\)"):
        party.order("offer 2")
    party.order("offer 2 #4")
    assert (one.seat, other.seat) == (None, 2)


def test_an_emptied_seats_file_is_made_good_from_its_copy(pair):
    party, ada, _ben = pair
    seats_files(party)[0].write_text("")
    party.restart()
    assert hand(party.visit(key=ada.key)) == hand(ada)


@pytest.mark.parametrize("how", ["emptied", "unwritten"])
def test_with_no_seats_file_only_the_owner_gives_out_the_hands(party, full_disk, how):
    party = party()
    full_disk.update([".seats"] * (how == "unwritten"))
    ada, ben = party.gather("Ada", "Ben")
    ada.move()
    for path in seats_files(party) * (how == "emptied"):
        path.write_text("")
    party.restart()
    again = {name: party.visit(name, keys=[old.key]) for name, old in (("Ben", ben), ("Ada", ada))}
    assert party.join("Eve").cause == "full"
    assert again["Ben"].say("sit", seat=0)
    assert [each.frame for each in again.values()] == [None, None]
    assert "Give each person their own seat" in party.news[-4]
    for order in ("offer 0 Ada", "offer 2 Ben", "start"):
        party.order(order)
    assert (hand(again["Ada"]), hand(again["Ben"])) == (hand(ada), hand(ben))


def test_one_who_comes_again_with_no_key_regains_their_seat_and_takes_no_second(party):
    party = party(people=3)
    in_chat_app = party.visit("Ada")
    assert party.visit("ada").cause == "namesake"
    in_browser = party.visit("Ada", same=True)
    assert (in_browser.seat, len(party.seating.guests), bool(in_chat_app.last("replaced"))) == (0, 1, True)
    assert party.visit("Ada", same=False).seat == 2


def test_a_seat_is_carried_to_another_browser_by_its_own_link(pair):
    party, ada, _ben = pair
    ada.say("carry", what="seat")
    assert hand(party.visit(key=ada.last("link")["url"])) == hand(ada)
    assert party.visit(key=ada.key).say("carry", what="invitation")


def test_anyone_can_give_up_a_seat(pair):
    party, ada, ben = pair
    assert ben.say("leave") is None
    assert (ben.seat, ada.room["seats"][2]["who"]) == (None, "bot")
    assert ben.say("sit", seat=1)
    assert party.news[-1] == "Ben has given up their seat."


@pytest.mark.parametrize("come", ["join", "visit"])
def test_only_those_present_count_and_are_dealt_in(party, come):
    party = party()
    gone = getattr(party, come)("Ada")
    gone.say("agree"), gone.hang_up()
    ben = party.join("Ben")
    assert ben.frame is None
    party.join("Cy")
    assert [each["who"] for each in ben.room["seats"]].count("guest") == 2
    assert "Ada" not in json.dumps(ben.frame)


def test_a_refresh_in_the_lobby_does_not_let_play_begin_without_the_guest(party):
    party = party(people=0, wishes={"name": "Host"})
    ben = party.visit("Ben")
    party.order("start")
    ben.hang_up(), party.let_pass(waiting.RETURN_SECONDS - 1)
    ben = party.visit(key=ben.key)
    party.let_pass(60)
    assert (ben.seat, party.seating.started) == (2, False)
    party.restart(name="Host")
    assert (party.visit(key=ben.key).seat, party.seating.started) == (2, False)


def test_one_who_was_waiting_and_comes_back_gets_the_seat_that_is_kept_for_their_name(pair):
    party, _ada, ben = pair
    (again := party.visit("Ben")).hang_up()
    party.order("offer 2")
    assert hand(party.visit(key=again.key)) == hand(ben)


def test_the_last_to_join_sees_the_partnerships_and_all_agree_before_the_deal(party):
    party = party()
    ada = party.visit("Ada")
    ada.say("agree")
    ben = party.visit("Ben")
    assert (ben.frame, ben.room["partnerships"]) == (None, "Ada and Ben, against bots.")
    ben.say("agree")
    assert ben.room["status"] == "Waiting for Ada to agree to these seats."  # She has a partner now.
    ben.say("sit", seat=1)
    assert ada.room["partnerships"] == "Ada and a bot, against Ben and a bot."
    ben.say("agree")
    assert ada.frame["legal"]


def test_a_program_of_the_released_protocol_need_not_agree(party):
    party = party()
    ada, program = party.visit("Ada"), party.join("Bot")
    ada.say("agree")
    assert program.frame["seat"] == 2


def test_a_browser_keeps_a_key_for_each_table(party, pair):
    spades, ada, _ben = pair
    hearts = party(game=HEARTS, preset="")
    there = hearts.visit("Ada", keys=[ada.key])
    assert there.last("admitted")["table"] != ada.last("admitted")["table"]
    assert hand(spades.visit(keys=[there.key, ada.key])) == hand(ada)


def test_a_refresh_at_the_score_sheet_shows_it_again(pair):
    party, ada, ben = pair
    party.play(ada, ben)
    ada.say("ready"), ben.hang_up()
    party.let_pass(waiting.RETURN_SECONDS - 1)
    again = party.visit(key=ben.key)
    assert again.frame["round_over"]
    party.restart()
    again = party.visit(key=ben.key)
    assert (again.frame["round_over"], again.room["seats"][0]["ready"]) == (True, True)
    again.say("ready")
    assert not again.frame["round_over"]


def test_one_who_returns_has_their_whole_time_again(party):
    party = party()
    ada, ben = party.gather("Ada", "Ben")
    ada.hang_up()
    party.let_pass(59)
    ada = party.visit(key=ada.key)
    party.let_pass(59)
    assert party.table.occupants[0] == Person(guest=True)
    party.let_pass(1)
    assert ben.room["seats"][0]["stood_in"]


def test_a_blip_of_the_network_does_not_dismiss_the_stand_in(party):
    party = party()
    ada, _ben = party.gather("Ada", "Ben")
    ada.hang_up()
    party.let_pass(60)
    ada = party.visit(key=ada.key)
    assert party.table.occupants[0] == Computer("easy", stands_in=True)
    ada.say("back")
    assert party.table.occupants[0] == Person(guest=True)


def test_a_restart_keeps_the_tables_choices(party):
    party = party(people=3, wishes={"address": "::1", "wait": 0, "public_url": "https://cards.example/"})
    party.order("hints on")
    party.restart()
    seating = party.seating
    assert (seating.people, seating.wait, seating.hints, seating.levels[1]) == (3, 0, True, "easy")
    assert (party.hosting.address.host, party.hosting.link[:22]) == ("::1", "https://cards.example/")
    assert party.news == []


def test_a_link_that_a_busy_port_has_changed_is_said(party, monkeypatch):
    party = party()
    monkeypatch.setattr(addresses, "listen", lambda address, ports: (address, 40000))
    party.restart()
    assert "http://127.0.0.1:7253/ is now http://127.0.0.1:40000/" in party.news[0]


@pytest.mark.parametrize("pasted", ["{}.", "{})", "%23{}", " {}\n", "{}?utm_source=chat"])
def test_a_key_is_found_in_what_was_pasted_with_it(party, pasted):
    party = party()
    assert party.visit("Ada", pasted.format(party.seating.key)).seat == 0


def test_those_who_wait_are_announced_once(pair):
    party, _ada, _ben = pair
    for _try in range(3):
        party.join("Eve"), party.join("Fay"), party.visit("Gus").hang_up()
    assert party.news[2:] == [f"{name} is waiting for a seat." for name in ("Eve", "Fay", "Gus")]


@pytest.mark.parametrize(("address", "told"), [("192.168.1.5", True), ("127.0.0.1", False)])
def test_the_owner_is_told_of_the_firewall_when_nobody_has_come(party, address, told):
    party = party(wishes={"address": address})  # No socket is made.
    party.let_pass(60)
    assert any("firewall" in each for each in party.news) == told


def test_a_failed_save_is_written_with_no_further_move(pair, full_disk):
    party, ada, ben = pair
    full_disk.add("spades")
    party.play(ada, ben, until=lambda: ada.frame["seq"] > 8)
    assert "cannot save" in ada.room["trouble"]
    assert not party.store.flush()
    full_disk.clear()
    party.let_pass(3)
    assert not ada.room["trouble"]
    party.restart()
    assert party.visit(key=ada.key).frame["seq"] == ada.frame["seq"]


def test_a_table_of_the_released_version_goes_on_with_its_keys(party):
    party = party()
    party.kill()
    shutil.rmtree(party.home / "saves")
    shutil.copytree(Path(__file__).with_name("seats-format-1"), party.home / "saves")
    old = json.loads(seats_files(party)[0].read_text())
    for _start in range(2):
        party.restart()
        assert party.hosting.link == f"http://127.0.0.1:{old['port']}/#{old['key']}"
        assert [party.join(key=old["places"][seat]["key"]).frame["seat"] for seat in (0, 2)] == [0, 2]
        assert (party.seating.wait, party.news) == (old["patience"], [])


def test_the_released_seats_are_not_believed_of_a_later_game(party):
    party = party(people=1)
    party.join().move()
    seats_files(party)[1].unlink()
    shutil.copy(Path(__file__).with_name("seats-format-1") / "spades.shared.seats", party.home / "saves")
    party.restart()
    assert party.seating.seated == {}


class Browser:
    """One person's, with the hands that they have been sent and the seats that the owner has given them."""

    def __init__(self, name):
        self.name, self.keys, self.line = name, [], None
        self.hands, self.picked = {}, set()

    def read(self, record):
        while self.line and self.line.heard[self.at :]:
            message, self.at = self.line.heard[self.at], self.at + 1
            if message["op"] in ("admitted", "seated"):
                self.keys = [message["key"], *self.keys][:20]
            if message["op"] == "frame" and record.steps:
                self.hands.setdefault(record.id, set()).add(message["seat"])


@pytest.mark.parametrize("seed", range(12))
def test_nobody_is_sent_two_seats_hands_unless_the_owner_picked_them(party, full_disk, seed):
    rng, party = Random(seed), party(people=2 + seed % 2)
    people = [Browser(name) for name in ("Ada", "Ben", "Ben", "Eve", "Fay")]
    holders, stale = {}, {}

    def come(person):
        drop(person)
        wishes = {"seat": rng.randrange(4), "same": rng.random() < 0.5, "version": rng.choice([1, 2, 2])}
        key = person.keys[0] if person.keys and rng.random() < 0.5 else None
        person.line, person.at = party.join(person.name, key, keys=person.keys, **wishes), 0

    def drop(person):
        if person.line:
            person.line.hang_up()
        person.line = None

    def act(person):
        if (line := person.line) and line.frame and line.frame["legal"]:
            line.say("move", seq=line.frame["seq"], move=line.frame["legal"][0])
        elif line:
            line.say(
                rng.choice(["agree"] * 6 + ["ready", "back", "sit", "sit", "leave"]), seat=rng.randrange(4)
            )

    def pick(person):
        for guest in party.room.standing * party.room.dealt:
            if party.room.visits[guest].line is person.line:
                party.order(f"offer {(seat := rng.randrange(4))} #{guest.number}")
                person.picked.add(seat)
                party.order("start")

    def lose_files(_person):
        for path in seats_files(party)[: rng.choice([1, 2, 2])]:
            rng.choice([path.unlink, lambda: path.write_bytes(stale.get(path, b""))])()  # noqa: B023
        restart(None)

    def restart(_person):
        stale.update({path: path.read_bytes() for path in seats_files(party) if rng.random() < 0.3})
        party.restart(**rng.choice([{}] * 5 + [{"new": True}]), pause=0, levels=["easy"] * 4)
        for person in people:
            person.line = None

    mishaps = {
        come: 12,
        act: 24,
        drop: 2,
        pick: 2,
        restart: 1,
        lose_files: 1,
        lambda person: person.keys.clear(): 2,
        lambda _person: full_disk.symmetric_difference_update([".seats"]): 1,
        lambda _person: party.let_pass(60): 1,
    }
    for mishap in rng.choices(list(mishaps), list(mishaps.values()), k=120):
        mishap(rng.choice(people))
        for person in people:
            person.read(record := party.table.match.record)
            unpicked = person.hands.get(record.id, set()) - person.picked
            assert len(unpicked) <= 1
            for seat in unpicked:
                assert holders.setdefault((record.id, seat), person) is person
