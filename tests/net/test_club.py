import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from cardsuite.api import load
from cardsuite.net.club import premises, tables, thinking
from cardsuite.net.club.thinking import Thinking
from cardsuite.plugins.hearts import HEARTS
from cardsuite.plugins.spades import SPADES
from cardsuite.plugins.spades.table import SpadesTable
from cardsuite.registry import discover
from cardsuite.runner.jobs import decide
from cardsuite.storage.rule_sets import save_named


@pytest.fixture
def house(clubhouse):
    return clubhouse()


def at_table(house, *members, **fields):
    """The first opens a table, and all sit down and agree."""
    opened = house.open(members[0].key, people=len(members), **fields)
    guests = [house.sit(opened, each.key, version=2) for each in members]
    for guest in guests:
        guest.say("agree")
    return opened, *guests


def listed(house, member, where="yours"):
    house.let_pass(1)
    return [(each["table"], each["state"]) for each in member.last("club")[where]]


def test_a_member_gives_a_name_once_and_is_then_known_by_a_key(house):
    assert house.enter().cause == "name"
    assert house.enter("Ada", "0" * 32).cause == "key"
    ada = house.enter("<b>Ada")
    assert house.enter("<B>ADA").cause == "name"
    ada.say("carry", what="member")
    house.restart()
    phone = house.enter(key=ada.last("link")["url"])
    assert (phone.key, phone.last("club")["here"]) == (ada.key, [{"name": "<b>Ada", "portrait": ""}])


def test_only_the_owners_link_makes_an_owner(house):
    ada, ben = house.enter("Ada"), house.enter("Ben", house.roster.owners_key)
    assert [each.last("club")["you"]["owner"] for each in (ada, ben)] == [False, True]
    assert ada.say("show", id="members")
    assert ada.say("carry", what="invitation")
    assert house.enter(key=house.roster.owners_key).key == ben.key


@pytest.mark.parametrize("asleep", [False, True])
def test_a_removed_member_loses_their_seats_and_cannot_come_back_by_the_invitation(house, asleep):
    owner, eve, invitation = (
        house.enter("Ada", house.roster.owners_key),
        house.enter("Eve"),
        house.roster.invitation,
    )
    opened, at_eves, at_owners = at_table(house, eve, owner)
    if asleep:
        at_eves.hang_up(), at_owners.hang_up(), house.let_pass(30)
    owner.say("show", id="members"), owner.act("Eve"), owner.act("Remove Eve")
    assert eve.last("removed")
    assert [house.enter("Eve", key).cause for key in (eve.key, invitation)] == ["key"] * 2
    assert [house.sit(opened, key).cause for key in (eve.key, at_eves.key, opened["key"])] == ["key"] * 3
    room = house.sit(opened, owner.key, version=2).room
    assert (room["seats"][0]["who"], room["you"]["owner"]) == ("bot", True)


def test_the_owner_renews_the_invitation_and_a_members_lost_link(house):
    owner, ben, old = house.enter("Ada", house.roster.owners_key), house.enter("Ben"), house.roster.invitation
    opened, _at_table = at_table(house, ben)
    owner.say("show", id="members"), owner.act("Renew the Invitation…"), owner.act("Renew")
    assert house.enter("Cy", old).cause == "key"
    assert house.enter("Cy", owner.last("link")["url"]).last("member")
    owner.act("Ben"), owner.act("Make a New Link")
    assert house.enter(key=ben.key).cause == "key"
    assert house.sit(opened, owner.last("link")["url"]).frame["seat"] == 0


def test_a_program_opens_a_table_that_speaks_the_released_protocol_across_a_restart(house):
    opened = house.open(set={"play_to": "200"}, people=2)
    assert opened["socket"] == f"ws://127.0.0.1:7253/play/{opened['table']}"
    ada, _ben = house.sit(opened, name="Ada"), house.sit(opened, name="Ben")
    ada.move()
    house.restart()
    again = house.sit(opened, ada.key)
    assert [each["op"] for each in again.heard] == ["seated", "frame", "room"]
    assert (again.frame["seq"], again.frame["legal"]) == (ada.frame["seq"], ada.frame["legal"])
    assert house.tables.awake[opened["table"]].table.match.rules["play_to"] == 200


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"key": "0" * 32}, "neither the invitation"),
        ({"game": "bridge"}, "no game 'bridge'"),
        ({"game": ["spades"]}, "must be text"),
        ({"preset": "friday"}, "no preset 'friday'"),
        ({"set": {"play_to": "many"}}, "whole number"),
        ({"set": {"mystery": "on"}}, "Mystery Option"),
        ({"set": "play_to=200"}, "must be an object"),
        ({"people": 5}, "has 4 seats"),
        ({"people": True}, "whole number"),
        ({"level": "genius"}, "no level 'genius'"),
    ],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(house, fields, why):
    assert why in house.open(**fields)["why"]
    assert house.tables.listings() == []


def test_a_tables_key_opens_no_other_table_and_is_no_invitation(house):
    one, other = house.open(), house.open()
    guest = house.sit(one, name="Ada")
    for key in (one["key"], guest.key, house.roster.invitation):
        assert house.sit(other, key).cause == "key"
    assert list(house.tables.awake) == [one["table"]]
    for key in (one["key"], guest.key):
        assert (house.open(key)["cause"], house.enter("Eve", key).cause) == ("key", "key")


def test_the_clubs_page_is_sent_no_key_but_the_members_own(house):
    ada, ben = house.enter("Ada", house.roster.owners_key), house.enter("Ben")
    opened, guest = at_table(house, ada)
    assert listed(house, ben, "tables") == [(opened["table"], "Playing")]
    sent = json.dumps([ben.heard, house.sit(opened, ben.key, version=2).heard])
    secrets = ada.key, guest.key, opened["key"], house.roster.invitation, house.roster.owners_key
    assert [key for key in secrets if key in sent] == []


def test_a_member_opens_a_table_from_the_form_and_owns_it(clubhouse):
    house = clubhouse(SPADES, HEARTS)
    ada, ben = house.enter("Ada"), house.enter("Ben")
    ada.say("show", id="new"), ada.act("rules", "solo"), ada.act("House Rules…")
    assert "whole number" in ada.act("play_to", "many")
    ada.act("play_to", 250), ada.act("Use These Rules"), ada.act("level", "easy"), ada.act("Open the Table")
    opened = ada.last("opened")
    assert (ada.sheet, listed(house, ben, "tables")) == (None, [(opened["table"], "4 seats free")])
    owner, guest = (house.sit(opened, each.key, version=2) for each in (ada, ben))
    assert guest.say("order", order="start")
    assert "controls" not in guest.room
    owner.say("order", order=owner.room["controls"]["buttons"][-1]["order"]), guest.say("agree")
    rules = house.tables.awake[opened["table"]].table.match.rules
    assert (rules["play_to"], rules["partners"], guest.frame["seat"]) == (250, False, 2)
    owner.say("order", order="close")
    assert guest.last("closed")
    house.restart()
    assert house.sit(opened).cause == "gone"


@pytest.mark.parametrize(
    ("base", "changes"), [("solo", {"play_to": 250}), ("partnership", {"nil_value": 50})]
)
def test_a_named_rule_set_keeps_its_name_in_the_form_the_list_and_at_the_table(house, base, changes):
    ada = house.enter("Ada")
    store = house.premises.store_of(house.roster.members[0])
    save_named(store, SPADES, "Friday", base, SPADES.choose_rules(base) | changes)
    ada.say("show", id="new"), ada.act("rules", "Friday")
    assert ada.sheet["parts"][0]["fields"][1]["value"] == "Friday"
    ada.act("level", "easy"), ada.act("Open the Table"), house.let_pass(1)
    assert ada.last("club")["yours"][0]["rules"] == "Friday"
    owner = house.sit(ada.last("opened"), ada.key, version=2)
    owner.say("order", order="start")
    assert (owner.room["rules"], "Friday" in owner.frame["table"]["caption"]) == ("Friday", True)


def test_a_table_that_is_asleep_has_the_name_of_the_clubs_own_rule_set(house):
    save_named(house.store, SPADES, "Friday", "solo", SPADES.choose_rules("solo", {"play_to": "250"}))
    house.open(preset="friday")
    assert [each.rules for each in house.tables.listings()] == ["Friday"]


def test_a_game_with_no_clock_sleeps_and_those_that_wait_for_a_member_come_first(house):
    ada, ben = house.enter("Ada"), house.enter("Ben")
    adas, *first = at_table(house, ada, ben, patience=0)
    bens, *second = at_table(house, ben, ada, patience=0)
    for guest in (*first, *second):
        guest.hang_up()
    house.let_pass(3 * tables.DAY)
    assert house.tables.awake == {}
    house.restart()
    assert listed(house, house.enter(key=ben.key)) == [
        (bens["table"], "Your turn"),
        (adas["table"], "Waiting for Ada"),
    ]
    assert house.tables.awake == {}
    assert house.sit(adas, ada.key).frame["legal"] == first[0].frame["legal"]


def test_members_need_not_be_there_together_to_begin_a_game_with_no_clock(house):
    ada, ben, cy = map(house.enter, ["Ada", "Ben", "Cy"])
    opened = house.open(ada.key, patience=0, preset="solo")
    for member, agrees in ((ada, True), (cy, False), (ben, True)):
        guest = house.sit(opened, member.key, version=2)
        guest.say("agree", yes=agrees), guest.hang_up(), house.let_pass(60)
    assert [each["who"] for each in guest.room["seats"]].count("guest") == 2
    assert listed(house, ada) == [(opened["table"], "Your turn")]


def test_a_finished_game_is_in_the_standings_once_and_its_table_closes_in_time(house, monkeypatch):
    monkeypatch.setattr("cardsuite.plugins.spades.scoring.winners", lambda *given: (2,))
    ada, ben = house.enter("Ada"), house.enter("Ben")
    opened, *guests = at_table(house, ada, ben, preset="solo")
    house.play(*guests)
    house.restart()
    house.sit(opened, ada.key).hang_up()
    (ada := house.enter(key=ada.key)).say("show", id="standings")
    members, opponents = (part["rows"] for part in ada.sheet["parts"] if part["kind"] == "ScorePage")
    wins = {name: guest.frame["outcome"] == "win" for name, guest in zip(["Ada", "Ben"], guests, strict=True)}
    assert {row[0]["text"]: row[1:3] for row in members} == {
        name: ["1", str(+won)] for name, won in wins.items()
    }
    assert opponents == [["Ben", "1", str(+(wins["Ada"] > wins["Ben"])), str(+(wins["Ben"] > wins["Ada"]))]]
    monkeypatch.setattr(tables, "KEPT_SECONDS", -1)
    house.let_pass(2 * tables.DAY)
    assert house.sit(opened).cause == "gone"


def test_hints_are_off_among_people_until_the_owner_allows_them_for_all_to_see(house):
    _opened, owner, guest = at_table(house, house.enter("Ada"), house.enter("Ben"))
    owner.move()
    asked = owner if owner.frame["legal"] else guest
    assert (bool(asked.say("hint")), guest.room["hints"]) == (True, False)
    owner.say("order", order="hints on")
    assert (asked.say("hint"), guest.room["hints"]) == (None, True)
    assert asked.last("tip")["move"] in asked.frame["legal"]
    assert owner.say("undo")


def test_a_patience_is_a_table_for_one_with_undo(clubhouse):
    house = clubhouse(discover(safe_mode=True).games["golf"])
    opened = house.open(game="golf", preset="", level="")
    guest = house.sit(opened, name="Ada", version=2)
    before = guest.frame["legal"]
    guest.say("move", seq=guest.frame["seq"], move=before[0]), guest.say("undo")
    assert (guest.frame["legal"], len(guest.all("frame")) > 2) == (before, True)
    assert house.sit(opened, name="Eve").cause == "key"


def test_each_limit_is_named(house, monkeypatch):
    for module, limit in ((premises, "MEMBERS"), (tables, "OWNED"), (tables, "AWAKE")):
        monkeypatch.setattr(module, f"MOST_{limit}", 1)
    monkeypatch.setattr(tables, "MOST_TABLES", 2)
    monkeypatch.setattr(thinking, "MOST_WAITING", 0)
    ada = house.enter("Ada")
    assert house.enter("Ben").cause == "full"
    _opened, guest = at_table(house, ada)
    assert "Close one first" in house.open(ada.key)["why"]
    second = house.open()
    assert "The club has 2 tables" in house.open()["why"]
    assert "coach is busy" in guest.say("hint")
    assert house.sit(second).cause == "busy"
    guest.hang_up()
    assert house.sit(second).last("seated")


def test_on_a_full_disk_a_table_waits_and_shows_no_move_that_a_kill_would_lose(house, full_disk):
    opened, ada, ben = at_table(house, house.enter("Ada"), house.enter("Ben"))
    seen = ada.frame, ben.frame
    full_disk.add("")
    ada.move()
    assert (ada.frame, ben.frame, house.sit(opened, ben.key).frame) == (*seen, None)
    assert "waits until it can be saved" in ada.room["trouble"]
    assert (house.enter("Cy").cause, house.open()["cause"]) == ("trouble", "trouble")
    full_disk.clear()
    house.let_pass(4)
    assert (ada.frame["seq"] > seen[0]["seq"], ada.room["trouble"]) == (True, "")
    house.restart()
    assert (house.sit(opened, ada.key).frame["seq"], len(house.tables.listings())) == (ada.frame["seq"], 1)


@pytest.mark.parametrize("damaged", ["game.json*", "game.seats*"])
def test_a_damaged_table_stops_no_other(house, damaged):
    owner = house.enter("Ada", house.roster.owners_key)
    hurt, at_hurt = at_table(house, owner)
    sound, at_sound = at_table(house, owner)
    at_hurt.move(), at_sound.move()
    for path in (house.home / "club" / "tables" / hurt["table"]).glob(damaged):
        path.write_text("{")
    house.restart()
    assert house.sit(sound, at_sound.key).frame["seq"] == at_sound.frame["seq"]
    assert house.sit(hurt, owner.key, version=2).room["you"]["owner"]
    assert house.store.take_notices()


@pytest.mark.parametrize("part", ["engine", "presenter"])
def test_a_faulty_game_stops_no_other_table_and_is_not_quoted(clubhouse, part):
    def fail(rules):
        calls.append(rules)
        raise SystemExit("AS KS")

    house, calls = clubhouse(SPADES, replace(SPADES, id="faulty", **{part: fail})), []
    opened = house.open(game="faulty")
    for _try in range(2):  # A page tries again by itself, and the fault may be a loop that holds up all.
        guest = house.sit(opened)
        assert ([each["op"] for each in guest.heard], len(calls)) == (["stopped"], 1)
    assert "AS KS" not in json.dumps(guest.heard)
    house.sit(house.open(people=1)).move()


def test_a_game_that_has_failed_in_play_is_not_run_again_for_those_who_come_back(house, monkeypatch):
    opened, guest = at_table(house, house.enter("Ada"))
    calls = []
    monkeypatch.setattr(SpadesTable, "table", lambda *given: calls.append(1) or 1 / 0)
    guest.say("move", seq=0, move="deal me")
    before, again = len(calls), house.sit(opened, guest.key)
    assert (bool(guest.last("stopped")), again.heard[-1]["op"], len(calls)) == (True, "stopped", before)


@pytest.mark.parametrize("when", ["waking", "in play", "asleep again"])
def test_a_table_whose_game_has_failed_is_closed_from_the_clubs_page(house, monkeypatch, when):
    ada, ben = house.enter("Ada"), house.enter("Ben")
    opened, guest = at_table(house, ada)
    guest.move()
    if when == "waking":
        guest.hang_up(), house.let_pass(60)
    monkeypatch.setattr(load(SPADES.engine), "view", lambda *given: 1 / 0)
    if when == "waking":
        guest = house.sit(opened, ada.key)
    else:
        guest.move()
    assert guest.last("stopped")
    if when == "asleep again":
        guest.hang_up(), house.let_pass(60)
    assert len(listed(house, ada)) == 1
    assert "no such sheet" in ben.say("show", id="close")
    ada.say("show", id="close"), ada.act("Spades"), ada.act("Close the Table")
    assert (listed(house, ada), house.sit(opened).cause) == ([], "gone")
    assert "close" not in [each["id"] for each in ada.last("club")["menu"]]


def test_slow_bots_take_no_worker_from_quick_ones(monkeypatch):
    now, running = [0.0], []
    monkeypatch.setattr(thinking.time, "monotonic", lambda: now[0])
    pool = Thinking(
        lambda: SimpleNamespace(run=lambda _call, given, done, _limit: running.append((given[0], done)))
    )
    for bot, seconds in [("quick", 0.01), ("slow", 5)] * 3:
        pool.run(decide, (bot,), bool)
        now[0] += seconds
        running.pop()[1](SimpleNamespace(value=None, error=""))
    for bot in ["slow"] * 5 + ["unknown", "quick"]:
        pool.run(decide, (bot,), bool)
    assert [bot for bot, _done in running] == ["slow", "slow", "quick"]
