"""Portraits and emblems, from their SVG files."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cardsuite.paths import RESOURCES
from cardsuite.play.cast import portrait_file
from cardsuite.shell.table.paint.canvas import smooth


@lru_cache(maxsize=12)
def portrait_pixmap(portrait: str, side: int) -> QPixmap:
    """One of `play.cast.CAST` in a circle, `side` device pixels across."""
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        smooth(painter)
        painter.setBrush(QBrush(_drawn(str(portrait_file(portrait)), side)))
        painter.drawEllipse(QRectF(pixmap.rect()))
    return pixmap


@lru_cache(maxsize=4)
def emblem_pixmap(name: str, side: int) -> QPixmap:
    return QPixmap.fromImage(_drawn(str(RESOURCES / "emblems" / f"{name}.svg"), side))


def _drawn(path: str, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(path).render(painter)
    return image
