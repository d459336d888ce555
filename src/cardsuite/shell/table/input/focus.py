"""Where the keyboard is on the table, how it moves, and how that is shown."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsuite.api import Button
from cardsuite.play.offer import spots_of
from cardsuite.shell.table.access.focus_points import FocusPoint, FocusPoints
from cardsuite.shell.table.input.card_handling import CardHandling
from cardsuite.shell.table.input.panels import Panels
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.shell.table.paint.card_pixmaps import focus_outline
from cardsuite.shell.table.paint.scene import TableScene


class Focus:
    def __init__(
        self, table: QWidget, scene: TableScene, handling: CardHandling, points: FocusPoints, panels: Panels
    ) -> None:
        self._table, self._scene, self._handling = table, scene, handling
        self._points, self._panels, self._ring = points, panels, _Ring(table)
        self._shown = False

    @property
    def point(self) -> FocusPoint | None:
        return self._points.focused

    @property
    def is_on_table(self) -> bool:
        focused = self._table.window().focusWidget()
        return focused is None or focused is self._table or self._table.isAncestorOf(focused)

    def set_shown(self, shown: bool) -> None:
        """Only a player who uses the keys is shown where they are."""
        if shown != self._shown:
            self._shown = shown
            self.draw()

    def take(self) -> None:
        """Go to whatever the table is asking about."""
        self.update_points()
        if usable := self._usable():
            self._points.focus(self.point if self.point and self.point in usable else usable[0])
        else:
            (self._panels.first_focus() or self._table).setFocus()

    def go_to_cards(self) -> None:
        self.update_points()
        for point in (self._usable() or self._points.all)[:1]:
            self._points.focus(point)

    def go_to_hint(self) -> None:
        hinted = spots_of(self._scene.table, self._handling.hint)
        for point in [point for point in self._usable() if point.spot in hinted][:1]:
            self._points.focus(point)
        for button in self._panels.buttons:
            if button.hinted:
                button.setFocus()

    def walk(self, step: int, *, usable_only: bool) -> None:
        """The first key only shows where the focus is."""
        every, focused = self._points.all, self.point
        points = (self._usable() if usable_only else []) or every
        if points and focused and self._shown:
            start = every.index(focused)
            self._points.focus(
                min(points, key=lambda to: (step * (every.index(to) - start) - 1) % len(every))
            )
        elif points:
            self._points.focus(focused if focused and focused in points else points[0])
        self.set_shown(True)

    def tab(self, step: int) -> None:
        """Round the cards as one stop, the controls in their order, and the rest of the window."""
        table, window = self._table, self._table.window()
        others = (
            widget
            for widget in window.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible() and widget.isEnabled()
        )
        stops = [
            table,
            *self._panels.widgets,
            *(w for w in others if w is not table and not table.isAncestorOf(w)),
        ]
        at = stops.index(focused) if (focused := window.focusWidget()) in stops else 0
        stops[(at + step) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)

    def refresh(self) -> None:
        # While others play, naming every card anew would cost a frame; a key brings the names up to date.
        is_read = self._shown or QAccessible.isActive()
        if is_read or self._handling.offer.asking or not self._scene.animator.moving:
            self.update_points()
        self.draw()

    def update_points(self) -> None:
        self._points.update(self._scene.table, self._scene.canvas, self._handling.states())

    def draw(self) -> None:
        point, handling = self.point if self._shown else None, self._handling
        self._scene.emphasise(handling.emphasis(point.spot if point else None), handling.pace is not None)
        self._ring.surround(point.box if point and not point.spot else None)
        for button in self._panels.buttons:
            hinted = isinstance(button.control, Button) and button.control.move == handling.hint != ""
            if (button.hinted, button.shows_focus) != (hinted, self._shown):
                button.hinted, button.shows_focus = hinted, self._shown
                button.update()

    def _usable(self) -> list[FocusPoint]:
        usable = self._handling.usable()
        return [point for point in self._points.all if point.spot in usable]


class _Ring(QWidget):
    """Around a seat or label. Cards and buttons draw their own."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, box: QRectF | None) -> None:
        if box:
            self.setGeometry(box.toRect().adjusted(-6, -6, 6, 6))
        self.setVisible(box is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            focus_outline(painter, QRectF(self.rect()).adjusted(5, 5, -5, -5), 9, 2)
