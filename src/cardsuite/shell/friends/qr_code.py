"""A link as a QR code."""

import segno
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsuite.api import _


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._image = QImage()
        self.setAccessibleName(_("QR code of the link"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_link(self, link: str) -> None:
        rows = list(segno.make(link, micro=False).matrix_iter(border=3))
        shades = bytes(0 if dark else 255 for row in rows for dark in row)
        self._image = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(11, 11) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A whole number of pixels to a module keeps every edge sharp for the camera.
        modules = max(1, self._image.width())
        code = QRect(0, 0, side := self.width() // modules * modules, side)
        code.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(code, self._image)
