"""The lobby: the link, who has arrived and who sits where. In mid-game it is the sheet of the guests."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QLabel, QLineEdit, QMenu, QVBoxLayout, QWidget

from cardsuite.api import PERSON, _
from cardsuite.net.hosting import SharedTable
from cardsuite.net.room import Chair, Room
from cardsuite.shell.friends.qr_code import QrCode
from cardsuite.shell.table.paint.pictures import portrait_pixmap
from cardsuite.widgets import Sheet, button, label, literal


class LobbySheet(Sheet):
    def __init__(self, shared: SharedTable, start: Callable[[], object], leave: Callable[[], object]) -> None:
        room, started = shared.room, shared.room.seating.started
        super().__init__(_("Your guests") if started else _("Invite your friends"), width=44)
        self._shared, self._room = shared, room
        self.link, self._code = QLineEdit(readOnly=True), QrCode()
        self.link.setAccessibleName(_("The link"))
        self.copy = button(_("Copy Link"), self._copy)
        self.rows = [SeatRow(room, seat) for seat in range(len(room.seating.places))]
        self.patience = QComboBox()
        self.patience.setAccessibleName(_("A bot stands in after"))
        waits = {
            30: _("30 seconds"),
            60: _("1 minute"),
            120: _("2 minutes"),
            300: _("5 minutes"),
            0: _("Never"),
        }
        waits.setdefault(room.seating.patience, _("{count} seconds").format(count=room.seating.patience))
        for seconds, text in waits.items():
            self.patience.addItem(text, seconds)
        self.patience.setCurrentIndex(self.patience.findData(room.seating.patience))
        self.patience.activated.connect(lambda: room.set_patience(self.patience.currentData()))
        self._lay_out()
        self.add_button(_("Close the Table"), leave, left=True)
        self.add_button(_("New Link"), room.renew_link, closes=False, left=True).setToolTip(
            _("The old link will let nobody else in.")
        )
        self.add_button(_("Done") if started else _("Start"), None if started else start, primary=True)
        if not started:  # A second Enter, meant for the sheet before, must not start the game.
            self.setFocusProxy(self.copy)

    def prepare(self) -> QWidget:
        self.refresh()
        return super().prepare()

    def refresh(self) -> None:
        if self.link.text() != (link := self._shared.link):
            self.link.setText(link)
            self.link.setCursorPosition(0)
            self.copy.setText(_("Copy Link"))
            self._code.show_link(link)
        for row, chair in zip(self.rows, self._room.chairs, strict=True):
            row.show_chair(chair)

    def _lay_out(self) -> None:
        address = self._shared.address
        reach = address.reach
        if address.public:
            reach += "\n" + _("Point the proxy at {host}:{port}.").format(
                host=address.host, port=address.port
            )
        across, link, seats, waiting = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        invitation = QVBoxLayout()
        invitation.addWidget(self._code)
        invitation.addWidget(label(_("Scan it with a phone's camera, or send the link."), "muted"))
        invitation.addStretch()
        seats.setSpacing(5)
        for row in self.rows:
            seats.addWidget(row)
        waiting.addWidget(label(_("A bot stands in for a guest after")), 1)
        waiting.addWidget(self.patience)
        seats.addLayout(waiting)
        seats.addStretch()
        across.setSpacing(16)
        across.addLayout(invitation)
        across.addLayout(seats, 1)
        link.addWidget(self.link, 1)
        link.addWidget(self.copy)
        self.body.addLayout(across)
        self.body.addLayout(link)
        self.body.addWidget(label(reach, "muted"))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.link.text())
        self.copy.setText(_("Copied"))


class SeatRow(QFrame):
    """It keeps its widgets as people come and go, so that the keyboard's focus stays where it is."""

    def __init__(self, room: Room, seat: int) -> None:
        super().__init__()
        self._room, self._seat = room, seat
        teams = [chair.team for chair in room.chairs]
        self._partners = [at for at, team in enumerate(teams) if team is not None and team == teams[PERSON]]
        self.setProperty("role", "tile")
        self._portrait, self.name, self.state = (
            QLabel(),
            label(role="heading", wrap=False),
            label(role="muted"),
        )
        self.level, self.menu = QComboBox(), QMenu(self)
        for level in room.table.game.levels:
            self.level.addItem(level.title, level.id)
        self.level.activated.connect(lambda: room.set_level(seat, self.level.currentData()))
        self.change = button(_("Change"), lambda: None)
        self.change.setMenu(self.menu)
        self.change.setHidden(seat == PERSON)
        self.menu.aboutToShow.connect(self._fill_menu)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(8, 5, 8, 5)
        words.setSpacing(0)
        self.name.setMinimumWidth(1)
        words.addWidget(self.name)
        words.addWidget(self.state)
        row.addWidget(self._portrait)
        row.addLayout(words, 1)
        row.addWidget(self.level)
        row.addWidget(self.change)

    def show_chair(self, chair: Chair) -> None:
        room, ratio = self._room, self.devicePixelRatioF()
        place, is_bot = room.seating.places[self._seat], chair.who in ("bot", "free")
        picture = portrait_pixmap(chair.portrait, round(40 * ratio)).copy()
        picture.setDevicePixelRatio(ratio)
        self._portrait.setPixmap(picture)
        self._portrait.setEnabled(chair.who != "free" and not chair.away)
        self.name.setText(_("Free seat") if chair.who == "free" else chair.name)
        states = (
            (place.offered, _("goes to the next who opens the link")),
            (chair.stood_in, _("a bot stands in")),
            (chair.away, _("not connected")),
            (chair.who == "free", _("a bot, if nobody comes")),
            (is_bot, _("a bot")),
            (chair.who == "guest", _("here")),
        )
        state = next((text for applies, text in states if applies), _("the host"))
        self.state.setText(f"{self._place_name(self._seat)}: {state}")
        self.level.setVisible(is_bot and self.level.count() > 1)
        self.level.setCurrentIndex(self.level.findData(place.level))
        self.level.setAccessibleName(_("The level of {seat}").format(seat=chair.name))
        self.change.setAccessibleName(
            _("Change: {name}, {state}").format(name=self.name.text(), state=self.state.text())
        )

    def _place_name(self, seat: int) -> str:
        count = len(self._room.seating.places)
        names = {count // 2 if count % 2 == 0 else -1: _("Opposite you")}
        if count > 2:
            names |= {1: _("On your left"), count - 1: _("On your right")}
        names |= dict.fromkeys(self._partners, _("Your partner")) | {PERSON: _("You")}
        return names.get(seat) or _("Seat {number}").format(number=seat + 1)

    def _fill_menu(self) -> None:
        room, seat = self._room, self._seat
        is_guest, entries = seat in room.seating.guests, list[tuple[str, Callable[[], object]]]()
        if not room.seating.started:
            for other in range(1, len(room.seating.places)):
                if other != seat:
                    text = _("Move to: {place}").format(place=self._place_name(other))
                    entries.append((text, partial(room.swap, seat, other)))
        elif is_guest:
            entries.append((_("Let a Bot Stand In Now"), partial(room.stand_in, seat)))
            entries.append((_("Hand the Seat Back, in Another Browser"), partial(room.offer, seat)))
        else:
            entries.append((_("Offer the Seat to a Latecomer"), partial(room.offer, seat)))
        if is_guest or room.seating.places[seat].offered:
            text = _("Give the Seat to a Bot") if room.seating.started else _("Remove")
            entries.append((text, partial(room.remove, seat)))
        self.menu.clear()
        for text, act in entries:
            self.menu.addAction(literal(text)).triggered.connect(lambda _on=False, act=act: act())
