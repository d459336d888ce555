"""A member's own application, drawn on their page: games with bots, patience, lessons, dailies, puzzles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardsuite.api import PERSON, OptionError, _
from cardsuite.app.client import Activity, Sheet
from cardsuite.app.content import Action, Content, Model, Part, Words, question
from cardsuite.app.display import Display
from cardsuite.app.own_game import GameSession
from cardsuite.app.prompts import Bar, Result, Tip
from cardsuite.app.review import Review
from cardsuite.app.session import Session
from cardsuite.app.suite import Suite
from cardsuite.net import report, wire
from cardsuite.net.club.premises import Premises
from cardsuite.net.club.roster import Member
from cardsuite.net.frames import tip_on
from cardsuite.net.intents import Intents, rules_message
from cardsuite.net.server import Channel
from cardsuite.net.sheet_writer import Deed, Writer
from cardsuite.net.sheets import Sheets
from cardsuite.net.visit import Visit
from cardsuite.net.wire import Message, Received, RefusedError
from cardsuite.play.frames import Frame

OWN = "own"
"""The id of a member's own table. With "-GAME" after it, it is that game's saved one."""


class _ResultSheet(Model):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.counts_as_read = True

    def content(self) -> Content:
        """The page cannot build a game's own sheet, and is given its scores instead."""
        result = self._session.result()
        content = result.content()
        if not (scores := result.scores):
            return content
        parts: list[Part] = [*content.parts, *scores.pages[:1], Words(scores.note, "muted")]
        return replace(content, title=scores.title if result.dialog else content.title, parts=parts)

    def close(self) -> None:
        if self.counts_as_read:
            self._session.result_read()


class Desk(Display):
    """It outlasts a connection, since the page goes from the club's socket to a table's and back."""

    def __init__(self, premises: Premises, member: Member) -> None:
        self._premises, self._member = premises, member
        self.visit: Visit | None = None
        self._sheets: Sheets | None = None
        """Those of the visit."""
        self._club_page: Sheets | None = None
        """Those of the club's page, while the member does something there."""
        self._unshown: list[Sheet] = []
        self._table_id = OWN
        self._deeds: dict[str, Deed] = {}
        self._told: dict[str, Message] = {}
        self._behind = self._ticking = self._closed = False
        settings = premises.settings_of(member)
        settings.store.attend(premises.server.later, partial(self.later, 0, self._redraw))
        self.suite = Suite(premises.catalogue, settings, premises.thinking, self)

    @property
    def attended(self) -> bool:
        return bool(self.visit or self._club_page)

    @property
    def held(self) -> bool:
        return bool(self.suite.store.trouble)

    @property
    def aspect(self) -> float:
        return self.visit.aspect if self.visit else 1.6

    @property
    def small(self) -> bool:
        return bool(self.visit and self.visit.small)

    @property
    def busy(self) -> bool:
        return self._behind or self.held or not self._sheets or bool(self._sheets.stack)

    def present(self, activity: Activity | None) -> None:
        if not activity:
            self._clear()
            return
        is_saved_game = isinstance(activity, GameSession)
        table_id = f"{OWN}-{activity.game.id}" if activity.game and is_saved_game else OWN
        if self._club_page and activity.game:
            self._club_page.send({"op": "opened", "table": table_id})
            self._club_page, self._table_id = None, table_id
            self.end_visit({"op": "replaced"})
        elif self.visit and not activity.game:
            self.end_visit({"op": "home"})
        elif self.visit and is_saved_game and table_id != self._table_id:
            self._table_id = table_id
            self.end_visit({"op": "opened", "table": table_id})
        elif self.visit:
            self._follow(self.visit, activity)

    def show(self, frames: Sequence[Frame]) -> None:
        if isinstance(session := self.suite.current, GameSession) and not self.held:
            table = f"{OWN}-{self._member.number}-{session.game.id}"
            self._premises.standings.count(table, session.table.match, {PERSON: self._member.number}, None)
        if self.visit and self.visit.session:
            sent = self.visit.frames_sent
            self.visit.show(frames)
            self._behind |= self.visit.frames_sent > sent
            self.changed()

    def tell(self, tip: Tip) -> None:
        if self.visit:
            self.visit.tell(tip)

    def changed(self) -> None:
        if self.visit and self._sheets:
            self._tell_of_the_table()
            self._sheets.show()
            if isinstance(self.suite.current, Review):
                self.visit.show_review()

    def open(self, sheet: Sheet) -> None:
        if isinstance(sheet, str):
            sheet = question(_("Not on this page"), _("That opens only in the desktop program."))
        if sheets := self._club_page or self._sheets:
            sheets.open(sheet)
        else:
            self._unshown = [*self._unshown[-3:], sheet]

    def copy(self, text: str) -> None:
        if sheets := self._club_page or self._sheets:
            sheets.send({"op": "copy", "text": text})

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        self._premises.server.later(seconds, lambda: self._closed or call())

    def turn_to(self, club_page: Sheets) -> None:
        """The member has come to the club's page, or has done something there."""
        self._club_page = club_page
        self._dress()
        if not self.visit:
            self._open_the_unshown()

    def turn_from(self, club_page: Sheets) -> None:
        if self._club_page is club_page:
            self._club_page = None

    def join(self, line: Channel, greeting: Received, table_id: str) -> None:
        suite, game_id = self.suite, table_id.removeprefix(OWN).removeprefix("-")
        if game_id and game_id not in suite.catalogue.games:
            raise RefusedError(_("This table has been closed."), "gone")
        self.end_visit({"op": "replaced"})
        same_place = table_id == self._table_id
        self._club_page, self._table_id, line.admitted = None, table_id, True
        self._dress()
        self._leave_review()
        line.send({"op": "admitted", "table": OWN, "key": self._member.key})
        self.visit, self._sheets = (visit := Visit(line, greeting, lambda: self.held)), Sheets(line.send)
        visit.seat = PERSON
        if same_place and (session := suite.session):
            self._follow(visit, session)
            session.begin()
        elif game_id:
            suite.open_game(game_id)
        else:
            self.end_visit({"op": "home"})
        self._open_the_unshown()

    def receive(self, op: str, message: Received) -> None:
        """Of the visit. Raises RefusedError."""
        if not (self.visit and (sheets := self._sheets)):
            return
        self._club_page, intents = None, Intents(self.visit, self._premises.thinking.is_busy)
        handlers: dict[str, Callable[[Received], object]] = {
            **intents.by_op,
            "act": self._act,
            "caught_up": self._catch_up,
            "dismiss": lambda message: sheets.dismiss(),
            "rules": lambda message: self._send(rules_message(intents.session().table.match)),
        }
        if isinstance(self.suite.current, Review):
            handlers["review"] = (
                (lambda message: self._leave_review()) if message.get("close") else intents.turn_review
            )
        if op not in handlers:
            raise wire.unknown_message()
        if self.held and op in ("move", "undo", "redo"):
            raise RefusedError(report.held_up(), "trouble")
        handlers[op](message)
        self._settle()

    def end_visit(self, farewell: Message | None = None) -> None:
        if not (visit := self.visit):
            return
        self._clear()
        sheets, self.visit, self._sheets, self._told = self._sheets, None, None, {}
        if sheets:
            sheets.close_all()
        if farewell:
            visit.line.send(farewell)
        if farewell and farewell["op"] not in ("home", "opened"):  # After those, the page itself goes.
            visit.line.close()

    def close(self) -> None:
        self.end_visit()
        self.suite.close()
        self._closed = True

    def _dress(self) -> None:
        for key, value in (("player/name", self._member.name), ("player/portrait", self._member.portrait)):
            if value and self.suite.settings[key] != value:
                with suppress(OptionError):
                    self.suite.settings.set(key, value)

    def _send(self, message: Message) -> None:
        if self.visit:
            self.visit.line.send(message)

    def _open_the_unshown(self) -> None:
        unshown, self._unshown = self._unshown, []
        for sheet in unshown:
            self.open(sheet)

    def _clear(self) -> None:
        """A result that was not answered is shown again."""
        for _number, sheet in self._sheets.stack if self._sheets else ():
            if isinstance(sheet, _ResultSheet):
                sheet.counts_as_read = False
        if self._sheets:
            self._sheets.close_all(lambda sheet: isinstance(sheet, _ResultSheet))
        if self.visit and self.visit.review:
            self.visit.close_review()
            self._send({"op": "review", "closed": True})
        if self.visit:
            self.visit.session = None

    def _follow(self, visit: Visit, activity: Activity) -> None:
        if isinstance(activity, Review):
            visit.review = activity
        elif isinstance(activity, Session):
            visit.begin_anew()
            visit.session, self._told, self._behind = activity, {}, True
            self._send({"op": "seated", "seat": PERSON, "key": self._member.key})
            self.later(0, self._redraw)
            if activity.timed and not self._ticking:
                self._ticking = True
                self.later(1, self._tick)
        self.changed()

    def _redraw(self) -> None:
        if self.visit and (session := self.visit.session):
            self.show([session.redraw()])

    def _tick(self) -> None:
        self._ticking = bool(self.visit and self.visit.session and self.visit.session.timed)
        if self.visit and self.visit.session and self._sheets and self._ticking:
            self.later(1, self._tick)
            if not self._sheets.stack and not self.visit.review:
                self.visit.session.tick()
                self._tell_of_the_table()

    def _catch_up(self, message: Received) -> None:
        if self.suite.session and message.get("seq") == self.suite.session.frame.seq:
            self._behind = False

    def _settle(self) -> None:
        """With all shown and nothing over the table: let a bot move, or open what is due."""
        if (session := self.suite.session) and not self.busy and not session.paused:
            session.caught_up()
            if not self.busy and (forced := session.forced_card()):
                session.play(forced)
            if not self.busy and isinstance(session.due(), Result):
                self.open(_ResultSheet(session))
        if self.visit:
            self._tell_of_the_table()

    def _act(self, message: Received) -> None:
        assert self._sheets
        if deed := self._deeds.get(str(message.get("id"))):
            if deed.act and (sheet := deed.act()):
                self._sheets.open(sheet)
        else:
            self._sheets.act(message)

    def _leave_review(self) -> None:
        if isinstance(review := self.suite.current, Review):
            ways = (each.act for each in review.ways_out() if each.primary and each.act)
            next(ways, self.suite.go_back)()

    def _tell_of_the_table(self) -> None:
        if not (session := self.suite.session):
            return
        bar, menu, writer = session.bar() or Bar(), [*session.menu()], Writer("bar")
        if isinstance(session, GameSession):
            menu.append(Action(_("New Game…"), partial(self.suite.choose_rules, session.game)))
        room: Message = {
            "op": "room",
            "title": session.title,
            "started": True,
            "seats": [],
            "you": {"seat": PERSON},
        }
        room |= {
            "alone": True,
            "sheets": True,
            "club": True,
            "trouble": report.held_up() if self.held else "",
        }
        strip = wire.plain(replace(bar, actions=(), passage=None)) | {"op": "bar"}
        strip |= {"passage": tip_on(session.frame.table, bar.passage)} if bar.passage else {}
        strip |= {"actions": writer.actions(bar.actions), "menu": writer.actions(menu)}
        self._deeds = writer.deeds
        for message in (room, strip):
            if self._told.get(message["op"]) != message:
                self._told[message["op"]] = message
                self._send(message)
