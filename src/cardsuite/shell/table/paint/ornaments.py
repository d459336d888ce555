"""Everything on a table but its cards, each with its place, its depth and the way to draw it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from math import dist
from typing import NamedTuple, TypeAlias

from PySide6.QtGui import QPixmap

from cardsuite.api import Label, Table
from cardsuite.play.placement import Pose, place_of
from cardsuite.play.tracking import Spot
from cardsuite.shell.table.paint.canvas import TOP_RAIL, Canvas
from cardsuite.shell.table.paint.card_pixmaps import Look
from cardsuite.shell.table.paint.chips import chips_pixmap
from cardsuite.shell.table.paint.lettering import (
    caption_pixmap,
    label_pixmap,
    panel_pixmap,
    slot_pixmap,
    tray_pixmap,
)
from cardsuite.shell.table.paint.plates import seat_pixmap
from cardsuite.shell.table.paint.scoreboard import scoreboard_pixmap
from cardsuite.shell.table.paint.speech import speech_pixmap, speech_place
from cardsuite.shell.table.paint.sprites import IN_FLIGHT

UNDER_CARDS, OVER_CARDS, OVER_ALL = -1.0, IN_FLIGHT - 10, 2.5 * IN_FLIGHT
_DEPTHS = {"print": UNDER_CARDS, "status": UNDER_CARDS / 2, "banner": OVER_ALL}


class Ornament(NamedTuple):
    content: Hashable
    """Equal contents need no new drawing."""
    draw: Callable[[], QPixmap]
    pose: Pose
    depth: float
    source: Pose | None = None
    """Where it comes in from."""
    animated: bool = True


Keyed: TypeAlias = Iterator[tuple[Hashable, Ornament]]


def slots(table: Table, looks: Mapping[Spot, set[Look]], canvas: Canvas) -> Keyed:
    for pile in table.piles:
        if pile.slot and pile.headroom:
            draw = partial(tray_pixmap, pile.scale, pile.headroom, canvas)
            pose = Pose(pile.x, pile.y - pile.headroom / 2)
            yield ("slot", pile.id), Ornament((pile.scale, pile.headroom), draw, pose, UNDER_CARDS)
        elif pile.slot:
            own = frozenset(looks.get(Spot(pile.id, -1), ()))
            draw, pose = partial(slot_pixmap, pile.scale, own, canvas), place_of(pile)._replace(scale=1)
            yield ("slot", pile.id), Ornament((pile.scale, own), draw, pose, UNDER_CARDS)


def furniture(table: Table, canvas: Canvas) -> Keyed:
    """What changes at once with the table."""
    if table.caption:
        rail = Pose(table.width / 2, TOP_RAIL / 2 - canvas.top / canvas.unit)
        draw = partial(caption_pixmap, table.caption, table.width - 1, canvas)
        yield "caption", Ornament(table.caption, draw, rail, UNDER_CARDS, animated=False)
    for number, panel in enumerate(table.panels):
        if panel.title or sum(map(len, panel.rows)) > 2:  # A button or two need nothing under them.
            draw, content = partial(panel_pixmap, panel, canvas), (panel.width, panel.height, panel.title)
            yield ("panel", number), Ornament(content, draw, Pose(panel.x, panel.y), OVER_ALL, animated=False)
    for chips in table.chips:
        draw, source = partial(chips_pixmap, chips, canvas), Pose(*chips.source) if chips.source else None
        stack = Ornament((chips.amount, chips.ring), draw, Pose(chips.x, chips.y), OVER_CARDS + 1, source)
        yield ("chips", chips.id), stack


def words(
    table: Table, remarks: Sequence[Label], canvas: Canvas, shown: Mapping[Hashable, Ornament]
) -> Keyed:
    """What tells of the cards. `remarks` are speech that is no part of the table."""
    for number, seat in enumerate(table.seats):
        draw = partial(seat_pixmap, seat, canvas)
        yield ("seat", number), Ornament(repr(seat), draw, Pose(seat.x, seat.y), OVER_CARDS)
    if board := table.scoreboard:
        draw = partial(scoreboard_pixmap, board, canvas)
        yield "scoreboard", Ornament(repr(board), draw, Pose(board.area.x, board.area.y), UNDER_CARDS)
    for label in (*table.labels, *remarks):
        if label.text and label.style == "speech" and table.seats:
            yield _speech(label, table, canvas, shown)
        elif label.text:
            yield _label(label, table, canvas)


def _label(label: Label, table: Table, canvas: Canvas) -> tuple[Hashable, Ornament]:
    room = label.width or 2 * min(label.x, table.width - label.x)
    draw, pose = partial(label_pixmap, label, canvas, room), Pose(label.x, label.y)
    # Good news swells from nothing, and bad news comes down like a stamp.
    source = pose._replace(scale=1.7 if label.tone == "bad" else 0.4) if label.moment else None
    key = label.style, label.x, label.y, *([label.moment, label.text] if label.moment else [])
    return key, Ornament(label, draw, pose, _DEPTHS.get(label.style, OVER_CARDS + 2), source)


def _speech(
    label: Label, table: Table, canvas: Canvas, shown: Mapping[Hashable, Ornament]
) -> tuple[Hashable, Ornament]:
    speaker = min(table.seats, key=lambda seat: dist((seat.x, seat.y), (label.x, label.y)))
    key = "speech", speaker.x, speaker.y
    if key in shown and shown[key].content == label.text:  # It stays where it came up.
        return key, shown[key]
    bubble, tip = speech_place(label.text, speaker, table, canvas)
    pose, draw = (
        Pose(*canvas.on_table(bubble.center())),
        partial(speech_pixmap, label.text, bubble, tip, canvas),
    )
    mouth = Pose(pose.x + tip[0] / canvas.unit, pose.y + tip[1] / canvas.unit, scale=0.3)
    return key, Ornament(label.text, draw, pose, OVER_CARDS + 3, mouth)
