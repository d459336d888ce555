"""The widget that paints the scene. It takes no input."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget


class SceneView(QGraphicsView):
    def __init__(self, scene: QGraphicsScene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Our own, because fetching Qt's makes PySide load every widget class to find out what it is.
        viewport = QWidget()
        self.setViewport(viewport)
        viewport.setAutoFillBackground(False)
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # The felt covers it.

    def paintEvent(self, event: QPaintEvent) -> None:
        # The scene erases what has moved by a queued call. A paint that came first would make it forget
        # where each card was, and a picture of the card would stay on the felt.
        QCoreApplication.sendPostedEvents(self.scene(), QEvent.Type.MetaCall)
        super().paintEvent(event)
