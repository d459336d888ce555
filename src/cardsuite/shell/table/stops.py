"""The places that the keyboard and a screen reader visit: each card in sight, seat, label and stack.

Scene items are invisible to screen readers, so an invisible widget with a name lies over each.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from cardsuite.api import CARD_HEIGHT, Pile, Seat, Table, _
from cardsuite.shell.table.canvas import Frame
from cardsuite.shell.table.geometry import place_of, poses_of
from cardsuite.shell.table.narration import chips_text, label_text, seat_text, spot_text
from cardsuite.shell.table.offer import gestures_at
from cardsuite.shell.table.tracking import Spot

READABLE_STEP = 0.1


class Stop(NamedTuple):
    key: Hashable
    """Stays the same while the thing stays on the table, so that the focus stays with it."""
    text: str
    box: QRectF
    spot: Spot | None = None


class Stops(QObject):
    pressed = Signal(object)
    """A screen reader has activated a card."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self._layer = QWidget(table)
        self._layer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layer.setStyleSheet("* { background: transparent; border: none; outline: none }")
        self._layer.setAccessibleName(_("Cards and seats"))
        self.stops: list[Stop] = []
        self._widgets: dict[Hashable, QWidget] = {}

    @property
    def focused(self) -> Stop | None:
        widget = self._table.window().focusWidget()
        return next((stop for stop in self.stops if self._widgets[stop.key] is widget), None)

    def focus(self, stop: Stop) -> None:
        self._widgets[stop.key].setFocus()

    def update(self, table: Table, frame: Frame, states: dict[Spot, str]) -> None:
        """`states` adds a word, such as "selected", to a card's name."""
        focused, order = self.focused, self.stops
        old, self._widgets, self.stops = self._widgets, {}, []
        for stop in _stops_of(table, frame):
            while stop.key in self._widgets:
                stop = stop._replace(key=(stop.key, "again"))
            self.stops.append(stop)
            widget = self._widgets[stop.key] = old.pop(stop.key) if stop.key in old else self._create(stop)
            state = states.get(stop.spot, "") if stop.spot else ""
            if (name := f"{stop.text}, {state}" if state else stop.text) != widget.accessibleName():
                widget.setAccessibleName(name)
            widget.setGeometry(stop.box.toRect())
        if QAccessible.isActive() and list(self._widgets) != [stop.key for stop in order]:
            for widget in self._widgets.values():
                widget.raise_()  # A screen reader lists them in stacking order.
        if focused and focused.key in old:
            neighbour = self.stops[min(order.index(focused), len(self.stops) - 1) :][:1]
            (self._widgets[neighbour[0].key] if neighbour else self._table).setFocus()
        for widget in old.values():
            widget.hide()
            widget.deleteLater()
        self._layer.setGeometry(self._table.rect())

    def _create(self, stop: Stop) -> QWidget:
        widget = QPushButton(self._layer) if stop.spot else QLabel(self._layer)
        if isinstance(widget, QPushButton):
            widget.clicked.connect(lambda: self._press(stop.key))
        # Arrow keys move among the stops, and Tab goes on to the buttons.
        widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        widget.installEventFilter(self._table)
        widget.show()
        return widget

    def _press(self, key: Hashable) -> None:
        for stop in self.stops:
            if stop.key == key:
                self.pressed.emit(stop.spot)
                return


def _stops_of(table: Table, frame: Frame) -> Iterator[Stop]:
    for pile in sorted(table.piles, key=lambda pile: not pile.hand):
        yield from _pile_stops(pile, frame)
    for number, seat in enumerate(table.seats):
        yield Stop(("seat", number), seat_text(seat), frame.box(seat.x, seat.y, seat.width, Seat.HEIGHT))
    for chips in table.chips:
        if chips.amount:
            yield Stop(("chips", chips.id), chips_text(chips), frame.box(chips.x, chips.y, 0.8, 0.8))
    for label in table.labels:
        if label.text:
            width = min(label.width or table.width, label.size * (0.6 * len(label.text) + 1.4))
            yield Stop(
                (label.style, label.x, label.y),
                label_text(label),
                frame.box(label.x, label.y, width, label.size * 1.9),
            )


def _pile_stops(pile: Pile, frame: Frame) -> Iterator[Stop]:
    size = pile.scale, pile.scale * CARD_HEIGHT
    if not pile.cards and (pile.slot or pile.gestures):
        place = place_of(pile)
        yield Stop(
            (pile.id, "top"), spot_text(pile, -1, 0), frame.box(place.x, place.y, *size), Spot(pile.id, -1)
        )
    spread, last, passed = max(map(abs, pile.step)) >= READABLE_STEP * pile.scale, len(pile.cards) - 1, 0
    for at, (card, pose) in enumerate(zip(pile.cards, poses_of(pile), strict=True)):
        passed += 1
        # A run of face-down cards is one stop, and so is a squared-up stack.
        if at == last or (spread and (card or pile.cards[at + 1])) or gestures_at(pile, at):
            key = pile.id, card if spread and card else "top"
            yield Stop(key, spot_text(pile, at, passed), frame.box(pose.x, pose.y, *size), Spot(pile.id, at))
            passed = 0
