from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from cardsuite.shell.table.paint.motion import Animator


def test_a_repaint_straight_after_a_step_leaves_no_trace_of_what_moved(qtbot, qapp):
    """On Windows a timer's tick is queued like any other event, so a repaint can be next in line."""
    scene = QGraphicsScene(0, 0, 200, 100)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    card, view, animator = scene.addRect(20, 20, 30, 30), QGraphicsView(scene), Animator(scene)
    qtbot.addWidget(view)
    with qtbot.waitExposed(view):
        view.show()
    qtbot.wait(1)
    animator.run(card, 1e-9, lambda _share: card.setX(100))
    animator.findChild(QTimer).timeout.connect(lambda: view.viewport().repaint(QRect(0, 0, 1, 1)))
    qtbot.waitUntil(lambda: not animator.moving)
    qtbot.wait(1)
    shown = qapp.primaryScreen().grabWindow(view.winId()).toImage()
    assert shown == view.grab().toImage().convertToFormat(shown.format())
