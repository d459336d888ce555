from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment

from cardsuite.widgets import ChoiceSheet, NumberSheet, Sheet, button, label, tooltip


def test_a_users_text_stays_text(qtbot):
    assert label("<b>x</b>").textFormat() == Qt.TextFormat.PlainText
    assert button("A&B", print).shortcut().isEmpty()
    assert QTextDocumentFragment.fromHtml(tooltip("<b>x</b> A&B")).toPlainText() == "<b>x</b> A&B"


def test_a_number_sheet_takes_digits_and_stays_until_they_are_in_range(play):
    player, taken = play(), []
    player.window.layer.open(NumberSheet("Bankroll", "How much?", 10, 1, 9999, taken.append))
    player.type("-x10000")
    player.keys("Return")
    assert "from 1 to 9,999" in player.text_of_sheet()
    player.type("7.50")
    player.keys("Return")
    assert "7.50 is not a whole number" in player.text_of_sheet()
    player.type("1000")
    assert not player.sheet.refusal.isVisible()
    player.keys("Return")
    assert (taken, player.sheet) == ([1000], None)


def test_a_sheet_is_shaded_while_another_lies_on_it(play):
    player, lower = play(), Sheet("Lower", width=40, height=25)

    def lightness():
        corner = lower.mapTo(player.window, QPoint(8, 40))
        return player.window.grab().toImage().pixelColor(corner).lightness()

    player.window.layer.open(lower)
    alone = lightness()
    lower.open(ChoiceSheet("Upper", ""))
    assert lightness() < 0.8 * alone
    player.keys("Escape")
    assert lightness() == alone


def test_escape_closes_only_the_top_sheet_and_chooses_no_answer(play):
    player, chosen = play(), []
    lower = ChoiceSheet("Lower", "", [("Go", lambda: chosen.append("lower"))])
    player.window.layer.open(lower)
    lower.open(ChoiceSheet("Upper", "", [("Go", lambda: chosen.append("upper"))]))
    player.keys("Escape")
    assert player.sheet is lower
    player.keys("Return")
    assert chosen == ["lower"]
