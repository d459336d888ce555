"""The scene's items: pixmaps that know their pose in card widths, and glide from one to the next."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from cardsuite.api import Card
from cardsuite.play.placement import Pose
from cardsuite.shell.table.paint.canvas import Canvas, tilted
from cardsuite.shell.table.paint.card_pixmaps import CardPixmaps, Look
from cardsuite.shell.table.paint.motion import eased

IN_FLIGHT = 1e6
"""Added to the depth of whatever is off the felt."""
SLIGHT_TURN = 4
"""Degrees by which a sliding card may turn in one step without being seen to jump."""


class Sprite(QGraphicsPixmapItem):
    def __init__(self, canvas: Canvas, pose: Pose) -> None:
        super().__init__()
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.canvas = canvas
        self.pose = self.target = pose
        self.drawn_scale, self.drawn_angle = 1.0, 0.0
        self.lift = 0.0

    def wear(self, pixmap: QPixmap) -> None:
        size = pixmap.deviceIndependentSize()
        self.setPixmap(pixmap)
        self.setOffset(-size.width() / 2, -size.height() / 2)

    def put(self, pose: Pose, squeeze: float = 1.0) -> None:
        self.pose = pose
        shown, ratio = pose.lifted(self.lift) if self.lift else pose, self.canvas.ratio
        at, scale = self.canvas.point(shown.x, shown.y) * ratio, pose.scale / self.drawn_scale
        # Whole device pixels keep upright cards and text sharp, and let Qt copy rather than filter.
        transform = QTransform.fromTranslate(round(at.x()) / ratio, round(at.y()) / ratio)
        self.setTransform(transform.rotate(pose.angle - self.drawn_angle).scale(scale * squeeze, scale))
        self.setOpacity(pose.opacity)

    def glide(self, target: Pose, then: Callable[[], None] | None = None) -> Callable[[float], None]:
        """The steps from where it is to `target`."""
        start, self.target = self.pose, target

        def step(share: float) -> None:
            self.put(start.towards(target, eased(share)) if share < 1 else target)
            if share == 1 and then:
                then()

        return step


class CardSprite(Sprite):
    """At rest its tilt is drawn into its pixmap. Qt would filter it anew at every paint, even if cached."""

    def __init__(self, canvas: Canvas, pixmaps: CardPixmaps, pose: Pose) -> None:
        super().__init__(canvas, pose)
        self.pixmaps = pixmaps
        self.drawn_scale = pose.scale
        self.card: Card | None = None
        """What it shows once it has turned over, if it is about to."""
        self.looks: frozenset[Look] = frozenset()
        self.wanted_lift = 0.0
        self.depth = 0.0
        self.buried = False
        self._shown: Card | None = None
        self._resting = False

    @property
    def turning_up(self) -> bool:
        return self.card is not None and self.card != self._shown

    def redraw(self) -> None:
        looks = frozenset() if self.turning_up else self.looks  # A mark must not tell what is coming.
        pixmap = self.pixmaps.get(self._shown, self.drawn_scale, looks)
        self.wear(tilted(pixmap, self.drawn_angle, self.canvas) if self.drawn_angle else pixmap)

    def set_looks(self, looks: frozenset[Look]) -> None:
        if looks != self.looks:
            self.looks = looks
            self.redraw()

    def restack(self, depth: float, buried: bool) -> None:
        self.depth, self.buried = depth, buried
        if self._resting:
            self.setZValue(depth)
            self.setVisible(not buried)

    def take_off(self, flying: bool) -> None:
        self._resting = False
        if flying and self.drawn_angle:
            self._draw_as(self._shown, self.drawn_scale, 0)
            self.put(self.pose)
        self.setZValue(self.depth + IN_FLIGHT * flying)
        self.show()

    def travel(
        self, target: Pose, card: Card | None, flying: bool, then: Callable[[], None] | None = None
    ) -> Callable[[float], None]:
        """The steps to `target`, turning over on the way if it is to show another side."""
        start, turns, started = self.pose, card != self._shown, False
        self.target, self.card, self._resting = target, card, False
        slides = not (flying or turns) and start.scale == target.scale
        slides &= abs(target.angle - self.drawn_angle) < SLIGHT_TURN
        tilts_at = (1 + self.depth % 13) / 16  # As a fan closes up, its cards are not all drawn in one frame.

        def step(share: float) -> None:
            nonlocal started
            if not started:
                started = True
                self.take_off(flying)
            # The larger picture serves the whole way, as enlarging would blur.
            scale = target.scale if share == 1 else max(start.scale, target.scale)
            shown = card if share >= 0.4 else self._shown
            tilts = share == 1 or (slides and share >= tilts_at)
            self._draw_as(shown, scale, target.angle if tilts else self.drawn_angle if slides else 0)
            if share < 1:
                pose = start.towards(target, eased(share))
                squeeze = max(0.03, abs(math.cos(math.pi * min(1, share / 0.8)))) if turns else 1.0
                self.put(pose._replace(angle=self.drawn_angle) if slides else pose, squeeze)
                return
            self._land()
            if then:
                then()

        return step

    def rise(self, lift: float) -> Callable[[float], None]:
        start, self.wanted_lift = self.lift, lift

        def step(share: float) -> None:
            self.lift = start + (lift - start) * eased(share)
            self.put(self.pose)

        return step

    def _draw_as(self, card: Card | None, scale: float, angle: float) -> None:
        if (card, scale, angle) != (
            self._shown,
            self.drawn_scale,
            self.drawn_angle,
        ) or self.pixmap().isNull():
            self._shown, self.drawn_scale, self.drawn_angle = card, scale, angle
            self.redraw()

    def _land(self) -> None:
        self._resting = True
        self.put(self.target)
        self.restack(self.depth, self.buried)
