"""The host's seat at a shared table, from the lobby on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from cardsuite.api import PERSON, Context, _
from cardsuite.app.content import Action, ButtonGrid, Content
from cardsuite.app.display import OwnClient
from cardsuite.app.navigator import Navigator
from cardsuite.app.prompts import Bar, Tip
from cardsuite.app.review import Review
from cardsuite.app.session import Session
from cardsuite.net import report
from cardsuite.net.controls import closing
from cardsuite.net.hosting import Hosting
from cardsuite.net.room import Room, phrases
from cardsuite.net.window import HOSTING_MEMO
from cardsuite.net.window.lobby import Lobby

GRACE = 10
"""Seconds of thought before the countdown is shown."""


class _Host(OwnClient):
    def __init__(self, nav: Navigator, room: Room) -> None:
        super().__init__(nav.display, nav.settings, room.table.game, room.table.match.record.rules)
        self._room = room

    def context(self) -> Context:
        return replace(super().context(), names=self._room.context().names)

    def portraits(self) -> Mapping[int, str]:
        return {**self._room.portraits(), **super().portraits()}


class HostSession(Session):
    def __init__(self, nav: Navigator, shared: Hosting) -> None:
        room = shared.room
        super().__init__(shared.table, PERSON, nav.jobs, _Host(nav, room), holds_round=False)
        self.title = _("{game} with friends").format(game=self.game.title)
        self.shared, self._room, self._nav = shared, room, nav
        self._lobby: Lobby | None = None
        self._review: Review | None = None
        self._reviewed_at = -1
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
        if self._review:
            self._review.close()
        self._room.watchers.remove(self._follow_the_room)
        self.shared.close()
        super().close()
        self._nav.settings.set_memo(HOSTING_MEMO, "")

    def open_lobby(self) -> None:
        self._lobby = Lobby(self.shared)
        self.output.open(self._lobby)

    def result_read(self) -> None:
        """A sheet closes before its button acts, and one who has chosen Review is not ready yet."""
        read = super().result_read
        self.output.later(0, lambda: self._review or read())

    def _bar_in_play(self) -> Bar:
        return Bar(self._waiting(), [Action(_("Say…"), self._phrases), Action(_("Guests…"), self.open_lobby)])

    def _after_round(self) -> Sequence[Action]:
        return [Action(_("Review"), self._open_review)]

    def _after_game(self) -> Sequence[Action]:
        return [Action(_("Play Again"), self.ready)]

    def _ending(self) -> str:
        return f"{super()._ending()} {self._waiting()}"

    def _open_review(self) -> None:
        """It is drawn in the table's place. This stays the activity, since leaving it closes the table."""
        self._review = review = self.review(self.output.changed, self.jobs.background)
        review.ways_out = self._ways_back
        self._reviewed_at, self._room.host_is_reviewing = self.table.seq, True
        self._nav.display.present(review)
        self._room.rested()

    def _ways_back(self) -> list[Action]:
        text = _("Your Turn: Back to the Table") if self.awaiting else _("Back to the Table")
        return [Action(text, self._leave_review, primary=True)]

    def _leave_review(self) -> None:
        if review := self._review:
            review.close()
            self._review, self._room.host_is_reviewing = None, False
            self._nav.display.present(self)
            if self.table.seq == self._reviewed_at:
                super().result_read()
            self._room.rested()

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
