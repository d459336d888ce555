from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog, QScrollArea

from cardsuite.runner.record import Record, Round
from cardsuite.storage.games import Kind
from cardsuite.storage.statistics import Statistics


@pytest.fixture
def player(play):
    player = play("blackjack", seed=1)
    player.wait()
    game, bankroll, records = player.match.game, 1000, []
    for preset, nets in (("vegas", [10, 10, -10]), ("classic", [-20])):
        records.append(Record(game.id, game.choose_rules(preset)))
        for net in nets:
            bankroll += net
            measures = {"net": net, "bet": abs(net), "bankroll": bankroll}
            records[-1].rounds.append(Round({}, "win" if net > 0 else "loss", False, measures, net > 0, 1, 0))
    player.suite.saves.slot.statistics.store(records)
    player.keys("Ctrl+T")
    player.until(lambda: player.sheet)
    return player


def heard(player):
    return {tile.accessibleName() for tile in player.part("Figures").tiles}


def test_figures_and_chart_follow_the_filters(player):
    assert {"Won: 2", "Win rate: 50%", "Streak: 2 lost", "Best streak: 2"} <= heard(player)
    assert player.part("Plot").plot.series[0].points == [(1, 1010), (2, 1020), (3, 1010), (4, 990)]
    assert "Mistakes are priced in 0 of them" in player.text_of_sheet()
    assert player.sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    player.keys("Down")
    assert player.control("Rule set").currentText() == "Vegas"
    assert {"Won: 2", "Lost: 1"} <= heard(player)
    player.keys("Tab", "Tab", "Space")
    assert {"Won: 0", "Lost: 1"} <= heard(player)


def test_the_keyboard_reaches_and_reads_the_chart(player):
    player.keys(*["Tab"] * (len(player.part("Figures").tiles) + 4), "Home", "Right")
    assert player.part("Plot").reading == "Round 2: $1,020"


def test_reset_asks_first(player):
    player.click("Reset…")
    player.keys("Return")
    assert "Won: 2" in heard(player)
    player.click("Reset…")
    player.click("Reset")
    assert {"Won: 0", "Win rate: \u2013", "Average bet: \u2013"} <= heard(player)


def test_export(player, tmp_path):
    player.click("Export CSV…")
    dialog = player.window.findChild(QFileDialog)
    dialog.focusWidget().setText(str(tmp_path / "résultats"))
    dialog.accept()
    assert len((tmp_path / "résultats.csv").read_text(encoding="utf-8-sig").splitlines()) == 5
    assert "Exported to" in player.text_of_sheet()


def test_shift_tab_goes_round_to_the_buttons(player):
    player.keys("Shift+Tab")
    assert player.button("Close").hasFocus()


def test_levels_and_games_with_friends_are_shown_apart(play):
    player = play("spades", seed=1)
    statistics, game = player.suite.saves.slot.statistics, player.match.game

    def games(*levels):
        rounds = [Round({}, "win", True, {"nils": 1, "nils_made": 1}, False, 1, 0, each) for each in levels]
        return [Record(game.id, game.choose_rules(), rounds=rounds)]

    statistics.store(games("", "expert", "mixed", "easy", "expert"))
    with closing(Statistics(statistics.storage, statistics.game, Kind.SHARED)) as shared:
        shared.store(games("hard"))
    player.keys("Ctrl+T")
    player.until(lambda: player.sheet)
    levels = player.control("Level of the opponents")
    titles = [levels.itemText(at) for at in range(levels.count())]
    assert titles == ["All levels", "Easy", "Expert", "Mixed levels", "No level recorded"]
    assert "Won: 5" in heard(player)
    player.keys("Tab", "Down", "Down")
    assert "Won: 2" in heard(player)
    player.control("Charts").setCurrentIndex([chart.key for chart in game.charts].index("nils_made"))
    player.part("Plot").setFocus()
    player.keys("End")
    assert player.part("Plot").reading == "Deal 2: 100%"
    player.control("Played with").setCurrentText("With friends")
    assert "Won: 1" in heard(player)
