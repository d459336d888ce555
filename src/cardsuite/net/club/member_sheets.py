"""The menu of the club's page, and the sheets that it opens."""

from collections.abc import Callable
from functools import partial

from cardsuite.api import Cell, Choice, ScorePage, Switch, Text, Value, _, ngettext
from cardsuite.app.content import (
    Action,
    Content,
    Field,
    Form,
    Model,
    Part,
    Picker,
    Pickers,
    Row,
    Rows,
    Words,
    question,
)
from cardsuite.app.shelves import shelves
from cardsuite.net import controls, wire
from cardsuite.net.club.caller import Caller, Entry
from cardsuite.net.club.listing import Listing
from cardsuite.net.club.roster import Member
from cardsuite.net.club.standings import ALONE
from cardsuite.net.keys import LONGEST_NAME
from cardsuite.net.rules_form import RulesForm, in_order_of_offer
from cardsuite.net.seating import USUAL_WAIT
from cardsuite.net.wire import RefusedError
from cardsuite.play.cast import CAST
from cardsuite.storage.rule_sets import own_name


def menu(caller: Caller) -> dict[str, Entry]:
    entries = {
        "new": Entry(_("Open a Table"), _("For members and their guests"), partial(NewTable, caller)),
        "alone": Entry(_("Play Alone"), _("With bots, or a patience"), partial(_games_to_play, caller)),
        **caller.shortcuts,
        "standings": Entry(_("Standings"), _("Games and wins"), partial(StandingsSheet, caller)),
        "you": Entry(_("Your Name and Link"), _("Go on from another device"), partial(You, caller)),
    }
    if caller.owns:
        count = len(caller.premises.roster.members)
        detail = ngettext("{count} member", "{count} members", count).format(count=count)
        entries["members"] = Entry(_("Members and Invitation"), detail, partial(Members, caller))
    if caller.premises.tables.failed(caller.member.number):
        entries["close"] = Entry(_("Stopped Tables"), _("Their games have failed"), partial(_stopped, caller))
    return entries


def show(caller: Caller, wanted: object) -> None:
    if not (entry := menu(caller).get(str(wanted))):
        raise RefusedError(_("There is no such sheet."))
    caller.sheets.close_all()
    caller.sheets.open(entry.act())


def _games_to_play(caller: Caller) -> Content:
    suite, parts = caller.desk.suite, list[Part]()
    for kind, games in shelves(suite.catalogue.games.values()):
        rows = [Row(game.title, game.summary, partial(suite.visit, game), icon=game.icon) for game in games]
        parts += [Words(kind, "heading"), Rows(kind, rows)]
    return Content(_("Play alone"), parts)


def _stopped(caller: Caller) -> Content:
    premises, control = caller.premises, controls.closing(False, for_good=True)

    def row(table: Listing) -> Row:
        close = Action(control.text, partial(premises.tables.close, table.id))
        ask = partial(question, control.text, control.ask, close, Action(_("Cancel"), primary=True))
        return Row(premises.title_of(table), table.names or table.rules, ask)

    text = _("A table may go on once its game's plugin is mended. To close one for good, choose it.")
    rows = list(map(row, premises.tables.failed(caller.member.number)))
    return Content(_("Stopped tables"), [Words(text, "muted"), Rows(_("Tables"), rows)])


class NewTable(Model):
    def __init__(self, caller: Caller) -> None:
        premises = caller.premises
        games = in_order_of_offer(premises.catalogue.games.values())
        self._caller, self._done = caller, False
        self._rules = RulesForm(
            games, premises.settings_of(caller.member), premises.thinking.coach, self._reset
        )
        self._chosen: dict[str, Value] = {"wait": USUAL_WAIT, "hints": False}
        self._reset()

    def content(self) -> Content | None:
        levels = {level.id: level.title for level in self._rules.game.levels}
        waits = {seconds: controls.duration(seconds) for seconds in controls.WAITS}
        options = [
            *[Choice("level", _("The bots' level"), "", levels)] * (len(levels) > 1),
            Choice("wait", _("A bot stands in after"), 0, waits, help=_("With Never, a game may take days.")),
            Switch("hints", _("Hints for everyone"), False),
        ]
        fields = [
            Field(each, self._chosen[each.key], partial(self._chosen.__setitem__, each.key))
            for each in options
        ]
        actions = [Action(_("Cancel")), Action(_("Open the Table"), self._open, primary=True, closes=False)]
        return (
            None
            if self._done
            else Content(_("Open a table"), [Form([*self._rules.fields(), *fields])], actions)
        )

    def _reset(self) -> None:
        self._chosen["level"] = self._caller.premises.settings_of(self._caller.member).level(self._rules.game)

    def _open(self) -> None:
        premises, member = self._caller.premises, self._caller.member
        game, rules, chosen = self._rules.game, self._rules.rules, self._chosen
        name = own_name(game, rules, premises.store_of(member))
        choices = {"people": 0, "wait": chosen["wait"], "hints": chosen["hints"], "name_of_rules": name}
        levels = [str(chosen["level"])] * game.seats_under(rules)
        seating = premises.tables.open(game, rules, levels, owner=member.number, **choices)
        self._caller.line.send(wire.opened(premises.server.address, seating.id, seating.key))
        self._done = True


class StandingsSheet(Model):
    def __init__(self, caller: Caller) -> None:
        self._standings, self._members = caller.premises.standings, caller.premises.roster.members
        played = self._standings.games()
        self._games = [
            (key, game.title) for key, game in caller.premises.catalogue.games.items() if key in played
        ]
        self._game, self._member = self._games[0][0] if self._games else "", caller.member.number

    def content(self) -> Content:
        if not self._games:
            return Content(_("Standings"), [Words(_("No game has been played to its end yet."))])
        score = partial(self._standings.score, self._game)
        players = [
            each for each in self._members if score(each.number).games or score(each.number, ALONE).games
        ]
        players.sort(key=lambda each: (-score(each.number).wins, score(each.number).games, each.name))
        rows: list[list[str | Cell]] = [
            [
                Cell(each.name, bold=each.number == self._member),
                *map(str, score(each.number)),
                self._alone(each),
            ]
            for each in players
        ]
        against = [
            [each.name, str(games), str(wins), str(score(each.number, self._member).wins)]
            for each in players
            for games, wins in [score(self._member, each.number)]
            if games
        ]
        names = [(each.number, each.name) for each in self._members]
        parts: list[Part] = [
            Pickers([Picker(_("Game"), self._games, self._game, partial(setattr, self, "_game"))]),
            ScorePage(_("Members"), [_("Member"), _("Games"), _("Wins"), _("Won alone")], rows),
            Pickers(
                [
                    Picker(
                        _("Against each other member"), names, self._member, partial(setattr, self, "_member")
                    )
                ]
            ),
            ScorePage(_("Opponents"), [_("Against"), _("Games"), _("Won"), _("Lost")], against)
            if against
            else Words(_("No game against another member yet."), "muted"),
        ]
        return Content(_("Standings"), parts)

    def _alone(self, member: Member) -> str:
        games, wins = self._standings.score(self._game, member.number, ALONE)
        return _("{wins} of {games}").format(wins=wins, games=games) if games else ""


class You(Model):
    def __init__(self, caller: Caller) -> None:
        self._caller, self._member = caller, caller.member

    def content(self) -> Content:
        portraits = Choice("portrait", _("Your portrait"), "", {each: each.title() for each in CAST})
        fields = [
            Field(Text("name", _("Your name"), "", LONGEST_NAME), self._member.name, self._rename),
            Field(portraits, self._member.portrait, self._dress, look="portraits"),
        ]
        text = _("This browser knows you by a key. Your own link carries that key to another device.")
        link = Action(_("Show My Link"), partial(self._caller.carry, "member"), closes=False)
        return Content(_("Your name and link"), [Form(fields), Words(text, "muted"), link])

    def _rename(self, typed: Value) -> None:
        self._member.name = self._caller.premises.roster.free_name(typed, self._member)
        self._caller.premises.keep()

    def _dress(self, portrait: Value) -> None:
        self._member.portrait = str(portrait)
        self._caller.premises.keep()


class Members(Model):
    def __init__(self, caller: Caller) -> None:
        self._caller, self._premises = caller, caller.premises

    def content(self) -> Content | None:
        others = [each for each in self._premises.roster.members if each is not self._caller.member]
        rows = [
            Row(each.name, act=partial(self._about, each), badge=each.name[:1], portrait=each.portrait)
            for each in others
        ]
        parts: list[Part] = [
            Action(_("Show the Invitation"), partial(self._caller.carry, "invitation"), closes=False),
            Action(_("Renew the Invitation…"), self._ask_to_renew, closes=False),
            Rows(_("Members"), rows) if rows else Words(_("Nobody else has joined yet."), "muted"),
        ]
        return Content(_("Members and invitation"), parts) if self._caller.owns else None

    def _ask_to_renew(self) -> Content:
        text = _("The old invitation will let nobody else in. Members stay.")
        return question(
            _("Renew the invitation"), text, Action(_("Cancel")), self._owners(_("Renew"), self._renew)
        )

    def _about(self, member: Member) -> Content:
        text = _(
            "A new link is for a member who has lost theirs: the old one stops working. "
            "Removing a member gives their seats to bots, and renews the invitation."
        )
        link = self._owners(_("Make a New Link"), partial(self._new_link, member))
        remove = self._owners(
            _("Remove {name}").format(name=member.name), partial(self._premises.remove, member)
        )
        return question(member.name, text, remove, link, Action(_("Cancel"), primary=True))

    def _owners(self, text: str, act: Callable[[], object]) -> Action:
        return Action(text, lambda: self._caller.owns and act())

    def _renew(self) -> None:
        self._premises.renew_invitation()
        self._caller.carry("invitation")

    def _new_link(self, member: Member) -> None:
        self._premises.renew_key(member)
        note = _("This link is {name}, with their seats and cards. Send it to them alone.")
        self._caller.send_link(member.key, "member", note.format(name=member.name))
