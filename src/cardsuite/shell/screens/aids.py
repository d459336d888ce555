"""Beside the table: the tracker of the cards gone, and the round's earlier tricks."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from cardsuite.api import PERSON, SUITS, Card, Cell, Recall, RoundEnd, _, card_name, load, suit_name
from cardsuite.play.bots import Answer
from cardsuite.play.faults import contained
from cardsuite.play.frames import Frame
from cardsuite.play.table import Listener
from cardsuite.shell.playing.session import Session
from cardsuite.shell.screens.trick_list import SUIT_SIGNS, TEXT_FORM, Entry, TrickList, rank_sign
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import label, theme

Align = Qt.AlignmentFlag
_ABREAST = 13
_TITLE, _ROW, _GAP = 1.25, 1.25, 0.3  # ems


class _Memory(Listener):
    """What the person knew after each step, since the table shows its steps late."""

    def __init__(self, session: Session) -> None:
        assert session.game.recall
        self._table, self._recall = session.table, load(session.game.recall)
        self.unshown: dict[int, Recall] = {}

    def now(self) -> Recall:
        return self._recall(self._table.match.view(PERSON), self._table.match.record.rules)

    def stepped(self, answer: Answer | None) -> None:
        self.unshown[self._table.seq] = self.now()


class AidsPanel(QFrame):
    def __init__(self, session: Session, *, tracker: bool, tricks: bool) -> None:
        super().__init__()
        self.setObjectName("side")
        self._session, self._memory, self._tracks = session, _Memory(session), tracker
        self.tracker, self.tricks = Tracker(), TrickList(_("Earlier tricks"))
        self.tricks.setSelectionMode(TrickList.SelectionMode.NoSelection)
        self.tricks.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 8, 6)
        column.setSpacing(4)
        key = label(_("Bright: still to come. Blue: yours."), "muted")
        for part in (label(_("Card tracker"), "heading"), self.tracker, key) if tracker else ():
            column.addWidget(part)
        if tricks:
            column.addWidget(label(_("Earlier tricks"), "heading"))
            column.addWidget(self.tricks, 1)
        else:
            column.addStretch()
        session.table.listeners.append(self._memory)
        session.playback.began.connect(self._show_step)
        session.changed.connect(self._show_present)
        self._show_present()

    def detach(self) -> None:
        self._session.table.listeners.remove(self._memory)
        self._session.playback.began.disconnect(self._show_step)
        self._session.changed.disconnect(self._show_present)

    def fail(self, error: BaseException) -> None:
        self._session.fail(error)

    @contained
    def _show_step(self, frame: Frame) -> None:
        if recall := self._memory.unshown.pop(frame.seq, None):
            self._show(recall)

    @contained
    def _show_present(self) -> None:
        if not self._session.playback.busy:
            self._memory.unshown.clear()
            self._show(self._memory.now())

    def _show(self, recall: Recall) -> None:
        table, names = self._session.table, self._session.viewer.context().names
        entries = [
            Entry(str(number), trick, Cell(names[trick.winner]))
            for number, trick in enumerate(recall.tricks, 1)
            if trick.winner is not None
        ]
        if entries != self.tricks.entries:
            self.tricks.set_entries(entries, names)
            self.tricks.scrollToBottom()
        self.tracker.show_recall(recall, names)
        in_play = not isinstance(table.match.turn, RoundEnd) and self._memory.now().tricks
        if self._tracks and in_play and not table.match.record.assisted:
            table.count_as_assisted()


class Tracker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Card tracker"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._recall, self._gone = Recall((), {}), set[Card]()
        self._names: Sequence[str] = ()

    def show_recall(self, recall: Recall, names: Sequence[str]) -> None:
        self._recall, self._names = recall, names
        self._gone = {card for trick in recall.tricks for _seat, card in trick.plays}
        self.setAccessibleDescription(" ".join(self._in_words()))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        rows = (-(-len(cards) // _ABREAST) for cards in self._recall.suits.values())
        return QSize(0, round(self.fontInfo().pixelSize() * sum(_TITLE + n * _ROW + _GAP for n in rows)))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, font, top, step = self.fontInfo().pixelSize(), self.font(), 0.0, self.width() / _ABREAST
        font.setWeight(QFont.Weight.Bold)
        with QPainter(self) as painter:
            smooth(painter)
            for suit, cards in self._recall.suits.items():
                font.setPixelSize(round(theme.SMALL * em))
                painter.setFont(font)
                self._paint_title(painter, QRectF(0, top, self.width(), _TITLE * em), suit)
                font.setPixelSize(round(theme.CAPTION * em))
                painter.setFont(font)
                for at, card in enumerate(cards):
                    row, column = divmod(at, _ABREAST)
                    box = QRectF(column * step, top + (_TITLE + row * _ROW) * em, step - 1, _ROW * em - 1)
                    self._paint_card(painter, box, card)
                top = box.bottom() + 1 + _GAP * em

    def _paint_title(self, painter: QPainter, box: QRectF, suit: str) -> None:
        sign = SUIT_SIGNS.get(suit, suit) + TEXT_FORM
        title = _("{suit} {count} to come").format(suit=sign, count=len(self._unseen(suit)))
        painter.setPen(QColor(theme.BAD if suit in "HD" else theme.TEXT))
        painter.drawText(box, Align.AlignVCenter, title)
        room = round(box.width()) - painter.fontMetrics().horizontalAdvance(f"{title}  ")
        out = painter.fontMetrics().elidedText(self._out_of(suit), Qt.TextElideMode.ElideRight, room)
        painter.setPen(QColor(theme.ACCENT))
        painter.drawText(box, Align.AlignVCenter | Align.AlignRight, out)

    def _paint_card(self, painter: QPainter, box: QRectF, card: Card) -> None:
        gone = card in self._gone
        painter.setPen(Qt.PenStyle.NoPen)
        fill = theme.SURFACE if gone else theme.TEAMS[0] if card in self._recall.held else theme.TEXT
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, 2, 2)
        painter.setPen(QColor(theme.LINE if gone else theme.BACKGROUND))
        painter.drawText(box, Align.AlignCenter | Qt.TextFlag.TextDontClip, rank_sign(card))

    def _unseen(self, suit: str) -> list[Card]:
        return [card for card in self._recall.suits[suit] if card not in {*self._gone, *self._recall.held}]

    def _out_of(self, suit: str) -> str:
        voids = sorted(self._recall.voids.items())
        names = [self._names[seat] for seat, suits in voids if suit in suits and seat != PERSON]
        return _("Out: {names}").format(names=", ".join(names)) if names else ""

    def _in_words(self) -> Iterator[str]:
        for suit in self._recall.suits:
            cards = ", ".join(map(card_name, self._unseen(suit))) or _("none")
            name = suit_name(suit) if suit in tuple(SUITS) else suit
            yield _("Still to come in {suit}: {cards}.").format(suit=name, cards=cards)
            if out := self._out_of(suit):
                yield f"{out}."
