from PySide6.QtCore import QRect


def test_a_repaint_straight_after_a_move_leaves_no_trace_of_the_card(toy, qtbot, qapp):
    player = toy()
    qtbot.wait(1)
    card = next(reversed(player.table.scene.cards.values()))
    card.put(card.pose._replace(y=card.pose.y - 2))
    player.table.view.viewport().repaint(QRect(0, 0, 1, 1))
    qtbot.wait(20)
    shown = qapp.primaryScreen().grabWindow(player.window.winId()).toImage()
    assert shown == player.window.grab().toImage().convertToFormat(shown.format())
