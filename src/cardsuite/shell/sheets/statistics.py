"""The Statistics sheet: wins and streaks, the game's own measures and its charts, for each rule set."""

import math
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from cardsuite.api import Game, Measure, _, ngettext
from cardsuite.shell.sheets.option_editors import StatusLine
from cardsuite.storage.statistics import ALL_RULES, Selection, Statistics, Summary
from cardsuite.widgets import ChoiceSheet, Sheet, label, literal, theme, tooltip
from cardsuite.widgets.chart import LineChart
from cardsuite.widgets.files import ask_for_file

_DASH = "\u2013"
_COLUMNS = 6


class Figure(NamedTuple):
    title: str
    text: str
    help: str = ""


def figures(game: Game, summary: Summary) -> list[Figure]:
    decided = summary.wins + summary.losses + summary.draws
    run = abs(summary.streak)
    streak = _("{count:,} won") if summary.streak > 0 else _("{count:,} lost")
    ties = ngettext(
        "Besides these, {count:,} was drawn.", "Besides these, {count:,} were drawn.", summary.draws
    )
    drawn = ties.format(count=summary.draws) if summary.draws else ""
    return [
        Figure(_("Won"), f"{summary.wins:,}", drawn),
        Figure(_("Lost"), f"{summary.losses:,}", drawn),
        Figure(_("Win rate"), f"{summary.wins / decided:.0%}" if decided else _DASH, drawn),
        Figure(_("Streak"), streak.format(count=run) if run else _DASH, _("A draw does not end a streak.")),
        Figure(_("Best streak"), f"{summary.best_streak:,}", _("Your most wins in a row.")),
        *(Figure(each.title, _measured(each, summary), each.help) for each in game.measures),
    ]


def _measured(measure: Measure, summary: Summary) -> str:
    try:
        value = measure.value(summary.sums)
    except ZeroDivisionError:
        return _DASH
    return measure.format.format(value) if math.isfinite(value) else _DASH


class _Tile(QFrame):
    """One figure. It takes the focus, so that a screen reader says it and its help shows."""

    pointed_at = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setStyleSheet(
            f"_Tile {{ border: 2px solid transparent }} :focus {{ border-color: {theme.FOCUS} }}"
        )
        self.figure = Figure("", "")
        self._value, self._title = label("", "figure", wrap=False), label("", "muted")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 5, 4, 6)
        layout.setSpacing(0)
        for widget in (self._value, self._title):
            widget.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.addWidget(widget)

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self._value.setText(figure.text)
        self._title.setText(figure.title)
        self.setAccessibleName(f"{figure.title}: {figure.text}")
        self.setAccessibleDescription(figure.help)
        self.setToolTip(tooltip(figure.help))
        self._fit()

    def _fit(self) -> None:
        """Shrink a long figure rather than cut it."""
        font = self._value.font()
        size = round(self.fontInfo().pixelSize() * 1.5)
        font.setPixelSize(size)
        wide, room = QFontMetrics(font).horizontalAdvance(self.figure.text), self.width() - 18
        self._value.setMinimumHeight(QFontMetrics(font).height())
        self._value.setStyleSheet(f"font-size: {max(8, min(size, size * room // max(1, wide)))}px")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.pointed_at.emit(self.figure.help if event.type() == QEvent.Type.FocusIn else "")
        return super().event(event)


class StatisticsSheet(Sheet):
    def __init__(self, statistics: Statistics, game: Game, player_name: str) -> None:
        title = _("{game} statistics").format(game=game.title)
        super().__init__(title, width=47, height=34 if game.charts else 0)
        self._statistics, self._game, self._player_name = statistics, game, player_name
        self.rule_sets = QComboBox()
        self.rule_sets.setAccessibleName(_("Rule set"))
        self.rule_sets.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.unassisted = QCheckBox(_("Only rounds played without help"))
        self.unassisted.setToolTip(tooltip(_("Leaves out rounds with undo, hints or Auto Play.")))
        self.tiles: list[_Tile] = []
        self.chart_tabs, self.chart = QTabBar(), LineChart()
        self.caption, self.status = label("", "muted"), StatusLine()
        self._list_rule_sets()
        self._summary = statistics.summary()
        self._lay_out()
        self.export_button = self.add_button(_("Export CSV…"), self._ask_for_file, closes=False, left=True)
        self.reset_button = self.add_button(_("Reset…"), self._ask_to_reset, closes=False, left=True)
        self.setFocusProxy(self.rule_sets)
        self.rule_sets.currentIndexChanged.connect(self._reload)
        self.unassisted.toggled.connect(self._reload)
        self.chart_tabs.currentChanged.connect(self._show_chart)
        self._show()

    def _lay_out(self) -> None:
        filters, grid = QHBoxLayout(), QGridLayout()
        filters.setSpacing(16)
        grid.setSpacing(6)
        self.body.setSpacing(8)
        self.body.addLayout(filters)
        self.body.addLayout(grid)
        filters.addWidget(self.rule_sets, 1)
        filters.addWidget(self.unassisted)
        count = len(figures(self._game, self._summary))
        rows = math.ceil(count / _COLUMNS)
        for row in range(rows):
            # Rows as even as can be, each filling the width.
            across = QHBoxLayout()
            grid.addLayout(across, row, 0)
            for _at in range(row * count // rows, (row + 1) * count // rows):
                self.tiles.append(_Tile())
                self.tiles[-1].pointed_at.connect(self._show_caption)
                across.addWidget(self.tiles[-1], 1)
        self.body.addWidget(self.caption)
        self.chart_tabs.setAccessibleName(_("Charts"))
        self.chart_tabs.setDrawBase(False)
        self.chart_tabs.setExpanding(False)
        for chart in self._game.charts:
            self.chart_tabs.addTab(literal(chart.title))
        charted: list[QWidget] = [self.chart_tabs, self.chart] if self._game.charts else []
        for widget in (*charted, self.status):
            self.body.addWidget(widget, 1 if widget is self.chart else 0)

    def _list_rule_sets(self) -> None:
        with QSignalBlocker(self.rule_sets):
            self.rule_sets.clear()
            self.rule_sets.addItem(_("All rules"), ALL_RULES)
            for each in self._statistics.rule_sets():
                self.rule_sets.addItem(each.title, each.id)
                last = self.rule_sets.count() - 1
                self.rule_sets.setItemData(last, tooltip(each.title), Qt.ItemDataRole.ToolTipRole)

    def _reload(self) -> None:
        chosen, unassisted = self.rule_sets.currentData(), self.unassisted.isChecked()
        self._summary = self._statistics.summary(Selection(chosen, unassisted=unassisted))
        self._show()

    def _show(self) -> None:
        for tile, figure in zip(self.tiles, figures(self._game, self._summary), strict=True):
            tile.show_figure(figure)
        for widget in (self.export_button, self.reset_button):
            widget.setEnabled(self.rule_sets.count() > 1)
        self._show_caption("")
        self.setAccessibleDescription(self.caption.text())
        self._show_chart()
        self.status.say(
            " ".join([*self._statistics.take_notices(), self._statistics.trouble]).strip(), bad=True
        )

    def _show_caption(self, help: str) -> None:
        self.caption.setText(help or self._coverage())

    def _coverage(self) -> str:
        rounds, graded = self._summary.rounds, self._summary.graded
        if not rounds:
            return _("No finished rounds yet.")
        played = ngettext("From {count:,} finished round.", "From {count:,} finished rounds.", rounds)
        priced = (
            _("Mistakes are priced in {count:,} of them.") if self._game.graded and graded < rounds else ""
        )
        return f"{played.format(count=rounds)} {priced.format(count=graded)}".strip()

    def _show_chart(self) -> None:
        if self._game.charts:
            chart = self._game.charts[self.chart_tabs.currentIndex()]
            points, breaks = self._summary.series(chart), self._summary.breaks(chart)
            self.chart.show_points(chart.title, points, breaks=breaks, format=chart.format)

    def _ask_for_file(self) -> None:
        name = f"{self._game.id}-statistics.csv"
        dialog = ask_for_file(
            self.window(), _("Export statistics"), _("CSV files (*.csv)"), self._export, name
        )
        self.closed.connect(dialog.reject)

    def _export(self, file: Path) -> None:
        failure = self._statistics.export_csv(self._player_name, file)
        self.status.say(failure or _("Exported to {path}").format(path=file), bad=bool(failure))

    def _ask_to_reset(self) -> None:
        question = _(
            "This clears your {game} statistics under every rule set, and cannot be undone. "
            "The game in progress stays as it is."
        )
        answers = [(_("Reset"), self._reset), (_("Keep them"), None)]
        self.open(ChoiceSheet(_("Reset statistics?"), question.format(game=self._game.title), answers))

    def _reset(self) -> None:
        if self._statistics.reset():
            self._list_rule_sets()
            self._reload()
        else:
            self.status.say(
                _("Nothing was reset. {reason}").format(reason=self._statistics.trouble), bad=True
            )
