"""The host's seat at a shared table, from the lobby on."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardsuite.api import PERSON, Context, _
from cardsuite.app.content import Action, ButtonGrid, Content, Model, Part, Words
from cardsuite.app.display import OwnClient
from cardsuite.app.navigator import Navigator
from cardsuite.app.prompts import Bar, Tip
from cardsuite.app.review import COSTLIEST, Review
from cardsuite.app.session import Session
from cardsuite.net import report
from cardsuite.net.controls import closing
from cardsuite.net.hosting import Hosting
from cardsuite.net.room import Room, phrases
from cardsuite.net.window import HOSTING_MEMO
from cardsuite.net.window.lobby import Lobby
from cardsuite.runner.record import Record

GRACE = 10
"""Seconds of thought before the countdown is shown."""


class _Host(OwnClient):
    def __init__(self, nav: Navigator, room: Room) -> None:
        super().__init__(nav.display, nav.settings, room.table.game, room.table.match.record.rules)
        self._room = room

    def context(self) -> Context:
        return replace(super().context(), names=self._room.context().names)


class _Verdicts(Model):
    """The review of the last round, on a sheet: the table must stay in the window, or it would close."""

    def __init__(self, session: Session, record: Record) -> None:
        last = len(record.rounds) - 1
        self._review = Review(
            session.game,
            record,
            last,
            PERSON,
            session.jobs.background,
            session.client,
            lambda: self.changed(),
        )

    def content(self) -> Content:
        review, page = self._review, self._review.page()
        parts: list[Part] = [Words(page.summary)]
        for mistake in page.mistakes[:COSTLIEST]:
            review.go_to(mistake.at)
            parts += [Words(mistake.text, "heading"), Words(" ".join(review.page().caption.lines))]
        return Content(review.title, parts, width=32)

    def close(self) -> None:
        self._review.close()


class HostSession(Session):
    def __init__(self, nav: Navigator, shared: Hosting) -> None:
        room = shared.room
        super().__init__(shared.table, PERSON, nav.jobs, _Host(nav, room), holds_round=False)
        self.title = _("{game} with friends").format(game=self.game.title)
        self.shared, self._room, self._nav = shared, room, nav
        self._lobby: Lobby | None = None
        self._names, self._counting = room.context().names, False
        room.watchers.append(self._follow_the_room)
        room.on_news, shared.on_close = self._tell, partial(self.output.later, 0, nav.show_home)
        room.on_speech = lambda guest, text: self.output.speak(guest.seat or 0, text)
        shared.shared.on_fault = partial(nav.say, _("The game has stopped"))

    def begin(self) -> None:
        self._nav.settings.set_memo(HOSTING_MEMO, self.game.id)
        self.shared.open()
        if not self._room.seating.started:
            self.output.later(0, self.open_lobby)

    def parting(self) -> str:
        guests = any(chair.who == "guest" for chair in report.seats(self._room))
        return closing(not (guests and self._room.seating.started) or self.over, for_good=False).ask

    def close(self) -> None:
        self._room.watchers.remove(self._follow_the_room)
        self.shared.close()
        super().close()
        self._nav.settings.set_memo(HOSTING_MEMO, "")

    def open_lobby(self) -> None:
        self._lobby = Lobby(self.shared)
        self.output.open(self._lobby)

    def _bar_in_play(self) -> Bar:
        return Bar(self._waiting(), [Action(_("Say…"), self._phrases), Action(_("Guests…"), self.open_lobby)])

    def _after_round(self) -> Sequence[Action]:
        return [Action(_("Review"), partial(_Verdicts, self, self.table.match.record))]

    def _after_game(self) -> Sequence[Action]:
        return [Action(_("Play Again"), self.ready)]

    def _ending(self) -> str:
        return f"{super()._ending()} {self._waiting()}"

    def _phrases(self) -> Content:
        assert self._room.host
        said = [Action(text, partial(self._room.speak, self._room.host, text)) for text in phrases()]
        pairs = [said[at : at + 2] for at in range(0, len(said), 2)]
        return Content(_("Say something"), [ButtonGrid((), pairs)], width=20)

    def _follow_the_room(self) -> None:
        if self._names != (names := self._room.context().names):
            self._names = names
            self.output.later(0, self._show_the_names)  # Once the table has come to rest.
        self.output.changed()

    def _show_the_names(self) -> None:
        if not self.shared.closed:
            self.output.show([self.redraw()])

    def _tell(self, news: str) -> None:
        if self._lobby and self._lobby.is_open:
            self._lobby.news = news
            self._lobby.changed()
        else:
            self.output.tell(Tip(news, passing=True))

    def _waiting(self) -> str:
        room = self._room
        guests = [chair for chair in report.seats(room) if chair.who == "guest"]
        groups = (
            (_("Waiting for {names}."), [chair for chair in guests if chair.awaited]),
            (_("Not connected: {names}."), [chair for chair in guests if chair.away]),
            (_("A bot stands in for {names}."), [chair for chair in guests if chair.stood_in]),
        )
        lines = [text.format(names=", ".join(each.name for each in group)) for text, group in groups if group]
        if (left := room.waiting.countdown.seconds_left) is not None:
            if self.frame.round_over:
                lines.append(_("Play goes on in {seconds} s.").format(seconds=math.ceil(left)))
            elif room.seating.wait - left >= GRACE:
                lines.append(_("A bot steps in after {seconds} s.").format(seconds=math.ceil(left)))
            if not self._counting:
                self._counting = True
                self.output.later(1, self._count_down)
        if not room.seating.started:
            lines.insert(0, _("The table is open. Start the game under Guests."))
        return " ".join(lines)

    def _count_down(self) -> None:
        self._counting = False
        self.output.changed()
