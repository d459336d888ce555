"""The table as a widget: the scene, with controls over it, under the mouse and the keyboard."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from cardsuite.api import Move, Table, Tone, _
from cardsuite.decks.card_art import CardArt
from cardsuite.play.offer import Offer
from cardsuite.shell.table.access.focus_points import FocusPoints
from cardsuite.shell.table.input.card_handling import CardHandling
from cardsuite.shell.table.input.focus import Focus
from cardsuite.shell.table.input.keys import Keys
from cardsuite.shell.table.input.panels import Panels
from cardsuite.shell.table.paint.arrow import Arrow
from cardsuite.shell.table.paint.bubble import Bubble
from cardsuite.shell.table.paint.canvas import RAIL, TOP_RAIL
from cardsuite.shell.table.paint.free_space import clearest_place
from cardsuite.shell.table.paint.motion import Pace
from cardsuite.shell.table.paint.scene import EMPTY, TableScene
from cardsuite.shell.table.paint.view import SceneView
from cardsuite.widgets import announce

NARROWEST, WIDEST = 1.2, 2.0


class TableWidget(QWidget):
    chosen = Signal(str)
    opened = Signal(str)
    refused = Signal(str)
    hurried = Signal()
    sounded = Signal(str)
    reshaped = Signal()

    def __init__(self, art: CardArt, felt: str) -> None:
        super().__init__()
        self.setAccessibleName(_("Table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.scene = TableScene(art, felt, self)
        self.view = SceneView(self.scene, self)
        self.handling = CardHandling(self.scene)
        self.focus_points = FocusPoints(self)
        self.panels = Panels(self, lambda: self.handling.picked)
        self.bubble = Bubble(self)
        self.arrow = Arrow(self)
        self._given = EMPTY
        """The table as the game laid it out, before the player's own order of the hand."""
        self.focus = Focus(self, self.scene, self.handling, self.focus_points, self.panels)
        self._keys = Keys(self, self.handling, self.panels, self.focus)
        self._hushes: dict[int, QTimer] = {}

        self.scene.sounded.connect(self.sounded)
        self.handling.chosen.connect(self.chosen)
        self.handling.refused.connect(self.refused)
        self.handling.hurried.connect(self.hurried)
        self.handling.changed.connect(self._refresh)
        self.handling.rearranged.connect(
            lambda: self.present(self._given, self.handling.offer, self.handling.pace)
        )
        self._keys.escaped.connect(self.bubble.hide)
        self.focus_points.pressed.connect(self.handling.activate)
        self.panels.chosen.connect(self.chosen)
        self.panels.opened.connect(self.opened)
        self.panels.refused.connect(self.refused)
        self.panels.chip_added.connect(lambda: self.sounded.emit("chip"))

    @property
    def aspect(self) -> float:
        shape = self.width() / max(1, self.height())
        inside_rails = shape + (shape * (RAIL + TOP_RAIL) - 2 * RAIL) / EMPTY.height
        return min(WIDEST, max(NARROWEST, round(inside_rails, 2)))

    def present(self, table: Table, offer: Offer, pace: Pace | None) -> float:
        """Show a table. Returns the seconds until its last card sets off."""
        try:
            return self._present(table, offer, pace)
        except Exception:
            # Half of a game's malformed table would fail again at every move of the mouse.
            self.scene.wipe()
            self.clear()
            raise

    def _present(self, table: Table, offer: Offer, pace: Pace | None) -> float:
        self._given, table = table, self.handling.arrangement.applied_to(table)
        newly_asking = offer.asking and (
            not self.handling.offer.asking or offer.legal != self.handling.offer.legal
        )
        stakes = {chips.id: chips.amount for chips in self.scene.table.chips}
        if pace and any(chips.amount > stakes.get(chips.id, 0) for chips in table.chips):
            self.sounded.emit("chip")
        canvas, notes = self.scene.canvas, self.scene.table.notes
        seconds = self.scene.present(table, pace)
        refitted = self.scene.canvas != canvas
        self.handling.pace = pace
        self.handling.set_offer(offer)
        if newly_asking or not offer.asking:
            self.bubble.dismiss_lasting()
        self._refresh()
        if self.bubble.isVisible() and (newly_asking or refitted or table.notes != notes):
            self.bubble.place(table, self.scene.canvas, self.rect())
        if newly_asking and self.isEnabled() and self.focus.is_on_table:
            self.focus.take()
        return seconds

    def clear(self) -> None:
        self.handling.cancel()
        self.bubble.hide()
        self.scene.wipe()  # Or its cards would first be drawn anew, at the empty table's size.
        self._present(EMPTY, Offer(), None)

    def set_look(self, art: CardArt, felt: str) -> None:
        self.scene.set_look(art, felt)
        self._redraw()

    def say(
        self,
        headline: str,
        lines: Sequence[str] = (),
        tone: Tone = "accent",
        *,
        lasting: bool = False,
        more: Callable[[], object] | None = None,
    ) -> None:
        """A `lasting` bubble stays until the next move. One with `more` has a link that calls it."""
        self.bubble.say(headline, lines, tone, lasting=lasting, more=more)
        self.bubble.place(self.scene.table, self.scene.canvas, self.rect())

    def speak(self, seat: int, text: str) -> None:
        """A few words from a seat, for long enough to read. With no plate to come from, they are a note."""
        plate = next((plate for plate in self.scene.table.seats if plate.number == seat), None)
        if plate is None:
            self.say(text)
            return
        if seat not in self._hushes:
            self._hushes[seat] = QTimer(self, singleShot=True)
            self._hushes[seat].timeout.connect(lambda: self.scene.remark(seat, "", self.handling.pace))
        self._hushes[seat].start(2000 + 55 * len(text))
        self.scene.remark(seat, text, self.handling.pace)
        announce(self, f"{plate.name}: {text}")

    def clearest_place(self, size: QSize) -> QRect:
        return clearest_place(self.scene.table, self.scene.canvas, self.rect(), [size])

    def point_out(self, move: Move) -> None:
        """Mark a move, and put the keyboard on it so that Enter makes it."""
        self.handling.hint = move
        self._refresh()
        self.focus.go_to_hint()

    def _redraw(self) -> None:
        pace = self.handling.pace
        self.present(self._given, self.handling.offer, None)
        self.handling.pace = pace

    def _refresh(self) -> None:
        self.panels.update(self.scene.table, self.scene.canvas, self.handling.offer)
        self.arrow.point(self.handling.hint_route(), self.scene.canvas)
        self.bubble.raise_()
        self.focus.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())
        self.scene.set_size(self.size(), self.devicePixelRatioF())
        self.reshaped.emit()
        self._redraw()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.scene.set_size(self.size(), self.devicePixelRatioF())
            self._redraw()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.focus.set_shown(False)
        if event.button() == Qt.MouseButton.LeftButton:
            self.handling.press(self.scene.canvas.on_table(event.position()))
        elif event.button() == Qt.MouseButton.RightButton:
            self.handling.right_click(self.scene.canvas.on_table(event.position()))
        else:
            self.handling.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.handling.double_click(self.scene.canvas.on_table(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.scene.canvas.on_table(event.position())
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.handling.drag(point)
        else:
            self.setCursor(
                Qt.CursorShape.PointingHandCursor
                if self.handling.hover(point)
                else Qt.CursorShape.ArrowCursor
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.handling.release(self.scene.canvas.on_table(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.handling.hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focus.go_to_cards()

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.focus.tab(1 if forward else -1)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The focus points and controls hand their keys to the table first."""
        if isinstance(event, QFocusEvent):
            self.focus.draw()
        elif event.type() == QEvent.Type.MouseButtonPress:
            self.focus.set_shown(False)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return True  # Undo belongs to the game, even while the number field has the focus.
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self._keys.press(watched, event)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys.press(self, event):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._keys.release(event)
        super().keyReleaseEvent(event)
