"""The Statistics sheet: wins and streaks, the game's own measures and its charts, by rule set and level."""

import math
from pathlib import Path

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

from cardsuite.api import Game, _
from cardsuite.shell.sheets.option_editors import StatusLine
from cardsuite.shell.sheets.rebuild_progress import RebuildProgress
from cardsuite.storage.games import Kind
from cardsuite.storage.statistics import ALL_LEVELS, ALL_RULES, Selection, Statistics
from cardsuite.storage.statistics.figures import Figure, figures, level_title
from cardsuite.widgets import ChoiceSheet, Sheet, label, literal, theme, tooltip
from cardsuite.widgets.chart import LineChart
from cardsuite.widgets.files import ask_for_file

_COLUMNS = 7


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
        self.levels, self.company = QComboBox(), QComboBox()
        self.levels.setAccessibleName(_("Level of the opponents"))
        self.levels.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.company.setAccessibleName(_("Played with"))
        self.company.addItems([_("Your own games"), _("With friends")])
        self._kinds = [statistics, statistics.of(Kind.SHARED)]
        self.unassisted = QCheckBox(_("Without help"))
        leaves_out = _("Leaves out {rounds} with undo, hints or Auto Play.")
        self.unassisted.setToolTip(tooltip(leaves_out.format(rounds=game.round_names[1])))
        self.progress = RebuildProgress()
        self.tiles: list[_Tile] = []
        self._notices: list[str] = []
        self.chart_tabs, self.chart = QTabBar(), LineChart()
        self.caption, self.status = label("", "muted"), StatusLine()
        self._summary = statistics.summary()
        self._lay_out()
        self.export_button = self.add_button(_("Export CSV…"), self._ask_for_file, closes=False, left=True)
        self.reset_button = self.add_button(_("Reset…"), self._ask_to_reset, closes=False, left=True)
        self.setFocusProxy(self.rule_sets)
        self.rule_sets.currentIndexChanged.connect(self._reload)
        self.levels.currentIndexChanged.connect(self._reload)
        self.company.currentIndexChanged.connect(self._start_over)
        self.progress.finished.connect(self._start_over)
        self.closed.connect(lambda: self._kinds[1].close())
        self.unassisted.toggled.connect(self._reload)
        self.chart_tabs.currentChanged.connect(self._show_chart)
        self._start_over()

    def _lay_out(self) -> None:
        filters, grid = QHBoxLayout(), QGridLayout()
        filters.setSpacing(10)
        grid.setSpacing(6)
        self.body.setSpacing(8)
        self.body.addLayout(filters)
        self.body.addLayout(grid)
        filters.addWidget(self.rule_sets, 1)
        for widget, wanted in ((self.levels, len(self._game.levels) > 1), (self.company, self._game.sharing)):
            if wanted:
                filters.addWidget(widget)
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
        self.body.addWidget(self.progress)
        self.chart_tabs.setAccessibleName(_("Charts"))
        self.chart_tabs.setDrawBase(False)
        self.chart_tabs.setExpanding(False)
        for chart in self._game.charts:
            self.chart_tabs.addTab(literal(chart.title))
        charted: list[QWidget] = [self.chart_tabs, self.chart] if self._game.charts else []
        for part in (*charted, self.status):
            self.body.addWidget(part, 1 if part is self.chart else 0)

    def _start_over(self) -> None:
        self._statistics = self._kinds[self.company.currentIndex()]
        self.caption.setHidden(self.progress.watch(self._statistics))
        with QSignalBlocker(self.levels):
            self.levels.clear()
            self.levels.addItem(_("All levels"), ALL_LEVELS)
            played = self._statistics.levels()
            known = [level.id for level in self._game.levels if level.id in played]
            for level in [*known, *sorted(played - set(known), reverse=True)]:
                self.levels.addItem(level_title(self._game, level), level)
        with QSignalBlocker(self.rule_sets):
            self.rule_sets.clear()
            self.rule_sets.addItem(_("All rules"), ALL_RULES)
            for each in self._statistics.rule_sets():
                self.rule_sets.addItem(each.title, each.id)
                last = self.rule_sets.count() - 1
                self.rule_sets.setItemData(last, tooltip(each.title), Qt.ItemDataRole.ToolTipRole)
        self._reload()

    def _reload(self) -> None:
        chosen, unassisted = self.rule_sets.currentData(), self.unassisted.isChecked()
        self._summary = self._statistics.summary(Selection(chosen, self.levels.currentData(), unassisted))
        self._show()

    def _show(self) -> None:
        for tile, figure in zip(self.tiles, figures(self._game, self._summary), strict=True):
            tile.show_figure(figure)
        for widget in (self.export_button, self.reset_button):
            widget.setEnabled(self.rule_sets.count() > 1)
        self._show_caption("")
        self.setAccessibleDescription(self.caption.text())
        self._show_chart()
        self._notices += self._statistics.take_notices()
        self.status.say(" ".join([*self._notices, self._statistics.trouble]).strip(), bad=True)

    def _show_caption(self, help: str) -> None:
        self.caption.setText(help or self._coverage())

    def _coverage(self) -> str:
        rounds, graded = self._summary.rounds, self._summary.graded
        one, many = self._game.round_names
        if not rounds:
            return _("No finished {rounds} yet.").format(rounds=many)
        notes = [
            _("From {count:,} finished {rounds}.").format(count=rounds, rounds=one if rounds == 1 else many)
        ]
        if (self._game.graded or graded) and graded < rounds:
            notes.append(_("Mistakes are priced in {count:,} of them.").format(count=graded))
        if self._game.charts and self._game.charts[self.chart_tabs.currentIndex()].per:
            notes.append(_("Each point of the chart is a recent average."))
        return " ".join(notes)

    def _show_chart(self) -> None:
        if self._game.charts:
            chart = self._game.charts[self.chart_tabs.currentIndex()]
            points, breaks = self._summary.series(chart), self._summary.breaks(chart)
            unit = self._game.round_names[0].capitalize()
            self.chart.show_points(chart.title, points, breaks=breaks, format=chart.format, unit=unit)
            self._show_caption("")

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
            "This clears your {game} statistics under every rule set and level, and cannot be undone. "
            "The game in progress stays as it is, and past games can still be reviewed."
        )
        answers = [(_("Reset"), self._reset), (_("Keep them"), None)]
        self.open(ChoiceSheet(_("Reset statistics?"), question.format(game=self._game.title), answers))

    def _reset(self) -> None:
        if self._statistics.reset():
            self._start_over()
        else:
            self.status.say(
                _("Nothing was reset. {reason}").format(reason=self._statistics.trouble), bad=True
            )
