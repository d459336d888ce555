"""Finds where something laid over the table hides least of it."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRect, QRectF, QSize

from cardsuite.api import CARD_HEIGHT, Label, Seat, Table
from cardsuite.play.placement import poses_of
from cardsuite.shell.table.paint.canvas import TOP_RAIL, Canvas

ACROSS, DOWN = 4, 48
_LABELS = {"print": 1, "status": 30}


def clearest_place(table: Table, canvas: Canvas, room: QRect, sizes: Sequence[QSize]) -> QRect:
    """The best place for the best of some sizes. Among equals, the one nearest the notes or the middle."""
    margin = 0.16 * canvas.unit
    inner = QRectF(room).adjusted(margin, margin + TOP_RAIL * canvas.unit, -margin, -margin)

    def boxes() -> Iterator[QRectF]:
        for size in sizes:
            spare = inner.size() - size.toSizeF()
            for down in range(DOWN + 1):
                for across in range(ACROSS + 1):
                    x, y = spare.width() * across / ACROSS, spare.height() * down / DOWN
                    yield QRectF(inner.x() + x, inner.y() + y, size.width(), size.height())

    return min(boxes(), key=harm_on(table, canvas)).toRect()


def harm_on(table: Table, canvas: Canvas) -> Callable[[QRectF], float]:
    """How much a box would hide, with a little added for its distance from the notes or the middle."""
    middle = (
        canvas.area(table.notes).center() if table.notes else canvas.point(table.width / 2, table.height / 2)
    )
    weights = [(*_edges(area), weight) for area, weight in _weights(table, canvas)]

    statuses = [_box_of(each, canvas) for each in table.labels if each.style == "status"]

    def harm(box: QRectF) -> float:
        left, top, right, bottom = _edges(box)
        hidden = sum(
            (min(right, x2) - max(left, x1)) * (min(bottom, y2) - max(top, y1)) * weight
            for x1, y1, x2, y2, weight in weights
            if x1 < right and left < x2 and y1 < bottom and top < y2
        )
        # A status that is wholly covered is not missed, where half of one looks broken.
        hidden -= sum(
            _LABELS["status"] * each.width() * each.height() for each in statuses if box.contains(each)
        )
        return hidden / canvas.unit**2 + 0.1 * (box.center() - middle).manhattanLength() / canvas.unit

    return harm


def _edges(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()


def _weights(table: Table, canvas: Canvas) -> Iterator[tuple[QRectF, float]]:
    """How much it matters to see each part of the table."""
    for pile in table.piles:
        area = QRectF()
        for pose in poses_of(pile):
            sideways = 45 < pose.angle % 180 < 135
            area |= canvas.box(
                pose.x, pose.y, *[pose.scale, pose.scale * CARD_HEIGHT][:: -1 if sideways else 1]
            )
        if not pile.cards:  # Something may be about to land there.
            area = canvas.box(pile.x, pile.y, pile.scale, pile.scale * CARD_HEIGHT)
        if pile.hand:  # Its cards lift, and their corners are all that shows of them.
            yield area.adjusted(-0.1 * canvas.unit, -0.15 * canvas.unit, 0, 0), 20
        yield area, 10 if any(pile.cards) else 1.5 if pile.cards else 1
    for panel in table.panels:
        yield canvas.box(panel.x, panel.y, panel.width, panel.height), 12
    for seat in table.seats:
        yield canvas.box(seat.x, seat.y, seat.width, Seat.HEIGHT), 4
        if seat.tag:
            yield canvas.box(seat.x, seat.y + Seat.HEIGHT / 2, seat.width / 2, 0.3), 12
    for chips in table.chips:
        yield canvas.box(chips.x, chips.y, 0.8, 0.8), 4
    if table.scoreboard:
        yield canvas.area(table.scoreboard.area), 8
    for text in (text for text in table.labels if text.style != "speech"):
        yield _box_of(text, canvas), _LABELS.get(text.style, 8)


def _box_of(text: Label, canvas: Canvas) -> QRectF:
    return canvas.box(text.x, text.y, text.size * 0.6 * len(text.text) + 0.3, text.size * 1.8)
