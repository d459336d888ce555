"""A short celebration."""

import math
from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from cardsuite.shell.table.paint.sprites import IN_FLIGHT

SECONDS = 2.0
PIECES = 90
COLOURS = ("#f0c566", "#fff4d6", "#ff6f61", "#5aa9f5", "#7fdca0", "#d99bff")


def confetti(scene: QGraphicsScene, unit: float) -> Callable[[float], None]:
    """The steps of two bursts from the lower corners. The last step clears them away."""
    rng, width, height = Random(), scene.width(), scene.height()
    pieces = []
    for number in range(PIECES):
        piece = QGraphicsRectItem(-0.06 * unit, -0.035 * unit, 0.12 * unit, 0.07 * unit)
        piece.setPen(Qt.PenStyle.NoPen)
        piece.setBrush(QColor(rng.choice(COLOURS)))
        piece.setZValue(3 * IN_FLIGHT)
        piece.setPos(-unit, -unit)
        scene.addItem(piece)
        pieces.append(
            (piece, number % 2, rng.uniform(0.05, 0.62), rng.uniform(0.6, 1.25), rng.uniform(-1, 1))
        )

    def step(share: float) -> None:
        thrown = 1 - math.exp(-5 * share)
        for piece, side, reach, lift, spin in pieces:
            if share == 1:
                scene.removeItem(piece)
                continue
            piece.setPos(width * abs(side - reach * thrown), height * (1 - lift * thrown + 0.75 * share**2))
            piece.setTransform(QTransform().rotate(900 * spin * share).scale(1, math.cos(25 * lift * share)))
            piece.setOpacity(min(1, 4 * (1 - share)))

    return step
